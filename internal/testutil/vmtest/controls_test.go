//go:build vm

package vmtest_test

import (
	"testing"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/testutil/vmtest"
	"github.com/kiosk/kiosk/sim"
)

func TestLinesLowFromBoot(t *testing.T) {
	c := vmtest.Installed(t)
	c.Configure("[input.gpio]\nstart = 0")
	c.Sh("sync")
	c.CutPower()
	c.SwitchOn()
	c.Press(input.A)
	c.Press(input.Coin)
	c.Resume()

	waitPicture(c)
	c.Keep("stuck", c.WaitText("(GPIO24)"))
	c.Release(input.Coin)
	c.Release(input.A)
	c.WaitFrames(sim.Hz)
	if r := c.Saved(); r.Audits.Plays != 0 || r.Audits.Coins != 0 {
		t.Errorf("a closed switch counted: %+v", r.Audits)
	}
	c.Tap(input.A)
	c.WaitStatus("wave 1")
}

func TestKeyboardPulledWithAKeyDown(t *testing.T) {
	c := vmtest.Start(t, longTimers)
	c.PlugKeyboard()
	c.Type("ret")
	waitChoice(c, 1, sim.Turn)
	c.Type("z")
	waitChoice(c, 1, sim.River)
	c.SetKeys(true, "left")
	c.WaitFrames(10)
	c.PullKeyboard()
	c.WaitFrames(10)
	c.Tap(input.Service)

	var ever, last input.Buttons
	for _, held := range vmtest.Held(c.Replay(1), 0) {
		ever, last = ever|held, held
	}
	if !ever.Has(input.A) || !ever.Has(input.Left) || last != 0 {
		t.Errorf("the game saw %q, and ended with %q held; want A and left, and then nothing", ever, last)
	}
}

func pressChords(c *vmtest.Cabinet) {
	for _, chord := range [][]vmtest.Key{{"ctrl", "c"}, {"alt", "f2"}, {"ctrl", "alt", "delete"}} {
		c.SetKeys(true, chord...)
		c.WaitFrames(5)
		c.SetKeys(false, chord...)
		c.WaitFrames(5)
	}
}

func expectQuietConsole(t *testing.T, c *vmtest.Cabinet) {
	t.Helper()
	if got := c.Sh("cat /run/typed /sys/class/tty/tty0/active; systemctl list-jobs -q"); got != "tty1" {
		t.Errorf("keys reached the console: %q", got)
	}
}

func TestNoKeyReachesTheConsole(t *testing.T) {
	c := vmtest.Start(t, "")
	pid := c.Property("MainPID")
	c.PlugKeyboard()
	defer c.PullKeyboard()
	const listen = "-p StandardOutput=truncate:/run/typed cat /dev/tty1"
	c.Spawn("during", listen)
	c.Type("x", "5", "esc", "tab", "z", "ret")
	pressChords(c)
	c.WaitStatus("wave 1")
	sameProcess(t, c, pid)
	expectQuietConsole(t, c)

	// With the game gone, the same listener does hear them.
	c.Sh("systemctl stop spawned-during; systemctl stop kiosk")
	if result := c.Property("Result"); result != "success" { // as it is if closing the keyboard hangs
		t.Errorf("the stop ended in %s", result)
	}
	c.Spawn("after", listen)
	c.Wait("keys on the console", func() bool {
		c.SetKeys(true, "x", "ret")
		c.SetKeys(false, "x", "ret")
		return c.Sh("cat /run/typed") != ""
	})
}

const (
	setup      = "[cabinet]\nsetup = true\n"
	setupBegun = "Hold any control: leave with nothing changed"
)

func TestSetupLearnsSwappedWires(t *testing.T) {
	c := vmtest.Start(t, setup)
	c.Keep("setup", c.WaitText(setupBegun))
	c.Tap(input.Up, input.Down, input.Left, input.Right, input.B, input.A)
	c.Keep("half-learnt", c.WaitText("A, or wait"))
	c.WaitFrames(sim.Hz) // or the next would be taken for a double tap
	c.Tap(input.B)       // now A, which passes over Start
	c.Tap(input.Coin, input.Service)
	c.WaitSaved("the controls", func(r books.Record) bool { return len(r.Settings.Menu) > 0 })

	c.StartGame()
	c.WaitStatus("attract mode") // setup opens only once
	c.WaitButtons()
	c.Tap(input.B)
	c.WaitStatus("wave 1")
}

func TestSetupWithOnlyAKeyboard(t *testing.T) {
	c := vmtest.Installed(t)
	c.Configure(setup + "[input]\npreset = 'usb'")
	c.StartGame()
	c.WaitText(setupBegun)
	c.PlugKeyboard()
	defer c.PullKeyboard()
	keys := []vmtest.Key{"w", "s", "a", "d", "j", "k", "l", "c", "f2"}
	for _, key := range keys[:input.Service] {
		// USB can hold one key back until the next, so each waits for its answer.
		c.Type(key)
		c.WaitText("key " + string(key))
	}
	c.Type(keys[input.Service])
	saved := c.WaitSaved("the controls", func(r books.Record) bool { return len(r.Settings.Menu) > 0 })
	for b := range input.Service + 1 {
		if got := saved.Settings.Menu[settings.KeyID(b)].Value; got != string(keys[b]) {
			t.Fatalf("%v was learnt as %q, want %q; all: %v", b, got, keys[b], saved.Settings.Menu)
		}
	}
	c.Type("f2")
	c.WaitStatus("operator menu")
}
