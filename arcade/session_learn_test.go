package arcade

import (
	"strings"
	"testing"
	"time"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/menu"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/arcade/warning"
	"github.com/kiosk/kiosk/internal/testutil/fake"
)

var firstDay = settings.File{settings.Setup: "true"}

func key(code input.Code) input.Switch { return input.Switch{Source: input.Keys, Code: code} }

var keyW, keyS, keyA, keyD, keyJ, keyK, keyF2, keyF3 = key(17), key(31), key(30), key(32), key(36), key(37), key(60), key(61)

func (r *rig) expectOpens(s input.Switch, want bool) {
	r.t.Helper()
	r.expectStage(StageTitle)
	r.touch(s)
	expect(r.t, settings.SwitchName(s)+" opening the menu", r.view.Stage == StageOperator, want)
	r.wait(menu.IdleTicks + pause)
}

func TestSetupLearnsPinsWiredInAnyOrderAndOpensOnce(t *testing.T) {
	r := boot(t, firstDay, books.Record{})
	expect(t, "the first pin pointed out", r.page.Pin, 17)
	var want settings.PerButton
	for b := range input.Service + 1 {
		expect(t, "the title", r.page.Title, "Press "+settings.ControlName(b))
		wired := fake.Pin(input.Service - b)
		want[b] = wired.Code
		r.touch(wired)
	}
	r.expectStage(StageTitle)
	expect(t, "coins", r.record().Audits.Coins, 0)
	expect(t, "the notice", r.view.notice, warning.Notice{Text: "The controls are saved.", Good: true})

	r = r.reboot(firstDay)
	expect(t, "the pins", r.view.effective.Pins, want)
	r.expectOpens(fake.Pin(input.Up), true)
}

func TestSetupWorksWithOnlyAKeyboard(t *testing.T) {
	r := boot(t, firstDay, books.Record{})
	r.touch(keyW, keyW, keyS, keyA, keyD, keyJ, keyJ, keyK) // double taps do no harm
	r.wait(menu.OptionalWait + second)                      // no Start
	r.touch(keyJ)                                           // and no Coin
	r.touch(keyF2)
	expect(t, "the keys", r.view.effective.Keys, settings.PerButton{17, 31, 30, 32, 36, 37, 0, 0, 60})
	expect(t, "the pins", r.view.effective.Pins, r.books.Schema().Defaults().Pins)
	r.expectOpens(keyF2, true)
}

func TestSetupThatNobodyAnswersGivesWayAndStaysDue(t *testing.T) {
	r := boot(t, firstDay, books.Record{})
	r.wait(menu.FirstWait)
	r.expectStage(StageTitle)
	r.reboot(firstDay).expectStage(StageOperator)
}

func TestSetupWithNoServiceKeepsTheControlsAndReturns(t *testing.T) {
	r := boot(t, firstDay, books.Record{})
	r.touch(keyW, keyS, keyA, keyD, keyJ)
	r.wait(4 * menu.OptionalWait)
	r.expectStage(StageTitle)
	if notice := r.view.notice; !strings.Contains(notice.Text, "setup returns at the next start") || notice.Good {
		t.Errorf("the notice is %+v", notice)
	}
	r = r.reboot(firstDay)
	r.expectStage(StageOperator)
	expect(t, "the learnt Up", r.view.effective.Keys[input.Up], keyW.Code)
}

func TestSetupNeedsNoServiceIfTheFileHasAWayIn(t *testing.T) {
	for id, value := range map[settings.ID]string{settings.KeyID(input.Service): "f2", settings.ServiceChord: "up+a"} {
		file := settings.File{settings.Setup: "true", id: value}
		r := boot(t, file, books.Record{})
		r.touch(keyW, keyS, keyA, keyD, keyJ)
		r.wait(4 * menu.OptionalWait)
		r.reboot(file).expectStage(StageTitle)
	}
}

func TestLearningLeftHalfDoneChangesNothing(t *testing.T) {
	for _, stray := range []input.Button{input.Service, input.Coin} {
		r := inMenu(t, nil, books.Record{}, "Controls", "Learn controls")
		r.tap(stray)
		r.wait(menu.NeededWait)
		r.expectStage(StageTitle)
		r = r.reboot(nil)
		expect(t, "the settings", r.view.effective, r.books.Schema().Defaults())
	}
}

func TestHoldingAnyControlCancelsLearning(t *testing.T) {
	r := inMenu(t, nil, books.Record{}, "Controls", "Learn controls")
	r.touch(keyW, keyS)
	r.move(keyA, true)
	r.wait(menu.CancelTicks + 2)
	expect(t, "the page", r.page.Title, "Controls")
	expect(t, "the help", r.page.Help, "Nothing was changed.")
	expect(t, "the settings", r.view.effective, r.books.Schema().Defaults())
}

func TestHoldingAAtTheLastControlLeavesAndSavesNothing(t *testing.T) {
	r := inMenu(t, nil, books.Record{}, "Controls", "Learn controls")
	r.touch(keyW, keyS, keyA, keyD, keyJ, keyK, key(2), key(7))
	r.wait(menu.OptionalWait - second) // so that the wait ends while it is held
	r.move(keyJ, true)
	r.wait(menu.CancelTicks + 2)
	expect(t, "the help", r.page.Help, "Nothing was changed.")
	expect(t, "the settings", r.view.effective, r.books.Schema().Defaults())
}

