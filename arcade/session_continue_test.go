package arcade

import (
	"bytes"
	"cmp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/testutil/fake"
	"github.com/kiosk/kiosk/internal/testutil/golden"
)

// lose starts a race that costs two credits, and plays until it is offered again.
func lose(t *testing.T, coins int) (*rig, *fakeClub) {
	t.Helper()
	r, club := bootClub(t, dearRace, books.Record{})
	r.coins(coins)
	r.tap(input.Start)
	r.playOut()
	r.expectStage(StageContinue)
	return r, club
}

func (r *rig) lastReplay(title *Title) Replay {
	r.t.Helper()
	unsaved := r.books.Unsaved()
	game, err := title.ReadReplay(bytes.NewReader(unsaved[len(unsaved)-1].Data))
	if err = cmp.Or(err, title.Verify(game)); err != nil {
		r.t.Fatal(err)
	}
	return game
}

func TestAContinueIsPaidForAndItsReplayHasIt(t *testing.T) {
	r, club := lose(t, 3)
	r.wait(8 * Hz)
	r.tap(input.Start)
	expect(t, "with too little", [2]any{r.view.Stage, r.view.CreditText}, [2]any{StageContinue, "1 MORE COIN"})
	golden.Check(t, "plain-continue", r.picture())
	r.coins(3)
	r.wait(9 * Hz) // a coin gives the whole time again
	for range 2 {
		r.tap(input.Start)
		r.playOut()
		r.wait(Hz)
	}
	r.expectStage(StageGameOver)
	expect(t, "the books", r.byGame()[0], "RACE 1+2 for 6-0")
	expect(t, "the presses that the game got", club.race.Pressed, 0)
	expect(t, "the time played", r.record().Audits.PlayTicks, 3*raceTicks)

	title := new(fakeClub).title()
	game := r.lastReplay(title)
	expect(t, "the replay", [3]any{game.Program, game.Continues, game.Ticks}, [3]any{"race", 2, 3 * raceTicks})
	shown := title.Show(game).(*show)
	for shown.view.Stage == StagePlay {
		shown.Update(input.State{})
	}
	expect(t, "the ticks that are shown", shown.runner.ticks, 3*raceTicks)
	if game.Continues = 1; title.Verify(game) == nil {
		t.Error("it verifies with a continue too few")
	}
}

func TestOnlyStartBuysAContinueAndBOrTheCountdownEndsTheGame(t *testing.T) {
	for name, c := range map[string]struct {
		hammered input.Button
		after    []input.Button
		ticks    int
		want     Stage
	}{
		"hammering A": {input.A, []input.Button{input.A}, 0, StageContinue}, "hammering B": {input.B, nil, 0, StageContinue},
		"hammering Start": {input.Start, nil, 0, StagePlay}, "B": {input.Up, []input.Button{input.B}, 0, StageGameOver},
		"waiting": {input.Up, nil, 8 * Hz, StageGameOver}, "Service": {input.Up, []input.Button{input.Service}, 0, StageOperator},
	} {
		r, _ := lose(t, 4)
		r.tap(slices.Repeat([]input.Button{c.hammered}, 30)...)
		r.wait(c.ticks)
		r.tap(c.after...)
		scored := c.want == StageGameOver || c.want == StageOperator
		expect(t, name, [3]any{r.view.Stage, r.view.Credits == 0, len(r.record().TopTens) > 0}, [3]any{c.want, c.want == StagePlay, scored})
	}
}

func TestAPowerCutOrTheOperatorReturnsAContinueAndSavesNothing(t *testing.T) {
	for _, cut := range []bool{true, false} {
		r, _ := lose(t, 4)
		r.wait(Hz)
		r.move(fake.Pin(input.Start), true)
		r.wait(1)
		if cut {
			r, _ = bootClub(t, dearRace, r.record())
		} else {
			r.step(input.State{Pressed: input.Of(input.Service)}, input.Panel{})
			expect(t, "the continues in its replay", r.lastReplay(new(fakeClub).title()).Continues, 1)
		}
		expect(t, "what is left", [3]any{r.view.Credits, r.byGame()[0], len(r.record().Saved)}, [3]any{4, "RACE 1+1 for 4-4", 0})
	}
}

