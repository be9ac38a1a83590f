package settings

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/engine/controls"
)

// Schema is the settings that one program has: the cabinet's and its game's.
type Schema struct {
	Program string         // the command's name, for cures
	Needs   controls.Needs // of the game
	Keys    []*Key         // in the order of the example file
	Game    []*Key         // those of Keys that are the game's own
	Outputs []*Key         // those that are an output's pin
}

// NewSchema returns the settings of a game, given its own and its lamps. Its title is the cabinet's default name.
func NewSchema(program, title string, needs controls.Needs, game ...*Key) (*Schema, error) {
	name, fits := cabinetName(title)
	if !fits {
		return nil, fmt.Errorf("the name %q does not fit the screen: use 1 to 24 Latin letters, digits and signs", title)
	}
	s := &Schema{Program: program, Needs: needs, Outputs: outputKeys()}
	for _, k := range game {
		if err := s.addGameKey(k); err != nil {
			return nil, err
		}
	}
	s.Keys = slices.Concat(cabinetKeys(name), coinKeys(), s.Game, deviceKeys(), []*Key{playersKey(needs.Players)}, seatPortKeys(), controlKeys(), spinnerKeys(), s.Outputs)
	return s, nil
}

// WithPlayers returns the schema with another default number of players.
func (s *Schema) WithPlayers(players int) *Schema {
	changed, count := *s, playersKey(players)
	changed.Keys = slices.Clone(s.Keys)
	changed.Keys[slices.Index(s.Keys, s.Find(count.ID))] = count
	return &changed
}

// Find returns the key with the given ID, or nil.
func (s *Schema) Find(id ID) *Key {
	if i := slices.IndexFunc(s.Keys, func(k *Key) bool { return k.ID == id }); i >= 0 {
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
	return result
}

func (s *Schema) resolve(file File, menu Overrides) *Settings {
	result := &Settings{Needs: s.Needs, Game: map[string]string{}, Outputs: OutputPins{}}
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
