package arcade

import (
	"maps"
	"slices"
	"testing"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/cue"
	"github.com/kiosk/kiosk/internal/arcade/menu"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/engine/controls"
	"github.com/kiosk/kiosk/internal/platform/inputdev"
	"github.com/kiosk/kiosk/internal/testutil/fake"
)

var (
	paidForTwo         = settings.File{settings.FreePlay: "false", settings.Players: "2"}
	p2Up, p2A, p2Start = key(19), key(30), key(3)
)

func (r *rig) expectMoney(credits, inPlay int) {
	r.t.Helper()
	expect(r.t, "the credits in hand and in play", [2]int{r.record().Credits, r.record().InPlay}, [2]int{credits, inPlay})
}

func TestASecondPlayerPaysOnceToJoin(t *testing.T) {
	r := boot(t, paidForTwo, books.Record{Purse: books.Purse{Credits: 1}})
	r.tap(input.Start)
	r.move(p2A, true)
	r.touch(p2Start)
	expect(t, "the game's view of them", r.game.HeldP2, 0)
	expect(t, "a refusal, and the invitation", r.cues.Has(cue.Refuse) && r.view.Inviting, true)

	r.tap(input.Coin, input.Coin)
	r.expectMoney(2, 1)
	r.touch(p2Start, p2Start)
	r.expectMoney(1, 2)
	expect(t, "the game's view of them", r.game.HeldP2, input.Of(input.A))
	expect(t, "the invitation", r.view.Inviting, false)

	r.playOut()
	r.expectMoney(1, 0)
	expect(t, "the audits", [2]int{r.record().Audits.Plays, r.record().Audits.CreditsSpent}, [2]int{2, 2})
}

func TestAGameThatRefusesThemTakesNothing(t *testing.T) {
	r := boot(t, paidForTwo, books.Record{Purse: books.Purse{Credits: 2}})
	r.game.Full = true
	r.tap(input.Start)
	r.touch(p2Start)
	r.expectMoney(1, 1)
}

func TestPlayerTwosStartBeginsAGameForBoth(t *testing.T) {
	r := boot(t, paidForTwo, books.Record{Purse: books.Purse{Credits: 1}})
	r.touch(p2A, p2Start)
	r.expectStage(StageTitle)
	expect(t, "the word on the price", r.view.ShortForTwo, true)
	r.tap(input.Coin)
	expect(t, "the word on the price", r.view.ShortForTwo, false)
	r.touch(p2Start)
	r.expectStage(StagePlay)
	r.expectMoney(0, 2)
}

func TestAGameThatIsCutShortReturnsBothCreditsOnce(t *testing.T) {
	r := boot(t, paidForTwo, books.Record{Purse: books.Purse{Credits: 2}})
	r.touch(p2Start)
	r.reboot(paidForTwo).reboot(paidForTwo).expectMoney(2, 0)
	r.tap(input.Service)
	r.expectMoney(2, 0)
}

func TestOnlyThoseWhoPlayedEnterInitials(t *testing.T) {
	r := boot(t, settings.File{settings.Players: "2"}, books.Record{})
	r.reachInitials()
	r.touch(p2Up, p2Start)
	expect(t, "a bystander's initials", string(r.view.Entries[0].Initials[:]), "---")
	r.expectStage(StageInitials)

	r = boot(t, settings.File{settings.Players: "2"}, books.Record{})
	r.touch(p2Start)
	r.reachInitials()
	r.touch(p2Up)
	expect(t, "a player's initials", string(r.view.Entries[0].Initials[:]), "A--")
}

func TestGamesWithNoSeatToPayFor(t *testing.T) {
	for seating, want := range map[seating][2]input.Buttons{alone: {input.Of(input.A), 0}, together: {0, input.Of(input.A)}} {
		r := bootWith(t, settings.Reading{Values: paidForTwo}, books.Record{Purse: books.Purse{Credits: 2}}, seating.apply)
		r.touch(p2Start)
		r.move(p2A, true)
		r.wait(2)
		r.expectMoney(1, 1)
		expect(t, "the players' buttons", [2]input.Buttons{r.view.Held, r.game.HeldP2}, want)
		expect(t, "the invitation", r.view.Inviting, false)
	}
}

