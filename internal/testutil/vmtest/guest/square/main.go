//go:build vm

// Square is a plain program on kiosk.Run, to be run as a guest. The stick moves a
// square, and A prints a score and quits.
package main

import (
	"context"
	"fmt"
	"image/color"
	"log"

	"github.com/kiosk/kiosk"
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
)

type game struct {
	x    int
	quit func()
}

func (g *game) Update(in input.State) {
	step, _ := in.Held.Stick()
	if g.x = min(max(g.x+2*step, 0), display.Width-16); in.Pressed.Has(input.A) {
		fmt.Println("kiosk: score", g.x)
		g.quit()
	}
}

func (g *game) Draw(c *display.Canvas, _ float64) {
	c.Palette = display.Palette{{G: 80, A: 255}, color.RGBA{R: 255, B: 102, A: 255}}
	c.Clear(0)
	c.Fill(g.x, 82, 16, 16, 1)
}

func main() {
	ctx, quit := context.WithCancel(context.Background())
	if err := kiosk.Run(ctx, kiosk.Options{}, &game{x: 52, quit: quit}); err != nil {
		log.Fatal(err)
	}
}
