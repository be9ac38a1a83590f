package kiosk

import (
	"errors"
	"io"
	"io/fs"
	"slices"

	"github.com/kiosk/kiosk/display/video"
	"github.com/kiosk/kiosk/internal/engine/host"
	"github.com/kiosk/kiosk/internal/platform/fault"
	"github.com/kiosk/kiosk/internal/platform/gpiochip"
)

var partWords = [host.Parts]struct{ name, working string }{
	host.Buttons:    {"GPIO buttons", "reading"},
	host.SharedPins: {"the choice of GPIO pins", "no trouble with"},
	host.Outputs:    {"GPIO outputs", "driving"},
	host.Keyboards:  {"keyboards and pads", "reading"},
	host.Sound:      {"sound", "playing"},
}

func (r *run) openDevices() {
	r.applyDevices(r.devices)
	if r.inBrowser() { // the page has the keys and the sound
		return
	}
	r.outputs = r.machine.OpenOutputs(r.manager.Outputs().Wired, r.reporter(host.Outputs))
	r.pins = r.machine.OpenPins(wiring(r.devices), r.reporter(host.Buttons))
	r.Attach(r.pins)
	r.checkPins()
	// Under a desktop the window has the keys, and a grab would lock its user out.
	if !r.onDesktop() {
		r.openKeyboards()
	}
	if r.options.Sound != nil {
		r.speaker = r.machine.OpenSpeaker(r.options.Sound, r.options.Service, r.reportSound)
	}
}

func (r *run) reportSound(err error) {
	r.reporter(host.Sound)(err)
	var missing string
	if errors.Is(err, video.ErrNoSpeakers) {
		missing = "There is no sound, since " + err.Error() + "."
	}
	r.troubles[host.Speakers].Store(&missing)
}

// checkPins warns of a pin that a bus is using. It is still read, since its owner may mean it.
func (r *run) checkPins() {
	pins := slices.Concat(wiring(r.devices).Pins, r.manager.Outputs().Wired.List())
	if r.pinUses == nil && len(pins) > 0 {
		r.pinUses = gpiochip.ReadUses(r.machine.DeviceTree)
	}
	var trouble string
	err := r.pinUses.Check(pins)
	if err != nil {
		trouble = err.Error()
	}
	if trouble != r.Trouble(host.SharedPins) {
		r.reporter(host.SharedPins)(err)
	}
}

func (r *run) openKeyboards() {
	r.keyboards = r.machine.OpenKeyboards(r.reporter(host.Keyboards))
	if r.options.Service {
		r.Attach(mappedKeys{r})
		return
	}
	r.interrupt.Poller = mappedKeys{r}
	r.Attach(&r.interrupt)
}

// reporter returns the function that logs a part's state and keeps its fault.
func (r *run) reporter(part host.Part) func(error) {
	log, words := r.options.Log, partWords[part]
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
		r.troubles[part].Store(&trouble)
	}
}

// closeDevices begins with the outputs, so that no coin is let in after the last is read.
func (r *run) closeDevices() (err error) {
	if r.loan != nil {
		r.loan.stopWatch()
	}
	for _, device := range []io.Closer{r.outputs, r.pins, r.keyboards, r.speaker} {
		if device != nil {
			err = errors.Join(err, device.Close())
		}
	}
	return err
}