func TestWithOnePlayerNothingOfTheSecondsIsTouched(t *testing.T) {
	file := settings.File{settings.PinID(input.P2 + input.Start): "12"}
	r := boot(t, file, books.Record{})
	expect(t, "the pins", r.books.Pins(), []input.Code{5, 6, 16, 17, 22, 23, 24, 25, 27})
	r.touch(p2Start, input.Switch{Source: input.GPIO, Code: 12})
	r.expectStage(StageTitle)
}

func on(d inputdev.Device, codes ...input.Code) (switches []input.Switch) {
	for _, code := range codes {
		switches = append(switches, input.Switch{Source: d.Source, Code: code})
	}
	return switches
}

func (r *rig) expectWorks(s input.Switch, want input.Button) {
	r.t.Helper()
	if got, ok := r.menu.Buttons(r.view.effective).Button(s); got != want || !ok {
		r.t.Errorf("%v works %v (%t), want %v", s, got, ok, want)
	}
}

var setupForTwo = settings.File{settings.Setup: "true", settings.Players: "2"}

var padStick = []input.Code{input.PadUp, input.PadDown, input.PadLeft, input.PadRight}

// twins gives player one the later port.
func twins() (one, two inputdev.Device) {
	var keys inputdev.KeySet
	for button := range input.Code(12) {
		keys.Add(288 + button)
	}
	return inputdev.Device{Source: 128, Port: "usb-1.3", Joystick: true, Keys: keys}, inputdev.Device{Source: 129, Port: "usb-1.2", Joystick: true, Keys: keys}
}

// learnTwins wires the two differently, with both Starts on player two's.
func learnTwins(t *testing.T) *rig {
	t.Helper()
	one, two := twins()
	r := boot(t, setupForTwo, books.Record{})
	r.plug(one, two)
	expect(t, "the title", r.page.Title, "Press P1 Up")
	r.touch(slices.Concat(on(one, padStick...), on(one, 288, 289), on(two, 297))...)
	expect(t, "the title", r.page.Title, "Press P2 Up")
	r.touch(slices.Concat(on(two, padStick...), on(two, 289, 290, 291), on(one, 292, 291))...)
	r.wait(pause)
	return r
}

func TestTwinEncodersKeepWhatWasLearntOnEach(t *testing.T) {
	one, two := twins()
	r := learnTwins(t).reboot(setupForTwo)
	one.Source, two.Source = two.Source, one.Source
	for _, port := range []inputdev.Port{one.Port, "usb-1.1"} { // also with a plug moved
		one.Port = port
		r.plug(two, one)
		for s, want := range map[input.Switch]input.Button{
			on(one, input.PadUp)[0]: input.Up, on(two, input.PadUp)[0]: input.P2 + input.Up, on(one, 289)[0]: input.B, on(two, 289)[0]: input.P2 + input.A,
			on(two, 297)[0]: input.Start, on(two, 291)[0]: input.P2 + input.Start, on(one, 292)[0]: input.Coin, on(one, 291)[0]: input.Service,
		} {
			r.expectWorks(s, want)
		}
		for _, spare := range slices.Concat(on(one, 290), on(two, 292)) {
			if b, works := r.menu.Buttons(r.view.effective).Button(spare); works {
				t.Errorf("%v works %v, which was learnt on its twin", spare, b)
			}
		}
		expect(t, "the warnings", r.warnings.All(), nil)
	}
	r.plug(two)
	r.expectWorks(on(two, 291)[0], input.P2+input.Start)
	expect(t, "the warning of an empty port", len(r.warnings.All()), 1)
}

