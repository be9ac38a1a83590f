package arcade

import (
	"slices"
	"testing"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/testutil/fake"
)

func (r *rig) names(topTen string) (names []string) {
	for _, s := range r.record().TopTens[books.TopTenID{Name: topTen}] {
		names = append(names, string(s.AppendNames(nil)))
	}
	return names
}

// bootFull has a rematch, a top ten for pairs, one from the past, and ends a game after 30 s alone.
func bootFull(t *testing.T, file settings.File, record books.Record) *rig {
	t.Helper()
	return bootWith(t, settings.Reading{Values: file}, record, func(c *Title) {
		c.WalkAway = 30 * second
		c.Rematch = func(s Settings) bool { return s["level"] == "normal" }
		c.TopTen = func(_ Settings, players int) string { return [...]string{1: "solo", 2: "pairs"}[players] }
		c.PastTopTens = func(Settings) []string { return []string{"unused", "old"} }
	})
}

// playOn keeps touching the stick until the game is over.
func (r *rig) playOn() {
	for r.view.Stage == StagePlay {
		r.tap(input.Left)
	}
}

func TestInitials(t *testing.T) {
	const up, down, left, a, b, start = input.Up, input.Down, input.Left, input.A, input.B, input.Start
	for want, presses := range map[string][]input.Button{
		"AAA": {up, a, a, a},
		"CA9": {up, up, up, a, a, down, down, a},
		"BAA": {up, a, a, b, left, left, up, a, a, a},
		"A--": {up, start},
		"B--": {up, up},              // time runs out
		"---": {up, up, a, up, a, a}, // BBA is blocked, and time runs out
	} {
		r := boot(t, settings.File{settings.BlockedInitials: "BBA"}, books.Record{})
		r.reachInitials()
		r.tap(presses...)
		expect(t, "refused", len(r.view.Entries) == 1 && r.view.Entries[0].Refused, want == "---")
		r.wait(StageInitials.length())
		expect(t, "the initials", r.names("normal"), []string{want})
	}
}

func TestInitialsWaitWhileKeysArePressedButNotForEver(t *testing.T) {
	r := boot(t, nil, books.Record{})
	r.reachInitials()
	for _, steps := range []int{19, 19, 20} {
		for range steps {
			r.wait(2 * second)
			r.tap(input.Up)
		}
		r.tap(input.A)
	}
	expect(t, "the initials, after two minutes", r.names("normal"), []string{"STU"})

	r.wait(pause)
	r.reachInitials()
	for range 180 {
		r.wait(second - 4)
		r.tap(input.Up)
	}
	r.expectStage(StageTopTen)
}

func TestAHeldStickRepeatsAndAStopKeepsTheLetters(t *testing.T) {
	r := boot(t, nil, books.Record{})
	r.reachInitials()
	r.move(fake.Pin(input.Up), true)
	r.wait(second * 7 / 10)
	r.stop()
	expect(t, "the initials", r.names("normal"), []string{"D--"})
}

func TestNoButtonAtAnyPaceSkipsTheInitials(t *testing.T) {
	for _, button := range []input.Button{input.A, input.B, input.Start} {
		for _, gap := range []int{8, second / 3, second, 3 * second} {
			r := bootFull(t, paid, books.Record{Purse: books.Purse{Credits: 2}})
			r.tap(input.Start)
			r.playOn()
			for range 40 * second / gap {
				r.tap(button)
				r.wait(gap - 4)
			}
			if r.view.Stage != StageInitials || r.view.Credits != 1 || r.names("solo")[0] != "---" {
				t.Errorf("%v every %d ticks: %v, with %d credits and %v", button, gap, r.view.Stage, r.view.Credits, r.names("solo"))
			}
		}
	}
}

func TestAPressThatEndsOneScreenDoesNotActOnTheNext(t *testing.T) {
	r := boot(t, paid, books.Record{Purse: books.Purse{Credits: 2}})
	r.tap(input.A)
	r.playOut()
	for range 12 {
		r.tap(input.A) // still firing, three times a second
		r.wait(16)
	}
	r.expectStage(StageGameOver)
	r.wait(second / 2)
	r.tap(input.A)
	r.wait(pause)
	r.tap(input.Up, input.A, input.A, input.A, input.A, input.A)
	r.expectStage(StageTopTen)
	expect(t, "credits", r.view.Credits, 1)
}

func TestAPairEntersBothInitialsAtOnce(t *testing.T) {
	r := bootFull(t, settings.File{settings.Players: "2"}, books.Record{})
	r.touch(p2Start)
	r.playOn()
	r.wait(StageGameOver.length() + pause)
	r.tap(input.Up, input.A)
	r.touch(p2Up, p2Start, p2Up)
	r.expectStage(StageInitials)
	r.tap(input.Up)
	r.stop()
	expect(t, "the pairs' top ten", r.names("pairs"), []string{"AB-+A--"})
	expect(t, "one player's", r.names("solo"), nil)
	r.tap(input.Start)
	r.expectStage(StageTopTen)
	expect(t, "the top ten on show", r.view.TopTenName, "pairs")
}

