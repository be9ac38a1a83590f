//go:build vm

// Show runs the test card through the engine, on the screen that its flags name.
package main

import (
	"context"
	"flag"
	"log"
	"log/slog"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/display/fbdev"
	"github.com/kiosk/kiosk/display/kms"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/engine"
	"github.com/kiosk/kiosk/internal/platform/mono"
	"github.com/kiosk/kiosk/internal/testutil/vmtest/testcard"
)

type game struct{ tick int }

func (g *game) Update(input.State)                { g.tick++ }
func (g *game) Draw(c *display.Canvas, _ float64) { testcard.Draw(c, g.tick) }

func main() {
	driver := flag.String("display", "kms", "kms or fbdev")
	rotate := flag.Int("rotate", 0, "degrees clockwise")
	flag.Parse()
	open := map[string]func() (display.Screen, error){"kms": kms.Open, "fbdev": fbdev.Open}[*driver]

	e, err := engine.New(engine.Config{Clock: mono.Clock{}, Log: slog.Default(), Hz: 60})
	if err != nil {
		log.Fatal(err)
	}
	e.Arrange(display.Layout{Rotate: display.Rotation(*rotate)}, false)
	if err := e.Connect(engine.Driver{Name: *driver, Open: open}); err != nil {
		log.Fatal(err)
	}
	log.Fatal(e.Run(context.Background(), new(game)))
}
