package controls

import (
	"fmt"
	"image"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/platform/inputdev"
)

func device(source input.Source, port inputdev.Port, model string) inputdev.Device {
	return inputdev.Device{Source: source, Port: port, Model: model, Joystick: model != "mouse", Spinner: model == "mouse", Wireless: model == "wireless"}
}

var (
	idleNode             = device(128, "usb-1.2/input2", "keyboard's")
	leftTwin, rightTwin  = device(129, "usb-1.3", "encoder"), device(130, "usb-1.4", "encoder")
	otherEncoder         = device(131, "usb-1.1", "other")
	lowPad, highPad      = device(132, "00:01", "wireless"), device(133, "e4:17", "wireless")
	leftMouse, nextMouse = device(134, "usb-2.1/spinner", "mouse"), device(135, "usb-2.2/spinner", "mouse")
)

// cabinet feeds a seating as kiosk.Run does.
type cabinet struct {
	Seating
	plan   Plan
	there  []inputdev.Device
	inGame bool
	latch  *input.Latch
}

func boot(players int, there ...inputdev.Device) *cabinet {
	c := &cabinet{plan: Plan{Needs: Needs{Players: players, Analog: true}, Switches: input.DefaultMap(), Spinners: DefaultSpinners()}, latch: input.NewLatch(nil)}
	c.plug(there...)
	return c
}

func (c *cabinet) arrange() {
	c.Arrange(c.plan, c.inGame)
	c.latch.Remap(c.plan.Map(c.Devices()))
}

func (c *cabinet) note(e input.Event) {
	if c.Note(c.there, e) {
		c.arrange()
	}
}

func (c *cabinet) plug(devices ...inputdev.Device) {
	c.there = slices.Concat(c.there, devices)
	c.note(input.Event{})
}

func (c *cabinet) unplug(d inputdev.Device) {
	c.there = slices.DeleteFunc(slices.Clone(c.there), func(other inputdev.Device) bool { return other == d })
	c.note(input.Event{})
}

func (c *cabinet) play(inGame bool) {
	c.inGame = inGame
	c.arrange()
}

// press returns the seat that a device's first button works.
func (c *cabinet) press(d inputdev.Device) input.Seat {
	button := input.Switch{Source: d.Source, Code: btnTrigger}
	c.note(input.Event{Switch: button, Down: true})
	return c.plan.Map(c.Devices())[button].Seat()
}

func (c *cabinet) expect(t *testing.T, want string, pressed ...inputdev.Device) {
	t.Helper()
	var got []input.Seat
	for _, d := range pressed {
		got = append(got, c.press(d))
	}
	if fmt.Sprint(got) != "["+want+"]" {
		t.Errorf("they work %v, want %s", got, want)
	}
}

func TestAKeyboardsIdleJoystickMovesNobody(t *testing.T) {
	c := boot(2, leftTwin, rightTwin)
	c.expect(t, "P1 P2", leftTwin, rightTwin)
	c.plug(idleNode)
	c.expect(t, "P1 P2", leftTwin, rightTwin)
	boot(2, idleNode, leftTwin, rightTwin).expect(t, "P2 P1", rightTwin, leftTwin)
	boot(2, idleNode, rightTwin).expect(t, "P1", rightTwin)
}

func TestASecondWirelessPadTakesTheNextSeat(t *testing.T) {
	c := boot(2, highPad)
	c.expect(t, "P1", highPad)
	c.plug(lowPad)
	c.expect(t, "P1 P2 P1", highPad, lowPad, highPad)
	boot(2, lowPad, highPad).expect(t, "P1 P2 P1", highPad, lowPad, highPad)
}

func TestATwinThatIsNeverPressedLeavesALaterSeatFree(t *testing.T) {
	boot(2, leftTwin, rightTwin, lowPad).expect(t, "P1 P2", leftTwin, lowPad)
}

