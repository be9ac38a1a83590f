package arcade

import (
	"fmt"
	"image"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/kiosk/kiosk/internal/testutil/fake"
	"github.com/kiosk/kiosk/internal/testutil/testcard"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/platform/inputdev"
	"github.com/kiosk/kiosk/internal/testutil/alloc"
	"github.com/kiosk/kiosk/internal/testutil/golden"
)

var dearRace = settings.File{settings.FreePlay: "false", raceCredits: "2"}

// bootClub starts a [fakeClub], after any changes to its title.
func bootClub(t *testing.T, file settings.File, record books.Record, changes ...func(*Title)) (*rig, *fakeClub) {
	t.Helper()
	club := new(fakeClub)
	return bootWith(t, settings.Reading{Values: file}, record, func(title *Title) {
		*title = *club.title()
		for _, change := range changes {
			change(title)
		}
	}), club
}

func (r *rig) expectChooser(game string) {
	r.t.Helper()
	if v := r.view; !v.Choosing || v.Stage != StageTitle || v.GameName != game {
		r.t.Fatalf("it shows the %v of %s (choosing: %t), want the chooser at %s", v.Stage, v.GameName, v.Choosing, game)
	}
}

func (r *rig) coins(n int) { r.tap(slices.Repeat([]input.Button{input.Coin}, n)...) }

func (r *rig) picture() *display.Canvas {
	c := new(display.Canvas)
	r.draw(c, 1)
	return c
}

func (r *rig) byGame() (lines []string) {
	for _, g := range r.record().ByGame(r.books.Settings()) {
		lines = append(lines, fmt.Sprintf("%s %d+%d for %d-%d", g.Name, g.Plays, g.Continues, g.CreditsSpent, g.Refunds))
	}
	return lines
}

func TestLeftAndRightGoRoundTheGamesAndStartPlaysOne(t *testing.T) {
	r, club := bootClub(t, nil, books.Record{})
	for _, step := range []struct {
		press input.Button
		game  string
	}{{input.Coin, "RACE"}, {input.Right, "FAKE"}, {input.Right, "LAST"}, {input.Right, "RACE"}, {input.Left, "LAST"}} {
		r.tap(step.press)
		r.expectChooser(step.game)
	}
	r.move(fake.Pin(input.Start), true)
	r.wait(1)
	expect(t, "the stage one tick after Start", r.view.Stage, StagePlay)
	r.wait(1)
	expect(t, "its ticks", club.last.Played, 1)
	r.move(fake.Pin(input.Start), false)
	for r.view.Stage != StageTitle {
		r.wait(1)
	}
	r.wait(choosingTicks - 1)
	r.expectChooser("LAST")
}

func TestAHeldStickOrASpinnerGoesOnWithoutFlashing(t *testing.T) {
	for name, in := range map[string]input.State{"stick": {Held: input.Of(input.Right)}, "spinner": {P2: input.Player{Spin: image.Pt(500, 0)}}} {
		r, _ := bootClub(t, nil, books.Record{})
		r.tap(input.Right)
		changes, last := 0, r.view.GameName
		for range 4 * Hz {
			if r.step(in, input.Panel{}); r.view.GameName != last {
				changes, last = changes+1, r.view.GameName
			}
		}
		expect(t, "the games passed in four seconds by a "+name, changes, 6)
	}
}

func TestAttractModeGoesRoundAndStartPlaysWhatIsShowing(t *testing.T) {
	r, _ := bootClub(t, nil, books.Record{})
	var shown []string
	for len(shown) < 11 {
		if now := r.view.GameName + " " + r.view.Stage.String(); !slices.Contains(shown[max(len(shown)-1, 0):], now) {
			shown = append(shown, now)
		}
		r.wait(1)
	}
	expect(t, "the round", strings.Join(shown, ", "), "RACE title, RACE demo, RACE top ten, FAKE title, FAKE demo, FAKE page, FAKE top ten, "+
		"LAST title, LAST top ten, RACE title, RACE demo")
	for r.view.GameName != "FAKE" || r.view.Stage != StagePage {
		r.wait(1)
	}
	r.tap(input.Start)
	expect(t, "the plays", r.byGame(), []string{"RACE 0+0 for 0-0", "FAKE 1+0 for 0-0", "LAST 0+0 for 0-0"})
}

