package arcade

import (
	"slices"
	"testing"
	"testing/fstest"
	"time"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/guest"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/testutil/alloc"
	"github.com/kiosk/kiosk/internal/testutil/fake"
)

const (
	jamKey  settings.GameKey = "jam"
	jamFile                  = paidFile + "game_order = jam\n[output.gpio]\nstart_lamp = 10\ncoin_meter = 9\n[input.gpio]\nf = 12\n"
)

// fakeProgram takes a second to stop.
type fakeProgram struct {
	world     *world
	state     guest.State
	endsAt    time.Duration
	held      input.Buttons
	changedAt time.Duration
	launches  int
}

func (p *fakeProgram) Relay(in input.State) {
	if in.Held != p.held {
		p.held, p.changedAt = in.Held, p.world.Clock.Time
	}
}

func (p *fakeProgram) Stop() { p.endsAt = min(p.endsAt, p.world.Clock.Time+time.Second) }

func (p *fakeProgram) State() guest.State {
	p.state.Ended = p.state.Ended || p.world.Clock.Time >= p.endsAt
	return p.state
}

// withJam returns a world whose first game is a guest for two credits.
func withJam(t *testing.T, more string) (*world, *fakeProgram) {
	t.Helper()
	w := newWorld(t, jamFile+more)
	w.Ports = fstest.MapFS{"card0-HDMI-A-2/status": {Data: []byte("connected")}}
	p := &fakeProgram{world: w}
	w.guests = []*guestGame{{Game: guest.Game{Guest: settings.Guest{Name: "JAM", Players: 1, Credits: 2, Minutes: 2, IdleSeconds: 40}, Launch: func() guest.Program {
		if w.Output != "off" || !w.Blanked || w.Monitor.Opens != w.Monitor.Closes {
			t.Error("the guest is launched before it can have the screen and the sound")
		}
		*p = fakeProgram{world: w, state: guest.State{Started: true}, endsAt: 1 << 62, launches: p.launches + 1}
		return p
	}}}}
	w.Monitor.OnShow = func(*display.Canvas, display.View) {
		if p.launches > 0 && !p.state.Ended {
			t.Error("the cabinet draws while the guest lives")
		}
	}
	return w, p
}

func (w *world) buyJam() {
	w.wait(time.Second)
	w.tap(input.Coin, input.Coin, input.Start)
	w.wait(time.Second)
}

