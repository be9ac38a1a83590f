package app

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"os"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/replay"
	"github.com/kiosk/kiosk/internal/arcade/store"
	"github.com/kiosk/kiosk/internal/engine/blit"
	"github.com/kiosk/kiosk/internal/testutil/fakedisk"
	"github.com/kiosk/kiosk/sim"
)

const (
	up, down, right, buttonA, buttonB = input.Up, input.Down, input.Right, input.A, input.B

	paid = "[cabinet]\nfree_play = false\n"
)

func (w *world) saved() cabinet.Record {
	w.t.Helper()
	record, err := store.Read(w.disk)
	if err != nil {
		w.t.Fatal(err)
	}
	return record
}

func (w *world) replay(name string) replay.Replay {
	w.t.Helper()
	data, err := w.disk.ReadFile(name, replay.MaxSize)
	if err != nil {
		w.t.Fatal(err)
	}
	game, err := replay.Read(bytes.NewReader(data))
	if err != nil {
		w.t.Fatal(err)
	}
	return game
}

// abandonGame starts a game and leaves it to end by itself.
func (w *world) abandonGame(wait func(time.Duration)) {
	wait(w.taps(input.Coin, input.Start))
	for !w.app.View().Stage.Attract() {
		wait(time.Second)
	}
}

// frameAllocations counts by call stack, since a total would also have the few
// that the runtime makes for itself.
func frameAllocations() (total int64) {
	runtime.GC() // publishes the profile
	n, _ := runtime.MemProfile(nil, true)
	records := make([]runtime.MemProfileRecord, n+100)
	n, _ = runtime.MemProfile(records, true)
	for _, record := range records[:n] {
		if slices.ContainsFunc(record.Stack(), func(pc uintptr) bool {
			return strings.HasSuffix(runtime.FuncForPC(pc).Name(), "loop.(*Driver).Run")
		}) {
			total += record.AllocObjects
		}
	}
	return total
}

func TestAWholeSteadyFrameAllocatesNothing(t *testing.T) {
	w := newWorld(t, "[display]\noverlay = true")
	w.draw = func(c *display.Canvas, alpha float64) { w.app.Draw(c, alpha) }
	w.monitor.Mode.Width, w.monitor.Mode.Height = 320, 180
	w.monitor.OnShow = blit.New(blit.Buffer{Pix: make([]byte, 4*320*180), Width: 320, Height: 180, Pitch: 4 * 320, Format: blit.XRGB8888}).Write
	samples := make([]byte, 1600)
	w.eachFrame = func() { _, _ = w.app.Sound().Read(samples) }

	defer func(rate int) { runtime.MemProfileRate = rate }(runtime.MemProfileRate)
	runtime.MemProfileRate = 1
	w.mustBoot(func(wait func(time.Duration)) {
		steady := func(what string, length time.Duration) {
			before := frameAllocations()
			wait(length)
			if n := frameAllocations() - before; n != 0 {
				t.Errorf("%v of %s made %d allocations", length, what, n)
			}
		}
		wait(time.Second)
		steady("attract mode", 50*time.Second)
		wait(w.taps(input.Start))
		steady("play", w.taps(slices.Repeat([]input.Button{buttonA, input.Left, buttonA, up, buttonB}, 50)...))
		if w.app.View().Stage != cabinet.Play || w.app.View().Game.Score == 0 {
			t.Errorf("no game was being played: %s", w.app.Describe())
		}
		wait(w.taps(input.Service, buttonA))
		steady("the switch test", 2*time.Second)
		if frameAllocations() == 0 {
			t.Error("opening the menu allocates, and the count did not see it")
		}
	})
}

func TestSettingsReachTheRigAtOnce(t *testing.T) {
	w := newWorld(t, "[input.gpio]\ncoin = 12")
	var view display.View
	w.monitor.OnShow = func(_ *display.Canvas, v display.View) { view = v }
	w.mustBoot(func(wait func(time.Duration)) {
		wait(w.taps(input.Service, down, down, buttonA, right, buttonB, down, buttonA, down, right))
	})
	if view.Rotate != 90 || w.rig.wiring.Coin != 12 || w.rig.route != [2]string{"Headphones", "HDMI-A-2"} {
		t.Errorf("view %v, wiring %v, sound %v", view, w.rig.wiring, w.rig.route)
	}
}

