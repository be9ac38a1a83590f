//go:build vm

package vmtest_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/kiosk/kiosk/internal/arcade/bench"
	"github.com/kiosk/kiosk/internal/testutil/vmtest"
)

// ranks lists the real-time priorities of the service's threads, and then of its children.
const ranks = `pid=$(systemctl show -P MainPID kiosk)
	cat /proc/$pid/task/*/stat $(for child in $(cat /proc/$pid/task/*/children); do echo /proc/$child/stat; done) |
		cut -d ' ' -f 40 | grep -v '^0' | sort | xargs`

func waitRealTime(c *vmtest.Cabinet) {
	c.Wait("the real-time threads", func() bool {
		got, _ := c.Try(ranks)
		return got == allRanks
	})
}

// The ranks of the frame loop, the buttons, the coin and the guard. The first three must be
// equal, or one can spin while it waits for another.
const allRanks = "1 1 1 2"

// overload makes the game's Update cost so much for five seconds, beside an ordinary process.
func overload(t *testing.T, c *vmtest.Cabinet, cost string) {
	t.Helper()
	const leftByRealTime = 5 // percent, by the kernel's own throttle
	// Ranks do not tell the frame loop from the buttons, but only it has run for over a second.
	const busyInRealTime = `awk '$14 > 100 && $40 > 0 { print "and the busy thread" }' /proc/$pid/task/*/stat`
	ticks, during, _ := strings.Cut(c.Sh(`echo `+cost+` >/run/hog
		chrt -f 50 sh -c 'chrt -o 0 nice -n 5 lamp-spin & sleep 5; cut -d " " -f 14 /proc/$!/stat; kill $!'
		`+ranks+"; "+busyInRealTime+"; echo 0 >/run/hog"), "\n")
	percent := decode[int](t, ticks) / 5
	t.Logf("with an Update of %s, an ordinary process got %d%% of the core", cost, percent)
	if percent < 2*leftByRealTime || strings.HasPrefix(during, "1 1 1") || strings.Contains(during, "busy") {
		t.Errorf("it starved the system, or kept real time: the ranks were %q", during)
	}
}

func TestSlowOverloadLeavesTheSystemUsable(t *testing.T) {
	c := vmtest.Timed(t)
	c.Sh("cp " + vmtest.GuestProgram(t, "hog") + " " + vmtest.GuestProgram(t, "lamp/spin") + ` /usr/local/bin
		mkdir /run/systemd/system/kiosk.service.d
		printf '[Service]\nExecStart=\nExecStart=hog\n' >/run/systemd/system/kiosk.service.d/hog.conf
		systemctl daemon-reload
		systemctl start kiosk`)
	waitRealTime(c)
	pid := c.Property("MainPID")
	if caps := c.Sh("grep CapEff /proc/" + pid + "/status"); caps != "CapEff:\t0000000000000000" {
		t.Error(caps)
	}

	for _, cost := range []string{"15ms", "30ms"} { // too short for the guard to see, and not
		overload(t, c, cost)
		waitRealTime(c)
	}
	sameProcess(t, c, pid)

	overload(t, c, "1h")
	c.WaitLog("Watchdog timeout")
	waitRealTime(c)
	if n := c.Property("NRestarts"); n != "1" {
		t.Errorf("%s restarts, want 1", n)
	}
}

// usage is what the service has used since it started.
type usage struct{ nanoseconds, wakes, uptime, residentKB float64 }

func usageOf(t *testing.T, c *vmtest.Cabinet) (u usage) {
	t.Helper()
	if _, err := fmt.Sscan(c.Sh(`cd /proc/$(systemctl show -P MainPID kiosk)
		sum() { total=0; for n in $(cat); do total=$((total + n)); done; echo $total; }
		cut -d ' ' -f 1 task/*/schedstat | sum
		grep -h ^voluntary task/*/status | cut -f 2 | sum
		cut -d ' ' -f 1 /proc/uptime
		grep VmHWM status | tr -dc '0-9\n'`), &u.nanoseconds, &u.wakes, &u.uptime, &u.residentKB); err != nil {
		t.Fatal(err)
	}
	return u
}

// TestSlowCost gives the manual's figures for the timed processor, on which they repeat.
func TestSlowCost(t *testing.T) {
	c := vmtest.Timed(t, vmtest.KernelArgs("video=Virtual-1:1920x1080@60"))
	c.StartGame()
	c.WaitButtons()
	waitRealTime(c)
	pid, before := c.Property("MainPID"), usageOf(t, c)
	// Three minutes take in every page of attract mode, but are too long for one wait on a busy host.
	for range 6 {
		c.Sh("sleep 30")
	}
	after := usageOf(t, c)
	sameProcess(t, c, pid)
	elapsed := after.uptime - before.uptime
	share, wakes := (after.nanoseconds-before.nanoseconds)/1e9/elapsed, (after.wakes-before.wakes)/elapsed
	t.Logf("attract mode: %.2f%% of the core, %.0f wakes a second, %.1f MB resident with the screen's buffers", 100*share, wakes, after.residentKB*1024/1e6)

	c.Sh("systemctl stop kiosk")
	idle := decode[bench.Report](t, c.Sh("kiosk bench --json 2>/dev/null"))
	t.Logf("kiosk bench: %+v", idle)
	// The demo's game differs from run to run, so its share gets a tenth over the target.
	if share > 0.055 || wakes > 310 || idle.Latency > 0.65 || idle.FrameVsCopyP99 > 0.5 || idle.ResidentMB >= 18 {
		t.Error("a target is missed")
	}
}