func TestEveryWayForAGuestToEnd(t *testing.T) {
	exit := func(after time.Duration, failure string, score int) func(*world, *fakeProgram) {
		return func(w *world, p *fakeProgram) {
			w.wait(after)
			p.state = guest.State{Started: true, Ended: true, Failure: failure, Score: score}
		}
	}
	service := func(w *world, p *fakeProgram) { p.state.Score = 5; w.tap(input.Service) }
	for name, c := range map[string]struct {
		file             string
		act              func(*world, *fakeProgram)
		seconds, credits int // until the cabinet has the screen, and then in hand
		stage            Stage
		notice           string
	}{
		"it exits":          {act: exit(3*time.Second, "", 0), seconds: 3},
		"with a score":      {act: exit(3*time.Second, "", 1200), seconds: 3, stage: StageGameOver},
		"it fails early":    {act: exit(9*time.Second, "bang", 1200), seconds: 9, credits: 2, notice: "Sorry, JAM went wrong. Your credits are back."},
		"it fails late":     {act: exit(11*time.Second, "bang", 0), seconds: 11, notice: "Sorry, JAM went wrong."},
		"nobody touches it": {act: func(*world, *fakeProgram) {}, seconds: 41},
		"a stuck button": {act: func(w *world, _ *fakeProgram) {
			w.Switches.Pulse(fake.Pin(input.A), w.Clock.Time+10*time.Second, 42*time.Second)
		}, seconds: 51},
		"coins are no touch": {act: func(w *world, _ *fakeProgram) { w.wait(30 * time.Second); w.tap(input.Coin) }, seconds: 41, credits: 1},
		"its minutes are up": {act: func(w *world, _ *fakeProgram) {
			for range 3 {
				w.wait(30 * time.Second)
				w.tap(input.Left)
			}
		}, seconds: 121},
		"Start is held": {act: func(w *world, _ *fakeProgram) {
			w.Switches.Pulse(fake.Pin(input.Start), w.Clock.Time, 4900*ms)
			w.Switches.Pulse(fake.Pin(input.Start), w.Clock.Time+5*time.Second, 9*time.Second)
		}, seconds: 11},
		"Service":         {act: service, seconds: 1, credits: 2, stage: StageOperator},
		"Service and PIN": {file: "[cabinet]\nmenu_pin = 1234", act: service, seconds: 1, stage: StageGameOver},
		"it never starts": {act: func(_ *world, p *fakeProgram) { p.state.Started = false }, seconds: 61, credits: 2, notice: "Sorry, JAM went wrong. Your credits are back."},
	} {
		t.Run(name, func(t *testing.T) {
			w, p := withJam(t, c.file)
			w.mustBoot(func() {
				w.buyJam()
				began := w.Clock.Time
				for c.act(w, p); w.stage() == StagePlay; {
					w.wait(10 * ms)
				}
				expect(t, "the seconds", int((w.Clock.Time-began).Round(time.Second)/time.Second), c.seconds)
				w.wait(100 * ms)
				expect(t, "the stage, credits and notice", []any{w.stage(), w.saved().Credits, w.notice()}, []any{c.stage, c.credits, c.notice})
				expect(t, "the sound and the open screens", []any{w.Output, w.Monitor.Opens - w.Monitor.Closes}, []any{"auto", 1})
				expect(t, "the scores", len(w.saved().TopTens[books.TopTenID{Game: jamKey}]) == 1, c.stage == StageGameOver)
				expect(t, "the plays", w.saved().Uses[jamKey].Plays, 1)
			})
		})
	}
}

func TestTheCabinetWorksOnUnderAGuest(t *testing.T) {
	w, p := withJam(t, "")
	w.mustBoot(func() {
		w.buyJam()
		for i, pin := range []input.Switch{fake.Pin(input.A), {Source: input.GPIO, Code: 12}} {
			at := w.Clock.Time + 23*ms
			w.Switches.Pulse(pin, at, time.Second)
			w.wait(100 * ms)
			expect(t, "what it has, and since when", []any{p.held, p.changedAt}, []any{input.Of([]input.Button{input.A, input.F}[i]), at})
			w.wait(time.Second)
		}
		w.tap(input.Coin, input.Coin, input.Coin)
		w.wait(time.Second)
		expect(t, "the credits and the meter", []int{w.saved().Credits, int(w.Metered)}, []int{3, 5})
		for _, wiring := range w.Wirings { // a change would let go of the coin line for a moment
			expect(t, "the pins", slices.Compact(slices.Sorted(slices.Values(wiring.Pins))), []input.Code{5, 6, 12, 16, 17, 22, 23, 24, 25, 27})
		}
		if n := alloc.Count(func() { w.wait(time.Second) }); n > 0 {
			t.Errorf("a second takes %d allocations", n)
		}

		var firstLit time.Duration
		blinks, lit := 0, false
		for w.stage() == StagePlay {
			if w.schedule(fake.Pin(input.Up)); firstLit == 0 && w.Outputs.On != 0 {
				firstLit = w.Clock.Time
			}
			if !lit && w.Outputs.On != 0 {
				blinks++
			}
			lit = w.Outputs.On != 0
			w.wait(50 * ms)
		}
		expect(t, "the warning's seconds and blinks", []int{int((w.Clock.Time - firstLit).Round(time.Second).Seconds()), blinks}, []int{31, 50})
	})
}