func TestLearningCannotLockTheOperatorOut(t *testing.T) {
	r := inMenu(t, nil, books.Record{}, "Controls", "Learn controls")
	r.tap(input.Service, input.Down, input.Left, input.Right, input.A)
	r.wait(4 * menu.OptionalWait)
	expect(t, "the page", r.page.Title, "Press Up")
	expect(t, "the settings", r.view.effective, r.books.Schema().Defaults())
}

// The preset gives Service a pin, but this cabinet has no switch on it.
func TestTheOnlyServiceKeyCannotBeGivenAway(t *testing.T) {
	r := boot(t, nil, books.Record{})
	r.books.Set(settings.KeyID(input.Service), "f2")
	r.wait(1)
	r.touch(keyF2)
	r.choose("Controls", "Learn controls")
	r.touch(keyF2, keyS, keyA, keyD, keyJ)
	r.wait(4 * menu.OptionalWait)
	expect(t, "the page", r.page.Title, "Press Up")
	expect(t, "the Service key", r.view.effective.Keys[input.Service], keyF2.Code)
}

func TestTheFilesServiceAlwaysWorksBesideALearntOne(t *testing.T) {
	file := settings.File{settings.KeyID(input.Service): "f2"}
	r := inMenu(t, file, books.Record{}, "Controls", "Learn controls")
	r.touch(keyF2, input.Switch{Source: input.Window, Code: keyF2.Code})
	expect(t, "the page after offering it for Up", r.page.Title, "Press Up")
	r.touch(keyW, keyS, keyA, keyD, keyJ, keyK, key(2), key(7), keyF3)
	for _, opens := range []input.Switch{keyF2, keyF3} {
		r.reboot(file).expectOpens(opens, true)
	}

	// A key that is named later works too, even one that was learnt as Up.
	edited := r.reboot(settings.File{settings.KeyID(input.Service): "w"})
	if !strings.Contains(edited.view.notice.Text, "no longer works Up") {
		t.Errorf("the notice is %+v", edited.view.notice)
	}
	for opens, want := range map[input.Switch]bool{keyW: true, keyF3: true, keyF2: false} {
		edited.reboot(settings.File{settings.KeyID(input.Service): "w"}).expectOpens(opens, want)
	}
}

func TestAPinLearntForOneControlLeavesItsOldOne(t *testing.T) {
	r := inMenu(t, nil, books.Record{}, "Controls", "Learn controls")
	r.tap(input.Start, input.Down, input.Left, input.Right, input.A)
	r.wait(4 * menu.OptionalWait)
	expect(t, "the page", r.page.Title, "Controls")
	expect(t, "the pins", r.reboot(nil).view.effective.Pins, settings.PerButton{5, 27, 22, 23, 24, 25, 0, 6, 16})
	expect(t, "pins still listened to", len(r.books.Pins()), 9)
}

func TestThePressThatOpensLearningIsNotLearnt(t *testing.T) {
	r := inMenu(t, nil, books.Record{}, "Controls")
	r.point("Learn controls")
	r.now += time.Second / second // so that the press is seen before it is firm
	r.move(fake.Pin(input.A), true)
	r.now -= time.Second / second
	r.wait(menu.CancelTicks + 5)
	expect(t, "the page", r.page.Title, "Press Up")
}

func TestSetupStaysShutWhenTheSaveCannotSayThatItWasDone(t *testing.T) {
	r := boot(t, firstDay, books.Record{Lost: true})
	r.expectStage(StageTitle)
	r.books.DismissLoss(books.Declined{})
	r.reboot(firstDay).expectStage(StageTitle)
}

func TestSetupOpensAgainWhenItsLineReturnsBesideATypo(t *testing.T) {
	withTypo := func(r *rig, file settings.File) *rig {
		return bootWith(t, settings.Reading{Values: file, Mistakes: []settings.Mistake{{Line: 9}}}, r.record(), func(*Title) {})
	}
	r := boot(t, firstDay, books.Record{})
	r.books.FinishSetup()
	withTypo(r, firstDay).expectStage(StageTitle)
	withTypo(withTypo(r, nil), firstDay).expectStage(StageOperator)
}

func TestWithNoScreenTheMenuClosesButSetupWaits(t *testing.T) {
	file := settings.File{settings.FreePlay: "false", settings.Setup: "true"}
	for r, want := range map[*rig]Stage{
		inMenu(t, paid, books.Record{}, "Controls", "Learn controls"): StageTitle, boot(t, file, books.Record{}): StageOperator,
	} {
		for range menu.NoScreenWaits {
			r.session.wait(input.State{Coins: 1})
		}
		r.expectStage(want)
		expect(t, "credits", r.view.Credits, menu.NoScreenWaits)
	}
}

func TestForgettingSettingsDoesNotReopenSetup(t *testing.T) {
	r := boot(t, firstDay, books.Record{})
	r.books.FinishSetup()
	r.books.Set(settings.Volume, "5")
	r.books.Set(settings.KeyID(input.Service), "f2")
	r = inMenu(t, firstDay, r.record(), "Backup", "Forget menu settings", "Yes").reboot(firstDay)
	expect(t, "the volume", r.view.effective.Volume, 70)
	r.expectOpens(keyF2, true)
}
