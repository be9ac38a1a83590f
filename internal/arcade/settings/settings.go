// Package settings defines everything that an operator can set, once, for the
// settings file, the operator menu and the manual. It does no I/O.
//
// A value travels as canonical text, such as "70" or "true". It comes from the
// menu, else from the file, else from the defaults; [Resolve] turns the three
// into typed [Settings].
package settings

import (
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
)

// Settings is the value of every key. It is comparable.
type Settings struct {
	Name            string
	FreePlay        bool
	CoinsPerCredit  int
	BlockedInitials string // upper case, separated by spaces
	Setup           bool

	Easy       bool
	LongTimers bool
	Shake      bool

	Driver  string
	Layout  display.Layout
	Overlay bool

	Volume       int // 0 to 100
	Output       string
	AttractSound bool

	Preset       Preset
	ServiceChord input.Buttons
	Pins         PerButton // BCM numbers
	Keys         PerButton // one key each, beside the standard ones
}

// PerButton holds a code for each button; 0 is none.
type PerButton [input.Service + 1]input.Code

// File is what the settings file says: canonical values by key.
type File map[ID]string

// An Override is a value set from the menu. It holds for as long as the file
// still says what it said then, so that the later change wins with no clock.
type Override struct {
	Value    string
	Replaced string // the file's value, or "" if it had none
}

// Overrides is what the menu has set. Its methods return changed copies, so a
// value can be handed to another goroutine.
type Overrides map[ID]Override

// Origin says where a value came from. Later origins beat earlier ones.
type Origin uint8

// The origins.
const (
	FromDefault Origin = iota
	FromFile
	FromMenu
)

func (o Origin) String() string { return [...]string{"default", "file", "menu"}[o] }

// A Mistake is something wrong in the settings file.
type Mistake struct {
	Line    int    `json:"line"` // 0 if it is about the whole file
	Problem string `json:"problem"`
	Cure    string `json:"cure"`
}
