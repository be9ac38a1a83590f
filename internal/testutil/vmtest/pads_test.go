//go:build vm

package vmtest_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/testutil/vmtest"
	"github.com/kiosk/kiosk/sim"
)

func TestSlowPadsOfEachLayout(t *testing.T) {
	const remote, stick, wireless, plain vmtest.Encoder = 1, 2, 3, 4
	c := vmtest.Start(t, paid+longTimers)
	c.PlugEncoder(remote, vmtest.HDMIRemote)
	if out, _ := c.Try("kiosk doctor"); !strings.Contains(out, "no keyboard, encoder or pad is plugged in") {
		t.Errorf("with only a television's remote:\n%s", out)
	}
	c.PlugEncoder(stick, vmtest.ConsoleStick)
	c.PlugEncoder(wireless, vmtest.WirelessPad)
	c.PlugEncoder(plain, vmtest.PlainPad)
	c.CoinOn(stick, 314) // a click of the stick
	c.CoinOn(stick, 312)
	waitCredits(c, 1)
	c.TapOn(stick, 313)
	waitChoice(c, 1, sim.Turn)

	// No axis has reported yet, and each of them reads as up or left.
	c.Tap(input.Up, input.Left)
	c.TapOn(wireless, 704, 705, 706, 707)
	c.MoveAxis(plain, 0, 128, 0, 128)
	c.TapOn(stick, 306, 305)
	waitChoice(c, 1, sim.River)
	c.TapOn(plain, 257, 256)
	waitChoice(c, 1, sim.Place)
	c.Tap(input.Service)

	var seen []string
	for _, held := range slices.Compact(vmtest.Held(c.Replay(1), 0)) {
		if held != 0 && !held.Has(input.Start) {
			seen = append(seen, held.String())
		}
	}
	if got := strings.Join(seen, " "); got != "up left left right up down left b a b a" || c.Saved().Audits.Coins != 1 {
		t.Errorf("the game saw %q, and the audits are %+v", got, c.Saved().Audits)
	}
}

func TestSlowLearningOneOfTwinEncoders(t *testing.T) {
	const ours, twin vmtest.Encoder = 2, 3
	c := vmtest.Start(t, paid+"setup = true")
	c.WaitText(setupBegun)
	c.PlugEncoder(ours, vmtest.ZeroDelay)
	c.PlugEncoder(twin, vmtest.ZeroDelay)
	c.MoveAxis(ours, 3, 128, 0, 128, 255, 128)
	c.MoveAxis(ours, 0, 128, 0, 128, 255, 128)
	c.TapOn(ours, 290, 291, 292, 288)
	c.Keep("learnt", c.WaitText("key axis3+"))
	c.TapOn(ours, 299)
	c.WaitStatus("attract mode")

	c.CoinOn(ours, 296)
	c.CoinOn(twin, 296)
	c.TapOn(twin, 299)
	c.CoinOn(ours, 288)
	c.WaitStatus(`attract mode; 1 credit;`)
	c.TapOn(ours, 299)
	c.WaitStatus(`operator menu; 1 credit;`)
	c.MoveAxis(ours, 3, 0, 128)
	c.WaitText("Stops the Pi safely.") // the last row, by way of Up
}

func TestSlowNormallyClosedAcceptor(t *testing.T) {
	c := vmtest.Installed(t)
	c.Press(input.Coin)
	c.Configure(paid)
	c.StartGame()
	c.WaitButtons()
	c.Menu("Controls", "Switch test")
	c.Keep("named", c.WaitText("(NC)"))

	c.Configure(paid + "[input]\ncoin_normally_closed = true")
	c.StartGame()
	c.WaitButtons()
	c.WaitFrames(5)
	for range 3 {
		c.Pulse(input.Coin, false)
	}
	waitCredits(c, 3)
	c.Tap(input.A)
	if r := c.WaitSaved("a game", func(r books.Record) bool { return r.InPlay > 0 }); r.Audits.Coins != 3 {
		t.Errorf("after three coins: %+v", r.Audits)
	}
}

func TestKeysBeforeTheGrabReachNothing(t *testing.T) {
	c := vmtest.Start(t, "")
	pid := c.Property("MainPID")
	c.Sh(`mkdir -p /run/udev/rules.d; echo 'SUBSYSTEM=="input", MODE="0600"' >/run/udev/rules.d/99-late.rules; udevadm control --reload`)
	defer c.Sh("rm /run/udev/rules.d/99-late.rules; udevadm control --reload")
	c.Spawn("listener", "-p StandardOutput=truncate:/run/typed cat /dev/tty1")
	c.PlugKeyboardUntil("no permission to use")
	defer c.PullKeyboard()
	c.Type("x", "ret")
	pressChords(c)
	sameProcess(t, c, pid)
	expectQuietConsole(t, c)
}
