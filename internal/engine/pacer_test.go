package engine_test

import (
	"testing"
	"time"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/testutil/fake"
)

// meanLatency returns the mean time from a press to its frame on the screen, in
// refreshes. The clock is fake, and each frame costs 1 ms.
func meanLatency(t *testing.T, latchEarly bool) float64 {
	t.Helper()
	const presses, gap = 100, 100*ms + refresh/100
	r := newRig(t, hd, latchEarly)
	for i := range time.Duration(presses) {
		r.switches.Pulse(fake.Pin(input.A), (i+1)*gap, 40*ms)
	}
	var pressed bool
	var total time.Duration
	r.onUpdate = func(in input.State) { pressed = in.Pressed.Has(input.A) }
	r.onDraw = func(*display.Canvas, float64) { r.clock.Spend(ms) }
	r.monitor.OnShow = func(*display.Canvas, display.View) {
		if pressed {
			total += r.clock.Time % gap
		}
	}
	r.mustRun(t, (presses+1)*gap)
	if missed := r.Status().Missed; missed != 0 {
		t.Errorf("%d refreshes missed", missed)
	}
	return float64(total) / presses / float64(refresh)
}

func TestLateLatchingHalvesTheLatency(t *testing.T) {
	if late, early := meanLatency(t, false), meanLatency(t, true); late < 0.5 || late > 0.7 || early < 2*late {
		t.Errorf("%.2f refreshes, against %.2f for an ordinary loop", late, early)
	}
}

func TestTheMarginFollowsTheCost(t *testing.T) {
	r := newRig(t, hd, false)
	var heavyMargin time.Duration
	r.onDraw = func(*display.Canvas, float64) {
		if r.clock.Time < 10*time.Second {
			r.clock.Spend(9 * ms)
			heavyMargin = r.Status().Margin
		}
	}
	r.mustRun(t, 40*time.Second)
	if s := r.Status(); heavyMargin < 9*ms || heavyMargin > 12*ms || s.Margin > 2*ms || s.Missed > 4 {
		t.Errorf("margin went from %v to %v with %d misses", heavyMargin, s.Margin, s.Missed)
	}
}

func TestTheMarginBacksOffFromACostItCannotSee(t *testing.T) {
	for _, hidden := range []time.Duration{2 * ms, 5 * ms, 10 * ms} {
		r := newRig(t, hd, false)
		r.monitor.FlipCost = hidden
		r.mustRun(t, 5*time.Minute)
		if s := r.Status(); s.Missed == 0 || s.Missed*200 > s.Frames {
			t.Errorf("with %v hidden, %d misses in %d frames", hidden, s.Missed, s.Frames)
		}
	}
}

func TestOverloadGivesWayToSlowMotion(t *testing.T) {
	r := newRig(t, hd, false)
	r.onUpdate = func(input.State) { r.clock.Spend(25 * ms) }
	r.mustRun(t, 10*time.Second)
	r.expectTicks(t, 375, 10) // five steps in every eight refreshes
	if s := r.Status(); s.Margin != refresh || s.Steps != 5 || s.Dropped < 200 {
		t.Errorf("%+v", s)
	}
}

func TestScreensWithoutVsyncArePacedByTimer(t *testing.T) {
	for _, mode := range []display.Mode{{}, hd} {
		r := newRig(t, mode, false)
		r.monitor.Unpaced = true
		r.onDraw = func(*display.Canvas, float64) { r.clock.Spend(ms) }
		r.mustRun(t, time.Minute)
		r.expectTicks(t, 3600, 3)
		if s := r.Status(); s.Frames > 3610 || s.Missed != 0 {
			t.Errorf("%+v", s)
		}
	}
}

func TestAClockThatGoesBackFreezesNothing(t *testing.T) {
	r := newRig(t, hd, false)
	r.onPulse = func() {
		if r.Status().Frames == 400 {
			r.clock.Time -= 5 * time.Second
		}
	}
	r.mustRun(t, 10*time.Second)
	r.expectTicks(t, 15*60, 3)
}

func TestTheBlankingIsInTheMargin(t *testing.T) {
	tube := hd
	tube.Blanking = 2 * ms
	r := newRig(t, tube, false)
	r.onDraw = func(*display.Canvas, float64) { r.clock.Spend(ms / 2) }
	r.mustRun(t, time.Minute)
	if s := r.Status(); s.Missed != 0 || s.Margin != 4*ms {
		t.Errorf("%+v", s)
	}
}
