package arcade

import (
	"errors"
	"fmt"
	"os"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/kiosk/kiosk/display/video"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/store"
	"github.com/kiosk/kiosk/internal/platform/blit"
	"github.com/kiosk/kiosk/internal/testutil/fake"

	"github.com/kiosk/kiosk/display"
)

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

// The game's own part of a frame has its test in package holdem.
func TestAWholeSteadyFrameAllocatesNothing(t *testing.T) {
	w := newWorld(t, "[display]\noverlay = true\nmistake = 1")
	w.drawEvery, w.Monitor.Mode.Width, w.Monitor.Mode.Height = 1, 320, 180
	w.Monitor.OnShow = blit.New(blit.Buffer{Pix: make([]byte, 4*320*180), Width: 320, Height: 180, Pitch: 4 * 320, Format: blit.XRGB8888}).Write
	jobs := make(chan func(), 9) // which run beside the frame loop, as real ones do
	w.runJob = func(job func()) { jobs <- job }

	defer func(rate int) { runtime.MemProfileRate = rate }(runtime.MemProfileRate)
	runtime.MemProfileRate = 1
	w.mustBoot(func() {
		pass := func(length time.Duration) {
			for range length / (100 * ms) {
				w.wait(100 * ms)
				for len(jobs) > 0 {
					(<-jobs)()
				}
			}
		}
		steady := func(stage Stage, length time.Duration) {
			pass(time.Second)
			before := frameAllocations()
			pass(length)
			stayed := w.stage() == stage || stage.Attract() && w.stage().Attract()
			if n := frameAllocations() - before; n != 0 || !stayed {
				t.Errorf("%v of %v made %d allocations, and ended in %v", length, stage, n, w.stage())
			}
		}
		steady(StageTitle, 47*time.Second)
		w.game.Endless = true
		w.tap(input.Start)
		steady(StagePlay, w.schedule(slices.Repeat(pins(input.A, input.Left, input.B), 50)...))
		w.tap(input.Service, input.A)
		steady(StageOperator, 2*time.Second)
		if frameAllocations() == 0 {
			t.Error("opening the menu allocates, and the count did not see it")
		}
		go func() {
			for job := range jobs {
				job()
			}
		}()
	})
	close(jobs)
}

func TestSettingsReachTheDevicesAtOnce(t *testing.T) {
	w := newWorld(t, "[input.gpio]\ncoin = 12")
	var view display.View
	w.Monitor.OnShow = func(_ *display.Canvas, v display.View) { view = v }
	w.mustBoot(func() {
		w.wait(time.Second)
		if len(w.Wirings) != 1 || !slices.Equal(w.Wirings[0].Coins, []input.Code{12}) {
			t.Errorf("the start wired %+v", w.Wirings)
		}
		w.tap(input.Service)
		w.choose("Screen", "Rotation")
		w.tap(input.B)
		w.choose("Sound", "Output")
	})
	if view.Rotate != 90 || w.Output != "Headphones" || w.Port != "HDMI-A-2" {
		t.Errorf("view %v, and sound to %s beside %s", view, w.Output, w.Port)
	}
}

func TestALongHoldLastsThroughAGameAndIsThenAJam(t *testing.T) {
	w := newWorld(t, "")
	w.mustBoot(func() {
		w.game.Endless = true
		w.tap(input.Start)
		w.Switches.Pulse(fake.Pin(input.B), w.Clock.Time, time.Hour)
		w.wait(2 * time.Minute)
		held := w.app.view.Held
		w.game.Endless = false
		w.wait(time.Second)
		if warnings := w.app.warnings.All(); held != input.Of(input.B) || len(warnings) != 1 || !strings.Contains(warnings[0], "is stuck") {
			t.Errorf("the game had %q held, and then came the warnings %q", held, warnings)
		}
	})
}

func TestStatusAndWarnings(t *testing.T) {
	w := newWorld(t, paidFile)
	var got []string
	w.mustBoot(func() {
		w.ReportPins(errors.New("GPIO17 is busy"))
		w.tap(input.Coin)
		got = append(got, string(w.app.AppendStatus(nil)), w.notice())
		w.ReportPins(nil)
		w.tap(input.Start)
		got = append(got, string(w.app.AppendStatus(nil)), w.notice())
	})
	if want := []string{"attract mode; 1 credit", "GPIO17 is busy: restart the machine", "a fake game; 0 credits", ""}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestACrashLeavesItsReplayAndReturnsTheCredit(t *testing.T) {
	for _, where := range []string{"draw", "update"} {
		w := newWorld(t, paidFile)
		w.drawEvery = 1
		var err error
		panicked := func() (panicked bool) {
			defer func() { panicked = recover() != nil }()
			err = w.boot(func() {
				w.tap(input.Coin, input.Start)
				bug := func() { panic("bug") }
				if where == "draw" {
					w.game.OnDraw = bug
				} else {
					w.game.OnStep = bug
				}
				w.wait(time.Minute)
			})
			return false
		}()
		if panicked != (where == "update") || (err != nil) != (where == "draw") {
			t.Fatalf("a bug in %s: panicked %v, error %v", where, panicked, err)
		}
		if data, err := w.disk.ReadFile("crash-000001.replay", 1000); !isReplayOf(data, int(w.game.Seed)) {
			t.Errorf("a bug in %s left the replay %q, %v", where, data, err)
		}
		w.mustBoot(func() {})
		if w.saved().Credits != 1 {
			t.Errorf("%d credits after the restart", w.saved().Credits)
		}
	}
}

// A bubble's wall clock starts at the same date each time, and sleeping moves it.
func TestTheWallClockJumpingAYearChangesNothing(t *testing.T) {
	twoBoots := func(jump time.Duration) books.Record {
		w, dir := newWorld(t, paidFile), store.Dir(t.TempDir())
		w.disk = dir
		for range 2 {
			synctest.Test(t, func(*testing.T) {
				w.mustBoot(func() {
					w.tap(input.Coin, input.Start)
					time.Sleep(jump)
					w.abandonGame()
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
		record := w.saved()
		record.Settings.Path, record.Card = "", ""
		return record
	}
	steady, jumping := twoBoots(0), twoBoots(365*24*time.Hour)
	if steady.Audits.Plays < 2 || !reflect.DeepEqual(steady, jumping) {
		t.Errorf("with a steady clock: %+v\nwith a jumping one: %+v", steady, jumping)
	}
}

func TestATubeLookOrSoundThatCannotBeHadIsSaid(t *testing.T) {
	w := newWorld(t, "[display]\ntube = true\n")
	w.mustBoot(func() {
		w.ReportSound(errors.New("a card that may come back"))
		w.wait(time.Second)
		expect(t, "the warnings", [2]any{len(w.app.warnings.All()), w.warned("cannot show the tube look")}, [2]any{1, true})
		w.ReportSound(fmt.Errorf("%w: plug one in", video.ErrNoSpeakers))
		w.tap(input.Service)
		expect(t, "the warning of silence", w.warned("There is no sound, since the screen has no speakers: plug one in."), true)
		w.choose("Screen", "Tube look", "Tube look")
		w.tap(input.B)
		w.choose("Sound")
		w.moveTo("Output")
		w.tap(input.Left)
		expect(t, "with both turned off, the warnings", w.app.warnings.All(), nil)
	})

	w.Monitor.Mode.Shader = true
	w.mustBoot(func() {
		w.tap(input.Service)
		w.choose("Screen", "Tube look")
		expect(t, "with a shader, the tube and the warnings", [2]any{w.app.Devices().Layout.Tube, len(w.app.warnings.All())}, [2]any{true, 0})
	})
}