func TestUnlikeEncodersSitByPortOnceBothArePressedButNotInAGame(t *testing.T) {
	c := boot(2, otherEncoder, rightTwin)
	c.expect(t, "P1", rightTwin)
	c.play(true)
	c.expect(t, "P2 P1", otherEncoder, rightTwin)
	c.play(false)
	c.expect(t, "P1 P2", otherEncoder, rightTwin)

	visited := boot(2, rightTwin)
	visited.expect(t, "P1", rightTwin)
	visited.plug(otherEncoder)
	visited.expect(t, "P2 P1", otherEncoder, rightTwin)
}

func TestInAGameASeatWaitsForItsPadWhileAnotherIsFree(t *testing.T) {
	for _, c := range []struct {
		players int
		endless bool
		want    string
	}{{4, false, "P2 P3 P1"}, {2, false, "P2 P1 P1"}, {4, true, "P2 P1 P3"}} {
		cabinet := boot(c.players, highPad, lowPad)
		cabinet.plan.Endless = c.endless
		cabinet.expect(t, "P1 P2", highPad, lowPad)
		cabinet.play(true)
		cabinet.unplug(highPad)
		cabinet.unplug(lowPad)
		cabinet.plug(lowPad, otherEncoder)
		cabinet.press(otherEncoder)
		cabinet.plug(highPad)
		cabinet.expect(t, c.want, lowPad, otherEncoder, highPad)
	}
}

func TestAMovedPlugsKeysPassOverAnIdleJoystick(t *testing.T) {
	c := boot(2)
	c.plan.Ports[1], c.plan.Keys = "usb-9", []Key{{Code: btnTrigger, Port: "usb-9", Button: input.P2 + input.B}}
	c.plug(idleNode, rightTwin)
	c.expect(t, "P2", rightTwin)
}

func TestSeatsHoldWhateverIsPluggedPressedAndUnplugged(t *testing.T) {
	all := []inputdev.Device{idleNode, leftTwin, rightTwin, device(140, "usb-1.5", "encoder"), otherEncoder, lowPad, highPad}
	for seed := range uint64(150) {
		r := rand.New(rand.NewPCG(seed, 28))
		c, pressed, fixed := boot(2+r.IntN(3)), map[inputdev.Device]bool{}, map[inputdev.Device]input.Seat{}
		for step := range 60 {
			switch d, there := all[r.IntN(len(all))], c.there; {
			case r.IntN(10) == 0:
				c.play(!c.inGame)
				clear(fixed)
			case !slices.Contains(there, d):
				c.plug(d)
			case r.IntN(3) == 0:
				c.unplug(d)
				delete(fixed, d)
				pressed[d] = pressed[d] && c.inGame
			case d != idleNode:
				c.press(d)
				pressed[d] = true
			}
			if !c.inGame {
				maps.DeleteFunc(pressed, func(d inputdev.Device, _ bool) bool { return !slices.Contains(c.there, d) })
			}
			if err := c.check(pressed, fixed); err != nil {
				t.Fatalf("seed %d, step %d: %v", seed, step, err)
			}
		}
	}
}

// check also notes in fixed the seat of each device that is in use in this game.
func (c *cabinet) check(pressed map[inputdev.Device]bool, fixed map[inputdev.Device]input.Seat) error {
	devices, taken, waiting := c.Devices(), map[input.Seat]bool{}, false
	for i, d := range devices {
		if seat, has := fixed[d.Device]; has && seat != d.Seat {
			return fmt.Errorf("%s went from %v to %v in a game", d.Port, seat, d.Seat)
		}
		if c.inGame && pressed[d.Device] {
			fixed[d.Device] = d.Seat
		}
		waiting = waiting || pressed[d.Device] && !d.Seated
		if !d.Seated {
			continue
		}
		if taken[d.Seat] || int(d.Seat) >= c.plan.Players {
			return fmt.Errorf("%s has %v, which is not free", d.Port, d.Seat)
		}
		taken[d.Seat] = true
		if err := c.checkTwins(d, devices[i+1:], pressed); err != nil {
			return err
		}
	}
	if !c.inGame && (waiting && len(taken) < c.plan.Players || slices.ContainsFunc(devices, func(d Device) bool { return int(d.Seat) >= max(len(taken), 1) })) {
		return fmt.Errorf("a seat is left empty between games: %v", taken)
	}
	return nil
}

