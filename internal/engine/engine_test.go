package engine_test

import (
	"context"
	"log/slog"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/engine"
	"github.com/kiosk/kiosk/internal/holdem/bot"
	"github.com/kiosk/kiosk/internal/testutil/fake"
	"github.com/kiosk/kiosk/sim"
)

const (
	ms      = time.Millisecond
	refresh = time.Second / 60
)

var hd = display.Mode{Width: 1920, Height: 1080, Refresh: refresh}

// rig is an engine on fakes, and the game that it runs.
type rig struct {
	*engine.Engine
	clock    fake.Clock
	monitor  fake.Monitor
	switches fake.Switches
	log      strings.Builder
	drivers  []engine.Driver
	game     engine.Game

	onPulse           func()
	onUpdate          func(input.State)
	onDraw            func(*display.Canvas, float64)
	speed             float64
	ticks             int
	coinsWhileWaiting int // coins seen with no screen
}

func newRig(t *testing.T, mode display.Mode, latchEarly bool) *rig {
	t.Helper()
	r := &rig{onPulse: func() {}, onUpdate: func(input.State) {}, onDraw: func(*display.Canvas, float64) {}}
	r.monitor, r.switches = fake.Monitor{Clock: &r.clock, Mode: mode}, fake.Switches{Clock: &r.clock}
	r.drivers = []engine.Driver{{Name: "fake", Open: r.monitor.Open}}
	r.game = r
	var err error
	r.Engine, err = engine.New(engine.Config{
		Clock: &r.clock, Log: slog.New(slog.NewTextHandler(&r.log, nil)), Hz: 60, LatchEarly: latchEarly,
		Pulse: func(engine.Status) { r.onPulse() },
	})
	if err != nil {
		t.Fatal(err)
	}
	r.Attach(&r.switches)
	return r
}

func (r *rig) Update(in input.State) {
	r.ticks++
	r.onUpdate(in)
}

func (r *rig) Draw(c *display.Canvas, alpha float64) { r.onDraw(c, alpha) }
func (r *rig) Speed() float64                        { return r.speed }
func (r *rig) Wait(in input.State)                   { r.coinsWhileWaiting += in.Coins }

func (r *rig) run(t *testing.T, length time.Duration) error {
	t.Helper()
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	script := r.onPulse
	r.onPulse = func() {
		script()
		if r.clock.Time >= length {
			stop()
		}
	}
	_ = r.Connect(r.drivers...) // Run goes on trying
	return r.Run(ctx, r.game)
}

func (r *rig) mustRun(t *testing.T, length time.Duration) {
	t.Helper()
	if err := r.run(t, length); err != nil {
		t.Fatal(err)
	}
	if r.monitor.Opens != r.monitor.Closes {
		t.Errorf("opened %d screens and closed %d", r.monitor.Opens, r.monitor.Closes)
	}
}

func (r *rig) expectTicks(t *testing.T, want, slack int) {
	t.Helper()
	if r.ticks < want-slack || r.ticks > want+slack {
		t.Errorf("%d ticks, want %d give or take %d", r.ticks, want, slack)
	}
}

// setKeys sends the key events that change the held buttons from one set to another.
func (r *rig) setKeys(from, to input.Buttons) {
	codes := [...]input.Code{
		input.Up: input.KeyUp, input.Down: input.KeyDown, input.Left: input.KeyLeft, input.Right: input.KeyRight,
		input.A: input.KeyZ, input.B: input.KeyX,
	}
	for b := range (from ^ to).All() {
		key := input.Switch{Source: input.Window, Code: codes[b]}
		r.switches.Add(input.Event{Switch: key, Down: to.Has(b), At: r.clock.Time})
	}
}

// Input is read once a frame. So it can change in every tick only at these rates
// and speeds, where a frame runs one tick at most.
func TestTheSameInputsGiveTheSameGame(t *testing.T) {
	const ticks = 3000
	want, player := sim.New(sim.Options{}, 5), bot.New(bot.Greedy, 5)
	var inputs [ticks + 1]input.Buttons // the last one releases every key
	for i := range ticks {
		inputs[i] = player.Buttons(&want)
		want.Step(inputs[i])
	}
	for period, speeds := range map[time.Duration][]float64{
		0: {0.5, 1}, time.Second / 30: {0.25}, time.Second / 50: {0.5}, refresh: {0.5, 1}, time.Second / 144: {0.5, 1, 2},
	} {
		for _, speed := range speeds {
			r, game := newRig(t, display.Mode{Refresh: period}, false), sim.New(sim.Options{}, 5)
			r.speed = speed
			r.setKeys(0, inputs[0])
			r.onUpdate = func(in input.State) {
				if r.ticks <= ticks {
					game.Step(in.Held)
					r.setKeys(inputs[r.ticks-1], inputs[r.ticks])
				}
			}
			r.mustRun(t, time.Duration(float64(51*time.Second)/speed))
			if game.Result() != want.Result() {
				t.Errorf("period %v at %vx: %+v, want %+v", period, speed, game.Result(), want.Result())
			}
		}
	}
}

