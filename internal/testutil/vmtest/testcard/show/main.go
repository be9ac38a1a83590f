//go:build vm

// Show runs the test card through the engine, on the screen that its flags name.
package main

import (
	"context"
	"flag"
	"log"

	"github.com/kiosk/kiosk"
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/testutil/vmtest/testcard"
)

type game struct{ tick int }

func (g *game) Update(input.State)                { g.tick++ }
func (g *game) Draw(c *display.Canvas, _ float64) { testcard.Draw(c, g.tick) }

func main() {
	driver := flag.String("display", "kms", "kms or fbdev")
	rotate := flag.Int("rotate", 0, "degrees clockwise")
	flag.Parse()
	o := kiosk.Options{Display: *driver, Layout: display.Layout{Rotate: display.Rotation(*rotate)}}
	log.Fatal(kiosk.Run(context.Background(), o, new(game)))
}