// checkTwins takes a device that has a seat, and those in later ports.
func (c *cabinet) checkTwins(d Device, later []Device, pressed map[inputdev.Device]bool) error {
	twins := only(later, d.isTwinOf)
	isTwin := d.Model == leftTwin.Model
	if !pressed[d.Device] && (!isTwin || !c.inGame && !slices.ContainsFunc(twins, func(twin Device) bool { return pressed[twin.Device] })) {
		return fmt.Errorf("%s has %v, and was never pressed", d.Port, d.Seat)
	}
	if !c.inGame && slices.ContainsFunc(twins, func(twin Device) bool { return twin.Seated && twin.Seat < d.Seat }) {
		return fmt.Errorf("%s has changed sides with a twin", d.Port)
	}
	return nil
}

// turn returns each seat's spin after a device has turned so many single counts one way.
func (c *cabinet) turn(d inputdev.Device, way input.Code, counts int) (spins [input.Seats]image.Point) {
	e := input.Event{Switch: input.Switch{Source: d.Source, Code: way}, Motion: input.Spun, Amount: 1}
	for range counts {
		c.note(e)
		c.latch.Feed(c.Adjust(e))
	}
	for seat, p := range c.latch.Tick(0).BySeat() {
		spins[seat] = p.Spin
	}
	return spins
}

func TestEachSpinnerHasItsSeatSpeedDirectionAndAxis(t *testing.T) {
	type spins = [input.Seats]image.Point
	port := nextMouse.Port
	for name, c := range map[string]struct {
		set  []Spinner
		way  input.Code
		want spins
	}{
		"the later twin, by default": {nil, input.SpinRight, spins{1: {200, 0}}},
		"a trackball's Y":            {nil, input.SpinUp, spins{1: {0, -200}}},
		"slow, for player three":     {[]Spinner{{Port: port, Seat: 2, Speed: 15}}, input.SpinLeft, spins{2: {-30, 0}}},
		"fast and reversed":          {[]Spinner{{Port: port, Speed: 250, Direction: Reversed}}, input.SpinRight, spins{{-500, 0}}},
		"only Y reversed":            {[]Spinner{{Port: port, Direction: ReverseY}}, input.SpinRight, spins{{200, 0}}},
		"a seat that is not there":   {[]Spinner{{Port: port, Seat: 3}}, input.SpinRight, spins{{200, 0}}},
		"two on one plug":            {[]Spinner{{Port: port, Axis: XAxis, Speed: 50}, {Port: port, Seat: 1, Axis: YAxis}}, input.SpinDown, spins{1: {200, 0}}},
		"an axis that is not read":   {[]Spinner{{Port: port, Axis: XAxis}}, input.SpinDown, spins{}},
	} {
		cabinet := boot(3)
		copy(cabinet.plan.Spinners[:], c.set)
		cabinet.plug(leftMouse, nextMouse)
		if got := cabinet.turn(nextMouse, c.way, 200); got != c.want {
			t.Errorf("%s: %v", name, got)
		}
	}
}

func TestAMousesButtonsPlayOnlyInAnAnalogueGame(t *testing.T) {
	for _, analog := range []bool{false, true} {
		c, click := boot(2), input.Switch{Source: nextMouse.Source, Code: btnMouse}
		c.plan.Analog = analog
		c.plug(leftMouse, nextMouse)
		c.note(input.Event{Switch: click, Down: true})
		if b, works := c.plan.Map(c.Devices())[click]; works != analog || works && b != input.P2+input.A {
			t.Errorf("with Analog %t it works %v (%t)", analog, b, works)
		}
	}
}

func TestAJoystickThatWasNeverPressedTiltsNobody(t *testing.T) {
	c := boot(1, idleNode)
	drift := input.Event{Switch: input.Switch{Source: idleNode.Source, Code: input.PadLeft}, Motion: input.Tilted, Amount: 9}
	before := c.Adjust(drift).Amount
	if c.press(idleNode); before != 0 || c.Adjust(drift) != drift {
		t.Errorf("its tilt is %d, and after a press %d", before, c.Adjust(drift).Amount)
	}
}
