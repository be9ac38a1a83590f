package arcade

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/platform/gpioout"
)

const meterPin, lampPin, enablePin input.Code = 9, 10, 11

const wired = paidFile + "[input.gpio]\ncoin_2 = 26\n[output.gpio]\ncoin_meter = 9\nstart_lamp = 10\ncoin_enable = 11\n" +
	"[coins]\nvalue = 0.20\nvalue_2 = 0.50\nprice = 1.00\n"

// expectOn holds that just these pins are on, at some time in the next second.
func (w *world) expectOn(when string, want ...input.Code) {
	w.t.Helper()
	var on gpioout.Pins
	for range 20 {
		w.wait(50 * ms)
		on |= w.Outputs.On
	}
	if !slices.Equal(on.List(), want) {
		w.t.Errorf("%s, pins %v were on, want %v", when, on.List(), want)
	}
}

func TestNoPinIsDrivenUnlessItIsNamed(t *testing.T) {
	w := newWorld(t, paidFile)
	w.mustBoot(func() { w.tap(input.Coin) })
	if w.Outputs != (gpioout.State{}) || w.saved().Meter.Due != 0 {
		t.Errorf("the outputs are %+v, with %+v", w.Outputs, w.saved().Meter)
	}
}

func TestCoinsAreLetInOnlyWhileTheyCanBeKept(t *testing.T) {
	w := newWorld(t, wired+"max_credits = 2\n")
	w.mustBoot(func() {
		w.expectOn("at first", enablePin)
		w.fakeDisk().SetFull(true)
		w.wait(11 * time.Second)
		w.expectOn("on a disk that has filled up while nothing was being saved")
		w.fakeDisk().SetFull(false)
		w.wait(11 * time.Second)
		w.expectOn("with room again", enablePin)

		w.Monitor.Unplugged = true
		w.wait(time.Second)
		w.expectOn("with no screen")
		w.Monitor.Unplugged = false
		w.wait(w.schedule(slices.Repeat([]input.Switch{secondCoin}, 4)...) + time.Second)
		w.expectOn("at the most credits", lampPin)
		w.tap(input.Start)
		w.expectOn("in a game", enablePin)

		w.tap(input.Service)
		w.choose("Coins", "Free play")
		w.expectOn("on free play")
		w.tap(input.B)
		w.choose("Controls", "Switch test")
		w.expectOn("in the switch test", enablePin)
	})
	if w.Outputs.On != 0 {
		t.Errorf("pins %v were left on", w.Outputs.On.List())
	}
}

func TestTheMeterCountsUnitsAcrossARestart(t *testing.T) {
	for unit, want := range map[string]int64{"none": 27, "0.10": 55, "1": 5} {
		w := newWorld(t, wired+"meter_unit = "+unit)
		w.mustBoot(func() { w.wait(w.schedule(slices.Repeat([]input.Switch{secondCoin}, 11)...)) })
		stoppedAt := w.Metered
		w.mustBoot(func() { w.wait(time.Minute) })
		if w.Metered != want || unit != "1" && stoppedAt == want {
			t.Errorf("with the unit %s, 5.50 read %d at the stop and then %d, want %d", unit, stoppedAt, w.Metered, want)
		}
	}
}

func TestTheMenuTestsEachOutput(t *testing.T) {
	w := newWorld(t, wired)
	w.mustBoot(func() {
		w.tap(input.Service)
		w.choose("Controls", "Output test")
		w.expectOn("at first")
		w.choose("Start lamp", "Coin enable", "Coin meter", "Coin meter")
		w.expectOn("when both are chosen", lampPin, enablePin)
		w.choose("Coin enable")
		w.expectOn("when one is chosen again", lampPin)
		w.tap(input.B)
		w.expectOn("after leaving", enablePin)
	})
	if w.Metered != 2 || w.saved().Audits.MeterTests != 2 {
		t.Errorf("the meter reads %d, with %+v", w.Metered, w.saved().Audits)
	}
}

func TestTheExportHasTheCollectionsAndNotThePIN(t *testing.T) {
	w := newWorld(t, "cabinet.menu_pin = '0001'\n"+wired)
	w.card.date = "2027-01-02 03:04"
	w.mustBoot(func() {
		w.tap(input.Coin, input.Service, input.A, input.A, input.A, input.Up, input.A)
		w.choose("Books", "Collect", "Yes")
		w.tap(input.B)
		w.choose("Backup", "Export report and backup")
	})
	if !strings.Contains(w.card.spreadsheet, "collection 1,2027-01-02 03:04,,0.20,") || !strings.Contains(w.card.report, `menu_pin = "****"`) {
		t.Errorf("the export is\n%s\n%s", w.card.spreadsheet, w.card.report)
	}
}