func TestAttractModeShowsEachTopTenThatHasAScore(t *testing.T) {
	line := books.TopTen{{Initials: books.Anonymous, Points: 1}}
	r := bootFull(t, nil, books.Record{GamePart: books.GamePart{TopTens: map[books.TopTenID]books.TopTen{{Name: "old"}: line, {Name: "pairs"}: line, {Name: "other"}: line}}})
	var shown []string
	for range 70 * second {
		if r.wait(1); r.view.Stage == StageTopTen && r.view.Age == 0 {
			shown = append(shown, r.view.TopTenName)
		}
	}
	expect(t, "the top tens", shown, []string{"solo", "pairs", "old"})

	r.tap(input.Service)
	r.choose("Scores", "Open: old", "Remove all")
	r.tap(input.Down, input.A)
	expect(t, "what is left", len(r.record().TopTens), 2)
}

func TestARematchHasTheSameSeedCostsACreditAndIsMarked(t *testing.T) {
	r := bootFull(t, paid, books.Record{Purse: books.Purse{Credits: 1}})
	r.tap(input.Start)
	seed := r.game.Seed
	r.playOn()
	expect(t, "offered before the initials", r.view.Rematch, false)
	r.wait(StageGameOver.length() + pause)
	r.tap(input.Up, input.Start)
	r.wait(10 * second)
	r.tap(input.B, input.Left)
	r.wait(10 * second)
	r.tap(input.Coin)
	r.wait(10 * second)
	r.expectStage(StageTopTen)
	r.tap(input.B)
	r.expectStage(StagePlay)
	expect(t, "the seed", r.game.Seed, seed)
	expect(t, "credits", r.view.Credits, 0)
	r.playOn()
	for _, s := range r.record().TopTens[books.TopTenID{Name: "solo"}] {
		expect(t, "the mark", s.Rematch, s.Game == 2)
	}

	r.wait(StageGameOver.length() + StageInitials.length() + pause)
	r.tap(input.Coin)
	r.wait(second)
	r.tap(input.Start)
	expect(t, "Start deals the same again", r.game.Seed == seed, false)
}

func TestADealIsTheSeedOfEveryGameAndTheSecondIsARematch(t *testing.T) {
	deal := uint64(7)
	r := bootWith(t, settings.Reading{}, books.Record{}, func(*Title) {})
	r.deal = &deal
	for range 2 {
		r.tap(input.Start)
		r.expectStage(StagePlay)
		expect(t, "the seed", r.game.Seed, deal)
		r.playOn()
		r.wait(StageGameOver.length() + StageInitials.length() + pause)
	}
	scores := r.record().TopTens[books.TopTenID{Name: "normal"}]
	expect(t, "scores", len(scores), 2)
	for _, s := range scores {
		expect(t, "the mark", s.Rematch, s.Game == 2)
	}
}

func TestAGameCanDeclineRematches(t *testing.T) {
	r := bootFull(t, settings.File{"game.level": "easy"}, books.Record{})
	r.tap(input.Start)
	r.playOn()
	r.wait(StageGameOver.length() + StageInitials.length() + pause)
	r.expectStage(StageTopTen)
	r.tap(input.B)
	r.expectStage(StageTitle)
}

func TestAGameLeftAloneEndsWithNoRank(t *testing.T) {
	for _, fast := range []bool{false, true} {
		r, pace := bootFull(t, paid, books.Record{Purse: books.Purse{Credits: 1}}), 1
		if r.game.Endless, r.game.Fast = true, fast; fast {
			pace = 2
		}
		r.tap(input.Start)
		r.wait(20 * second * pace)
		expect(t, "asking if anyone is there", r.view.LeavesIn > 0, true)
		r.tap(input.Left)
		expect(t, "asking after a touch", r.view.LeavesIn, 0)
		r.wait(29 * second * pace)
		r.expectStage(StagePlay)
		r.wait(second * pace)
		r.expectStage(StageTitle)
		expect(t, "the top tens", len(r.record().TopTens), 0)
		expect(t, "credits after a power cut", r.reboot(paid).view.Credits, 0)
	}

	r := bootFull(t, nil, books.Record{})
	r.tap(input.Start)
	r.playOut()
	r.expectStage(StageTitle)
	expect(t, "the top tens, after a game was lost with nobody there", len(r.record().TopTens), 0)
}

func TestAGameLostSoonAfterItWasLeftTakesNoRank(t *testing.T) {
	for _, back := range []bool{false, true} {
		r := bootFull(t, nil, books.Record{})
		r.tap(input.Start)
		r.wait(10 * second)
		r.tap(input.Left)
		r.playOut()
		if back {
			r.tap(input.B)
		}
		r.wait(StageGameOver.length() + StageInitials.length() + pause)
		expect(t, "a rank", len(r.names("solo")) == 1, back)
	}
}

