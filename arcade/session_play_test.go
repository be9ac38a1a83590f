package arcade

import (
	"slices"
	"strings"
	"testing"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/menu"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/arcade/warning"
	"github.com/kiosk/kiosk/internal/testutil/alloc"
	"github.com/kiosk/kiosk/internal/testutil/fake"
)

// round returns the stages that a minute of attract mode goes through.
func (r *rig) round() (stages []Stage) {
	for range 60 * second {
		if r.view.Age == 0 {
			stages = append(stages, r.view.Stage)
		}
		r.wait(1)
	}
	return stages
}

func TestAnIdleCabinetGoesRoundAndChangesNothing(t *testing.T) {
	r := boot(t, nil, books.Record{})
	before := r.books.Revision()
	expect(t, "the stages", r.round(), []Stage{StageTitle, StageDemo, StagePage, StagePage, StageTopTen, StageTitle, StageDemo})
	expect(t, "the books' revision", r.books.Revision(), before)
}

func TestAnExhibitHasNoTopTenAndReturnsToItsTitle(t *testing.T) {
	r := bootWith(t, settings.Reading{}, books.Record{}, func(c *Title) { *c = Title{Name: c.Name, New: c.New, Unscored: true} })
	expect(t, "the stages", slices.Compact(r.round()), []Stage{StageTitle})
	r.tap(input.Start)
	r.playOut()
	r.wait(StageGameOver.length())
	r.expectStage(StageTitle)

	r.game.Endless = true
	r.wait(pause)
	r.tap(input.Start)
	r.wait(50 * second)
	r.tap(input.Left)
	r.wait(59 * second)
	r.expectStage(StagePlay)
	r.wait(second)
	r.expectStage(StageTitle)
	expect(t, "the top tens", len(r.record().TopTens), 0)
	r.tap(input.Service)
	if slices.ContainsFunc(r.page.Rows, func(row menu.Row) bool { return row.Label == "Scores" }) {
		t.Error("the menu has a page of scores")
	}
}

func TestTheWiringHintEndsWithTheFirstPress(t *testing.T) {
	r := boot(t, nil, books.Record{})
	r.tap(input.Coin)
	expect(t, "unwired after a pulse", r.view.unwired, true)
	r.tap(input.Left)
	expect(t, "unwired after a press", r.reboot(nil).view.unwired, false)

	r = boot(t, nil, books.Record{})
	r.needsNoWiring()
	r.wait(1)
	expect(t, "unwired in a browser", r.view.unwired, false)
}

func TestAStuckSwitchIsNamedAndBlocksNothing(t *testing.T) {
	r := boot(t, nil, books.Record{})
	r.latch.Feed(input.Event{Switch: fake.Pin(input.A), Down: true, Found: true})
	r.wait(StageTitle.length())
	r.expectStage(StageDemo)
	if !strings.Contains(r.view.notice.Text, "The A switch on pin 18 (GPIO24) is stuck") {
		t.Errorf("the notice is %+v", r.view.notice)
	}
	r.move(fake.Pin(input.A), false)
	r.wait(1)
	expect(t, "the notice", r.view.notice.Text, "")
}

func TestMistakesTakeTurnsOnScreenAndTheRestAreCounted(t *testing.T) {
	mistakes := append([]settings.Mistake{{Line: 3, Problem: "p", Cure: "c"}}, slices.Repeat([]settings.Mistake{{Problem: "q", Cure: "d"}}, 7)...)
	r := bootWith(t, settings.Reading{Mistakes: mistakes}, books.Record{}, func(*Title) {})
	expect(t, "the first notice", r.view.notice.Text, "kiosk.toml, line 3: p: c")
	r.wait(warning.TurnTicks)
	expect(t, "the second", r.view.notice.Text, "kiosk.toml: q: d")
	r.wait(4 * warning.TurnTicks)
	if !strings.HasPrefix(r.view.notice.Text, "kiosk.toml has 8 mistakes") {
		t.Errorf("the sixth is %q", r.view.notice.Text)
	}
}

func TestAScoreIsBookedWithItsReplayBeforeItsInitials(t *testing.T) {
	r := boot(t, settings.File{"game.level": "easy"}, books.Record{})
	r.tap(input.Start)
	r.playOut()
	r.expectStage(StageGameOver)
	want := r.session.game.result
	want.Initials, want.Game = books.Anonymous, 1
	expect(t, "the top tens", r.record().TopTens, map[books.TopTenID]books.TopTen{{Name: "easy"}: {want}})
	expect(t, "the replays", r.books.Unsaved(), []books.Replay{{Game: 1, Data: r.session.game.replay()}})
	expect(t, "play time", r.record().Audits.PlayTicks, fakeTicks)
}

func TestNoVisitorReachesTheMenu(t *testing.T) {
	r := boot(t, nil, books.Record{})
	for held := range input.Of(input.Service) {
		for b := range input.Service {
			r.move(fake.Pin(b), held.Has(b))
		}
		for range 5*second + 1 {
			r.wait(1)
			if r.view.Stage == StageOperator {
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
		stage := r.view.Stage
		if n := alloc.Count(func() { r.wait(20 * second) }); n != 0 {
			t.Errorf("%v: %v allocations", stage, n)
		}
	}
}
