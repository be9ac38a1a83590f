package bench

import (
	"context"
	"errors"
	"io"
	"math"
	"testing"
	"time"

	"github.com/kiosk/kiosk/audio"
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/engine"
	"github.com/kiosk/kiosk/internal/testutil/fake"
)

// still is a game that shows a black screen.
type still struct{}

func (still) Update(input.State) {}

func (still) Draw(c *display.Canvas, _ float64) {
	c.Palette = display.Palette{}
	c.Clear(0)
}

var stillGame = Game{Ticks: 50, Show: func() (engine.Game, io.Reader) { return still{}, audio.NewMixer() }}

// On a fake clock the figures are the same on every machine.
func TestLateLatchingHalvesTheLatency(t *testing.T) {
	clock := new(fake.Clock)
	newButton := func() button { return &fake.Switches{Clock: clock} }
	r, err := run(t.Context(), clock, newButton, stillGame, Size{PacedFrames: 600, GameTime: time.Hour}, func(string) {})
	if err != nil {
		t.Fatal(err)
	}
	// A press waits half a refresh to be read, on average, and an ordinary loop then takes a whole one.
	if math.Abs(r.BaselineLatency-1.5) > 0.05 || r.Latency < 0.5 || r.Latency > r.BaselineLatency/2 || r.MissedFraction != 0 {
		t.Errorf("%.3f refreshes against %.3f in an ordinary loop, with %g missed", r.Latency, r.BaselineLatency, r.MissedFraction)
	}
}

// No figure is held to a target here: that would be a timed test.
func TestEveryFigureIsMeasured(t *testing.T) {
	stages := 0
	r, err := Report{}, errNoEdges
	// A starved machine needs longer to get one press through.
	for frames := 30; errors.Is(err, errNoEdges) && frames < 1000; frames *= 3 {
		stages = 0
		r, err = Run(t.Context(), stillGame, Size{PacedFrames: frames, GameTime: time.Hour}, func(string) { stages++ })
	}
	if err != nil || stages != 3 || r.Frames != 50 || !r.WholeGame {
		t.Fatalf("%+v, %v after %d stages", r, err, stages)
	}
	if r.Latency <= 0 || r.BaselineLatency <= 0 || r.FrameVsCopyP50 <= 0 || r.FrameVsCopyP99 < r.FrameVsCopyP50 || r.ResidentMB <= 0 {
		t.Errorf("%+v", r)
	}
}

func TestAnInterruptedRunReportsNothing(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	if _, err := Run(ctx, stillGame, Standard, func(string) { cancel() }); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
