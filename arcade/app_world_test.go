package arcade

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/kiosk/kiosk"
	"github.com/kiosk/kiosk/audio"
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/display/video"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/config"
	"github.com/kiosk/kiosk/internal/arcade/doctor"
	"github.com/kiosk/kiosk/internal/arcade/menu"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/arcade/store"
	"github.com/kiosk/kiosk/internal/platform/privileged"
	"github.com/kiosk/kiosk/internal/testutil/fake"
	"github.com/kiosk/kiosk/internal/testutil/fakedisk"
	"github.com/kiosk/kiosk/internal/testutil/fakehost"
)

const (
	ms       = time.Millisecond
	paidFile = "[cabinet]\nfree_play = false\n"
)

// world is a whole cabinet: the real host, engine, app and store, between a fake
// screen, switches, disk and clock.
type world struct {
	fakehost.Hardware
	t      *testing.T
	disk   store.FS
	spare  fakedisk.Disk
	card   card
	seed   uint64
	schema *settings.Schema // of the last start
	// changeTitle, if set, is given the game's at each start.
	changeTitle func(*Title)
	guests      []*guestGame
	// runJob stands for the go statement, and loadJob does while the program starts.
	runJob, loadJob func(func())
	// drawEvery is the ticks between pictures. Drawing is most of a frame's cost.
	drawEvery int64
	eachFrame func()

	// These are of the program that is running.
	app  *app
	game *fakeGame
	wait func(time.Duration)
}

func atOnce(job func()) { job() }

func newWorld(t *testing.T, settingsFile string) *world {
	t.Helper()
	w := &world{t: t, schema: schema, disk: &fakedisk.Disk{}, card: card{dir: t.TempDir()}, runJob: atOnce, loadJob: atOnce, drawEvery: 29}
	w.Monitor.Mode = display.Mode{Width: 1280, Height: 720, Refresh: time.Second / 60, Port: "HDMI-A-2"}
	w.put("kiosk.toml", settingsFile)
	return w
}

// put writes a file to the boot partition.
func (w *world) put(name, text string) {
	w.t.Helper()
	if err := os.WriteFile(w.card.path(name), []byte(text), 0o600); err != nil {
		w.t.Fatal(err)
	}
}

func (w *world) folder() store.Folder {
	return store.Folder{FS: w.disk, Program: schema.Program, Spare: &w.spare}
}

func (w *world) storeConfig() store.Config {
	return store.Config{
		Folder: w.folder(), Card: store.Card{FS: os.DirFS(w.card.dir), Program: schema.Program},
		Schema: w.schema, Reading: config.Load(w.schema, w.card.path("kiosk.toml")), Log: slog.New(slog.DiscardHandler),
		Go: func(job func()) {
			if w.app == nil {
				w.loadJob(job)
			} else {
				w.runJob(job)
			}
		},
	}
}

// boot starts the program, and runs script as a coroutine of the frame loop.
// When script returns, the program is told to stop.
func (w *world) boot(script func()) error {
	w.seed++
	w.game, w.app = &fakeGame{}, nil
	title, mixer := w.game.title(), audio.NewMixer()
	if w.changeTitle != nil {
		w.changeTitle(title)
	}
	for _, g := range w.guests {
		title = title.withGuest(settings.ProgramName(g.Name), g)
	}
	if w.changeTitle != nil || w.guests != nil {
		w.schema, _ = title.schema() // a test's title is valid
	}
	w.app = newApp(title, w.storeConfig(), &w.card, mixer, w.seed<<20)
	w.app.tasks.Version = "1.2.3"

	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	resume, stop := iter.Pull(func(yield func(time.Duration) bool) {
		w.wait = func(d time.Duration) { yield(w.Clock.Time + d) }
		script()
	})
	defer stop()
	var until time.Duration
	game := scripted{w.app, w, func() {
		if w.eachFrame != nil {
			w.eachFrame()
		}
		if w.Clock.Time >= until {
			var more bool
			if until, more = resume(); !more {
				cancel()
			}
		}
	}}
	options := kiosk.Options{Service: true, Sound: mixer, Manager: game, Machine: w.Machine(), Log: w.app.keeper.Log}
	return w.app.run(func() error { return kiosk.Run(ctx, options, game) })
}

func (w *world) mustBoot(script func()) {
	w.t.Helper()
	if err := w.boot(script); err != nil {
		w.t.Fatal(err)
	}
}

// scripted is the app, with a turn for the test after every frame.
type scripted struct {
	*app
	world      *world
	afterFrame func()
}

func (s scripted) AppendStatus(line []byte) []byte {
	s.afterFrame()
	return s.app.AppendStatus(line)
}

