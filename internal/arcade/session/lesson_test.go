package session

import (
	"testing"
	"time"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/testutil/fake"
	"github.com/kiosk/kiosk/sim"
)

var firstDay = settings.File{settings.Setup: "true"}

func key(code input.Code) input.Switch { return input.Switch{Source: input.Keys, Code: code} }

func TestSetupLearnsPinsWiredInAnyOrderAndOpensOnce(t *testing.T) {
	r := boot(t, firstDay, Record{})
	expect(t, "the first pin pointed out", r.view.Page.Pin, 17)
	var want settings.PerButton
	for b := range input.AllButtons.All() {
		expect(t, "the title", r.view.Page.Title, "Press "+controlNames[b])
		wired := fake.Pin(input.Service - b)
		want[b] = wired.Code
		r.touch(wired)
	}
	r.expectStage(Title)
	expect(t, "coins", r.saved().Audits.Coins, 0)

	r = r.reboot(firstDay)
	r.expectStage(Title)
	expect(t, "the pins", r.view.Settings.Pins, want)
	r.tap(input.Up) // which is now Service
	r.expectStage(Operator)
}

func TestSetupWorksWithOnlyAKeyboard(t *testing.T) {
	const w, s, a, d, j, k, f2 = 17, 31, 30, 32, 36, 37, 60
	r := boot(t, firstDay, Record{})
	for _, code := range []input.Code{w, w, s, a, d, j, j, k} { // double taps do no harm
		r.touch(key(code))
	}
	r.wait(optionalWait + settleTime) // no Start
	r.touch(key(j))                   // and no Coin
	r.touch(key(f2))
	expect(t, "the keys", r.view.Settings.Keys, settings.PerButton{w, s, a, d, j, k, 0, 0, f2})
	expect(t, "the pins", r.view.Settings.Pins, settings.Defaults().Pins)
	r.touch(key(f2))
	r.expectStage(Operator)
}

func TestSetupThatNobodyAnswersGivesWayAndStaysDue(t *testing.T) {
	r := boot(t, firstDay, Record{})
	r.wait(firstWait)
	r.expectStage(Title)
	r.reboot(firstDay).expectStage(Operator)
}

func TestALessonLeftHalfDoneChangesNothing(t *testing.T) {
	for _, stray := range []input.Button{input.Service, input.Coin} {
		r := inMenu(t, nil, Record{}, "Learn controls")
		r.tap(stray)
		r.wait(neededWait)
		r.expectStage(Title)
		expect(t, "the settings", r.reboot(nil).view.Settings, settings.Defaults())
	}
}

func TestALessonCannotLockTheOperatorOut(t *testing.T) {
	r := inMenu(t, nil, Record{}, "Learn controls")
	r.tap(input.Service, input.Down, input.Left, input.Right, input.A)
	r.wait(4 * optionalWait)
	expect(t, "the page", r.view.Page.Title, "Press Up")
	expect(t, "the settings", r.view.Settings, settings.Defaults())
}

func TestAPinLearntForOneControlLeavesItsOldOne(t *testing.T) {
	r := inMenu(t, nil, Record{}, "Learn controls")
	r.tap(input.Start, input.Down, input.Left, input.Right, input.A)
	r.wait(4 * optionalWait)
	expect(t, "the page", r.view.Page.Title, "Operator menu")
	expect(t, "the pins", r.reboot(nil).view.Settings.Pins, settings.PerButton{5, 27, 22, 23, 24, 25, 0, 6, 16})
	expect(t, "pins still listened to", len(r.Pins()), 9)
}

func TestThePressThatOpensALessonIsNotLearnt(t *testing.T) {
	r := inMenu(t, nil, Record{})
	r.point("Learn controls")
	r.now += time.Second / sim.Hz // so that the press is seen before it is firm
	r.move(fake.Pin(input.A), true)
	r.now -= time.Second / sim.Hz
	r.wait(5)
	expect(t, "the page", r.view.Page.Title, "Press Up")
}

func TestSetupStaysShutWhenTheSaveCannotSayThatItWasDone(t *testing.T) {
	bootWith(t, Config{File: firstDay, Loaded: Loaded{Fresh: true, Warning: "read-only"}}).expectStage(Title)
	r := bootWith(t, Config{File: firstDay, Loaded: Loaded{Writable: true, Warning: "damaged"}})
	r.expectStage(Title)
	r.reboot(firstDay).expectStage(Title)
}

func TestWithNoScreenTheMenuClosesButSetupWaits(t *testing.T) {
	for r, want := range map[*rig]Stage{inMenu(t, nil, Record{}, "Learn controls"): Title, boot(t, firstDay, Record{}): Operator} {
		for range unseenLimit {
			r.Wait(input.State{Coins: 1})
		}
		r.expectStage(want)
		expect(t, "credits", r.view.Credits, unseenLimit)
	}
}

func TestForgettingSettingsDoesNotReopenSetup(t *testing.T) {
	done := settings.Overrides{}.With(settings.Setup, "false", firstDay).With(settings.Volume, "5", firstDay).
		With(settings.KeyID(input.Service), "f2", firstDay)
	r := inMenu(t, firstDay, Record{Overrides: done}, "Backup", "Forget menu settings", "Yes").reboot(firstDay)
	r.expectStage(Title)
	expect(t, "the volume", r.view.Settings.Volume, 70)
	expect(t, "the learnt Service key", settings.KeyName(r.view.Settings.Keys[input.Service]), "f2")
}
