package arcade

import (
	"slices"
	"strings"
	"testing"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/menu"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/engine/controls"
	"github.com/kiosk/kiosk/internal/platform/inputdev"
	"github.com/kiosk/kiosk/internal/testutil/fake"
)

var paidFirstDay = settings.File{settings.Setup: "true", settings.FreePlay: "false"}

// learnEncoder has Y on axis 3, and Coin on the first button.
func (r *rig) learnEncoder(d inputdev.Device) {
	r.touch(on(d, inputdev.AxisEnd(3, false), inputdev.AxisEnd(3, true))...)
	echo := on(d, input.PadLeft, inputdev.AxisEnd(2, false)) // X is sent on two axes
	for _, down := range []bool{true, false} {
		r.move(echo[0], down)
		r.move(echo[1], down)
		r.wait(4)
	}
	r.touch(on(d, input.PadRight, 290, 291, 292, 288, 299)...)
	r.expectStage(StageTitle)
}

func TestLearningTakesAnyAxisAndReplacesTheStandardCoin(t *testing.T) {
	encoder, _ := twins()
	r := boot(t, paidFirstDay, books.Record{})
	r.plug(encoder)
	r.learnEncoder(encoder)

	r = r.reboot(paidFirstDay)
	r.plug(encoder)
	expect(t, "Up's key", r.record().Settings.Menu[settings.KeyID(input.Up)].Value, "axis3-")
	r.expectWorks(on(encoder, inputdev.AxisEnd(3, true))[0], input.Down)
	r.expectWorks(on(encoder, input.PadRight)[0], input.Right)
	r.expectWorks(key(input.KeyZ), input.A)
	r.touch(append(on(encoder, 296, 314), key(input.Key5))...)
	r.expectMoney(0, 0)
	r.touch(on(encoder, 288)...)
	r.expectMoney(1, 0)
}

func TestTheFileCanTurnAStandardCoinOff(t *testing.T) {
	r := boot(t, settings.File{settings.FreePlay: "false", settings.NoStandardKeys: "coin", settings.KeyID(input.Coin): "5"}, books.Record{})
	r.touch(key(296), key(input.Key5), fake.Pin(input.Coin))
	r.expectMoney(2, 0)
}

func TestWithOnePlayerServiceIsLearntOnOneTwin(t *testing.T) {
	one, two := twins()
	r := boot(t, firstDay, books.Record{})
	r.plug(one, two)
	r.learnEncoder(one)
	r.touch(on(two, 299)...)
	r.expectOpens(on(one, 299)[0], true) // which expects it to be shut first
	r.expectWorks(on(two, 288)[0], input.A)
}

func TestANormallyClosedAcceptorIsNamed(t *testing.T) {
	r := boot(t, paid, books.Record{})
	r.latch.Feed(input.Event{Switch: fake.Pin(input.Coin), Down: true, Found: true, At: r.now})
	r.wait(2)
	notice := r.view.notice.Text
	r.tap(input.Service)
	r.choose("Controls", "Switch test")
	for _, text := range []string{notice, r.page.Help} {
		if !strings.Contains(text, "normally closed (NC), turn that on under Coins") {
			t.Errorf("it says %q", text)
		}
	}
}

func TestASparePadTiesNoKeyToAPort(t *testing.T) {
	encoder, pad := twins()
	pad.Keys = inputdev.KeySet{}
	pad.Keys.Add(304)
	r := boot(t, firstDay, books.Record{})
	r.plug(encoder, pad)
	r.learnEncoder(encoder)
	expect(t, "Service's key", r.record().Settings.Menu[settings.KeyID(input.Service)].Value, "code299")
}

func TestLearningFindsANormallyClosedAcceptor(t *testing.T) {
	encoder, _ := twins()
	acceptor := on(encoder, 293)[0]
	r := boot(t, paidFirstDay, books.Record{})
	r.plug(encoder)
	r.latch.Feed(input.Event{Switch: acceptor, Down: true, Found: true, At: r.now})
	r.touch(slices.Concat(on(encoder, padStick...), on(encoder, 288, 289, 290))...)
	r.move(acceptor, false)
	r.wait(2)
	r.move(acceptor, true)
	r.wait(2 * menu.CancelTicks)
	r.touch(on(encoder, 299)...)
	saved := r.record().Settings.Menu
	expect(t, "Coin's key", saved[settings.KeyID(input.Coin)].Value, "code293")
	expect(t, "normally closed", saved[settings.CoinNormallyClosed].Value, "true")
}

func TestLearningOnPinsGivesTheStandardKeysBack(t *testing.T) {
	encoder, _ := twins()
	file := settings.File{settings.Setup: "true", settings.NoStandardKeys: "start"}
	r := boot(t, file, books.Record{})
	r.plug(encoder)
	r.learnEncoder(encoder)
	r.touch(on(encoder, 299)...)
	r.choose("Controls", "Learn controls")
	for _, b := range (controls.Needs{}).Controls() {
		r.touch(fake.Pin(b))
	}
	expect(t, "those turned off", r.record().Settings.Menu[settings.NoStandardKeys].Value, "start coin")
}
