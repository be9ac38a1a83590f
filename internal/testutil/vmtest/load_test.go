//go:build vm

package vmtest_test

import (
	"fmt"
	"strconv"
	"testing"

	"github.com/kiosk/kiosk/internal/arcade/bench"
	"github.com/kiosk/kiosk/internal/testutil/vmtest"
)

// ranks lists the real-time priorities of the service's threads, and then of its children.
const ranks = `pid=$(systemctl show -P MainPID kiosk)
	cat /proc/$pid/task/*/stat $(for child in $(cat /proc/$pid/task/*/children); do echo /proc/$child/stat; done) |
		cut -d ' ' -f 40 | grep -v '^0' | sort | xargs`

func waitRanks(c *vmtest.Cabinet, want string) {
	c.Wait("real-time threads of rank "+want, func() bool {
		got, _ := c.Try(ranks)
		return got == want
	})
}

// shareLeft makes the game's Update cost so much, and returns the part of the next
// five seconds that an ordinary process then gets.
func shareLeft(t *testing.T, c *vmtest.Cabinet, cost string) float64 {
	t.Helper()
	ticks, err := strconv.Atoi(c.Sh(`echo ` + cost + ` >/run/hog
		chrt -f 50 sh -c 'chrt -o 0 nice -n 5 lamp-spin & sleep 5; cut -d " " -f 14 /proc/$!/stat; kill $!'`))
	if err != nil {
		t.Fatal(err)
	}
	t.Logf("with an Update of %s, an ordinary process got %d%% of the core", cost, ticks/5)
	return float64(ticks) / 500
}

func TestSlowOverloadLeavesTheSystemUsable(t *testing.T) {
	const (
		light, heavy = "1 2 2 2", "2 2 2" // the frames; the guard, the buttons and the coin
		// At Nice=-5 the game leaves a quarter. In real time it would leave a twentieth.
		usable = 0.15
	)
	c := vmtest.Timed(t)
	c.Sh("cp " + vmtest.GuestProgram(t, "hog") + " " + vmtest.GuestProgram(t, "lamp/spin") + ` /usr/local/bin
		mkdir /run/systemd/system/kiosk.service.d
		printf '[Service]\nExecStart=\nExecStart=hog\n' >/run/systemd/system/kiosk.service.d/hog.conf
		systemctl daemon-reload
		systemctl start kiosk`)
	waitRanks(c, light)
	pid := c.Property("MainPID")
	if caps := c.Sh("grep CapEff /proc/" + pid + "/status"); caps != "CapEff:\t0000000000000000" {
		t.Error(caps)
	}

	for _, cost := range []string{"15ms", "30ms"} { // too short for the guard to see, and not
		if shareLeft(t, c, cost) < usable {
			t.Error("it starved the system")
		}
		waitRanks(c, heavy)
		c.Sh("echo 0 >/run/hog")
		waitRanks(c, light)
	}
	sameProcess(t, c, pid)

	if shareLeft(t, c, "1h") < usable {
		t.Error("it starved the system")
	}
	c.Sh("echo 0 >/run/hog")
	c.WaitLog("Watchdog timeout")
	waitRanks(c, light)
	if n := c.Property("NRestarts"); n != "1" {
		t.Errorf("%s restarts, want 1", n)
	}
}

// TestSlowCost gives the manual's figures for the timed processor, on which they repeat.
func TestSlowCost(t *testing.T) {
	const seconds = 60
	c := vmtest.Timed(t, vmtest.KernelArgs("video=Virtual-1:1920x1080@60"))
	c.StartGame()
	c.WaitButtons()
	waitRanks(c, "1 2 2 2")
	var before, after struct{ nanoseconds, wakes, uptime, residentKB float64 }
	if _, err := fmt.Sscan(c.Sh(fmt.Sprintf(`cd /proc/%s
		sum() { total=0; for n in $(cat); do total=$((total + n)); done; echo $total; }
		sample() {
			cut -d ' ' -f 1 task/*/schedstat | sum
			grep -h ^voluntary task/*/status | cut -f 2 | sum
			cut -d ' ' -f 1 /proc/uptime
			grep VmHWM status | tr -dc '0-9\n'
		}
		sample; sleep %d; sample`, c.Property("MainPID"), seconds)),
		&before.nanoseconds, &before.wakes, &before.uptime, &before.residentKB,
		&after.nanoseconds, &after.wakes, &after.uptime, &after.residentKB); err != nil {
		t.Fatal(err)
	}
	elapsed := after.uptime - before.uptime
	share, wakes := (after.nanoseconds-before.nanoseconds)/1e9/elapsed, (after.wakes-before.wakes)/elapsed
	t.Logf("attract mode: %.2f%% of the core, %.0f wakes a second, %.1f MB resident with the screen's buffers", 100*share, wakes, after.residentKB*1024/1e6)

	c.Sh("systemctl stop kiosk")
	idle := decode[bench.Report](t, c.Sh("kiosk bench --json 2>/dev/null"))
	t.Logf("kiosk bench: %+v", idle)
	if share > 0.05 || wakes > 310 || idle.Latency > 0.65 || idle.FrameVsCopyP99 > 0.5 || idle.ResidentMB >= 18 {
		t.Error("a target is missed")
	}
}
