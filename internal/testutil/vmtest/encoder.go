//go:build vm

package vmtest

import (
	"fmt"
	"strings"

	"github.com/kiosk/kiosk/input"
)

// Encoder is an encoder, a pad or a spinner, by the number of its USB port. It lasts until the test ends or the power goes.
type Encoder int

// Model is a kind of [Encoder]: its bus, and then its keys, as the guest's shell spells them.
type Model string

// The models.
const (
	ZeroDelay    Model = "3 $(seq 288 299)"
	ConsoleStick Model = "3 $(seq 304 317)"
	WirelessPad  Model = "3 304 305 307 308 $(seq 314 318) $(seq 704 707)"
	PlainPad     Model = "3 $(seq 256 263)"
	GamePad      Model = "3 304 305 307 308 310 311 $(seq 314 318)"
	Spinner      Model = "3 272 273"
	HDMIRemote   Model = "30 28 103 105 106 108"
)

// PlugEncoder plugs one in, and waits until the game has opened it.
func (c *Cabinet) PlugEncoder(e Encoder, model Model) {
	c.t.Helper()
	open := func() int {
		return strings.Count(c.Sh("ls -l /proc/"+c.Property("MainPID")+"/fd/ 2>&1 || true"), "/dev/input/event")
	}
	before := open()
	c.Sh(fmt.Sprint("modprobe uinput; rm -f /run/encoder", e))
	c.Spawn(fmt.Sprint("encoder", e), fmt.Sprintf("%s usb-test-1.%d /run/encoder%[2]d %s", GuestProgram(c.t, "encoder"), e, model))
	c.Wait("the game to open the encoder", func() bool {
		_, ready := c.Try(fmt.Sprint("test -p /run/encoder", e))
		return ready && open() > before
	})
}

// SetButton moves one of an encoder's buttons down or up.
func (c *Cabinet) SetButton(e Encoder, code input.Code, down bool) {
	c.t.Helper()
	value := 0
	if down {
		value = 1
	}
	c.Sh(fmt.Sprintf("echo 1 %d %d >/run/encoder%d", code, value, e))
	c.WaitFrames(tapFrames)
}

// TapOn is [Cabinet.Tap] for an encoder's buttons.
func (c *Cabinet) TapOn(e Encoder, codes ...input.Code) {
	c.t.Helper()
	for _, code := range codes {
		c.SetButton(e, code, true)
		c.SetButton(e, code, false)
	}
}

// CoinOn closes a button for a coin's width. The guest times it, since a few of its frames may take too long.
func (c *Cabinet) CoinOn(e Encoder, code input.Code) {
	c.t.Helper()
	c.Sh(fmt.Sprintf("chrt -f 50 sh -c 'exec >/run/encoder%d; echo 1 %d 1; sleep 0.1; echo 1 %[2]d 0'", e, code))
	c.WaitFrames(tapFrames)
}

// MoveAxis gives one of an encoder's axes each value in turn.
func (c *Cabinet) MoveAxis(e Encoder, axis int, values ...int) {
	c.t.Helper()
	for _, value := range values {
		c.Sh(fmt.Sprintf("echo 3 %d %d >/run/encoder%d", axis, value, e))
		c.WaitFrames(tapFrames)
	}
}

// Spin turns a spinner by so many counts, in each of so many reports.
func (c *Cabinet) Spin(e Encoder, counts, reports int) {
	c.t.Helper()
	c.Sh(fmt.Sprintf("yes '2 0 %d' | head -n %d >/run/encoder%d", counts, reports, e))
	c.WaitFrames(tapFrames)
}
