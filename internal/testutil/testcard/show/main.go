// Show runs the test card through the engine, on the screen that its flags name. It begins at
// 320x180 and then takes its own size, so that what a screen leaves of the first is seen.
package main

import (
	"context"
	"flag"
	"image"
	"log"

	"github.com/kiosk/kiosk"
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/display/video"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/testutil/testcard"
)

type game struct {
	tick int
	size image.Point
}

func (g *game) Update(input.State) { g.tick++ }

func (g *game) Draw(c *display.Canvas, _ float64) {
	if g.tick > testcard.Last/3 {
		c.Resize(g.size.X, g.size.Y)
	}
	testcard.Draw(c, g.tick)
}

func main() {
	var g game
	var o kiosk.Options
	flag.StringVar(&o.Display, "display", "", "kms or fbdev")
	flag.IntVar((*int)(&o.Layout.Rotate), "rotate", 0, "degrees clockwise")
	flag.IntVar(&g.size.X, "width", 225, "of the canvas")
	flag.IntVar(&g.size.Y, "height", 257, "of the canvas")
	mode := flag.String("mode", "auto", "of the screen")
	flag.Parse()
	o.Picture.Mode, _ = video.ParseMode(*mode)
	log.Fatal(kiosk.Run(context.Background(), o, &g))
}
