package arcade

import (
	"cmp"
	"strconv"

	"github.com/kiosk/kiosk/internal/arcade/settings"
)

// Settings are the values of a game's own settings, as text by name. Read one
// with the In method of its [Setting], which gives the default if it is missing.
// A game must not change them.
type Settings map[string]string

// Setting is a [Number], a [Toggle] or a [Choice].
//
// Each has a Name, which is its key in kiosk.toml: small letters, digits and _.
// Saves hold it, so it must never change. Label is its row in the operator menu;
// empty means the Name. Help says in a sentence what it does.
type Setting interface {
	key() *settings.Key
}

// Number is a setting that is a whole number from Min to Max.
type Number struct {
	Name, Label, Help string
	Default, Min, Max int
	Step              int // of the menu; 0 means 1
}

// In returns the setting's value.
func (n Number) In(s Settings) int {
	text, set := s[n.Name]
	if !set {
		return n.Default
	}
	value, _ := strconv.Atoi(text) // the cabinet has checked it
	return value
}

func (n Number) key() *settings.Key {
	return settings.GameNumber(n.Name, n.Label, n.Help, n.Default, n.Min, n.Max, n.Step)
}

// Toggle is a setting that is on or off.
type Toggle struct {
	Name, Label, Help string
	Default           bool
}

// In returns the setting's value.
func (t Toggle) In(s Settings) bool {
	return cmp.Or(s[t.Name], strconv.FormatBool(t.Default)) == "true"
}

func (t Toggle) key() *settings.Key { return settings.GameToggle(t.Name, t.Label, t.Help, t.Default) }

// Choice is a setting that is one of some words.
type Choice struct {
	Name, Label, Help string
	Default           string
	Choices           []string
}

// In returns the setting's value.
func (c Choice) In(s Settings) string { return cmp.Or(s[c.Name], c.Default) }

func (c Choice) key() *settings.Key {
	return settings.GameChoice(c.Name, c.Label, c.Help, c.Default, c.Choices)
}
