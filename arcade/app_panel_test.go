package arcade

import (
	"image"
	"runtime"
	"testing"
	"time"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/platform/inputdev"
)

func newPanelWorld(t *testing.T, settingsFile string, plugged ...inputdev.Device) *world {
	t.Helper()
	w := newWorld(t, settingsFile)
	w.Plugged, w.changeTitle = plugged, forAPanel
	return w
}

func TestAFrameWithA1000HzMouseAllocatesNothingAndLosesNoCount(t *testing.T) {
	w := newPanelWorld(t, "[input.spinner_1]\nspeed = 150", append(fourPads(), mouse)...)
	w.drawEvery = 1
	roll := func() {
		for n := range time.Duration(3000) {
			for _, way := range on(mouse, input.SpinRight, input.SpinUp) {
				w.Switches.Add(input.Event{Switch: way, Motion: input.Spun, Amount: 1, At: w.Clock.Time + n*ms})
			}
		}
		w.wait(3100 * ms)
	}
	defer func(rate int) { runtime.MemProfileRate = rate }(runtime.MemProfileRate)
	runtime.MemProfileRate = 1
	w.mustBoot(func() {
		steady := func(where string) {
			roll()
			before := frameAllocations()
			if roll(); frameAllocations() != before {
				t.Errorf("%s it made %d allocations", where, frameAllocations()-before)
			}
		}
		w.tap(input.Start)
		steady("in a game")
		expect(t, "the counts that the game got", w.game.Spun, image.Pt(9000, -9000))
		w.tap(input.Service)
		w.choose("Controls", "Switch test")
		steady("in the switch test")
	})
}

func TestAChangeOfSeatWaitsUntilTheInitialsAreDone(t *testing.T) {
	pad, encoder := fourPads()[0], fourPads()[1]
	encoder.Model = "another"
	w := newPanelWorld(t, "", pad, encoder)
	seats := func() [2]input.Seat {
		devices := w.app.monitor.Plugged()
		return [2]input.Seat{devices[0].Seat, devices[1].Seat}
	}
	w.mustBoot(func() {
		w.wait(w.schedule(on(encoder, padStart)[0], on(pad, padStart)[0]))
		for w.stage() != StageTopTen {
			expect(t, "the seats in "+w.stage().String(), seats(), [2]input.Seat{1, 0})
			w.wait(time.Second)
		}
		w.wait(time.Second)
		expect(t, "the seats afterwards", seats(), [2]input.Seat{0, 1})
	})
}
