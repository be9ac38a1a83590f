//go:build vm

package vmtest_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/testutil/vmtest"
)

// host starts a cabinet whose first game is a script named bad.
func host(t *testing.T, game, cabinet string, options ...vmtest.Option) *vmtest.Cabinet {
	t.Helper()
	c := vmtest.Clean(t, options...)
	c.Install(vmtest.Release)
	c.PutScript("bad", game, "")
	c.Configure(hosting + "[cabinet]\ngame_order = bad\n" + cabinet)
	c.StartGame()
	c.WaitButtons()
	return c
}

// A misdeed is one go at that script.
type misdeed struct {
	name, script string
	before       func(*vmtest.Cabinet)
	during       func(*vmtest.Cabinet) // once the script runs
	coins        int                   // that during puts in
	returned     bool
	logged       string
}

func holdStart(c *vmtest.Cabinet) {
	c.Press(startLine)
	c.WaitStatus("attract mode")
	c.Release(startLine)
}

// expectEach checks that each ends with the chooser back, the books right and nothing left.
func expectEach(t *testing.T, c *vmtest.Cabinet, game string, misdeeds ...misdeed) {
	t.Helper()
	var coins, returned int
	for i, m := range misdeeds {
		t.Log(m.name)
		if c.PutScript("bad", game, m.script); m.before != nil {
			m.before(c)
		}
		if c.Buy("bad"); m.during != nil {
			waitHandover(c)
			m.during(c)
		}
		if coins += 1 + m.coins; m.returned {
			returned++
		}
		r := waitPlays(c, "bad", i+1)
		c.Keep(m.name, c.WaitText("choose a game"))
		c.WaitLog(m.logged)
		if a := r.Audits; a.Coins != coins || a.Refunds != returned || r.Credits != coins+returned-(i+1) {
			t.Fatalf("after %s there are %d credits and %+v; want %d coins and %d returned", m.name, r.Credits, a, coins, returned)
		}
		c.InHome("bad", "nothing")
		if left := c.Sh(`stat -c %U /proc/[0-9]* 2>/dev/null | grep kiosk_ || true; grep Cabinet /proc/bus/input/devices || true
			losetup; systemctl --failed -q; systemctl show -P NRestarts kiosk`); left != "0" {
			t.Fatalf("after %s there is left:\n%s\nThe log is:\n%s", m.name, left, c.Log())
		}
	}
}

const eat = `exec perl -e 'my @all; push @all, "x" x (8 << 20) while 1'`