func TestTheChooserAllocatesNothing(t *testing.T) {
	r, _ := bootClub(t, dearRace, books.Record{})
	r.tap(input.Right, input.Right, input.Right)
	c := r.picture()
	if n := alloc.Count(func() {
		for range 2 * Hz {
			r.step(input.State{}, input.Panel{})
			r.watch()
			r.draw(c, 1)
		}
	}); n > 0 {
		t.Errorf("it allocated %d times", n)
	}
}

func TestEachGameHasItsOwnPriceSettingsAndTopTen(t *testing.T) {
	r, club := bootClub(t, settings.File{settings.FreePlay: "false", raceCredits: "2", "games.race.laps": "5", "game.level": "easy", "games.last.credits": "0"}, books.Record{})
	expect(t, "the price", r.view.CreditText, "2 COINS A GO")
	r.tap(input.Coin, input.Start)
	r.expectChooser("RACE")
	expect(t, "with too little", r.view.CreditText, "1 MORE COIN")
	r.tap(input.Right)
	expect(t, "for a cheaper game", r.view.CreditText, "CREDIT 1")
	r.tap(input.Left, input.Coin, input.Coin, input.Start)
	expect(t, "the race's settings", club.race.Settings, Settings{"laps": "5"})
	r.finish()
	r.tap(input.Right, input.Start)
	expect(t, "the first game's settings", club.home.Settings, Settings{"level": "easy"})
	r.finish()
	r.tap(input.Right, input.Start)
	r.finish()
	expect(t, "the books", r.byGame(), []string{"RACE 1+0 for 2-0", "FAKE 1+0 for 1-0", "LAST 1+0 for 0-0"})
	for _, game := range []settings.GameKey{raceKey, settings.Home, "last"} {
		if names := r.record().TopTenNames(game); len(names) != 1 || len(r.record().TopTens[books.TopTenID{Game: game, Name: names[0]}]) != 1 {
			t.Errorf("the game %q has the top tens %q of %v", game, names, r.record().TopTens)
		}
	}
}

// finish leaves a game alone until the chooser is back.
func (r *rig) finish() {
	r.t.Helper()
	for r.expectStage(StagePlay); r.view.Stage != StageTitle; {
		r.wait(1)
	}
}

func TestALimitOnCreditsStillAllowsTheDearestGame(t *testing.T) {
	r, _ := bootClub(t, settings.File{settings.FreePlay: "false", raceCredits: "3", settings.MaxCredits: "1", settings.Players: "2"}, books.Record{})
	r.coins(8)
	expect(t, "the credits", r.view.Credits, 6)
}

func TestTheOperatorPricesHidesAndOrdersGames(t *testing.T) {
	r, _ := bootClub(t, paid, books.Record{})
	r.tap(input.Service)
	r.choose("Games", "LAST", "Price")
	r.point("Place")
	r.tap(input.Left, input.Left, input.Left, input.B)
	r.choose("RACE", "Hidden")
	r.tap(input.B)
	expect(t, "the notes", [2]string{r.row("LAST").Note, r.row("RACE").Note}, [2]string{"2 credits", "hidden"})

	r, _ = bootClub(t, paid, r.record())
	r.expectChooser("LAST")
	expect(t, "its price", r.view.Price, 2)
	r.tap(input.Right, input.Right)
	r.expectChooser("LAST")
}

func TestWithOneGameShownThereIsNoChooserAndWithNoneNoCoinIsAskedFor(t *testing.T) {
	file := settings.File{settings.FreePlay: "false", "games.race.hidden": "true", "games.last.hidden": "true"}
	r, _ := bootClub(t, file, books.Record{})
	expect(t, "the title", [2]any{r.view.Choosing, r.view.GameName}, [2]any{false, "FAKE"})
	file["games.kiosk.hidden"] = "true"
	r, _ = bootClub(t, file, books.Record{})
	r.tap(input.Coin, input.Right, input.Down, input.Start)
	r.wait(2 * choosingTicks)
	expect(t, "with none", [3]any{r.view.Choosing, r.view.OutOfOrder, r.view.Credits}, [3]any{true, true, 1})
	golden.Check(t, "chooser-no-games", r.picture())
}

