//go:build vm

package vmtest_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/testutil/vmtest"
	"github.com/kiosk/kiosk/internal/testutil/vmtest/lamp"
)

const pinOfA input.Code = 24

// timedHost returns a timed cabinet whose first game is that script, and a shell function
// "go" that begins it, runs its arguments once it has been started, and waits for the end.
func timedHost(t *testing.T, mode, script string) (c *vmtest.Cabinet, define string) {
	t.Helper()
	c = vmtest.Timed(t, vmtest.KernelArgs("video=Virtual-1:"+mode))
	c.PutScript("first", "", script)
	c.Configure("[games.kiosk]\nhidden = true")
	c.StartGame()
	c.WaitButtons()
	return c, fmt.Sprintf(`go() {
		echo pull-down >%s; sleep 0.05; echo pull-up >%[1]s
		until [ -e /run/kiosk-guest/home/lost+found ]; do sleep 0.1; done
		"$@"
		while [ -e /run/kiosk-guest/home/lost+found ]; do sleep 0.1; done
		sleep 1.2
	}
	`, c.PullFile(pinOfA))
}

// TestSlowHandoverDelays times a GPIO edge to the guest's reading of it, and a guest's exit to the
// flip of our first new picture. That is the second: the first may have the picture from before.
func TestSlowHandoverDelays(t *testing.T) {
	const edges = 300
	c, define := timedHost(t, "1920x1080@60", fmt.Sprint("exec guest-probe ", edges))
	// From the card, since a page that is missed on /host takes the host's time.
	c.Sh("cp " + vmtest.GuestProgram(t, "guest/probe") + " " + vmtest.GuestProgram(t, "lamp/edges") + " /usr/local/bin; sync")
	c.Sh(`mountpoint -q /sys/kernel/tracing || mount -t tracefs none /sys/kernel/tracing; cd /sys/kernel/tracing
		echo mono >trace_clock; echo p:flip drm:drm_mode_page_flip_ioctl >kprobe_events`)

	for _, busy := range []int{0, 1} {
		c.PutScript("first", "", strings.Repeat("while :; do :; done & ", busy)+fmt.Sprint("exec guest-probe ", edges))
		out := strings.Split(c.Sh(define+`edges() { sleep 3; cd /sys/kernel/tracing; : >trace; echo 1 >events/kprobes/flip/enable; chrt -f 90 lamp-edges `+c.PullFile(pinOfA)+`; }
			go edges
			echo 0 >events/kprobes/flip/enable; grep flip: trace | sed -n 2p | grep -o ' [0-9.]*: ' | tr -d ' :'`), "\n")
		made, read := decode[lamp.Edges](t, out[0]), decode[[]time.Duration](t, c.InHome("first", "times"))
		var delays []time.Duration
		for i, at := range made {
			delays = append(delays, read[i]-at)
		}
		slices.Sort(delays)
		back := time.Duration(decode[float64](t, out[1])*float64(time.Second)) + vmtest.Refresh - read[edges]
		t.Logf("with %d busy processes: from an edge to the guest, median %v, 99th percentile %v and worst %v; from its exit to our picture %v",
			busy, delays[edges/2], delays[edges*99/100], delays[edges-1], back)
		if back < 0 || back >= time.Second || delays[0] < 0 || delays[edges-1] >= 2*time.Millisecond {
			t.Error("want under 2 ms and under 1 s")
		}
	}
}

func TestSlowTwoHundredHandoversLeaveNothing(t *testing.T) {
	c, define := timedHost(t, "640x480@60", "sleep 0.3")
	measure := func() (held string, kibibytes int) {
		pid := c.Property("MainPID")
		return c.Sh("sleep 20; ls /proc/" + pid + "/fd | wc -l; wc -l </proc/1/mountinfo; ls /sys/class/input; echo " + pid),
			decode[int](t, c.Sh("grep RssAnon /proc/"+pid+"/status | tr -dc 0-9"))
	}
	before, atFirst := measure()
	for round := range 20 {
		if c.Sh(define + "for n in $(seq 10); do go true; done"); round%5 == 0 {
			_, now := measure()
			t.Logf("after %d handovers it has %d KiB", 10*round+10, now)
		}
	}
	after, atLast := measure()
	t.Logf("its descriptors, the mounts, the input devices and its pid were %q and are %q; its own memory was %d KiB and is %d", before, after, atFirst, atLast)
	if plays := c.Saved().Uses["first"].Plays; plays != 200 || before != after || atLast > atFirst+1024 {
		t.Errorf("want the same, within 1 MiB, after 200 plays; there were %d", plays)
	}
}