func TestAGuestThatKeepsFailingIsHiddenWithItsCause(t *testing.T) {
	w, p := withJam(t, "")
	w.mustBoot(func() {
		for range maxFailures {
			w.buyJam()
			p.state = guest.State{Started: true, Ended: true, Failure: "it exited with status 3", Output: "loading\nno such file"}
			w.wait(time.Second)
		}
		if !w.warned(`JAM keeps failing (it exited with status 3: "no such file")`) || w.app.view.GameName == "JAM" || w.saved().Credits != 6 {
			t.Errorf("the warnings are %q, on %s with %d credits", w.app.warnings.All(), w.app.view.GameName, w.saved().Credits)
		}
	})
}

func TestAPulledScreenOrPlugEndsAGuestAlike(t *testing.T) {
	for file, want := range map[string]int{"": 2, "[coins]\nreturn_credits = false": 0} {
		w, p := withJam(t, file)
		w.mustBoot(w.buyJam)
		p.state.Ended = true
		w.mustBoot(func() {
			w.wait(time.Second)
			expect(t, "the credits after a cut", w.app.view.Credits, want)
			w.buyJam()
			w.app.session.guestInPlay().End(guest.ScreenPulled)
			w.wait(2 * time.Second)
			expect(t, "the credits after a pulled screen", w.saved().Credits, 2*want)
		})
	}
}

func TestAttractModeShowsAGuestsTopTenOnlyOnceItHasOne(t *testing.T) {
	w, p := withJam(t, "")
	shown := func() (stages []Stage) {
		for range 200 {
			if w.wait(time.Second); w.app.view.GameName == "JAM" {
				stages = append(stages, w.stage())
			}
		}
		return slices.Compact(slices.Sorted(slices.Values(stages)))
	}
	w.mustBoot(func() {
		expect(t, "its stages", shown(), []Stage{StageTitle})
		for w.app.view.GameName != "JAM" {
			w.tap(input.Right)
		}
		w.buyJam()
		p.state.Score, p.state.Ended = 7, true
		w.wait(time.Minute)
		expect(t, "its stages with a score", shown(), []Stage{StageTitle, StageTopTen})
	})
}

func TestWithItsOnlyGuestFailingTheCabinetIsOutOfOrder(t *testing.T) {
	w, p := withJam(t, "[games.kiosk]\nhidden = true")
	w.mustBoot(func() {
		for range maxFailures {
			w.buyJam()
			p.state = guest.State{Started: true, Ended: true, Failure: "bang"}
		}
		w.wait(time.Minute)
		w.tap(input.Start)
		expect(t, "the stage, and that it is out of order", []any{w.stage(), w.app.view.OutOfOrder}, []any{StageTitle, true})
	})
}

func TestAGuestDoesNotHideAnOnlyTitlesPanicFromTheUpdater(t *testing.T) {
	w, _ := withJam(t, "[games.jam]\nhidden = true")
	w.changeTitle = func(t *Title) { t.Demo, t.New = Demo{}, func(Setup) Play { panic("bang") } }
	if failed := attempt(func() { _ = w.boot(w.buyJam) }); failed == nil || failed.cause != "bang" {
		t.Errorf("the program ended with %+v", failed)
	}
}

func TestThePriceOfAGameWhoseGuestsHaveGoneCanStillBeChanged(t *testing.T) {
	r := inMenu(t, settings.File{"games.kiosk.credits": "2"}, books.Record{}, "Game")
	r.point("Price")
	r.tap(input.Left, input.Left, input.Right)
	expect(t, "the price", r.row("Price").Value, "1 credit")
}

func TestHidingAGuestEndsItsWarnings(t *testing.T) {
	for file, want := range map[string]bool{"": true, "[games.jam]\nhidden = true": false} {
		w, _ := withJam(t, file)
		w.guests[0].warnings = []string{"It is broken."}
		w.mustBoot(func() { expect(t, "a warning with "+file, w.warned("broken"), want) })
	}
}
