//go:build vm

// Package vmtest is a virtual cabinet: an arm64 Debian under QEMU with a screen,
// GPIO buttons, a USB socket and a sound card, and the real package installed.
//
// A scenario is a test that begins with [Start]:
//
//	c := vmtest.Start(t, "[cabinet]\nfree_play = false")
//	c.Coin()
//	c.WaitStatus("1 credit")
//
// Methods fail the test rather than return errors. Nothing waits for a fixed
// time, since the guest runs in slow motion on a busy host: it proves
// behaviour, never timing. Only a [Timed] cabinet has a clock to measure by.
package vmtest

import (
	"flag"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"
)

var waitLimit = flag.Duration("wait-limit", 5*time.Minute, "the longest that any one wait may take")

// Cabinet is one virtual machine, lent to one test at a time.
type Cabinet struct {
	t     *testing.T
	dir   string // its disks and logs
	power *qemu  // nil while it is off
	// Program names the game that the methods ask about: its service and its state folder.
	Program string
	// Cmdline is added to the kernel's arguments from the next boot, as cmdline.txt is on a Pi.
	Cmdline string

	system         system
	flashed        string // the image on its one card, if it has that and not two disks
	timed          bool   // its clock counts instructions
	firmwareScreen bool
	stick          bool // the USB stick is in
}

// Booting is the slow part, so cabinets that pass a test serve the next.
var spare struct {
	sync.Mutex
	cabinets []*Cabinet
}

// Start returns a cabinet whose game has just started for the first time, with
// the given kiosk.toml, and has its screen and buttons. It makes the test
// parallel.
func Start(t *testing.T, settings string) *Cabinet {
	t.Helper()
	c := Installed(t)
	c.Configure(settings)
	c.StartGame()
	c.WaitButtons()
	return c
}

// Installed returns a cabinet that has the package, but no running game and no
// saves. It makes the test parallel. A test that changes more than
// [Cabinet.reset] puts back must undo that itself.
func Installed(t *testing.T) *Cabinet {
	t.Helper()
	t.Parallel()
	c := borrow()
	if c == nil {
		c = newCabinet(t)
	}
	c.t = t
	t.Cleanup(c.giveBack)
	if c.power == nil {
		c.Boot()
		c.Install(Release)
		c.reset()
	}
	return c
}

// Clean returns a cabinet of its own that has booted plain Debian and has never
// seen the package. It makes the test parallel.
func Clean(t *testing.T, options ...Option) *Cabinet {
	t.Helper()
	t.Parallel()
	c := newCabinet(t, options...)
	t.Cleanup(c.discard)
	c.Boot()
	return c
}

// An Option makes a [Clean] cabinet differ from the usual one.
type Option func(*Cabinet)

// KernelArgs sets [Cabinet.Cmdline] for the first boot.
func KernelArgs(args string) Option { return func(c *Cabinet) { c.Cmdline = args } }

func configured(options []Option) *Cabinet {
	c := &Cabinet{Program: program, system: usualSystem}
	for _, option := range options {
		option(c)
	}
	return c
}

func newCabinet(t *testing.T, options ...Option) *Cabinet {
	t.Helper()
	c := configured(options)
	dir, err := os.MkdirTemp(work, "cabinet") //nolint:usetesting // a cabinet outlives the test that made it
	c.t, c.dir = t, dir
	c.must(err)
	c.makeDisks()
	c.makeDeviceTree()
	return c
}

func borrow() *Cabinet {
	spare.Lock()
	defer spare.Unlock()
	if len(spare.cabinets) == 0 {
		return nil
	}
	c := spare.cabinets[0]
	spare.cabinets = spare.cabinets[1:]
	return c
}

func (c *Cabinet) giveBack() {
	if c.t.Failed() {
		c.discard()
		return
	}
	c.reset()
	spare.Lock()
	defer spare.Unlock()
	spare.cabinets = append(spare.cabinets, c)
}

// reset stops the game and whatever [Cabinet.Spawn] started, opens every
// switch, and removes saves, settings, logs and overrides of the unit.
func (c *Cabinet) reset() {
	c.Sh(`systemctl stop 'spawned-*'
		systemctl stop kiosk kiosk-update kiosk-launch.socket getty@tty1
		rm -rf /var/lib/kiosk /var/lib/kiosk-guests /var/cache/kiosk /boot/firmware/*
		echo detect >` + connector)
	c.openSwitches()
	c.power.logStart = c.Sh("journalctl -q -n 0 --show-cursor | sed 's/^-- cursor: //'")
}

// discard switches off, first keeping the evidence if the test has failed.
func (c *Cabinet) discard() {
	if c.power == nil {
		return
	}
	defer c.CutPower()
	if c.t.Failed() {
		console, _ := os.ReadFile(c.path("console.log"))
		c.t.Logf("the console ends:\n%s", console[max(len(console)-1500, 0):])
		c.Keep("failed", c.Screenshot())
		if c.power.greeted {
			c.t.Logf("the journal ends:\n%s", c.Sh("journalctl -q -o short-monotonic -n 30"))
		}
	}
}

// Wait asks until the condition holds, and fails the test if it never does.
func (c *Cabinet) Wait(what string, condition func() bool) {
	c.t.Helper()
	// Asking takes the guest's only core, so the game gets as long in between.
	for start, asked := time.Now(), time.Now(); !condition(); asked = time.Now() {
		if time.Since(start) > *waitLimit {
			c.t.Fatalf("gave up waiting for %s", what)
		}
		time.Sleep(time.Millisecond + min(time.Since(asked), time.Second))
	}
}

// WaitUntil is [Cabinet.Wait] for a script that succeeds in the guest.
func (c *Cabinet) WaitUntil(what, script string) {
	c.t.Helper()
	c.Wait(what, func() bool {
		_, ok := c.Try(script)
		return ok
	})
}

func (c *Cabinet) must(err error) {
	c.t.Helper()
	if err != nil {
		c.t.Fatal(err)
	}
}

func (c *Cabinet) path(name string) string { return filepath.Join(c.dir, name) }
