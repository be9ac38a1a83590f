//go:build vm

package vmtest

import (
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/kiosk/kiosk/input"
)

// wired is the button on each line of the board's GPIO chip. There are only
// eight lines, so Start's pin is missing, and A starts games.
var wired = []input.Button{input.Up, input.Down, input.Left, input.Right, input.A, input.B, input.Coin, input.Service}

// pins returns the BCM number of each line: the manual's default wiring.
func pins() []input.Code { return []input.Code{17, 27, 22, 23, 24, 25, 6, 16} }

// tapFrames outlasts the debounce, and is well short of any auto-repeat.
const tapFrames = 3

const coinWidth = 20 * time.Millisecond

// Press closes the switch on a button's default pin.
func (c *Cabinet) Press(b input.Button) { c.t.Helper(); c.setLine(b, 0) }

// Release opens it.
func (c *Cabinet) Release(b input.Button) { c.t.Helper(); c.setLine(b, 1) }

// Tap presses and releases each button in turn, at the pace of the game's own
// frames. The game must be on the screen.
func (c *Cabinet) Tap(buttons ...input.Button) {
	c.t.Helper()
	for _, b := range buttons {
		if c.timed {
			c.pulseHeader(b, tapFrames*Refresh)
			continue
		}
		c.Press(b)
		c.WaitFrames(tapFrames)
		c.Release(b)
		c.WaitFrames(tapFrames)
	}
}

// WaitButtons waits until the game has taken its GPIO lines, which it does in
// the background. The coin line is the last.
func (c *Cabinet) WaitButtons() {
	c.t.Helper()
	c.WaitUntil("the game to take its GPIO lines", `gpioinfo | grep -E '"GPIO6".*(\[used|consumer=)'`) // as libgpiod 1 and 2 say it
}

// Coin sends a 20 ms pulse down the coin line, and the gap after it. These two
// sleeps are the signal itself; a busy host can only lengthen them.
func (c *Cabinet) Coin() {
	c.t.Helper()
	if c.power.header != "" {
		c.pulseHeader(input.Coin, coinWidth)
		return
	}
	c.Pulse(input.Coin, true)
}

// Pulse closes a switch of the board's own chip for a coin's width and then opens it, or the other way round.
func (c *Cabinet) Pulse(b input.Button, closing bool) {
	c.t.Helper()
	levels := []int{0, 1}
	if !closing {
		slices.Reverse(levels)
	}
	for _, level := range levels {
		c.setLine(b, level)
		c.settle()
		time.Sleep(coinWidth)
	}
}

// settle returns once the guest's kernel has stamped and read the last edge.
// It does both ahead of any process, so an answer from the shell is the proof.
func (c *Cabinet) settle() {
	c.write(c.power.shell, "echo")
	c.read(c.power.shell)
}

func (c *Cabinet) openSwitches() {
	for _, b := range wired {
		c.Release(b)
	}
}

func (c *Cabinet) setLine(b input.Button, level int) {
	c.t.Helper()
	if c.power.header != "" {
		c.Sh(c.pullHeader(b, level))
		return
	}
	line := slices.Index(wired, b)
	if line < 0 {
		c.t.Fatalf("%v has no GPIO line in the virtual cabinet", b)
	}
	c.write(c.power.wires, fmt.Sprintf("set_irq_in %s unnamed-gpio-in %d %d", c.power.gpioChip, line, level))
	if reply := c.read(c.power.wires); reply != "OK" {
		c.t.Fatalf("moving GPIO line %d: %s", line, reply)
	}
}

func (c *Cabinet) findGPIOChip() {
	const parent = "/machine/unattached"
	var children []struct{ Name, Type string }
	c.must(json.Unmarshal(c.command("qom-list", object{"path": parent}), &children))
	for _, child := range children {
		if child.Type == "child<pl061>" {
			c.power.gpioChip = parent + "/" + child.Name
			return
		}
	}
	c.t.Fatal("the board has no PL061 GPIO chip")
}

// PlugKeyboard plugs in a USB keyboard, and waits until the game has taken it.
// A test may do so once, and must pull it out again.
func (c *Cabinet) PlugKeyboard() { c.t.Helper(); c.PlugKeyboardUntil("reading keyboards") }

// PlugKeyboardUntil waits for something else in the log.
func (c *Cabinet) PlugKeyboardUntil(pattern string) {
	c.t.Helper()
	c.command("device_add", object{"driver": "usb-kbd", "id": "keyboard"})
	c.WaitLog(pattern)
}

// PullKeyboard pulls its plug with no warning, and waits for the kernel to notice.
func (c *Cabinet) PullKeyboard() {
	c.t.Helper()
	c.command("device_del", object{"id": "keyboard"})
	c.WaitUntil("the keyboard to go", "! grep -q Keyboard /proc/bus/input/devices")
}

// Key is a key by QEMU's name for it, such as "z", "ret" or "left".
type Key string

// SetKeys moves keys of the keyboard down or up.
func (c *Cabinet) SetKeys(down bool, keys ...Key) {
	c.t.Helper()
	for _, key := range keys {
		event := object{"type": "key", "data": object{"down": down, "key": object{"type": "qcode", "data": key}}}
		c.command("input-send-event", object{"events": []object{event}})
	}
}

// Type is [Cabinet.Tap] for keys.
func (c *Cabinet) Type(keys ...Key) {
	c.t.Helper()
	for _, key := range keys {
		c.SetKeys(true, key)
		c.WaitFrames(tapFrames)
		c.SetKeys(false, key)
		c.WaitFrames(tapFrames)
	}
}