func TestTheSameInputsGiveTheSamePressesAtAnyRateAndSpeed(t *testing.T) {
	const presses, gap = 60, 101 * ms
	for _, period := range []time.Duration{0, time.Second / 30, time.Second / 50, refresh, time.Second / 144} {
		for _, speed := range []float64{0.5, 1, 2, 8} {
			r := newRig(t, display.Mode{Refresh: period}, false)
			r.speed = speed
			var got, want []input.Button
			for i := range presses {
				b := input.Button(i) % input.Coin
				width := time.Duration(1+i) * ms // some are shorter than a frame
				r.switches.Pulse(fake.Pin(b), time.Duration(i)*gap, width)
				want = append(want, b)
			}
			r.onUpdate = func(in input.State) { got = slices.AppendSeq(got, in.Pressed.All()) }
			r.mustRun(t, time.Duration(float64(51*time.Second)/speed))
			r.expectTicks(t, 51*60, 20)
			if !slices.Equal(got, want) {
				t.Errorf("period %v at %vx: pressed %v, want %v", period, speed, got, want)
			}
		}
	}
}

func TestAlphaIsOneOnlyWhenLocked(t *testing.T) {
	for period, locked := range map[time.Duration]bool{0: true, refresh: true, time.Second / 75: false} {
		r := newRig(t, display.Mode{Refresh: period}, false)
		r.onDraw = func(_ *display.Canvas, alpha float64) {
			if (alpha == 1) != locked {
				t.Fatalf("period %v: alpha %v", period, alpha)
			}
		}
		r.mustRun(t, time.Second)
	}
}

func TestADrawPanicCostsOneFrame(t *testing.T) {
	r := newRig(t, hd, false)
	r.onDraw = func(c *display.Canvas, _ float64) {
		if c.Camera.X != 0 {
			t.Error("a frame began with the last one's camera")
		}
		c.Pix[0][0], c.Camera.X = 1, 9
		if r.ticks == 30 {
			panic("bad sprite")
		}
		c.Pix[0][0] = 0
	}
	r.monitor.OnShow = func(c *display.Canvas, _ display.View) {
		if c.Pix[0][0] != 0 {
			t.Error("a half-drawn frame was shown")
		}
	}
	r.mustRun(t, time.Second)
	r.expectTicks(t, 60, 1)
	if frames := r.Status().Frames; frames != int64(r.ticks) || strings.Count(r.log.String(), "a frame was lost") != 1 {
		t.Errorf("%d frames in %d ticks; log: %s", frames, r.ticks, r.log.String())
	}
}

func TestADrawThatKeepsPanickingEndsTheRun(t *testing.T) {
	for _, every := range []int{1, 2} {
		r := newRig(t, hd, false)
		r.onDraw = func(*display.Canvas, float64) {
			if r.ticks%every == 0 {
				panic("bad sprite")
			}
		}
		if err := r.run(t, 2*time.Second); err == nil || !strings.Contains(err.Error(), "bad sprite") {
			t.Errorf("panicking every %d frames: Run returned %v", every, err)
		}
	}
}

func TestOverlayIsDrawnOnlyWhenAsked(t *testing.T) {
	for _, overlay := range []bool{false, true} {
		r, lit := newRig(t, hd, false), false
		r.SetLayout(display.Layout{Rotate: 180}, overlay)
		r.onDraw = func(c *display.Canvas, _ float64) { c.Palette[9].R, c.Camera.Y = 255, 999 }
		r.monitor.OnShow = func(c *display.Canvas, v display.View) {
			lit = c.Pix != (display.Canvas{}).Pix
			if v.Rotate != 180 {
				t.Fatalf("view is %+v", v)
			}
		}
		r.mustRun(t, time.Second)
		if lit != overlay {
			t.Errorf("overlay %v, but something drawn is %v", overlay, lit)
		}
	}
}
