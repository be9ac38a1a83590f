package settings

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/kiosk/kiosk/internal/engine/controls"
)

// GameKey is how the settings and the books know a game: by its program's name, or as [Home].
type GameKey string

// Home is the game that has the cabinet's own program name, as an only game does. Its
// settings and scores are kept in the same places whether or not it has company.
const Home GameKey = ""

// KeyOf returns the key of a game's program, in a cabinet's.
func KeyOf(game, cabinet string) GameKey {
	if game == cabinet {
		return Home
	}
	return GameKey(game)
}

// The keys of a cabinet with several games.
const (
	GameOrder ID = "cabinet.game_order"
	Buttons   ID = "input.buttons"
	// GamesTable begins the name of each game's table.
	GamesTable = "games."
)

// Game is one of a cabinet's games.
type Game struct {
	Program, Name string
	Needs         controls.Needs
	Keys          []*Key  // its own settings, and for [NewSchema] its lamps too
	Guest         *Guest  // nil for one that is built in
	Key           GameKey // which NewSchema sets
}

// GameSettings is what the operator has set for one game.
type GameSettings struct {
	*Game
	Own      map[string]string // as canonical text by name
	Credits  int               // for one player, or one continue
	Unpriced bool              // the line for that cannot be read
	Hidden   bool
}

func (g *Game) table() ID { return ID(GamesTable + g.Program + ".") }

// CreditsID returns the key of the game's price.
func (g *Game) CreditsID() ID { return g.table() + "credits" }

// HiddenID returns the key that takes the game out of the chooser.
func (g *Game) HiddenID() ID { return g.table() + "hidden" }

// IsGamePrice reports whether id is some game's [Game.CreditsID].
func (id ID) IsGamePrice() bool {
	return strings.HasPrefix(string(id), GamesTable) && strings.HasSuffix(string(id), ".credits")
}

// Several reports whether the program is made of games, and is not itself its only one.
func (s *Schema) Several() bool {
	return slices.ContainsFunc(s.Games, func(g *Game) bool { return g.Key != Home })
}

// Unlisted is true of an only game's price. Nobody is offered that, but one that was set while it had company still holds.
func (s *Schema) Unlisted(id ID) bool { return id.IsGamePrice() && !s.Several() }

func (s *Schema) hasGuests() bool {
	return slices.ContainsFunc(s.Games, func(g *Game) bool { return g.Guest != nil })
}

// MostButtons returns how many a player could have a use for. A guest gets all that there are.
func (s *Schema) MostButtons() int {
	if s.hasGuests() {
		return controls.Everything.Buttons
	}
	return s.Needs.Buttons
}

func (s *Schema) gameKeys() (keys []*Key) {
	for i, g := range s.Games {
		price := creditsKey(g.CreditsID(), cmp.Or(g.Guest, &Guest{Credits: 1}).Credits)
		keys = append(append(keys, g.Keys...), number(price, func(s *Settings) *int { return &s.Games[i].Credits }))
		if s.Several() {
			keys = append(keys, flag(g.HiddenID(), false, "Takes the game out of the chooser. Its scores and books stay.",
				func(s *Settings) *bool { return &s.Games[i].Hidden }))
		}
	}
	return keys
}

// creditsKey also takes a price as the menu writes it.
func creditsKey(id ID, def int) *Key {
	k := span(id, def, 0, 9, 1, "The credits for a go. A player who joins and a continue each take as many. 0 is free.")
	bare, words := k.canon, strings.NewReplacer("free", "0", " credits", "", " credit", "")
	k.canon = func(text string) (string, bool) { return bare(words.Replace(strings.ToLower(text))) }
	return k
}

var programNames = matching(`^([a-z0-9-]+( |$))*$`, 4<<10)

// severalKeys are the cabinet's settings that only a choice of games needs.
func (s *Schema) severalKeys() []*Key {
	if !s.Several() {
		return nil
	}
	var programs []string
	for _, g := range s.Games {
		programs = append(programs, g.Program)
	}
	buttons := span(Buttons, max(s.Needs.Buttons, 2), 2, controls.Everything.Buttons, 1,
		"How many buttons each player has, beside Start. A game that needs more cannot be played.")
	buttons.Label = "Buttons"
	return []*Key{
		number(buttons, func(s *Settings) *int { return &s.Buttons }),
		text(&Key{
			ID: GameOrder, Default: strings.Join(programs, " "), Allowed: "the names in the games' headings, such as " + strings.Join(programs[:min(len(programs), 3)], " "),
			Help: "The order of the games in the chooser. Any that is left out comes after these.",
			canon: func(text string) (string, bool) {
				return programNames(strings.Join(strings.Fields(strings.ReplaceAll(strings.ToLower(text), ",", " ")), " "))
			},
		}, func(s *Settings) *string { return &s.GameOrder }),
	}
}

// Game returns the settings of one of the cabinet's games, or nil if it has been taken out.
func (s *Settings) Game(key GameKey) *GameSettings {
	if i := slices.IndexFunc(s.Games, func(g GameSettings) bool { return g.Key == key }); i >= 0 {
		return &s.Games[i]
	}
	return nil
}

// Cost returns the credits that one player of a game pays now.
func (s *Settings) Cost(key GameKey) int {
	if s.FreePlay {
		return 0
	}
	return s.Game(key).Credits
}

// InOrder returns the games as the chooser has them, with the hidden ones.
func (s *Settings) InOrder() []GameSettings {
	places := map[string]int{}
	for i, program := range slices.Backward(strings.Fields(s.GameOrder)) {
		places[program] = i - len(s.GameOrder) // below the 0 of one that is left out
	}
	return slices.SortedStableFunc(slices.Values(s.Games), func(a, b GameSettings) int { return cmp.Compare(places[a.Program], places[b.Program]) })
}

// unknownGames is for names in the order that may be mistyped, or be of games that have been taken out.
func (s *Settings) unknownGames() (texts []string) {
	for program := range strings.FieldsSeq(s.GameOrder) {
		if !slices.ContainsFunc(s.Games, func(g GameSettings) bool { return g.Program == program }) {
			texts = append(texts, fmt.Sprintf("game_order names %s, but there is no such game.", strconv.Quote(program)))
		}
	}
	return texts
}

var programName = matching(`^[a-z0-9][a-z0-9-]*$`, 32)

var notInProgram = regexp.MustCompile(`[^a-z0-9]+`)

// ProgramName writes a name in small letters, digits and dashes.
func ProgramName(name string) string {
	return strings.Trim(notInProgram.ReplaceAllString(strings.ToLower(strings.ReplaceAll(PlainSpelling(name), "'", "")), "-"), "-")
}

// IsProgram reports whether a program, or one of its commands, can have a name.
func IsProgram(name string) bool {
	_, valid := programName(name)
	return valid
}
