//go:build vm

package vmtest_test

import (
	"fmt"
	"testing"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/testutil/vmtest"
)

// Go's runtime has a few waits that spin. A real-time thread that wakes into one,
// while an ordinary thread holds what it waits for, keeps the core until the
// kernel throttles it a second later. Thousands of edges find such a moment.
func TestSlowChatterUnderLoadNeverSpins(t *testing.T) {
	const pinB input.Code = 25
	c := vmtest.Timed(t)
	for _, program := range []string{"lamp/chatter", "lamp/spin"} {
		c.Sh("cp " + vmtest.GuestProgram(t, program) + " /usr/local/bin")
	}
	c.StartGame()
	c.WaitButtons()
	pid := c.Property("MainPID")
	for i := range 4 {
		c.Spawn(fmt.Sprint("spin", i), "lamp-spin")
	}
	c.Sh("chrt -f 90 lamp-chatter " + c.PullFile(pinB))
	if said, throttled := c.Try("dmesg | grep 'RT throttling'"); throttled {
		t.Errorf("a real-time thread kept the core: %s", said)
	}
	sameProcess(t, c, pid)
}
