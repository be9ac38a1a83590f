package session

import (
	"slices"
	"testing"
	"time"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/holdem/bot"
	"github.com/kiosk/kiosk/internal/testutil/fake"
	"github.com/kiosk/kiosk/sim"
)

var paid = settings.File{settings.FreePlay: "false"}

// rig is a cabinet behind a real latch, whose saves are answered at once.
type rig struct {
	*Cabinet
	t       *testing.T
	latch   *input.Latch
	mapped  settings.Settings
	now     time.Duration
	saveErr error
	saves   []Command
	errands []Errand
	cues    Cues
}

func boot(t *testing.T, file settings.File, record Record) *rig {
	t.Helper()
	return bootWith(t, Config{File: file, Loaded: Loaded{Record: record, Writable: true}})
}

func bootWith(t *testing.T, cfg Config) *rig {
	t.Helper()
	r := &rig{Cabinet: New(cfg), t: t, latch: input.NewLatch(nil)}
	r.serve()
	return r
}

// reboot is a power cut: only what was saved is kept.
func (r *rig) reboot(file settings.File) *rig { return boot(r.t, file, r.saved()) }

func (r *rig) saved() Record { return r.saves[len(r.saves)-1].Record }

func (r *rig) serve() {
	for _, command := range r.Commands() {
		if command.Errand != Save {
			r.errands = append(r.errands, command.Errand)
			continue
		}
		r.saves = append(r.saves, command)
		r.Tell(Outcome{Errand: Save, Err: r.saveErr})
	}
	if r.mapped != r.view.Settings {
		r.mapped = r.view.Settings
		r.latch.Remap(r.mapped.Map())
	}
}

func (r *rig) wait(ticks int) {
	for range ticks {
		r.now += time.Second / sim.Hz
		in := r.latch.Tick(r.now)
		r.Step(in, r.latch.Panel())
		r.cues |= r.view.Cues
		r.serve()
	}
}

func (r *rig) move(s input.Switch, down bool) {
	r.latch.Feed(input.Event{Switch: s, Down: down, At: r.now})
}

func (r *rig) touch(s input.Switch) {
	r.move(s, true)
	r.wait(2)
	r.move(s, false)
	r.wait(2)
}

func (r *rig) tap(buttons ...input.Button) {
	for _, b := range buttons {
		r.touch(fake.Pin(b))
	}
}

// choose presses A on the rows with the given labels, one page after another.
func (r *rig) choose(labels ...string) {
	r.t.Helper()
	for _, label := range labels {
		r.point(label)
		r.tap(input.A)
	}
}

func (r *rig) point(label string) {
	r.t.Helper()
	for r.row(label); r.view.Page.Rows[r.view.Page.Cursor].Label != label; {
		r.tap(input.Down)
	}
}

func (r *rig) row(label string) Row {
	r.t.Helper()
	rows := r.view.Page.Rows
	i := slices.IndexFunc(rows, func(row Row) bool { return row.Label == label })
	if i < 0 {
		r.t.Fatalf("no row %q in %+v", label, rows)
	}
	return rows[i]
}

// playOut has a bot finish the game in progress.
func (r *rig) playOut() {
	r.t.Helper()
	r.expectStage(Play)
	for player := bot.New(bot.Novice, 1); r.view.Stage == Play; r.serve() {
		r.Step(input.State{Held: player.Buttons(&r.game)}, input.Panel{})
	}
}

func (r *rig) reachEntry() {
	r.t.Helper()
	r.tap(input.Start)
	r.playOut()
	r.wait(GameOver.Length() + stagePause)
	r.expectStage(Entry)
}

func (r *rig) expectStage(want Stage) {
	r.t.Helper()
	if r.view.Stage != want {
		r.t.Fatalf("stage is %d (%[1]v), want %d (%[2]v)", r.view.Stage, want)
	}
}

func expect[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %+v, want %+v", what, got, want)
	}
}
