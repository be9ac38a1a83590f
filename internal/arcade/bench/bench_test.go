package bench

import (
	"context"
	"errors"
	"testing"
	"time"
)

// No figure is held to a target here: that would be a timed test.
func TestEveryFigureIsMeasured(t *testing.T) {
	stages := 0
	r, err := Report{}, errNoEdges
	// A starved machine needs longer to get one press through.
	for frames := 30; errors.Is(err, errNoEdges) && frames < 1000; frames *= 3 {
		stages = 0
		r, err = Run(t.Context(), Size{PacedFrames: frames, GameTicks: 50, GameTime: time.Hour}, func(string) { stages++ })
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
	if _, err := Run(ctx, Standard, func(string) { cancel() }); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