func TestAGameThatNeedsMoreControlsSaysSoAndTakesNoCredit(t *testing.T) {
	pad := inputdev.Device{Source: 130, Port: "usb-1.2", Joystick: true}
	fourButtons := func(t *Title) { t.Games[0].Buttons = 4 }
	for name, c := range map[string]struct {
		file   settings.File
		change func(*Title)
		pad    bool
		lacks  string
	}{
		"two pins":           {nil, fourButtons, false, "Needs 4 buttons. This cabinet has 2"},
		"three pins":         {settings.File{"input.gpio.c": "12"}, fourButtons, false, "Needs 4 buttons. This cabinet has 3"},
		"four pins":          {settings.File{"input.gpio.c": "12", "input.gpio.d": "13"}, fourButtons, false, ""},
		"a pad":              {nil, fourButtons, true, ""},
		"a two-button panel": {settings.File{settings.Buttons: "2"}, fourButtons, true, "Needs 4 buttons. This cabinet has 2"},
		"one seat":           {nil, func(t *Title) { t.Games[0].MinPlayers = 2 }, false, "Needs controls for 2 players"},
		"an unread price":    {settings.File{raceCredits: "unreadable"}, func(*Title) {}, false, "Its price cannot be read"},
	} {
		file := settings.File{settings.FreePlay: "false"}
		maps.Copy(file, c.file)
		r, _ := bootClub(t, file, books.Record{}, c.change)
		if c.pad {
			r.plug(pad)
		}
		r.tap(input.Coin, input.Start)
		expect(t, name, [3]any{r.session.game.lacks, r.view.Stage == StagePlay, r.view.Credits == 0}, [3]any{c.lacks, c.lacks == "", c.lacks == ""})
		if name == "two pins" {
			golden.Check(t, "chooser-lacks-buttons", r.picture())
		}
	}
}

func TestAGameThatIsTakenOutKeepsItsDataForItsReturn(t *testing.T) {
	r, _ := bootClub(t, nil, books.Record{})
	r.books.Set("games.race.laps", "7")
	r.tap(input.Start)
	r.finish()
	best := slices.Clone(r.view.TopTen)

	r, _ = bootClub(t, nil, r.record(), func(t *Title) { t.Games = t.Games[1:] })
	r.tap(input.Start)
	r.finish()
	expect(t, "the books", r.byGame(), []string{"FAKE 1+0 for 0-0", "LAST 0+0 for 0-0", "race 1+0 for 0-0"})
	r.tap(input.Service)
	r.choose("Scores", "race")

	r, _ = bootClub(t, nil, r.record())
	expect(t, "what it has", [3]any{r.view.TopTen, string(r.view.Saved), r.view.Settings}, [3]any{best, "1", Settings{"laps": "7"}})
	expect(t, "its scores", len(best), 1)
}

func TestTheChooserAtEverySize(t *testing.T) {
	scores := books.Record{GamePart: books.GamePart{TopTens: map[books.TopTenID]books.TopTen{
		{Game: raceKey, Name: "forest"}: {{Initials: books.Initials{'W', 'M', 'W'}, Time: 754*Hz + 15}},
	}}}
	for _, size := range []image.Point{{320, 180}, {240, 320}, {144, 160}, {160, 144}, {640, 480}} {
		r, _ := bootClub(t, dearRace, scores, func(t *Title) {
			t.Size, t.Games[0].Tagline, t.Games[1].Name = size, "Reach the end of the forest or the desert before the others do.", "THE LONGEST NAME OF THEM"
			for i := range t.Games {
				t.Games[i].Size, t.Games[i].Picture = [...]image.Point{{}, {160, 144}, {480, 640}}[i], func(c *display.Canvas) { testcard.Draw(c, 0) }
			}
		})
		golden.Check(t, fmt.Sprintf("chooser-%dx%d", size.X, size.Y), r.picture())
	}
}

