package input

import "time"

// Source is the kind of hardware that a switch belongs to.
type Source uint8

// The sources. The zero Source is none, so the zero [Switch] is no switch.
const (
	GPIO   Source = iota + 1 // a header pin; codes are BCM numbers
	Keys                     // a keyboard, encoder or pad; codes are Linux key codes
	Window                   // the keyboard of a window or browser; codes as for Keys
)

// Code tells the switches of one [Source] apart.
type Code uint16

// Switch names one physical contact.
type Switch struct {
	Source Source
	Code   Code
}

// Motion is the kind of an [Event]. Each way that a stick or a spinner can move counts as a
// switch, so a [Map] that gives it to a seat's [Left] gives that seat the Tilt or Spin to the left.
type Motion uint8

// The motions.
const (
	Switched Motion = iota // the switch closed or opened
	Tilted                 // a stick is now pushed that way by Amount, from 0 to [MaxTilt]
	Spun                   // a spinner has turned that way by Amount counts

	// The rest come from a browser's page. They are for the [Panel], and their Switch has no Code.

	Typed  // Amount is a capital letter, or '\b' for Backspace
	Tapped // the picture, with a finger or a mouse
	Using  // Amount is the first player's [Method]
	Paused // Amount is 1, or 0 to go on
)

// Method is the kind of control that a player has.
type Method uint8

// The methods. Outside a browser it is always ByStick, since an encoder poses as a keyboard.
const (
	ByStick Method = iota // and buttons, on a panel or a pad
	ByKeyboard
	ByTouch
)

// Event says that a switch closed or opened, or that a control moved. It is raw: it
// may be chatter, and it may repeat the level that the switch already had.
type Event struct {
	Switch Switch
	Down   bool
	// Found marks a switch that was already closed when its device was opened.
	// That is a fault in the wiring and not a press.
	Found  bool
	Motion Motion
	Amount int32
	At     time.Duration // on CLOCK_MONOTONIC
}

// A Poller has events to hand over. Screens that come with a keyboard are
// Pollers too.
type Poller interface {
	// Poll returns the oldest unread event, or false if there is none. It
	// never blocks and never allocates.
	Poll() (Event, bool)
}

// A Device reads switches in the background. It outlives its hardware: it waits
// for what is missing, and releases the switches of whatever goes away.
type Device interface {
	Poller
	// Close stops the reading and gives the hardware back.
	Close() error
}