func TestAPairPlaysForTheTopTenOfTheSettingsItBeganWith(t *testing.T) {
	r := boot(t, settings.File{settings.Players: "2"}, books.Record{})
	r.tap(input.Start)
	r.books.Set("game.level", "easy") // as when a save is loaded late
	r.touch(p2Start)
	r.playOut()
	expect(t, "the scores at normal", r.names("normal"), []string{"---"})
}

func TestAGameLeftAlonePlaysOnAtATapOfStartAndGivesWayToALongOne(t *testing.T) {
	r := bootFull(t, paid, books.Record{Purse: books.Purse{Credits: 2}})
	r.game.Endless = true
	r.tap(input.Start)
	seed := r.game.Seed
	r.wait(10 * second)
	r.holdLong(fake.Pin(input.Start))
	expect(t, "the seed, after a short rest", r.game.Seed, seed)
	r.wait(16 * second)
	expect(t, "asking if anyone is there", r.view.LeavesIn > 0, true)
	r.tap(input.Start)
	expect(t, "the seed and the question, after a tap", []any{r.game.Seed, r.view.LeavesIn}, []any{seed, 0})
	r.wait(16 * second)
	r.holdLong(fake.Pin(input.Start))
	r.expectStage(StagePlay)
	expect(t, "the same game", r.game.Seed == seed, false)
	expect(t, "credits, and those in play", []int{r.view.Credits, r.record().InPlay}, []int{0, 1})
}

func TestABrowserSeatsEveryPlayerUnlessTheFileSaysOtherwise(t *testing.T) {
	two := *schema
	two.Needs.Players = 2
	for want, file := range map[int]settings.File{2: nil, 1: {settings.Players: "1"}} {
		b := books.New(&two, settings.Reading{Values: file}, books.Record{})
		expect(t, "players on a cabinet", b.Settings().Players, 1)
		b.SeatEveryPlayer()
		expect(t, "players in a browser", b.Settings().Players, want)
	}
}

func TestPlayerTwosStartNeverEndsAGameWithoutBeginningOne(t *testing.T) {
	for name, test := range map[string]struct {
		seating               seating
		joined, sameGame      bool
		credits, left, inPlay int
	}{
		"they join":                       {seating: dropIn, credits: 1, sameGame: true, inPlay: 2},
		"they join, with credits for two": {seating: dropIn, credits: 2, sameGame: true, left: 1, inPlay: 2},
		"a pair, and one credit":          {seating: dropIn, joined: true, credits: 1, sameGame: true, left: 1, inPlay: 2},
		"a pair, and two":                 {seating: dropIn, joined: true, credits: 2, inPlay: 2},
		"one credit pays for both":        {seating: together, credits: 1, inPlay: 1},
	} {
		t.Run(name, func(t *testing.T) {
			r := bootWith(t, settings.Reading{Values: paidForTwo}, books.Record{}, func(c *Title) {
				test.seating.apply(c)
				c.WalkAway = 30 * second
			})
			r.game.Endless = true
			if r.tap(input.Coin, input.Start); test.joined {
				r.tap(input.Coin)
				r.touch(p2Start)
			}
			seed := r.game.Seed
			r.tap(slices.Repeat([]input.Button{input.Coin}, test.credits)...)
			r.wait(16 * second)
			r.holdLong(p2Start)
			r.expectStage(StagePlay)
			expect(t, "the same game", r.game.Seed == seed, test.sameGame)
			r.expectMoney(test.left, test.inPlay)
		})
	}
}

func TestEachLetterIsInTheBooksAtOnce(t *testing.T) {
	r := boot(t, settings.File{settings.BlockedInitials: "BAA"}, books.Record{})
	r.reachInitials()
	var saved []string
	for _, b := range []input.Button{input.Up, input.Up, input.A, input.A, input.Up} {
		r.tap(b)
		saved = append(saved, r.reboot(nil).names("normal")...)
	}
	expect(t, "what a power cut leaves", saved, []string{"A--", "B--", "BA-", "---", "BAB"})
}

func TestTheInitialsReturnAfterTheMenu(t *testing.T) {
	r := boot(t, nil, books.Record{})
	r.tap(input.Start)
	r.playOut()
	for _, want := range []string{"A--", "B--"} { // at game over, and then among the letters
		r.tap(input.Service)
		r.books.Set("game.level", "easy")
		r.tap(input.B)
		r.wait(pause)
		r.expectStage(StageInitials)
		r.tap(input.Up)
		expect(t, "the score", r.names("normal"), []string{want})
		expect(t, "its rank", r.view.Latest, 0)
	}
}

func TestAScoreThatIsPushedOutAsksForNoInitials(t *testing.T) {
	r := boot(t, nil, books.Record{})
	r.reachInitials()
	r.books.RemoveScores(books.TopTenID{Name: "normal"})
	r.wait(1)
	r.expectStage(StageTopTen)
}
