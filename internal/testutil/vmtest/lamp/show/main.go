//go:build vm

// Show is a game whose corner pixel is lit while A is held, on a screen that notes its flips.
package main

import (
	"context"
	"encoding/json"
	"image/color"
	"log"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/kiosk/kiosk"
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/display/kms"
	"github.com/kiosk/kiosk/display/video"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/testutil/vmtest/lamp"
)

const (
	dark display.Color = iota
	light
)

const blocks, blockSize = 24, 8

type game struct {
	tick int
	lit  bool
}

func (g *game) Update(in input.State) { g.tick, g.lit = g.tick+1, in.Held.Has(input.A) }

func (g *game) Draw(c *display.Canvas, _ float64) {
	c.Palette[dark], c.Palette[light] = color.RGBA{A: 0xff}, color.RGBA{R: 0xff, A: 0xff}
	c.Fill(0, 0, display.Width, display.Height, dark)
	for i := range blocks {
		c.Fill((g.tick+i*97)%display.Width, 1+i*(display.Height-blockSize)/blocks, blockSize, blockSize, light)
	}
	if g.lit {
		c.Set(0, 0, light)
	}
}

// silence keeps the sound's thread and its player at work, as they are in a game.
type silence struct{}

func (silence) Read(p []byte) (int, error) { clear(p); return len(p), nil }

type witness struct {
	display.Screen
	flips *lamp.Flips
	lit   bool
}

func (w *witness) Load(c *display.Canvas, v display.View) error {
	w.lit = c.Pix[0][0] == light
	return w.Screen.Load(c, v)
}

func (w *witness) Present() (time.Duration, error) {
	at, err := w.Screen.Present()
	if err == nil {
		w.flips.Refresh = w.Mode().Refresh
		w.flips.Frames = append(w.flips.Frames, lamp.Frame{At: at, Lit: w.lit})
	}
	return at, err
}

func main() {
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	ctx, stop := signal.NotifyContext(context.Background(), syscall.SIGTERM)
	defer stop()
	flips := lamp.Flips{Frames: make([]lamp.Frame, 0, 1<<14)}
	open := func(want video.Preference) (display.Screen, error) {
		screen, err := kms.Open(want)
		if err != nil {
			return nil, err
		}
		return &witness{Screen: screen, flips: &flips}, nil
	}
	// GPU is the one place where a program can hand Run a screen.
	if err := kiosk.Run(ctx, kiosk.Options{Display: "raylib", GPU: open, Sound: silence{}}, new(game)); err != nil {
		return err
	}
	file, err := json.Marshal(flips)
	if err != nil {
		return err
	}
	return os.WriteFile(lamp.FlipsFile, file, 0o644)
}