func (s scripted) Draw(c *display.Canvas, alpha float64) {
	if s.view.tick%s.world.drawEvery == 0 {
		s.app.Draw(c, alpha)
	}
}

// schedule makes switches close in turn, and returns how long they take.
func (w *world) schedule(switches ...input.Switch) (after time.Duration) {
	for _, s := range switches {
		w.Switches.Pulse(s, w.Clock.Time+after, 40*ms)
		after += 150 * ms
	}
	return after
}

func pins(buttons ...input.Button) (switches []input.Switch) {
	for _, b := range buttons {
		switches = append(switches, fake.Pin(b))
	}
	return switches
}

func (w *world) tap(buttons ...input.Button) { w.wait(w.schedule(pins(buttons...)...)) }

// moveTo puts the menu's cursor on a row.
func (w *world) moveTo(label string) (found bool) {
	w.t.Helper()
	page := w.app.session.menu.Page()
	row := slices.IndexFunc(page.Rows, func(r menu.Row) bool { return r.Label == label })
	if row < 0 {
		w.t.Errorf("there is no row %q on %+v", label, *page)
		return false
	}
	w.tap(slices.Repeat([]input.Button{input.Down}, menu.Wrap(row, -page.Cursor, len(page.Rows)))...)
	return true
}

// choose works the menu's rows of those names in turn.
func (w *world) choose(labels ...string) {
	w.t.Helper()
	for _, label := range labels {
		if w.moveTo(label) {
			w.tap(input.A)
		}
	}
}

// closeMenu also waits until the title screen takes presses again.
func (w *world) closeMenu() {
	for i := 0; i < 9 && w.stage() == StageOperator; i++ {
		w.tap(input.B)
	}
	w.wait(time.Second)
}

// abandonGame pays for a game and leaves it to end by itself.
func (w *world) abandonGame() {
	w.tap(input.Coin, input.Start)
	for !w.stage().Attract() {
		w.wait(time.Second)
	}
}

func (w *world) stage() Stage { return w.app.view.Stage }

func (w *world) notice() string { return w.app.view.notice.Text }

func (w *world) warned(part string) bool {
	return slices.ContainsFunc(w.app.warnings.All(), func(text string) bool { return strings.Contains(text, part) })
}

func (w *world) saved() books.Record {
	w.t.Helper()
	found, err := w.folder().Read()
	if err != nil {
		w.t.Error(err)
	}
	return found.Record
}

// card is the boot partition and the power switch. It is a [tasks.Machine].
type card struct {
	dir                 string
	report, spreadsheet string
	date                books.Date
	shutDown            bool
	kept                int
}

func (c *card) path(name string) string { return filepath.Join(c.dir, name) }

func (c *card) backup() string {
	data, err := os.ReadFile(c.path(store.BackupName))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		panic(err)
	}
	return string(data)
}

func (*card) Examine(store.State, *settings.Settings) []doctor.Finding {
	return []doctor.Finding{{Name: "power", Status: doctor.Failed, Reason: "undervoltage", Cure: "use a better supply"}}
}

func (*card) Screens(video.Port) ([]video.Port, []video.Mode) {
	return []video.Port{"HDMI-A-1"}, []video.Mode{{Width: 1280, Height: 720}}
}

func (*card) SoundOutputs() []string { return []string{"auto", "Headphones"} }

func (c *card) Date() books.Date { return c.date }

// Export does as systemd/export, which is too slow for a simulated year.
func (c *card) Export(f privileged.Files) error {
	c.report, c.spreadsheet = string(f.Report), string(f.Spreadsheet)
	if len(f.Backup) == 0 {
		return nil
	}
	if err := os.WriteFile(c.path(store.CountsName), f.Counts, 0o600); err != nil {
		return err
	}
	if last := c.backup(); last == string(f.Backup) {
		return nil
	} else if last != "" {
		previous := c.path("kiosk-backup.previous.zip")
		if !f.ReplacesPrevious {
			c.keep(previous)
		}
		if err := os.Rename(c.path(store.BackupName), previous); err != nil {
			return err
		}
	}
	return os.WriteFile(c.path(store.BackupName), f.Backup, 0o600)
}

// keep gives a backup a name of its own. When the names run out, the operator moves those backups off the card, as the error asks.
func (c *card) keep(backup string) {
	const names = 15
	name := func(n int) string { return c.path(fmt.Sprintf("kiosk-backup.kept-%d.zip", n)) }
	if c.kept == names {
		for ; c.kept > 0; c.kept-- {
			_ = os.Remove(name(c.kept))
		}
	}
	if os.Rename(backup, name(c.kept+1)) == nil {
		c.kept++
	}
}

func (c *card) ShutDown() error {
	c.shutDown = true
	return nil
}
