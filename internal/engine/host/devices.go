package host

import (
	"errors"
	"io"
	"io/fs"
	"slices"

	"github.com/kiosk/kiosk/internal/platform/fault"
	"github.com/kiosk/kiosk/internal/platform/gpiochip"
)

// Part is a kind of device that can be in trouble.
type Part uint8

// The parts.
const (
	Buttons    Part = iota
	SharedPins      // with a bus
	Outputs
	Keyboards
	Sound
	// Parts counts them.
	Parts
)

var partWords = [Parts]struct{ name, working string }{
	Buttons:    {"GPIO buttons", "reading"},
	SharedPins: {"the choice of GPIO pins", "no trouble with"},
	Outputs:    {"GPIO outputs", "driving"},
	Keyboards:  {"keyboards and pads", "reading"},
	Sound:      {"sound", "playing"},
}

func (h *host) openDevices() {
	h.arrange(h.manager.Devices())
	if h.inBrowser() { // the page has the keys and the sound
		return
	}
	h.outputs = h.machine.OpenOutputs(h.manager.Outputs().Wired, h.reporter(Outputs))
	h.pins = h.machine.OpenPins(h.devices.wiring(), h.reporter(Buttons))
	h.Attach(h.pins)
	h.checkPins()
	// Under a desktop the window has the keys, and a grab would lock its user out.
	if !h.onDesktop() {
		h.openKeyboards()
	}
	if h.options.Sound != nil {
		h.speaker = h.machine.OpenSpeaker(h.options.Sound, h.reporter(Sound))
	}
}

// checkPins warns of a pin that a bus is using. It is still read, since its owner may mean it.
func (h *host) checkPins() {
	pins := slices.Concat(h.devices.wiring().Pins, h.manager.Outputs().Wired.List())
	if h.pinUses == nil && len(pins) > 0 {
		h.pinUses = gpiochip.ReadUses(h.machine.DeviceTree)
	}
	var trouble string
	err := h.pinUses.Check(pins)
	if err != nil {
		trouble = err.Error()
	}
	if trouble != h.Trouble(SharedPins) {
		h.reporter(SharedPins)(err)
	}
}

func (h *host) openKeyboards() {
	h.keyboards = h.machine.OpenKeyboards(h.reporter(Keyboards))
	if h.options.Service {
		h.Attach(mappedKeys{h})
		return
	}
	h.interrupt.Poller = mappedKeys{h}
	h.Attach(&h.interrupt)
}

// reporter returns the function that logs a part's state and keeps its fault.
func (h *host) reporter(part Part) func(error) {
	log, words := h.options.Log, partWords[part]
	return func(err error) {
		var trouble string
		switch {
		case err == nil:
			log.Info(words.working + " " + words.name)
		case errors.Is(err, fs.ErrNotExist):
			log.Info("going on without "+words.name, "reason", err)
		default:
			log.Warn("trouble with "+words.name, "reason", err)
			trouble = fault.Join(err).Error() // which has a cure, even if err has none
		}
		h.troubles[part].Store(&trouble)
	}
}

// closeDevices begins with the outputs, so that no coin is let in after the last is read.
func (h *host) closeDevices() (err error) {
	for _, device := range []io.Closer{h.outputs, h.pins, h.keyboards, h.speaker} {
		if device != nil {
			err = errors.Join(err, device.Close())
		}
	}
	return err
}