func TestLearningAgainForPlayerOneAlone(t *testing.T) {
	one, two := twins()
	for mine, theirs := range map[inputdev.Device]inputdev.Device{one: two, two: one} {
		r := learnTwins(t)
		r.touch(on(one, 291)...)
		r.choose("Controls", "Learn controls")
		r.touch(slices.Concat(on(mine, padStick...), on(mine, 288, 289, 297))...)
		r.wait(menu.OptionalWait)
		r.touch(on(mine, 292, 293)...)
		r.expectWorks(on(mine, input.PadUp)[0], input.Up)
		r.expectWorks(on(theirs, input.PadUp)[0], input.P2+input.Up)
		r.expectWorks(on(mine, 293)[0], input.Service)
	}
}

func TestServiceOnAKeyOfPlayerTwosIsIgnoredOrIfLearntWarnedOf(t *testing.T) {
	for players, want := range map[string][]string{"1": nil, "2": {`kiosk.toml's service = "s" is ignored, since that switch is P2 B. Choose one that players cannot press.`}} {
		r := boot(t, settings.File{settings.Players: players, settings.KeyID(input.Service): "s"}, books.Record{})
		r.touch(key(31))
		expect(t, "the warnings", r.warnings.All(), want)
		expect(t, "in the menu", r.view.Stage == StageOperator, want == nil)
	}
	r := boot(t, paidForTwo, books.Record{Settings: settings.Stored{Menu: settings.Overrides{settings.KeyID(input.Service): {Value: "s"}}}})
	expect(t, "the warnings", r.warnings.All(), []string{"Key s works Service, but is the standard key of P2 B. Choose one that players cannot press."})
}

func TestSetupLearnsOneEncoderForBoth(t *testing.T) {
	both, stray := inputdev.Device{Source: 128, Port: "usb-1.3", Joystick: true}, inputdev.Device{Source: 129, Port: "usb-1.2", Joystick: true}
	r := boot(t, setupForTwo, books.Record{})
	r.plug(both)
	for code := range input.Code(16) {
		r.touch(on(both, 288+code)...)
	}
	r.plug(both, stray)
	for i, b := range r.view.effective.Controls() {
		r.expectWorks(on(both, 288+input.Code(i))[0], b)
	}
}

func TestSetupLearnsPinsForBothOrPassesOverPlayerTwo(t *testing.T) {
	file := maps.Clone(setupForTwo)
	file[settings.PinID(input.P2+input.Up)] = "12"
	pin12 := input.Switch{Source: input.GPIO, Code: 12}
	r := boot(t, file, books.Record{})
	r.touch(pin12)
	r.tap(input.Down, input.Left, input.Right, input.A, input.B, input.Start, input.Up)
	r.wait(6 * menu.OptionalWait)
	r.tap(input.Coin, input.Service)
	expect(t, "the pins of Up", [2]input.Code{r.view.effective.Pins[input.Up], r.view.effective.Pins[input.P2+input.Up]}, [2]input.Code{12, 17})

	r = boot(t, file, books.Record{})
	r.tap((controls.Needs{}).Controls()[:input.Coin]...)
	r.wait(menu.OptionalWait)
	expect(t, "the title", r.page.Title, "Press Coin")
}

func TestTheSwitchTestCoversBothPlayers(t *testing.T) {
	r := inMenu(t, paidForTwo, books.Record{}, "Controls", "Switch test")
	r.latch.Feed(input.Event{Switch: fake.Pin(input.Up), Down: true, Found: true, At: r.now})
	r.touch(p2Start)
	expect(t, "the row in view, with another stuck", r.page.Rows[r.page.Cursor].Label, "P2 Start")
	r.move(p2Start, true)
	r.wait(2)
	expect(t, "the row in view", r.page.Rows[r.page.Cursor], menu.Row{Label: "P2 Start", Value: "key 2", Note: "closed", Tone: menu.Good})
	expect(t, "player one's", r.row("Start").Note, "open")
}

// seating is what a game does with a second player.
type seating uint8

const (
	alone    seating = iota // there is one player, on either set of controls
	together                // one credit pays for both
	dropIn                  // the second pays to join
)

func (s seating) apply(t *Title) {
	if s != dropIn {
		t.Players, t.Join = 1+int(s), nil
	}
}
