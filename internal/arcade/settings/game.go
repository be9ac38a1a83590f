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

func gameKey(name, label string, k *Key) *Key {
	k.ID, k.Label = ID("game."+name), cmp.Or(label, Capitalise(strings.ReplaceAll(name, "_", " ")))
	k.get = func(s *Settings) string { return s.Game[name] }
	k.set = func(s *Settings, value string) { s.Game[name] = value }
	return k
}

var gameID = regexp.MustCompile(`^(game|output\.gpio)\.[a-z][a-z0-9_]*$`)

func (s *Schema) addGameKey(k *Key) error {
	list := &s.Game
	if k.ID.isOutput() {
		list = &s.Outputs
	}
	switch {
	case !gameID.MatchString(string(k.ID)):
		name := strings.TrimPrefix(strings.TrimPrefix(string(k.ID), "game."), outputTable)
		return fmt.Errorf("a setting cannot be named %q: use small letters, digits and _", name)
	case k.ID == "game.setup":
		return fmt.Errorf("the name of %s is the cabinet's: choose another", k.ID)
	case slices.ContainsFunc(*list, func(other *Key) bool { return other.ID == k.ID }):
		return fmt.Errorf("there are two settings named %s: rename one", k.ID)
	case len(k.Choices) < 2 && !k.ID.isOutput():
		return fmt.Errorf("%s has fewer than two values: give it more Choices, or a Max above its Min", k.ID)
	}
	if _, err := k.Parse(k.Default); err != nil {
		return fmt.Errorf("the default of %w", err)
	}
	*list = append(*list, k)
	return nil
}

// Capitalise gives text a capital first letter.
func Capitalise(text string) string {
	_, n := utf8.DecodeRuneInString(text)
	return strings.ToUpper(text[:n]) + text[n:]
}