func TestTimesRankLowestFirstInTheTopTenThatTheResultChooses(t *testing.T) {
	var result Result
	r := bootWith(t, settings.Reading{}, books.Record{}, func(t *Title) {
		t.New = func(Setup) Play { return ended{result} }
	})
	for _, result = range []Result{
		{Time: 4000, TopTen: "forest"}, {Score: 900, TopTen: "forest"}, {Time: 50, TopTen: "desert"}, {Time: 3615, Score: -5, TopTen: "forest"}, {TopTen: "forest"},
	} {
		r.wait(pause)
		r.tap(input.Start)
		for !r.view.Stage.Attract() {
			r.wait(1)
		}
	}
	golden.Check(t, "plain-top-ten-times", r.picture())
	expect(t, "the scores", scoreLines(r.record()),
		"normal: desert --- 0:00.83 false; normal: forest --- 1:00.25 false; normal: forest --- 1:06.66 false; normal: forest --- 900 false; ")
	for r.view.Stage != StageTitle {
		r.wait(1)
	}
	var shown []string
	for range 60 * Hz {
		if r.wait(1); r.view.Stage == StageTopTen && !slices.Contains(shown, r.view.TopTenName) {
			shown = append(shown, r.view.TopTenName)
		}
	}
	expect(t, "those of attract mode", shown, []string{"normal: desert", "normal: forest"})
}

// ended is a game that is over at once.
type ended struct{ result Result }

func (ended) Update(input.State)            {}
func (ended) Draw(*display.Canvas, float64) {}
func (ended) Over() bool                    { return true }
func (e ended) Result() Result              { return e.result }

func TestAGameCannotChooseEndlessTopTens(t *testing.T) {
	record := books.Record{GamePart: books.GamePart{TopTens: map[books.TopTenID]books.TopTen{}}}
	for i := range maxTopTens {
		record.TopTens[books.TopTenID{Game: raceKey, Name: strconv.Itoa(i)}] = books.TopTen{{Points: 1}}
	}
	r, _ := bootClub(t, nil, record)
	r.tap(input.Start)
	r.playOut()
	r.wait(StageContinue.length())
	if len(r.record().TopTens) != maxTopTens || !strings.Contains(r.view.notice.Text, "only 256 top tens") {
		t.Errorf("there are %d, and it says %q", len(r.record().TopTens), r.view.notice.Text)
	}
}

func TestSavedDataReachesTheNextGameAndBreaksNoReplay(t *testing.T) {
	r, club := bootClub(t, nil, books.Record{})
	var games []Replay
	for range 3 {
		r.tap(input.Start)
		clear(club.race.Saved) // which is the game's own copy
		r.finish()
		games = append(games, r.lastReplay(new(fakeClub).title()))
	}
	expect(t, "what each began with, and what is kept", [4]string{string(games[0].Setup.Saved), string(games[1].Setup.Saved), string(games[2].Setup.Saved), string(r.view.Saved)},
		[4]string{"", "1", "2", "3"})
	r.tap(input.Service)
	r.choose("Games", "RACE", "Erase saved data", "Yes")
	expect(t, "after it is erased", [2]int{len(r.record().Saved), len(r.record().TopTenNames(raceKey))}, [2]int{0, 2})
}

func TestAResultPastALimitSaysWhichAndReturnsTheCredit(t *testing.T) {
	for want, result := range map[string]Result{
		"Result.Saved may have 4096 bytes, but has 4097": {Saved: make([]byte, 4097)},
		"Result.TopTen may have 32 bytes":                {TopTen: strings.Repeat("x", 33)},
		"still over after Title.Continue":                {Saved: make([]byte, 4096)},
	} {
		r, _ := bootClub(t, paid, books.Record{}, func(t *Title) { t.Games[0].New = func(Setup) Play { return ended{result} } })
		r.tap(input.Coin, input.Coin, input.Start)
		if r.wait(Hz); r.view.Stage == StageContinue {
			r.tap(input.Start)
		}
		if len(r.failed) != 1 || !strings.Contains(r.failed[0].cause, want) || r.view.Credits != 2 {
			t.Errorf("want %q, and got %d credits after %+v", want, r.view.Credits, r.failed)
		}
	}
}