func TestSlowGuestsThatMisbehave(t *testing.T) {
	const game = "idle_seconds = 3600"
	c := host(t, game, "")
	free := func() int { return decode[int](t, c.Sh("df -m --output=avail /var | tail -n 1")) }
	before, full := free(), 0
	expectEach(t, c, game,
		misdeed{name: "crash", script: "echo last words; kill -SEGV $$", returned: true, logged: `signal 11" output="last words"`},
		misdeed{name: "late crash", script: "sleep 20; exit 7", logged: "status 7"},
		misdeed{name: "hang", script: "trap '' TERM HUP INT; while :; do :; done", coins: 5, during: func(c *vmtest.Cabinet) {
			insert(c, 5)
			holdStart(c)
		}},
		misdeed{name: "stopped", script: "sleep 3; kill -STOP $$", during: holdStart},
		misdeed{name: "daemon", script: `setsid sh -c 'trap "" TERM; sleep 9999 & sleep 9999' & sleep 1`},
		misdeed{name: "fork", script: `trap '' TERM; exec perl -e 'while (1) { defined fork or sleep 1 }'`, coins: 2, during: func(c *vmtest.Cabinet) {
			c.WaitUntil("the limit", "test $(systemctl show -P TasksCurrent kiosk-guest@bad) = 256")
			insert(c, 2)
			holdStart(c)
		}},
		misdeed{name: "flood", script: "yes & exec cat /dev/zero >&2", coins: 3, during: func(c *vmtest.Cabinet) {
			insert(c, 3)
			holdStart(c)
		}},
		misdeed{name: "full home", script: "! cat /dev/zero >$HOME/all && ! cat /dev/zero >/tmp/all"},
		misdeed{name: "memory", script: "sleep 15; " + eat, logged: "it ran out of memory", during: func(*vmtest.Cabinet) { full = before - free() }},
		misdeed{name: "no room", script: "true", returned: true, logged: "the card has no room", before: func(c *vmtest.Cabinet) {
			c.Sh(fmt.Sprint("fallocate -l ", free()-200, "M /var/filler"))
		}},
		misdeed{name: "pulled screen", script: "sleep 9999", coins: 1, returned: true, before: func(c *vmtest.Cabinet) { c.Sh("rm /var/filler") }, during: func(c *vmtest.Cabinet) {
			c.PullScreen()
			c.WaitStatus("waiting for a screen")
			c.Coin()
			c.PlugScreen()
		}},
		misdeed{name: "service", script: "sleep 9999", returned: true, during: func(c *vmtest.Cabinet) {
			c.Press(input.Service)
			c.WaitStatus("operator menu.*; screen ")
			c.Release(input.Service)
			c.StartGame() // with no B, there is no other way out
			c.WaitButtons()
		}},
		misdeed{name: "restart", script: "sleep 9999", returned: true, during: func(c *vmtest.Cabinet) {
			c.StartGame()
			c.WaitButtons()
		}},
		misdeed{name: "power cut", script: "rm $HOME/all; echo kept >$HOME/file; sync; sleep 9999", coins: 2, returned: true, during: func(c *vmtest.Cabinet) {
			credits := c.Saved().Credits
			insert(c, 2)
			waitCredits(c, credits+2)
			c.WaitUntil("its file", "test -s /run/kiosk-guest/home/file && pidof sleep")
			c.WaitUntil("the card to get its room back", "test $(du -m /var/lib/kiosk-guests/bad.img | cut -f 1) -lt 32")
			// This is how a cut leaves a home between a deletion and its discard.
			c.Sh("cd /run/kiosk-guest/home; mount -o remount,nodiscard .; head -c 48M /dev/zero >gone; sync; rm gone; sync")
			c.CutPower()
			c.Boot()
			c.WaitButtons()
		}},
		misdeed{name: "after the cut", script: "grep -x kept $HOME/file"},
	)
	if used := before - free(); full < 100 || full > 128+16 || used > 32 {
		t.Errorf("a full home takes %d MB of the card, and an empty one %d", full, used)
	}
	if size := len(c.StateFile("log.txt")); size > 64<<10 {
		t.Errorf("the log has %d bytes", size)
	}
}

// A Pi's kernel has the memory controller off, unless cmdline.txt turns it on.
func TestSlowAGuestThatEatsMemoryWithNoController(t *testing.T) {
	c := host(t, "", "", vmtest.KernelArgs("cgroup_disable=memory"))
	expectEach(t, c, "",
		misdeed{name: "memory", script: "sleep 15; " + eat, logged: "Out of memory"},
		misdeed{name: "left alone", script: "sleep 9999"})
	if kills := c.Sh("grep oom_kill /proc/vmstat"); kills != "oom_kill 0" {
		t.Errorf("the whole machine ran out: %s", kills)
	}
}

// listen notes the type, code and value of each event that a guest gets.
const listen = `for node in /sys/class/input/event*; do
	[ ! -r /dev/input/${node##*/} ] || perl -e '$| = 1; open D, shift; while (sysread D, $e, 24) { @e = unpack "x16 S S l", $e; print "@e\n" if $e[0] }' \
		/dev/input/${node##*/} >$HOME/$(sed 's,.*/,,' $node/device/phys) &
done; sleep 3; touch $HOME/ready; wait`

