package settings

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/engine/controls"
)

// Schema is the settings that one program has: the cabinet's and its games'. That of game.toml has only Keys.
type Schema struct {
	Program string         // the command's name, for cures
	Needs   controls.Needs // of all the games together
	Games   []*Game
	Keys    []*Key // in the order of the example file
	Outputs []*Key // those that are an output's pin

	places map[ID]int // in Keys
}

// NewSchema returns the settings of a cabinet with one game or more. Its title is the cabinet's default name.
func NewSchema(program, title string, games ...Game) (*Schema, error) {
	name, err := FitName(title)
	if err != nil {
		return nil, err
	}
	s := &Schema{Program: program, Outputs: outputKeys()}
	for _, g := range games {
		if err := s.addGame(g); err != nil {
			return nil, err
		}
	}
	return s.withKeys(slices.Concat(cabinetKeys(name), coinKeys(), s.gameKeys(), deviceKeys(), []*Key{playersKey(s.Needs.Players)}, s.severalKeys(),
		seatPortKeys(), controlKeys(), spinnerKeys(), s.Outputs)), nil
}

func (s *Schema) withKeys(keys []*Key) *Schema {
	s.Keys, s.places = keys, map[ID]int{}
	for i, k := range keys {
		s.places[k.ID] = i
	}
	return s
}

// FitName returns a cabinet's or a game's name as the screen shows it.
func FitName(title string) (string, error) {
	name, fits := cabinetName(title)
	if !fits {
		return "", fmt.Errorf("the name %q does not fit the screen: use 1 to 24 Latin letters, digits and signs", title)
	}
	return name, nil
}

// WithPlayers returns the schema with another default number of players.
func (s *Schema) WithPlayers(players int) *Schema {
	changed := *s
	changed.Keys = slices.Clone(s.Keys)
	changed.Keys[s.places[Players]] = playersKey(players)
	return &changed
}

// Find returns the key with the given ID, or nil.
func (s *Schema) Find(id ID) *Key {
	if i, has := s.places[id]; has {
		return s.Keys[i]
	}
	return nil
}

// Defaults returns the settings of a cabinet with no file and an untouched menu.
func (s *Schema) Defaults() *Settings { return s.Resolve(nil, nil) }

// Effective returns the settings of a cabinet that has stored st.
func (s *Schema) Effective(st Stored) *Settings { return s.Resolve(st.File, st.Menu) }

// Resolve returns the settings that result from a file and the menu. No two
// buttons share a pin in it, or have keys that clash: the value of the later origin keeps it.
func (s *Schema) Resolve(file File, menu Overrides) *Settings {
	result := s.resolve(file, menu)
	if safe, cautions := s.withoutPlayerSwitches(file, result); cautions != nil {
		result = s.resolve(safe, menu)
		result.Ignored = append(result.Ignored, cautions...)
	}
	unread := func(id ID) bool {
		_, origin := s.Find(id).LookUp(file, menu)
		return origin == FromDefault && file.isUnknown(id)
	}
	if unread(MenuPIN) {
		result.PIN = Locked
	}
	result.findLacking(unread)
	for i, g := range s.Games {
		result.Games[i].Unpriced = unread(g.CreditsID())
	}
	return result
}

func (s *Schema) resolve(file File, menu Overrides) *Settings {
	result := &Settings{Program: s.Program, Needs: s.Needs, Outputs: OutputPins{}}
	for _, g := range s.Games {
		result.Games = append(result.Games, GameSettings{Game: g, Own: map[string]string{}})
	}
	for _, k := range s.Keys {
		k.set(result, k.Default)
	}
	var switches []input.Code // a switch stays on its pin, even if it works no control now
	for _, origin := range []Origin{FromFile, FromMenu} {
		for _, k := range s.Keys {
			if value, from := k.LookUp(file, menu); from == origin {
				k.set(result, value)
			}
		}
		switches = append(switches, result.Pins.Of(controls.Everything)...)
	}
	result.Tariff = result.Prices.tariff()
	s.dropBusyOutputs(result, switches)
	result.FileService = fileService(file, result)
	return result
}

// LookUp returns the key's value and where it comes from. It passes over a stored
// value that this release does not have.
func (k *Key) LookUp(file File, menu Overrides) (string, Origin) {
	if o, set := menu[k.ID]; set {
		if value, valid := k.canon(o.Value); valid {
			return value, FromMenu
		}
	}
	if text, set := file[k.ID]; set {
		if value, valid := k.canon(text); valid {
			return value, FromFile
		}
	}
	return k.Default, FromDefault
}

func (f File) preset() Preset { return cmp.Or(Preset(f[InputPreset]), DefaultWiring) }