func TestATitleWithGamesThatCannotWorkIsRefused(t *testing.T) {
	many := func(n int) func(*Title) {
		return func(t *Title) {
			for i := len(t.Games); i < n; i++ {
				t.Games = append(t.Games, Title{Name: fmt.Sprint("GAME ", i), New: t.Games[0].New})
			}
		}
	}
	for want, change := range map[string]func(*Title){
		"": many(MaxGames),
		"there are 101 games, and a cabinet can have 100": many(MaxGames + 1),
		`two games have the Name "race"`:                  func(t *Title) { t.Games[2].Name, t.Games[2].Program = "race", "other" },
		`two games have the Program "race"`:               func(t *Title) { t.Games[2].Program = "race" },
		`the game "LAST" has Games of its own`:            func(t *Title) { t.Games[2].Games = t.Games[:1] },
		`the game "LAST": the Title has no New`:           func(t *Title) { t.Games[2].New = nil },
		`the game "LAST": the picture cannot be 1x1`:      func(t *Title) { t.Games[2].Size = image.Pt(1, 1) },
		"MinPlayers is 2":                                 func(t *Title) { t.Games[2].MinPlayers = 2 },
		"its Replays would do nothing":                    func(t *Title) { t.Replays = true },
		"games.last.hidden is the cabinet's":              func(t *Title) { t.Games[2].Settings = []Setting{Toggle{Name: "hidden"}} },
	} {
		title := new(fakeClub).title()
		change(title)
		if _, err := title.schema(); (err == nil) != (want == "") || !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestATitleWithANewIsTheFirstOfItsGames(t *testing.T) {
	r := bootWith(t, settings.Reading{}, books.Record{}, func(t *Title) { t.Games = []Title{new(fakeRace).title()} })
	r.expectChooser("FAKE")
	r.tap(input.Right)
	r.expectChooser("RACE")
}

func TestThePriceOfADearGameCountsTheBonusAndAFreeOneShowsWhatIsInHand(t *testing.T) {
	r, _ := bootClub(t, settings.File{
		settings.FreePlay: "false", settings.Currency: "£", settings.CoinValue: "0.50", settings.Price: "1.00", settings.BonusAt: "2.00",
		raceCredits: "3", "games.last.credits": "0",
	}, books.Record{})
	texts := []string{r.session.game.price, r.view.CreditText}
	r.wait(offerTicks)
	for _, b := range []input.Button{input.Left, input.Coin, input.Coin, input.Right, input.Coin, input.Coin} {
		texts = append(texts, r.view.CreditText)
		r.tap(b)
	}
	expect(t, "the texts", append(texts, r.view.CreditText), []string{"£2", "£2 A GO", "3 CREDITS £2", "FREE GAME", "CREDIT 0+£0.50", "CREDIT 1", "£1 MORE", "£0.50 MORE", "CREDIT 3"})
}

func TestAGameWithManyTopTensLeavesTheOthersTheirTurn(t *testing.T) {
	record := books.Record{GamePart: books.GamePart{TopTens: map[books.TopTenID]books.TopTen{}}}
	for i := range 30 {
		record.TopTens[books.TopTenID{Game: raceKey, Name: fmt.Sprint(i)}] = books.TopTen{{Points: 1}}
	}
	r, _ := bootClub(t, nil, record)
	r.wait(choosingTicks + raceTicks + topTensARound*StageTopTen.length() + Hz)
	r.expectChooser("FAKE")
}

func TestATestSeesThePanicsThatWereCaught(t *testing.T) {
	club := new(fakeClub)
	c, err := Open(*club.title(), t.TempDir())
	if err != nil || c.Panics() != nil {
		t.Fatal(err)
	}
	club.last.OnStep = func() { panic("on purpose") }
	c.Tap(input.Left, input.Start)
	if got := fmt.Sprint(c.Panics(), c.Close()); !strings.HasPrefix(got, "LAST: panic: on purpose") || !strings.Contains(got, "fakegame_test.go") {
		t.Error(got)
	}
}

func TestAPaidChoiceIsKeptForTwoMinutes(t *testing.T) {
	r, _ := bootClub(t, paid, books.Record{})
	r.tap(input.Left, input.Coin)
	r.wait(keepChoiceTicks)
	expect(t, "the game", r.view.GameName, "LAST")
	for range keepChoiceTicks {
		if r.view.GameName == "LAST" {
			r.wait(1)
		}
	}
	expect(t, "the game after that", r.view.GameName, "RACE")
}

func TestHammeringOnAfterAGameBuysNoOther(t *testing.T) {
	r, _ := bootClub(t, paid, books.Record{})
	r.tap(input.Left, input.Coin, input.Coin, input.Start)
	for range 200 {
		r.tap(input.A, input.Up, input.Right, input.B)
	}
	expect(t, "the credits and the game", [2]any{r.view.Credits, r.view.GameName}, [2]any{1, "LAST"})
}

func TestStartAtASeatThatTheGameLacksIsRefused(t *testing.T) {
	r, _ := bootClub(t, settings.File{settings.Players: "4"}, books.Record{}, func(t *Title) { t.Games[2].Players = 4 })
	r.step(input.State{P3: input.Player{Pressed: input.Of(input.Start)}}, input.Panel{})
	r.expectChooser("RACE")
	expect(t, "the refusal", r.view.Refused, true)
}
