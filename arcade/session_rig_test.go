package arcade

import (
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/kiosk/kiosk/audio"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/cue"
	"github.com/kiosk/kiosk/internal/arcade/menu"
	"github.com/kiosk/kiosk/internal/arcade/pin"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/arcade/warning"
	"github.com/kiosk/kiosk/internal/engine/controls"
	"github.com/kiosk/kiosk/internal/platform/inputdev"
	"github.com/kiosk/kiosk/internal/testutil/fake"
)

const (
	second = Hz
	// pause outlasts the moment for which a new screen ignores presses.
	pause = second * 3 / 4
)

var paid = settings.File{settings.FreePlay: "false"}

// rig is a session and its menu behind a real latch.
type rig struct {
	*session
	t        *testing.T
	page     *menu.Page
	books    *books.Books
	warnings warning.List
	game     fakeGame
	latch    *input.Latch
	mapped   *settings.Settings
	plugged  []inputdev.Device
	seating  controls.Seating
	now      time.Duration
	tasks    []menu.Request
	cues     cue.Set
}

func boot(t *testing.T, file settings.File, record books.Record) *rig {
	t.Helper()
	return bootWith(t, settings.Reading{Values: file}, record, func(*Title) {})
}

func bootWith(t *testing.T, reading settings.Reading, record books.Record, change func(*Title)) *rig {
	t.Helper()
	reading.Path = "/kiosk.toml"
	r := &rig{t: t, latch: input.NewLatch(nil)}
	title := r.game.title()
	change(title)
	schema, err := title.schema()
	if err != nil {
		t.Fatal(err)
	}
	record = books.New(schema, reading, record).CloseInterruptedGame(record) // as the store does
	r.books = books.New(schema, reading, record)
	r.session = newSession(title, audio.NewMixer(), r.books, &r.warnings, 0)
	r.offerSetup()
	r.page = r.menu.Page()
	r.serve()
	return r
}

// reboot is a power cut: only the record is kept.
func (r *rig) reboot(file settings.File) *rig { return boot(r.t, file, r.record()) }

func (r *rig) record() books.Record { return r.books.Record() }

func (r *rig) serve() {
	for _, task := range r.menu.Requests() {
		r.tasks = append(r.tasks, task)
		switch task.Task {
		case menu.HashPIN:
			r.menu.Finish(menu.Outcome{Task: task.Task, PIN: pin.New(task.Digits, pin.Salt{1})})
		case menu.CheckPIN:
			r.menu.Finish(menu.Outcome{Task: task.Task, Right: r.view.effective.PIN.Matches(task.Digits)})
		default:
		}
	}
	if r.mapped != r.view.effective {
		r.mapped = r.view.effective
		r.seating.Arrange(r.mapped.Plan(), r.view.Stage.hasGame() && !r.view.Stage.Attract())
		r.latch.Remap(r.mapped.Plan().Map(r.seating.Devices()))
		r.session.plug(r.seating.Devices())
	}
}

func (r *rig) plug(devices ...inputdev.Device) {
	r.plugged, r.mapped = devices, nil
	r.seating.Note(devices, input.Event{})
	r.serve()
}

func (r *rig) wait(ticks int) {
	for range ticks {
		r.now += time.Second / second
		in := r.latch.Tick(r.now)
		r.step(in, r.latch.Panel())
		r.cues |= r.view.cues
		r.serve()
	}
}

func (r *rig) move(s input.Switch, down bool) {
	r.feed(input.Event{Switch: s, Down: down, At: r.now})
}

func (r *rig) feed(e input.Event) {
	if r.seating.Note(r.plugged, e) {
		r.mapped = nil
		r.serve()
	}
	r.latch.Feed(r.seating.Adjust(e))
}

func (r *rig) touch(switches ...input.Switch) {
	for _, s := range switches {
		r.move(s, true)
		r.wait(2)
		r.move(s, false)
		r.wait(2)
	}
}

func (r *rig) holdLong(s input.Switch) {
	r.move(s, true)
	r.wait(longPressTicks + 2)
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
	for r.row(label); r.page.Rows[r.page.Cursor].Label != label; {
		r.tap(input.Down)
	}
}

func (r *rig) row(label string) menu.Row {
	r.t.Helper()
	i := slices.IndexFunc(r.page.Rows, func(row menu.Row) bool { return row.Label == label })
	if i < 0 {
		r.t.Fatalf("no row %q in %+v", label, r.page.Rows)
	}
	return r.page.Rows[i]
}

func inMenu(t *testing.T, file settings.File, record books.Record, labels ...string) *rig {
	t.Helper()
	r := boot(t, file, record)
	r.tap(input.Service)
	r.choose(labels...)
	return r
}

func (r *rig) playOut() {
	r.t.Helper()
	r.expectStage(StagePlay)
	for r.view.Stage == StagePlay {
		r.wait(1)
	}
}

func (r *rig) reachInitials() {
	r.t.Helper()
	r.tap(input.Start)
	r.playOut()
	r.wait(StageGameOver.length() + pause)
	r.expectStage(StageInitials)
}

func (r *rig) expectStage(want Stage) {
	r.t.Helper()
	if r.view.Stage != want {
		r.t.Fatalf("stage is %d (%[1]v), want %d (%[2]v)", r.view.Stage, want)
	}
}

func expect[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s is %+v, want %+v", what, got, want)
	}
}
