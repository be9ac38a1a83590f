package session_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/menu"
	"github.com/kiosk/kiosk/internal/arcade/session"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/arcade/warning"
	"github.com/kiosk/kiosk/internal/testutil/alloc"
	"github.com/kiosk/kiosk/internal/testutil/fake"
	"github.com/kiosk/kiosk/internal/testutil/fakegame"
)

// round returns the stages that a minute of attract mode goes through.
func (r *rig) round() (stages []session.Stage) {
	for range 60 * second {
		if r.state.Age == 0 {
			stages = append(stages, r.state.Stage)
		}
		r.wait(1)
	}
	return stages
}

func TestAnIdleCabinetGoesRoundAndChangesNothing(t *testing.T) {
	r := boot(t, nil, books.Record{})
	before := r.books.Revision()
	expect(t, "the stages", r.round(), []session.Stage{session.Title, session.Demo, session.Page, session.Page, session.TopTen, session.Title, session.Demo})
	expect(t, "the books' revision", r.books.Revision(), before)
}

func TestAnExhibitHasNoTopTenAndReturnsToItsTitle(t *testing.T) {
	r := bootWith(t, settings.Reading{}, books.Record{}, func(c *session.Config) { c.Shape = session.Shape{WalkAway: 60 * second} })
	expect(t, "the stages", slices.Compact(r.round()), []session.Stage{session.Title})
	r.tap(input.Start)
	r.playOut()
	r.wait(session.GameOver.Length())
	r.expectStage(session.Title)

	r.game.Endless = true
	r.wait(pause)
	r.tap(input.Start)
	r.wait(50 * second)
	r.tap(input.Left)
	r.wait(59 * second)
	r.expectStage(session.Play)
	r.wait(second)
	r.expectStage(session.Title)
	expect(t, "the top tens", len(r.record().TopTens), 0)
	r.tap(input.Service)
	if slices.ContainsFunc(r.page.Rows, func(row menu.Row) bool { return row.Label == "Scores" }) {
		t.Error("the menu has a page of scores")
	}
}

func TestTheWiringHintEndsWithTheFirstPress(t *testing.T) {
	r := boot(t, nil, books.Record{})
	r.tap(input.Coin)
	expect(t, "unwired after a pulse", r.state.Unwired, true)
	r.tap(input.Left)
	expect(t, "unwired after a press", r.reboot(nil).state.Unwired, false)

	r = boot(t, nil, books.Record{})
	r.NeedsNoWiring()
	r.wait(1)
	expect(t, "unwired in a browser", r.state.Unwired, false)
}

func TestAStuckSwitchIsNamedAndBlocksNothing(t *testing.T) {
	r := boot(t, nil, books.Record{})
	r.latch.Feed(input.Event{Switch: fake.Pin(input.A), Down: true, Found: true})
	r.wait(session.Title.Length())
	r.expectStage(session.Demo)
	if !strings.Contains(r.state.Notice.Text, "The A switch on pin 18 (GPIO24) is stuck") {
		t.Errorf("the notice is %+v", r.state.Notice)
	}
	r.move(fake.Pin(input.A), false)
	r.wait(1)
	expect(t, "the notice", r.state.Notice.Text, "")
}

func TestMistakesTakeTurnsOnScreenAndTheRestAreCounted(t *testing.T) {
	mistakes := append([]settings.Mistake{{Line: 3, Problem: "p", Cure: "c"}}, slices.Repeat([]settings.Mistake{{Problem: "q", Cure: "d"}}, 7)...)
	r := bootWith(t, settings.Reading{Mistakes: mistakes}, books.Record{}, func(*session.Config) {})
	expect(t, "the first notice", r.state.Notice.Text, "kiosk.toml, line 3: p: c")
	r.wait(warning.TurnTicks)
	expect(t, "the second", r.state.Notice.Text, "kiosk.toml: q: d")
	r.wait(4 * warning.TurnTicks)
	if !strings.HasPrefix(r.state.Notice.Text, "kiosk.toml has 8 mistakes") {
		t.Errorf("the sixth is %q", r.state.Notice.Text)
	}
}

func TestAScoreIsBookedWithItsReplayBeforeItsInitials(t *testing.T) {
	r := boot(t, settings.File{"game.level": "easy"}, books.Record{})
	r.tap(input.Start)
	r.playOut()
	r.expectStage(session.GameOver)
	want := r.game.Score()
	want.Initials, want.Game = books.Anonymous, 1
	expect(t, "the top tens", r.record().TopTens, map[string]books.TopTen{"easy": {want}})
	expect(t, "the replays", r.books.Unsaved(), []books.Replay{{Game: 1, Data: r.game.Replay()}})
	expect(t, "play time", r.record().Audits.PlayTicks, fakegame.Ticks)
}

func TestNoVisitorReachesTheMenu(t *testing.T) {
	r := boot(t, nil, books.Record{})
	for held := range input.Of(input.Service) {
		for b := range input.Service {
			r.move(fake.Pin(b), held.Has(b))
		}
		for range 5*second + 1 {
			r.wait(1)
			if r.state.Stage == session.Operator {
				t.Fatalf("%v opened it", held)
			}
		}
	}
	expect(t, "tasks", len(r.tasks), 0)
}

func TestASteadyStepAllocatesNothing(t *testing.T) {
	r := boot(t, nil, books.Record{Wired: true})
	r.game.Endless = true
	for _, next := range []func(){func() {}, func() { r.tap(input.Start) }, func() { r.tap(input.Service) }, func() { r.choose("Controls", "Switch test") }} {
		next()
		stage := r.state.Stage
		if n := alloc.Count(func() { r.wait(20 * second) }); n != 0 {
			t.Errorf("%v: %v allocations", stage, n)
		}
	}
}
