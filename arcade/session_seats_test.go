package arcade

import (
	"image"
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

var (
	mouse     = inputdev.Device{Source: 140, Port: "usb-2.1/spinner", Name: "Spinner", Spinner: true}
	trackball = inputdev.Device{Source: 141, Port: "usb-2.2/spinner", Name: "Trackball", Spinner: true}
)

// fourPads are twins, in the order of their ports.
func fourPads() (pads []inputdev.Device) {
	pad, _ := twins()
	for _, port := range []inputdev.Port{"usb-1.1", "usb-1.2", "usb-1.3", "usb-1.4"} {
		pad.Port = port
		pads = append(pads, pad)
		pad.Source++
	}
	return pads
}

const padUp, padA, padStart = input.PadUp, input.Code(288), input.Code(297)

// forAPanel makes a game one for four, with six buttons and spinners, in which each pays.
func forAPanel(title *Title) {
	title.Players, title.SoloByDefault, title.Buttons, title.Analog = 4, false, 6, true
	title.Join, title.JoinSeat = nil, func(Play, input.Seat) bool { return true }
}

func bootPanel(t *testing.T, file settings.File, record books.Record) *rig {
	t.Helper()
	r := bootWith(t, settings.Reading{Values: file}, record, forAPanel)
	r.plug(append(fourPads(), mouse, trackball)...)
	return r
}

func (r *rig) spin(d inputdev.Device, counts int32) {
	r.feed(input.Event{Switch: on(d, input.SpinRight)[0], Motion: input.Spun, Amount: counts})
	r.wait(1)
}

func TestAnySeatBeginsOrJoinsForOneCreditAndEachSigns(t *testing.T) {
	r, pads := bootPanel(t, paid, books.Record{Purse: books.Purse{Credits: 2}}), fourPads()
	r.touch(on(pads[2], padA)...)
	r.expectStage(StageTitle)
	r.touch(on(pads[2], padStart)...)
	expect(t, "the first seat and the free ones", []any{r.game.Seat, r.view.FreeSeats}, []any{input.Seat(2), [...]bool{true, true, false, true}})
	r.touch(on(pads[0], padA)...)
	r.expectMoney(1, 1)
	r.touch(on(pads[3], padStart, padStart)...)
	r.touch(on(pads[0], padStart)...)
	r.expectMoney(0, 2)
	r.tap(input.Coin)
	r.touch(on(pads[0], padStart)...)
	r.expectMoney(0, 3)
	bootPanel(t, paid, r.record()).expectMoney(3, 0)

	r.playOut()
	r.wait(StageGameOver.length() + pause)
	r.touch(on(pads[1], padUp, padUp, padUp, padStart)...) // who did not play
	r.spin(mouse, 3*countsPerLetter-1)
	r.spin(mouse, 1)
	r.touch(slices.Concat(on(pads[0], padStart), on(pads[2], padUp, padStart), on(pads[3], padUp, padUp))...)
	r.expectStage(StageInitials)
	r.touch(on(pads[3], padStart)...)
	r.expectStage(StageTopTen)
	expect(t, "the names", string(r.view.TopTen[0].AppendNames(nil)), "C--+A--+B--")
}

func TestServiceWorksInAGameThatPlayerOneIsNotIn(t *testing.T) {
	r := bootPanel(t, paid, books.Record{Purse: books.Purse{Credits: 1}})
	r.touch(on(fourPads()[1], padStart)...)
	r.tap(input.Service)
	r.expectStage(StageOperator)
	r.expectMoney(1, 0)
}

func TestASpinnerKeepsAGameFromSeemingLeftAndAWornStickDoesNot(t *testing.T) {
	r := bootPanel(t, nil, books.Record{})
	r.title.WalkAway = 2 * Hz
	r.tap(input.Start)
	for range 5 * Hz {
		r.spin(mouse, 1)
	}
	r.expectStage(StagePlay)
	worn := input.Event{Switch: on(fourPads()[0], padUp)[0], Motion: input.Tilted, Amount: 12}
	r.touch(worn.Switch)
	r.feed(worn)
	r.wait(2 * Hz)
	r.expectStage(StageTitle)
}

func TestASpinnerAloneSignsALostGameThatHasNoUseForOne(t *testing.T) {
	r := boot(t, nil, books.Record{})
	r.plug(mouse)
	r.title.WalkAway = 3 * fakeTicks
	r.reachInitials()
	for range 3 {
		r.spin(mouse, countsPerLetter)
		r.wait(15 * second)
	}
	r.wait(6 * second)
	expect(t, "the names", string(r.record().TopTens[books.TopTenID{Name: "normal"}][0].AppendNames(nil)), "C--")
}

func TestAGameForTwoIgnoresTheOtherSeatsOfALargerPanel(t *testing.T) {
	r := boot(t, settings.File{settings.Players: "4", settings.PinID(input.C): "12"}, books.Record{})
	r.plug(fourPads()...)
	r.touch(on(fourPads()[2], padStart, padA)...)
	r.expectStage(StageTitle)
	expect(t, "the pins", r.books.Pins(), []input.Code{5, 6, 16, 17, 22, 23, 24, 25, 27})
}

func TestSetupLearnsFourSeatsOfSixButtonsInAnyOrderOfPorts(t *testing.T) {
	r, pads := bootPanel(t, firstDay, books.Record{}), fourPads()
	slices.Reverse(pads)
	for _, pad := range pads {
		r.touch(slices.Concat(on(pad, padStick...), on(pad, 293, 292, 291, 290, 289, 288, 294))...)
	}
	r.tap(input.Coin, input.Service)
	r.expectStage(StageTitle)

	r = bootPanel(t, firstDay, r.record())
	for seat, pad := range pads {
		r.expectWorks(on(pad, 288)[0], input.Seat(seat).Button(input.F))
		r.expectWorks(on(pad, padUp)[0], input.Seat(seat).Button(input.Up))
	}
}

func TestSetupGivesEachSeatTheSpinnerThatIsTurnedForIt(t *testing.T) {
	r, pad := bootPanel(t, firstDay, books.Record{}), fourPads()[0]
	r.spin(trackball, 5)
	expect(t, "the title after a knock", r.page.Title, "Press P1 Up")
	r.spin(trackball, 200)
	r.tap(input.A)
	r.wait(6 * menu.OptionalWait)
	r.spin(trackball, 200)
	expect(t, "the title after player one's is turned again", r.page.Title, "Press P2 Up")
	r.wait(menu.OptionalWait)
	r.spin(mouse, -200)
	r.touch(slices.Concat(on(mouse, 272, 273), on(pad, 290, 291, 292, 293, padStart))...)
	r.wait(menu.OptionalWait)
	r.tap(input.Coin, input.Service)

	r = bootPanel(t, firstDay, r.record())
	r.expectWorks(on(trackball, input.SpinRight)[0], input.Right)
	r.expectWorks(on(mouse, input.SpinRight)[0], input.P3+input.Right)
	r.expectWorks(on(pad, padUp)[0], input.P3+input.Up)
}

func TestNoPlayerGetsTheKeyOfCoinOrService(t *testing.T) {
	r := bootPanel(t, settings.File{settings.FreePlay: "false", settings.KeyID(input.Coin): "code272"}, books.Record{})
	r.touch(on(mouse, 272)...)
	expect(t, "the coins from a spinner's button", r.record().Audits.Coins, 0)

	learnt := books.Record{Settings: settings.Stored{Menu: settings.Overrides{settings.KeyID(input.Coin): {Value: "j"}}}}
	for _, r := range []*rig{
		bootPanel(t, settings.File{settings.Players: "2", settings.KeyID(input.Service): "o"}, books.Record{}), bootPanel(t, settings.File{settings.Players: "2"}, learnt),
	} {
		r.tap(input.Service)
		r.choose("Game", "Players")
		if !strings.Contains(r.page.Help, "would have the key of Coin or Service") || r.view.effective.Players != 2 {
			t.Errorf("with %d players it says %q", r.view.effective.Players, r.page.Help)
		}
		r.tap(input.Left)
		expect(t, "the players", r.view.effective.Players, 1)
	}
}

func TestTheOperatorSetsASpinnerUpAndSeesItMove(t *testing.T) {
	r := bootPanel(t, nil, books.Record{})
	r.tap(input.Service)
	r.choose("Controls", "Spinners")
	expect(t, "a row before any is turned", r.row("Spinner 1").Value, "none yet")
	r.spin(trackball, 1)
	r.wait(1)
	expect(t, "that row", r.row("Spinner 1"), menu.Row{Label: "Spinner 1", Value: "Trackball", Note: "P1", Tone: menu.Good})
	r.point("Spinner 3")
	r.spin(trackball, 1)
	expect(t, "the cursor", r.page.Cursor, 0)
	r.choose("Spinner 1", "Seat", "Seat", "Speed", "Direction")
	r.spin(trackball, 100)
	expect(t, "its test", r.row("Test").Gauge.Spun, image.Pt(-125, 0))

	// After a power cut the other is turned first.
	r = bootPanel(t, nil, r.record())
	r.touch(fake.Pin(input.Service))
	r.choose("Controls", "Switch test")
	r.spin(mouse, 7)
	r.spin(trackball, 100)
	expect(t, "the row in view", r.page.Rows[r.page.Cursor].Label, "P3 Spin")
	expect(t, "the gauges", []int{r.row("P2 Spin").Gauge.Spun.X, r.row("P3 Spin").Gauge.Spun.X}, []int{7, -125})
	expect(t, "its settings", r.view.effective.Spinners[0], controls.Spinner{Port: trackball.Port, Seat: 2, Speed: 125, Direction: controls.Reversed, Axis: controls.BothAxes})
}
