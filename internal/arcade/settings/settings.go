// Package settings defines everything that an operator can set, once, for the
// settings file, the operator menu and the manual. It does no I/O.
//
// A value travels as canonical text, such as "70" or "true". It comes from the
// menu, else from the file, else from the defaults; [Schema.Resolve] turns the
// three into typed [Settings].
package settings

import (
	"maps"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/display/video"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/pin"
	"github.com/kiosk/kiosk/internal/engine/controls"
	"github.com/kiosk/kiosk/internal/platform/inputdev"
)

// Settings is the value of every key. Nobody changes one: a change makes another.
type Settings struct {
	Program         string
	Name            string
	FreePlay        bool
	BlockedInitials string   // upper case, separated by spaces
	PIN             pin.Hash // of the menu, or empty
	Setup           bool

	Prices        Prices
	Tariff            // made from those
	MaxCredits    int // 0 is no limit
	ReturnCredits bool
	// Lacks is a setting without which nobody knows what a coin buys, or empty.
	Lacks ID

	Games     []GameSettings // in the program's order
	GameOrder string         // the operator's: programs, separated by spaces

	Driver  video.Driver
	Picture video.Preference
	Layout  display.Layout
	Overlay bool

	Volume       int // 0 to 100
	Output       string
	AttractSound bool

	// Needs has the cabinet's seats, and its games' buttons.
	controls.Needs
	SeatPorts          [input.Seats]inputdev.Port
	Spinners           [controls.MaxSpinners]controls.Spinner
	Preset             Preset
	ServiceChord       input.Buttons
	CoinNormallyClosed bool
	NoStandardKeys     []input.Button
	Pins               PerButton                       // BCM numbers
	Keys               PerButton                       // one key each, beside the standard ones
	KeyPorts           [len(PerButton{})]inputdev.Port // where each of Keys works; empty is anywhere
	// FileService is the Service pin and key that the file names, if it does. They
	// work beside any that were learnt, so the operator always has a way in.
	FileService []input.Switch

	Outputs OutputPins
	Ignored []string // says which outputs and switches were left out, and why
}

// PerButton holds a code for each button of every seat; 0 is none.
type PerButton [input.P4 + input.F + 1]input.Code

// File is what the settings file says: canonical values by key.
type File map[ID]string

// with returns a copy that has one more value.
func (f File) with(id ID, value string) File {
	next := File{}
	maps.Copy(next, f)
	next[id] = value
	return next
}

// An Override is a value set from the menu. It holds until its line in the file
// changes, so that the later change wins with no clock.
type Override struct {
	Value    string `json:"value"`
	Replaced string `json:"replaced"` // the file's value, or "" if it had none
}

// Overrides is what the menu has set.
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
