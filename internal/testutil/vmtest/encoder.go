//go:build vm

package vmtest

import (
	"fmt"
	"os"
	"strings"

	"github.com/kiosk/kiosk/input"
)

// Encoder is a USB encoder, by the number of its port. It lasts until the power goes.
type Encoder int

// PlugEncoder plugs one in, and waits until the game has opened it.
func (c *Cabinet) PlugEncoder(e Encoder) {
	c.t.Helper()
	if _, err := os.Stat(Shared("encoder")); err != nil {
		Host(c.t, `GOARCH=arm64 go build -tags vm -o "$1" ./internal/testutil/vmtest/encoder`, Shared("encoder"))
	}
	open := func() int {
		return strings.Count(c.Sh("ls -l /proc/"+c.Property("MainPID")+"/fd/ 2>&1 || true"), "/dev/input/event")
	}
	before := open()
	c.Sh("modprobe uinput")
	c.Spawn(fmt.Sprint("encoder", e), fmt.Sprintf("/host/encoder usb-test-1.%d /run/encoder%[1]d", e))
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
