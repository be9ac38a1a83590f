//go:build vm

package vmtest_test

import (
	"encoding/json"
	"fmt"
	"testing"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/testutil/vmtest"
	"github.com/kiosk/kiosk/internal/testutil/vmtest/lamp"
)

// TestSlowEdgeToFlip times a GPIO edge to the kernel's stamp on the flip that
// shows it, under the package's own service.
func TestSlowEdgeToFlip(t *testing.T) {
	const pinA input.Code = 24
	c := vmtest.Timed(t, vmtest.KernelArgs("video=Virtual-1:1920x1080@60"))
	// From the card, since a page that is missed on /host takes the host's time.
	for _, program := range []string{"lamp/show", "lamp/edges", "lamp/spin"} {
		c.Sh("cp " + vmtest.GuestProgram(t, program) + " /usr/local/bin")
	}
	c.Sh(`mkdir /run/systemd/system/kiosk.service.d
		printf '[Service]\nExecStart=\nExecStart=lamp-show\n' >/run/systemd/system/kiosk.service.d/lamp.conf
		sync
		systemctl daemon-reload
		systemctl start kiosk`)
	c.WaitButtons()
	t.Log(c.WaitLog("width=.*")[0])

	press := "chrt -f 90 lamp-edges " + c.PullFile(pinA)
	idle := decode[lamp.Edges](t, c.Sh(press))
	for i := range 4 {
		c.Spawn(fmt.Sprint("spin", i), "lamp-spin")
	}
	const idleTime = "cut -d ' ' -f 2 /proc/uptime"
	before := c.Sh(idleTime)
	loaded := decode[lamp.Edges](t, c.Sh(press))
	if after := c.Sh(idleTime); after != before {
		t.Errorf("the core was not kept busy: its idle time went from %s s to %s", before, after)
	}
	flips := decode[lamp.Flips](t, c.Sh("systemctl stop 'spawned-*'; systemctl stop kiosk; cat "+lamp.FlipsFile))

	for _, run := range []struct {
		name  string
		edges lamp.Edges
	}{{"idle", idle}, {"against four busy processes", loaded}} {
		timing, err := flips.Time(run.edges)
		if err != nil {
			t.Errorf("%s: %v", run.name, err)
			continue
		}
		t.Logf("%s: %d edges, mean %.3f refreshes, worst %.2f, %.2f%% of refreshes missed",
			run.name, len(run.edges), timing.Mean, timing.Worst, 100*timing.Missed)
		if timing.Mean >= 1 {
			t.Errorf("%s: want a mean under one refresh", run.name)
		}
	}
}

func decode[T any](t *testing.T, text string) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		t.Fatalf("%v: %.200s", err, text)
	}
	return value
}
