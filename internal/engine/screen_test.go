package engine_test

import (
	"errors"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/engine"
	"github.com/kiosk/kiosk/internal/testutil/fake"
)

func TestALateScreenIsWaitedForWithOneMessage(t *testing.T) {
	r := newRig(t, hd, false)
	r.monitor.Unplugged = true
	r.switches.Pulse(fake.Pin(input.Coin), time.Second, 20*ms)
	var last time.Duration
	r.onPulse = func() {
		if r.clock.Time-last > 100*ms {
			t.Fatalf("no pulse from %v to %v", last, r.clock.Time)
		}
		last, r.monitor.Unplugged = r.clock.Time, r.clock.Time < time.Minute
	}
	r.mustRun(t, 70*time.Second)
	r.expectTicks(t, 585, 20)
	if n := strings.Count(r.log.String(), fake.ErrUnplugged.Error()); n != 1 || r.coinsWhileWaiting != 1 {
		t.Errorf("%d coins; log: %s", r.coinsWhileWaiting, r.log.String())
	}
}

func TestTheGameWaitsWhileTheScreenIsSwapped(t *testing.T) {
	r := newRig(t, hd, false)
	var views []display.View
	r.monitor.OnShow = func(_ *display.Canvas, v display.View) { views = append(views, v) }
	r.onPulse = func() {
		r.monitor.Unplugged = r.clock.Time > 5*time.Second && r.clock.Time < 15*time.Second
		if r.monitor.Unplugged {
			r.monitor.Mode = display.Mode{Width: 1280, Height: 720, Refresh: time.Second / 50}
		}
	}
	r.mustRun(t, 20*time.Second)
	r.expectTicks(t, 585, 20)
	views = slices.Compact(views)
	if len(views) != 2 || views[1].Rect.Dx() != 1280 {
		t.Errorf("views were %v", views)
	}
	if s := r.Status(); s.Dropped != 0 || s.Missed != 0 {
		t.Errorf("the pause counted as a stall: %+v", s)
	}
}

func TestFallbackIsLoggedOnceAndTheBestIsTriedAgainAfterAnUnplug(t *testing.T) {
	r := newRig(t, hd, false)
	gpu := fake.Monitor{Clock: &r.clock, Mode: hd, Unplugged: true}
	r.drivers = slices.Insert(r.drivers, 0, engine.Driver{Name: "raylib", Open: gpu.Open})
	var used []string
	r.onPulse = func() {
		used = append(used, r.Status().Driver)
		gpu.Unplugged, r.monitor.Unplugged = r.clock.Time < 2*time.Second, r.clock.Time > 3*time.Second
	}
	r.mustRun(t, 5*time.Second)
	used = slices.Compact(used)
	if !slices.Equal(used, []string{"fake", "", "raylib"}) {
		t.Errorf("drivers were %q", used)
	}
	if n := strings.Count(r.log.String(), "raylib: "+fake.ErrUnplugged.Error()); n != 1 {
		t.Errorf("log: %s", r.log.String())
	}
}

// window is a screen with a keyboard, whose Present fails at a set time.
type window struct {
	display.Screen
	fake.Switches
	failAt time.Duration
	err    error
}

func (w *window) Present() (time.Duration, error) {
	if w.Clock.Time >= w.failAt {
		return 0, w.err
	}
	return w.Screen.Present()
}

func withWindow(r *rig, failure error) {
	r.drivers[0].Open = func() (display.Screen, error) {
		screen, err := r.monitor.Open()
		if r.monitor.Opens > 1 {
			return screen, err
		}
		w := &window{Screen: screen, Switches: fake.Switches{Clock: &r.clock}, failAt: time.Second, err: failure}
		w.Add(input.Event{Switch: input.Switch{Source: input.Window, Code: input.KeyZ}, Down: true})
		return w, err
	}
}

func TestALostWindowReleasesItsKeys(t *testing.T) {
	r := newRig(t, hd, false)
	withWindow(r, errors.New("the desktop died"))
	var held []input.Buttons
	r.onUpdate = func(in input.State) { held = append(held, in.Held) }
	r.mustRun(t, 3*time.Second)
	held = slices.Compact(held)
	if !slices.Equal(held, []input.Buttons{input.Of(input.A), 0}) {
		t.Errorf("held %v", held)
	}
}

func TestClosingTheWindowEndsTheRun(t *testing.T) {
	r := newRig(t, hd, false)
	withWindow(r, display.ErrQuit)
	r.mustRun(t, time.Minute)
	r.expectTicks(t, 60, 1)
}

func TestAGameThatDoesNotWaitGetsItsCoinsLater(t *testing.T) {
	r, coins := newRig(t, hd, false), 0
	r.game = struct{ engine.Game }{r}
	r.monitor.Unplugged = true
	r.switches.Pulse(fake.Pin(input.Coin), time.Second, 20*ms)
	r.onPulse = func() { r.monitor.Unplugged = r.clock.Time < 2*time.Second }
	r.onUpdate = func(in input.State) { coins += in.Coins }
	r.mustRun(t, 3*time.Second)
	if coins != 1 {
		t.Errorf("%d coins", coins)
	}
}

func TestAPauseStopsTheGameButNotItsCoins(t *testing.T) {
	r, page := newRig(t, hd, false), input.Switch{Source: input.Window}
	r.switches.Add(input.Event{Switch: page, Motion: input.Paused, Amount: 1, At: time.Second})
	r.switches.Pulse(fake.Pin(input.Coin), 2*time.Second, 20*ms)
	r.switches.Add(input.Event{Switch: page, Motion: input.Paused, At: 3 * time.Second})
	r.mustRun(t, 4*time.Second)
	r.expectTicks(t, 120, 2)
	if r.coinsWhileWaiting != 1 {
		t.Errorf("%d coins", r.coinsWhileWaiting)
	}
}

func TestTheSizeMayChangeEveryFrameOnOneScreen(t *testing.T) {
	r, shown := newRig(t, hd, false), map[[2]image.Point]int{}
	r.onDraw = func(c *display.Canvas, _ float64) { c.Resize(320, 180+r.ticks%2*60) }
	r.monitor.OnShow = func(c *display.Canvas, v display.View) { shown[[2]image.Point{image.Pt(c.Size()), v.Rect.Size()}]++ }
	r.mustRun(t, time.Second)
	if wide, square := shown[[2]image.Point{{320, 180}, {1920, 1080}}], shown[[2]image.Point{{320, 240}, {1440, 1080}}]; len(shown) != 2 || min(wide, square) < 29 || r.monitor.Opens != 1 {
		t.Errorf("%d screens showed %v", r.monitor.Opens, shown)
	}
}
