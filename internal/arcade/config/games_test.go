package config_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/kiosk/kiosk/internal/arcade/config"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/engine/controls"
)

// club has games whose programs look like other tables.
var club = func() *settings.Schema {
	var games []settings.Game
	for _, program := range []string{"kiosk", "spin-city", "area-3", "p5"} {
		games = append(games, settings.Game{
			Program: program, Name: strings.Replace(program, "kiosk", "HOLD 'EM OFF", 1), Needs: controls.Needs{Players: 1, Buttons: 2},
			Keys: []*settings.Key{settings.GameNumber("laps", "", "How many.", 3, 1, 9, 1)},
		})
	}
	return must(settings.NewSchema("kiosk", "CLUB", games...))
}()

func describeGames(s *settings.Settings) (text string) {
	for _, g := range s.InOrder() {
		text += fmt.Sprintf("%s %d %s%s%s; ", g.Program, g.Credits, g.Own["laps"], map[bool]string{true: " hidden"}[g.Hidden], map[bool]string{true: " unpriced"}[g.Unpriced])
	}
	return text
}

const usualGames = "kiosk 1 3; spin-city 1 3; area-3 1 3; p5 1 3; "

func TestTheExampleHasEveryGameAndOutlivesOneBeingTakenOut(t *testing.T) {
	example := config.Example(club)
	used := config.Parse(club, regexp.MustCompile(`(?m)^# (credits|laps|hidden|game_order|buttons) = `).ReplaceAll([]byte(example), []byte("$1 = ")))
	for _, g := range club.Games {
		if used.Values[g.CreditsID()] != "1" || used.Values[g.Keys[0].ID] != "3" || len(used.Mistakes) > 0 {
			t.Errorf("for %s it gives %v, with %v", g.Program, used.Values, used.Mistakes)
		}
	}
	alone := must(settings.NewSchema("kiosk", "CLUB", settings.Game{Program: "kiosk", Keys: []*settings.Key{settings.GameNumber("laps", "", "", 3, 1, 9, 1)}}))
	if mistakes := config.Parse(alone, []byte(example)).Mistakes; len(mistakes) > 0 {
		t.Error(mistakes)
	}
}

func TestALineReachesOnlyTheGameThatItNames(t *testing.T) {
	for _, c := range []struct{ file, games, mistake string }{
		{"[game]\nlaps = 4\n[Games.Spin-City]\ncredits: 2\nlaps = 5\n[games.p5]\nhidden = yes", "kiosk 1 4; spin-city 2 5; area-3 1 3; p5 1 3 hidden; ", ""},
		{"[cabinet]\ngame_order = [\"p5\", \"gone\", \"area-3\"]", "p5 1 3; area-3 1 3; kiosk 1 3; spin-city 1 3; ", ""},
		{"[games.p5]\ncredits = free\n[games.kiosk]\ncredits = 2 Credits", "kiosk 2 3; spin-city 1 3; area-3 1 3; p5 0 3; ", ""},
		{"[games.area-4]\ncredits = 2", "kiosk 1 3; spin-city 1 3; area-3 1 3 unpriced; p5 1 3; ", `no game "area-4": write [games.area-3]`},
		{"[games.holdem]\ncredits = 2", "kiosk 1 3 unpriced; spin-city 1 3; area-3 1 3; p5 1 3; ", "write [games.kiosk]"},
		{"[games.something]\nprice = 2", usualGames, "until that game is back"},
		{"[games.p5]\ncredits = two", "kiosk 1 3; spin-city 1 3; area-3 1 3; p5 1 3 unpriced; ", "use 0 to 9"},
		{"[games.p5]\ncredit = 2", "kiosk 1 3; spin-city 1 3; area-3 1 3; p5 1 3 unpriced; ", "write credits"},
		{"[games.p5]\nprice = 2", "kiosk 1 3; spin-city 1 3; area-3 1 3; p5 1 3 unpriced; ", "write credits"},
		{"[games.p5]\nvolume = 2", usualGames, "use one of laps, credits, hidden"},
		{"[games.kiosk]\nlaps = 4", usualGames, "move the line under [game]"},
		{"[game.spin-city]\ncredits = 2", "kiosk 1 3; spin-city 1 3 unpriced; area-3 1 3; p5 1 3; ", "[games.spin-city]"},
		{"[coins]\ncredits = 2", usualGames, "move the line under [games.kiosk]"},
	} {
		file := config.Parse(club, []byte(c.file+"\n"))
		stored, _ := club.Update(settings.Stored{}, file)
		got := club.Effective(stored)
		if describeGames(got) != c.games || got.Lacks != "" || (c.mistake == "") != (len(file.Mistakes) == 0) || !strings.Contains(fmt.Sprint(file.Mistakes), c.mistake) {
			t.Errorf("%q gives %s with %v", c.file, describeGames(got), file.Mistakes)
		}
	}
}

func TestAGamesPriceOutlivesItsLineAndATimeAway(t *testing.T) {
	stored, _ := club.Update(settings.Stored{}, config.Parse(club, []byte("[games.p5]\ncredits = 2\n")))
	stored, _ = schema.Update(stored, parse("[audio]\nvolume = 5\n"))
	stored, notes := club.Update(stored, config.Parse(club, []byte("[audio]\nvolume = 5\n")))
	if got := club.Effective(stored).Game("p5").Credits; got != 2 || !slices.ContainsFunc(notes, func(n string) bool { return strings.Contains(n, "[games.p5]") }) {
		t.Errorf("it costs %d, with the notes %q", got, notes)
	}
}

func TestTheLineOfAGameThatHasGoneCostsItsNamesakeNothing(t *testing.T) {
	const file = "[games.area-4]\ncredits = 2\n"
	both := must(settings.NewSchema("kiosk", "CLUB", settings.Game{Program: "area-3"}, settings.Game{Program: "area-4"}))
	stored, _ := both.Update(settings.Stored{}, config.Parse(both, []byte(file)))
	for range 2 {
		if stored, _ = club.Update(stored, config.Parse(club, []byte(file))); describeGames(club.Effective(stored)) != usualGames {
			t.Error(describeGames(club.Effective(stored)))
		}
	}
}

func TestAGameThatIsLeftAloneKeepsItsPrice(t *testing.T) {
	file := config.Parse(schema, []byte("[games.kiosk]\ncredits = 2\n"))
	for _, stored := range []settings.Stored{{File: file.Values}, club.Set(settings.Stored{}, "games.kiosk.credits", "2")} {
		if s := schema.Effective(stored); s.Game(settings.Home).Credits != 2 || !strings.Contains(config.Text(schema, s), "credits = 2") || file.Mistakes != nil {
			t.Errorf("it costs %d, with %v", s.Game(settings.Home).Credits, file.Mistakes)
		}
	}
	if text := config.Example(schema) + config.Text(schema, schema.Defaults()); strings.Contains(text, "[games.") {
		t.Error("an only game is offered a price")
	}
}
