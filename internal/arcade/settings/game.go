package settings

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// GameChoice makes a game's setting that is one of some words.
func GameChoice(name, label, help, def string, choices []string) *Key {
	if len(choices) == 0 {
		choices = []string{def}
	}
	return gameKey(name, label, choice("", Text, def, help, choices...))
}

// GameToggle makes a game's setting that is on or off.
func GameToggle(name, label, help string, def bool) *Key {
	return gameKey(name, label, toggle("", def, help))
}

// GameNumber makes a game's setting that is a whole number.
func GameNumber(name, label, help string, def, low, high, step int) *Key {
	return gameKey(name, label, span("", def, low, high, max(step, 1), help))
}

// gameKey makes one that has no table yet. [NewSchema] gives it its game's.
func gameKey(name, label string, k *Key) *Key {
	k.ID, k.Label = ID(name), cmp.Or(label, Capitalise(strings.ReplaceAll(name, "_", " ")))
	return k
}

var ownName = regexp.MustCompile(`^(output\.gpio\.)?[a-z][a-z0-9_]*$`)

// checkOwn checks the settings and lamps that a game has asked for.
func (g *Game) checkOwn() error {
	for i, k := range g.Keys {
		name := strings.TrimPrefix(string(k.ID), outputTable)
		switch id := g.ownID(k.ID); {
		case !ownName.MatchString(string(k.ID)):
			return fmt.Errorf("a setting cannot be named %q: use small letters, digits and _", name)
		case k.ID == "setup" || id == g.CreditsID() || id == g.HiddenID():
			return fmt.Errorf("the name of %s is the cabinet's: choose another", id)
		case slices.ContainsFunc(g.Keys[:i], func(other *Key) bool { return other.ID == k.ID }):
			return fmt.Errorf("there are two settings named %s: rename one", id)
		case len(k.Choices) < 2 && !k.ID.isOutput():
			return fmt.Errorf("%s has fewer than two values: give it more Choices, or a Max above its Min", id)
		default:
			if _, valid := k.canon(k.Default); !valid {
				return fmt.Errorf("the default of %s cannot be %q: use %s", id, k.Default, k.Allowed)
			}
		}
	}
	return nil
}

func (g *Game) ownID(name ID) ID {
	switch {
	case name.isOutput():
		return name
	case g.Key == Home:
		return "game." + name
	}
	return g.table() + name
}

// addGame puts a game's own settings under its table. Games share a lamp of the same name.
func (s *Schema) addGame(g Game) error {
	g.Key = KeyOf(g.Program, s.Program)
	if err := g.checkOwn(); err != nil {
		return err
	}
	asked, i := g.Keys, len(s.Games)
	g.Keys = nil
	for _, k := range asked {
		switch {
		case !k.ID.isOutput():
			own, name := *k, string(k.ID)
			own.ID = g.ownID(k.ID)
			own.get = func(s *Settings) string { return s.Games[i].Own[name] }
			own.set = func(s *Settings, value string) { s.Games[i].Own[name] = value }
			g.Keys = append(g.Keys, &own)
		case !slices.ContainsFunc(s.Outputs, func(other *Key) bool { return other.ID == k.ID }):
			s.Outputs = append(s.Outputs, k)
		case k.ID == StartLamp:
			return fmt.Errorf("there are two settings named %s: rename one", k.ID)
		}
	}
	s.Games = append(s.Games, &g)
	s.Needs = s.Needs.With(g.Needs)
	return nil
}

// Capitalise gives text a capital first letter.
func Capitalise(text string) string {
	_, n := utf8.DecodeRuneInString(text)
	return strings.ToUpper(text[:n]) + text[n:]
}
