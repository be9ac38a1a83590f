package app

import (
	"context"
	"io/fs"
	"iter"
	"log/slog"
	"testing"
	"time"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/input/gpio"
	"github.com/kiosk/kiosk/internal/arcade/config"
	"github.com/kiosk/kiosk/internal/arcade/doctor"
	"github.com/kiosk/kiosk/internal/arcade/store"
	"github.com/kiosk/kiosk/internal/engine"
	"github.com/kiosk/kiosk/internal/testutil/fake"
	"github.com/kiosk/kiosk/internal/testutil/fakedisk"
	"github.com/kiosk/kiosk/sim"
)

const ms = time.Millisecond

// world is a whole cabinet on fakes: the real engine, app and store between a
// fake screen, switches, disk and clock.
type world struct {
	t        *testing.T
	clock    fake.Clock
	monitor  fake.Monitor
	switches fake.Switches
	disk     store.FS
	file     config.File
	machine  fakeMachine
	seed     sim.Seed
	// runErrand stands for the go statement.
	runErrand func(func())
	// draw stands between the engine and the app's Draw.
	draw func(*display.Canvas, float64)

	eachFrame func()

	app *App
	rig *fakeRig
}

func newWorld(t *testing.T, settings string) *world {
	t.Helper()
	w := &world{t: t, disk: &fakedisk.Disk{}, file: config.Parse([]byte(settings)), runErrand: func(errand func()) { errand() }}
	w.monitor = fake.Monitor{Clock: &w.clock, Mode: display.Mode{Width: 1280, Height: 720, Refresh: time.Second / 60, Port: "HDMI-A-2"}}
	// Drawing is most of a frame's cost, and a few frames a second show that it works.
	w.draw = func(c *display.Canvas, alpha float64) {
		if w.app.View().Tick%29 == 0 {
			w.app.Draw(c, alpha)
		}
	}
	return w
}

// boot starts the program, and runs script as a coroutine of the frame loop.
// When script returns, the program is told to stop.
func (w *world) boot(script func(wait func(time.Duration))) error {
	w.switches = fake.Switches{Clock: &w.clock}
	w.seed++
	log := slog.New(slog.DiscardHandler)
	w.app = New(Config{Version: "1.2.3", File: w.file, Disk: w.disk, Seed: w.seed, Machine: &w.machine, Log: log, Go: w.runErrand})

	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	resume, stop := iter.Pull(func(yield func(time.Duration) bool) {
		script(func(d time.Duration) { yield(w.clock.Time + d) })
	})
	defer stop()
	var until time.Duration
	e, err := engine.New(engine.Config{Clock: &w.clock, Log: log, Hz: sim.Hz, Pulse: func(engine.Status) {
		if w.eachFrame != nil {
			w.eachFrame()
		}
		if w.clock.Time >= until {
			var more bool
			if until, more = resume(); !more {
				cancel()
			}
		}
	}})
	if err != nil {
		return err
	}
	e.Attach(&w.switches)
	_ = e.Connect(engine.Driver{Name: "fake", Open: w.monitor.Open}) // Run goes on trying
	w.rig = &fakeRig{Engine: e, draw: w.draw}
	return w.app.Run(ctx, w.rig)
}

func (w *world) mustBoot(script func(wait func(time.Duration))) {
	w.t.Helper()
	if err := w.boot(script); err != nil {
		w.t.Fatal(err)
	}
}

// taps schedules presses a tenth of a second apart, and returns how long they take.
func (w *world) taps(buttons ...input.Button) time.Duration {
	var after time.Duration
	for _, b := range buttons {
		w.switches.Pulse(fake.Pin(b), w.clock.Time+after, 40*ms)
		after += 100 * ms
	}
	return after
}

type fakeRig struct {
	*engine.Engine
	draw   func(*display.Canvas, float64)
	wiring gpio.Wiring
	route  [2]string
}

func (*fakeRig) AtDesk() bool                { return false }
func (r *fakeRig) Rewire(w gpio.Wiring)      { r.wiring = w }
func (r *fakeRig) Route(output, port string) { r.route = [2]string{output, port} }

func (r *fakeRig) Run(ctx context.Context, game engine.Game) error {
	return r.Engine.Run(ctx, redrawn{game.(*App), r.draw})
}

type redrawn struct {
	*App
	draw func(*display.Canvas, float64)
}

func (r redrawn) Draw(c *display.Canvas, alpha float64) { r.draw(c, alpha) }

// fakeMachine is a boot partition and a power switch.
type fakeMachine struct {
	report, backup []byte
	shutDown       bool
}

func (*fakeMachine) Examine() []doctor.Finding {
	return []doctor.Finding{{Name: "power", Status: doctor.Failed, Reason: "undervoltage", Cure: "use a better supply"}}
}

func (*fakeMachine) SoundOutputs() []string { return []string{"auto", "Headphones"} }

func (m *fakeMachine) Export(report, backup []byte) error {
	m.report, m.backup = report, backup
	return nil
}

func (m *fakeMachine) Backup() ([]byte, error) {
	if m.backup == nil {
		return nil, fs.ErrNotExist
	}
	return m.backup, nil
}

func (m *fakeMachine) ShutDown() error {
	m.shutDown = true
	return nil
}
