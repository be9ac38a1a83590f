package host

import (
	"time"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/display/video"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/engine"
	"github.com/kiosk/kiosk/internal/engine/controls"
	"github.com/kiosk/kiosk/internal/platform/gpioout"
)

// A Manager sets the devices up while a game runs, as an arcade cabinet's menu does.
// Settings flow from it to the devices, and warnings flow back. Its methods are
// called from the frame loop.
type Manager interface {
	// Devices returns how the devices should be set up, in place of the options. It
	// is called after every frame. To make a change, return a new pointer.
	Devices() *Devices
	// Outputs returns how the output pins should be. It is called after every frame.
	Outputs() gpioout.State
	// InGame reports whether a game is under way, in which no device may change its seat.
	InGame() bool
	// Attach is called once, before the first tick.
	Attach(Monitor)
	// AppendStatus adds a few words for systemd's status line, without allocating.
	AppendStatus(line []byte) []byte
}

// Devices is what can be changed while a game runs.
type Devices struct {
	Picture     video.Preference
	Layout      display.Layout
	Overlay     bool
	SoundOutput string
	Controls    controls.Plan
	LongHold    input.Buttons
	// Legend is what a page calls the controls, and InUse those of them that it shows.
	Legend map[input.Button]string
	InUse  controls.Needs
	// CoinNormallyClosed says that a coin opens its switch.
	CoinNormallyClosed bool
	// ExtraPins are read even if they work no button, so that they can be learnt.
	ExtraPins []input.Code
	// Guest, if it is set, leaves the screen and the sound card to another program, and
	// is given the controls for it as soon as they change.
	Guest func(input.State)
}

// Monitor tells a [Manager] about the machine. No method blocks or allocates.
type Monitor interface {
	Now() time.Duration
	Panel() input.Panel
	// Plugged returns the keyboards, encoders, pads and spinners, each with its source and seat.
	Plugged() []controls.Device
	Status() engine.Status
	// MeterPulses returns how many the coin meter has had.
	MeterPulses() int64
	// SoundCard returns the name of the last that played, or "".
	SoundCard() string
	// ScreenPulled reports whether the screen has been unplugged while a guest had it.
	ScreenPulled() bool
	// HasOwnKeys reports whether the game is in a browser or a window.
	HasOwnKeys() bool
	// Trouble returns a part's fault with its cure, or "". Hardware that is simply
	// not there is no fault.
	Trouble(Part) string
}

// Part is a kind of device that can be in trouble.
type Part uint8

// The parts.
const (
	Buttons    Part = iota
	SharedPins      // with a bus
	Outputs
	Keyboards
	Sound
	Speakers // are missing. Unlike a card that fails, that is certain to last
	// Parts counts them.
	Parts
)