func TestSlowWhatAGuestGetsOfTheControls(t *testing.T) {
	const game = "players = 2\nidle_seconds = 3600\n[keys]\nup = ctrl\ndown = alt\nleft = f2\nright = delete\n[keys.p2]\nc = mouseleft"
	c := host(t, game, "[input]\nplayers = 2")
	const first, second, spinner vmtest.Encoder = 1, 2, 3
	c.PlugEncoder(first, vmtest.ZeroDelay)
	c.PlugEncoder(second, vmtest.ZeroDelay)
	c.PlugEncoder(spinner, vmtest.Spinner)
	send := func(e vmtest.Encoder, events ...string) {
		for _, event := range events {
			c.Sh(fmt.Sprintf("echo %s >/run/encoder%d; sleep 0.2", event, e))
		}
	}
	expectEach(t, c, game, misdeed{name: "listening", script: listen, coins: 2, during: func(c *vmtest.Cabinet) {
		c.WaitUntil("it to listen", "test -e /run/kiosk-guest/home/ready")
		c.Coin()
		c.Sh("chrt -f 50 sh -c 'exec >/run/encoder1; echo 1 296 1; sleep 0.1; echo 1 296 0'") // Select is a coin
		send(second, "1 290 1", "1 290 0", "1 293 1", "1 293 0")
		send(spinner, "2 0 7")
		for _, mix := range [][]input.Button{{input.Up, input.Down, input.Left}, {input.Up, input.Down, input.Right}} { // Ctrl-Alt-F2 and Ctrl-Alt-Del
			for _, move := range []func(input.Button){c.Press, c.Release} {
				for _, b := range mix {
					move(b)
					c.Sh("sleep 0.1")
				}
			}
		}
		if got := c.Sh("cat /sys/class/tty/tty0/active; systemctl list-jobs --no-legend | grep -v kiosk-guest || true"); got != "tty1" {
			t.Errorf("the console and the jobs are:\n%s", got)
		}
		holdStart(c)
	}})
	got := map[string][]string{}
	for _, device := range []string{"P1", "P2", "keyboard", "mouse"} {
		got[device] = strings.Split(c.InHome("bad", device), "\n")
	}
	buttons := slices.DeleteFunc(slices.Clone(got["P1"]), func(event string) bool { return event[0] != '1' })
	keys := slices.DeleteFunc(got["keyboard"], func(event string) bool { return !strings.HasSuffix(event, " 1") })
	for _, check := range [][2]string{
		{strings.Join(got["P1"][:2], ","), "3 17 -1,3 1 -32767"},
		{strings.Join(buttons, ","), "1 315 1"},
		{strings.Join(got["P2"], ","), "1 307 1,1 307 0,1 311 1,1 311 0"},
		{strings.Join(keys, ","), "1 29 1,1 56 1,1 60 1,1 29 1,1 56 1,1 111 1"},
		{strings.Join(got["mouse"], ","), "1 272 1,1 272 0,2 0 7"},
	} {
		if check[0] != check[1] {
			t.Errorf("got the events %s, want %s", check[0], check[1])
		}
	}
}

func TestSlowAGuestPlaysAtTheOperatorsVolume(t *testing.T) {
	const script = `perl -e 'print pack "s*", map { $_ % 100 < 50 ? 32000 : -32000 } 1 .. 96000' | aplay -f S16_LE -r 48000 -c 1`
	c := host(t, "", "[audio]\nvolume = 50")
	c.WaitLog("playing sound")
	var from int
	expectEach(t, c, "", misdeed{name: "tone", script: "sleep 3; " + script, during: func(c *vmtest.Cabinet) { from = len(c.Recording()) }})
	level := map[int16]int{}
	for _, sample := range c.Recording()[from:] {
		level[sample]++
	}
	if heard := level[2*32000/4]; heard < vmtest.SampleRate/2 { // the recording adds the two channels
		t.Errorf("a quarter of the tone's level was heard for %d samples", heard)
	}
}

func TestSlowRelease2sUpdatePassesItsTrialUnderAGuest(t *testing.T) {
	c := onRelease2(t)
	c.Configure(hosting)
	c.PutScript("bad", "idle_seconds = 3600", "sleep 9999")
	setTrial(c, "60s")
	startAgain(c, onCard(vmtest.Package(t, vmtest.NextRelease)))
	waitTrial(c)
	c.Buy("bad")
	waitHandover(c)
	waitResult(c, "Version 1.0.1 is installed.")
	c.WaitStatus("; screen lent to a guest")
}
