package session

import (
	"slices"
	"strings"
	"testing"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/testutil/fake"
	"github.com/kiosk/kiosk/sim"
)

func TestAnIdleCabinetGoesRoundAndWritesNothing(t *testing.T) {
	r := boot(t, nil, Record{})
	var stages []Stage
	for range 60 * sim.Hz {
		r.wait(1)
		stages = slices.Compact(append(stages, r.view.Stage))
		if r.view.Stage == Demo && r.view.Age == 0 {
			expect(t, "the demonstration's wave", r.view.Game.Wave.Number, demoWave)
		}
	}
	if want := []Stage{Title, Demo, Hands, Bugs, Scores, Title, Demo}; !slices.Equal(stages, want) {
		t.Errorf("stages were %d", stages)
	}
	expect(t, "saves, counting the start's", len(r.saves), 1)
}

func TestTheWiringHintEndsWithTheFirstPress(t *testing.T) {
	r := boot(t, nil, Record{})
	r.tap(input.Coin)
	expect(t, "unwired after a pulse", r.view.Unwired, true)
	r.tap(input.Left)
	expect(t, "unwired after a press", r.reboot(nil).view.Unwired, false)

	r = boot(t, nil, Record{})
	r.NeedsNoWiring()
	r.wait(1)
	expect(t, "unwired in a browser", r.view.Unwired, false)
}

func TestAStuckSwitchIsNamedAndBlocksNothing(t *testing.T) {
	r := boot(t, nil, Record{})
	r.latch.Feed(input.Event{Switch: fake.Pin(input.A), Down: true, Found: true})
	r.wait(Title.Length())
	r.expectStage(Demo)
	if !strings.Contains(r.view.Notice, "The A switch on pin 18 (GPIO24) is stuck") {
		t.Errorf("the notice is %q", r.view.Notice)
	}
	r.move(fake.Pin(input.A), false)
	r.wait(1)
	expect(t, "the notice", r.view.Notice, "")
}

func TestMistakesTakeTurnsOnScreen(t *testing.T) {
	r := bootWith(t, Config{Mistakes: []settings.Mistake{{Line: 3, Problem: "p", Cure: "c"}, {Problem: "q", Cure: "d"}}})
	expect(t, "the first notice", r.view.Notice, "kiosk.toml, line 3: p: c")
	r.wait(noticeTime)
	expect(t, "the second", r.view.Notice, "kiosk.toml, q: d")
}

func TestAScoreIsSavedWithItsReplayBeforeItsInitials(t *testing.T) {
	r := boot(t, settings.File{settings.Difficulty: "easy", settings.LongTimers: "true"}, Record{})
	r.tap(input.Start)
	r.playOut()
	r.expectStage(GameOver)
	save := r.saves[len(r.saves)-1]
	game := save.Games[0]
	result, err := game.Replay.Verify()
	if err != nil {
		t.Fatal(err)
	}
	expect(t, "the score", save.Record.Tables[sim.Easy][0], Score{Anonymous, result.Score, result.Wave, false, result.BestHand, game.Game})
	expect(t, "the other table", save.Record.Tables[sim.Normal], Table{})
	expect(t, "the options", game.Replay.Options, sim.Options{Rules: sim.NewestRules(), Difficulty: sim.Easy, LongTimers: true})
	expect(t, "play time", save.Record.Audits.PlayTicks, int64(result.Ticks))
}

func TestInitials(t *testing.T) {
	const up, down, left, a, b, start = input.Up, input.Down, input.Left, input.A, input.B, input.Start
	for want, presses := range map[string][]input.Button{
		"AAA": {a, a, a},
		"CA9": {up, up, a, a, down, down, a},
		"BAA": {a, a, b, left, left, up, a, a, a},
		"B--": {up, start},
		"C--": {up, up},          // time runs out
		"---": {up, a, up, a, a}, // BBA is blocked, and time runs out
	} {
		r := boot(t, settings.File{settings.BlockedInitials: "BBA"}, Record{})
		r.reachEntry()
		r.tap(presses...)
		expect(t, "refused", r.view.Entry.Refused, want == "---")
		r.wait(Entry.Length())
		expect(t, "the initials", r.saved().Tables[sim.Normal][0].Initials.String(), want)
	}
}

func TestAHeldStickRepeats(t *testing.T) {
	r := boot(t, nil, Record{})
	r.reachEntry()
	r.move(fake.Pin(input.Up), true)
	r.wait(repeatAfter + 3*repeatEvery)
	expect(t, "the initials", r.view.Entry.Initials.String(), "E--")
}

func TestAPressThatEndsOneScreenDoesNotActOnTheNext(t *testing.T) {
	r := boot(t, paid, Record{Credits: 2})
	r.move(fake.Pin(input.A), true)
	r.wait(4 * sim.Hz)
	expect(t, "the phase with A still held", r.view.Game.Phase, sim.Turn)
	r.move(fake.Pin(input.A), false)
	r.playOut()

	for range 12 {
		r.tap(input.A) // still firing, three times a second
		r.wait(16)
	}
	r.expectStage(GameOver)
	r.wait(hammerPause)
	r.tap(input.A, input.A, input.A)
	r.expectStage(Entry)
	expect(t, "the cursor", r.view.Entry.Cursor, 0)
	r.wait(stagePause)
	r.tap(input.A, input.A, input.A, input.A, input.A)
	r.expectStage(Scores)
	expect(t, "credits", r.view.Credits, 1)
}

func TestAnAbandonedGameClearsItself(t *testing.T) {
	r := boot(t, nil, Record{})
	r.tap(input.Start)
	for ticks := 0; !r.view.Stage.Attract(); ticks++ {
		if r.wait(1); ticks > 5*60*sim.Hz {
			t.Fatalf("still %v", r.view.Stage)
		}
	}
}

func TestTableKeepsTheTenBestAndTiesStayBelow(t *testing.T) {
	var table Table
	for i := range 10 {
		table.insert(Score{Points: 100 * (i + 1)})
	}
	expect(t, "a tie with the last", table.insert(Score{Points: 100}), Unranked)
	expect(t, "a tie with the first", table.insert(Score{Points: 1000}), 1)
	expect(t, "the last", table[9].Points, 200)
	table.remove(0)
	expect(t, "lines", len(table.Scores()), 9)
	expect(t, "no points", table.insert(Score{}), Unranked)
}

func TestNoVisitorReachesTheMenu(t *testing.T) {
	r := boot(t, nil, Record{})
	for held := range input.Of(input.Service) {
		for b := range input.Service {
			r.move(fake.Pin(b), held.Has(b))
		}
		for range chordTime + 1 {
			if r.wait(1); r.view.Stage == Operator {
				t.Fatalf("%v opened it", held)
			}
		}
	}
	expect(t, "errands", len(r.errands), 0)
}

func TestASteadyStepAllocatesNothing(t *testing.T) {
	r := boot(t, nil, Record{Wired: true})
	for _, next := range []func(){func() {}, func() { r.tap(input.Start) }, func() { r.tap(input.Service) }, func() { r.choose("Switch test") }} {
		next()
		stage := r.view.Stage
		if n := testing.AllocsPerRun(1, func() { r.wait(20 * sim.Hz) }); n != 0 {
			t.Errorf("%v: %v allocations", stage, n)
		}
	}
}