func TestStatusAndWarnings(t *testing.T) {
	w := newWorld(t, paid)
	var got []string
	w.mustBoot(func(wait func(time.Duration)) {
		w.app.Warn(cabinet.Buttons, "GPIO17 is busy")
		wait(w.taps(input.Coin))
		got = append(got, w.app.Describe(), w.app.View().Notice)
		wait(w.taps(input.Start) + 2*time.Second)
		got = append(got, w.app.Describe())
	})
	if want := []string{"attract mode; 1 credit", "GPIO17 is busy", "wave 1, turn card, score 0; 0 credits"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestANewCardRestoresTheExportedBackup(t *testing.T) {
	old := newWorld(t, paid)
	old.mustBoot(func(wait func(time.Duration)) {
		old.abandonGame(wait)
		wait(old.taps(input.Coin, input.Service, up, up, buttonA, buttonA, buttonB, down, buttonA, down, buttonA))
	})
	for _, want := range []string{"undervoltage: use a better supply", "kiosk 1.2.3", "free_play = false\r\n", "Plays             1"} {
		if !bytes.Contains(old.machine.report, []byte(want)) {
			t.Errorf("the report lacks %q:\n%s", want, old.machine.report)
		}
	}
	if !old.machine.shutDown {
		t.Error("the machine was not shut down")
	}

	w := newWorld(t, paid)
	w.machine.backup = old.machine.backup
	w.mustBoot(func(func(time.Duration)) {})
	record := w.saved()
	best := record.Tables[sim.Normal][0]
	if best.Points == 0 || record.Tables != old.saved().Tables || record.Credits != 0 {
		t.Errorf("restored %+v", record)
	}
	if result, err := w.replay(store.ReplayName(best.Game)).Verify(); err != nil || result.Score != best.Points {
		t.Errorf("its replay gives %+v, %v", result, err)
	}
}

func TestADamagedBackupIsNamedOnScreen(t *testing.T) {
	w := newWorld(t, "")
	w.machine.backup = []byte("not a zip")
	w.mustBoot(func(wait func(time.Duration)) { wait(time.Second) })
	if notice := w.app.View().Notice; !strings.HasPrefix(notice, "The backup was not restored") {
		t.Errorf("the notice is %q", notice)
	}
}

func TestStoppingWaitsForTheLastSave(t *testing.T) {
	w := newWorld(t, paid)
	stopping := make(chan struct{})
	w.runErrand = func(errand func()) { go func() { <-stopping; errand() }() }
	w.mustBoot(func(wait func(time.Duration)) {
		wait(w.taps(input.Coin, input.Coin))
		close(stopping)
	})
	if credits := w.saved().Credits; credits != 2 {
		t.Errorf("%d credits were saved", credits)
	}
}

type stuckDisk struct {
	store.FS
	freed chan struct{}
}

func (d stuckDisk) Sync() error {
	<-d.freed
	return nil
}

func TestAStuckDiskDoesNotHoldUpTheExit(t *testing.T) {
	w := newWorld(t, "")
	synctest.Test(t, func(*testing.T) {
		disk := stuckDisk{w.disk, make(chan struct{})}
		defer close(disk.freed)
		w.disk, w.runErrand = disk, func(errand func()) { go errand() }
		start := time.Now()
		if w.mustBoot(func(wait func(time.Duration)) { wait(time.Second) }); time.Since(start) != lastSaveTime {
			t.Errorf("left after %v", time.Since(start))
		}
	})
}

func TestTheReportIsExportedWhenNoBackupCanBe(t *testing.T) {
	w, disk := newWorld(t, ""), &fakedisk.Disk{}
	w.disk = disk
	newer := "kiosk save 99\n{}\n"
	disk.Put("kiosk.save", fmt.Appendf(nil, "%scrc32 %08x\n", newer, crc32.ChecksumIEEE([]byte(newer))))
	w.mustBoot(func(wait func(time.Duration)) { wait(w.taps(input.Service, up, up, buttonA, buttonA)) })
	if help := w.app.View().Page.Help; !strings.Contains(help, "only the report") || !bytes.Contains(w.machine.report, []byte("newer release")) {
		t.Errorf("the menu says %q, and the report:\n%s", help, w.machine.report)
	}
}

func TestACrashLeavesItsReplayAndReturnsTheCredit(t *testing.T) {
	for _, where := range []string{"draw", "update"} {
		w, broken := newWorld(t, paid), false
		w.draw = func(*display.Canvas, float64) {
			if broken && where == "draw" {
				panic("bug")
			}
		}
		w.eachFrame = func() {
			if broken && where == "update" {
				w.app.scene = nil
			}
		}
		var err error
		panicked := func() (cause any) {
			defer func() { cause = recover() }()
			err = w.boot(func(wait func(time.Duration)) {
				wait(w.taps(input.Coin, input.Start) + 5*time.Second)
				broken = true
				wait(time.Minute)
			})
			return nil
		}() != nil
		if panicked != (where == "update") || (err != nil) != (where == "draw") {
			t.Fatalf("a bug in %s: panicked %v, error %v", where, panicked, err)
		}

		names, _ := w.disk.List()
		crash := names[slices.IndexFunc(names, func(name string) bool { return strings.Contains(name, "crash") })]
		if result, err := w.replay(crash).Verify(); err != nil || result.Ticks != w.app.View().Game.Tick {
			t.Errorf("the replay ends at %+v, %v", result, err)
		}
		broken = false
		if w.mustBoot(func(func(time.Duration)) {}); w.saved().Credits != 1 {
			t.Errorf("%d credits after the restart", w.saved().Credits)
		}
	}
}

func TestAFullOrReadOnlyDiskLeavesTheGamePlayable(t *testing.T) {
	for _, spoil := range []func(*fakedisk.Disk, bool){(*fakedisk.Disk).SetFull, (*fakedisk.Disk).SetReadOnly} {
		w, disk := newWorld(t, paid), &fakedisk.Disk{}
		w.disk = disk
		spoil(disk, true)
		w.mustBoot(func(wait func(time.Duration)) {
			w.abandonGame(wait)
			if v := w.app.View(); v.Table[0].Points == 0 || v.Notice == "" {
				t.Errorf("the best score is %d and the notice %q", v.Table[0].Points, v.Notice)
			}
			spoil(disk, false)
			wait(time.Minute)
			writes := disk.Writes()
			if wait(5 * time.Minute); disk.Writes() != writes || w.app.View().Notice != "" {
				t.Errorf("an idle cabinet made %d writes, with the notice %q", disk.Writes()-writes, w.app.View().Notice)
			}
		})
		if w.saved().Tables[sim.Normal][0].Points == 0 {
			t.Error("the score was not saved once the disk was well")
		}
	}
}

// A bubble's wall clock starts at the same date each time, and sleeping moves it.
func TestTheWallClockJumpingAYearChangesNothing(t *testing.T) {
	twoBoots := func(jump time.Duration) cabinet.Record {
		w, dir := newWorld(t, paid), store.Dir(t.TempDir())
		w.disk = dir
		for range 2 {
			synctest.Test(t, func(*testing.T) {
				w.mustBoot(func(wait func(time.Duration)) {
					wait(w.taps(input.Coin, input.Start) + 10*time.Second)
					time.Sleep(jump)
					w.abandonGame(wait)
				})
			})
			names, _ := dir.List()
			for i, name := range names {
				date := time.Now().Add(jump * time.Duration(1-i%2*2))
				if err := os.Chtimes(dir.Path(name), date, date); err != nil {
					t.Fatal(err)
				}
			}
		}
		return w.saved()
	}
	steady, jumping := twoBoots(0), twoBoots(365*24*time.Hour)
	if steady.Audits.Plays < 2 || !reflect.DeepEqual(steady, jumping) {
		t.Errorf("with a steady clock: %+v\nwith a jumping one: %+v", steady, jumping)
	}
}
