package bench

import (
	"context"
	"errors"
	"image/color"
	"log/slog"
	"time"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/engine"
	"github.com/kiosk/kiosk/internal/platform/eventq"
	"github.com/kiosk/kiosk/internal/platform/mono"
	"github.com/kiosk/kiosk/internal/platform/realtime"
)

// edgeGap is 2.618 refreshes. The golden ratio spreads the edges evenly over
// the refresh, so that a few hundred give a steady mean.
const edgeGap = refresh * 2618034 / 1000000

var errNoEdges = errors.New("no press of the button reached the screen: is the machine very busy?")

type latency struct {
	mean   float64 // in refreshes
	missed float64 // the share of refreshes
}

// lamp is the real game with one more pixel, which is lit while A is held.
type lamp struct {
	engine.Game
	lit bool
}

func (l *lamp) Update(in input.State) {
	l.Game.Update(in)
	l.lit = in.Held.Has(input.A)
}

func (l *lamp) Draw(c *display.Canvas, alpha float64) {
	l.Game.Draw(c, alpha)
	// Both are added in every frame, since a change of palette redraws the whole screen.
	dark, light := c.Palette.FindOrAdd(color.RGBA{R: 13, G: 11, B: 26}), c.Palette.FindOrAdd(color.RGBA{R: 255, G: 253, B: 245})
	c.Pix[0][0] = dark
	if l.lit {
		c.Pix[0][0] = light
	}
}

// button is a device that delivers each edge at the time it is stamped with.
type button interface {
	input.Poller
	Add(input.Event)
}

// realButton works on the real clock. It delivers each edge from a thread of its own, as a device does.
type realButton struct {
	eventq.Queue
	coming chan input.Event
}

// startButton returns one that works until ctx ends.
func startButton(ctx context.Context) button {
	b := &realButton{coming: make(chan input.Event, 1)}
	go func() {
		defer realtime.ForButtons().Release()
		for {
			select {
			case e := <-b.coming:
				mono.SleepUntil(e.At)
				b.Push(e)
			case <-ctx.Done():
				return
			}
		}
	}()
	return b
}

func (b *realButton) Add(e input.Event) { b.coming <- e }

// probe times each edge of a button to the first vertical blank whose buffer
// shows the lamp changed. One edge is under way at a time.
type probe struct {
	clock  engine.Clock
	button button
	down   bool
	due    time.Duration
	edges  int
	total  time.Duration
}

func (p *probe) schedule() {
	for p.due < p.clock.Now() {
		p.due += edgeGap
	}
	p.down = !p.down
	p.button.Add(input.Event{Switch: input.Switch{Source: input.Keys, Code: input.KeyZ}, Down: p.down, At: p.due})
}

func (p *probe) watch(pixels []byte, at time.Duration) {
	if lit := pixels[0] >= 0x80; lit == p.down && at >= p.due {
		p.edges++
		p.total += at - p.due
		p.schedule()
	}
}

// measureLatency runs the game for so many refreshes of the screen's clock.
func measureLatency(parent context.Context, s *memoryScreen, b button, game Game, frames int, latchEarly bool) (latency, error) {
	ctx, stop := context.WithCancel(parent)
	defer stop()

	// First, since on a busy machine loading takes long enough to pass for a stalled frame.
	show, _ := game.Show()

	start := s.clock.Now()
	// The first frames fill both buffers, and the margin has yet to settle.
	p := probe{clock: s.clock, button: b, due: start + 10*refresh}
	p.schedule()
	s.shown = func(pixels []byte, at time.Duration) {
		p.watch(pixels, at)
		if at-start >= time.Duration(frames)*refresh {
			stop()
		}
	}

	thread := realtime.ForFrames()
	defer thread.Release()
	e, err := engine.New(engine.Config{
		Clock: s.clock, Log: slog.New(slog.DiscardHandler), Hz: books.Hz, LatchEarly: latchEarly,
		Pulse: func(engine.Status) { thread.Check() },
	})
	if err != nil {
		return latency{}, err
	}
	e.Attach(b)
	if err := e.Connect(engine.Driver{Name: "memory", Open: func() (display.Screen, error) { return s, nil }}); err != nil {
		return latency{}, err
	}
	if err := errors.Join(e.Run(ctx, &lamp{Game: show}), parent.Err()); err != nil {
		return latency{}, err
	}
	if p.edges == 0 {
		return latency{}, errNoEdges
	}
	status := e.Status()
	return latency{
		mean:   float64(p.total) / float64(p.edges) / float64(refresh),
		missed: float64(status.Missed) / float64(status.Frames+status.Missed),
	}, nil
}
