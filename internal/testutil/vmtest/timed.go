//go:build vm

package vmtest

import (
	"fmt"
	"testing"
	"time"
)

// Refresh is the period of vkms in the mode that the game chooses, near enough.
const Refresh = time.Second / 60

// Timed returns a cabinet of its own that runs 1e9 instructions in each second of
// its clock, whatever the host is doing. It has the package but no running game,
// a header, and vkms as its only screen, of which there is no [Cabinet.Screenshot].
// It makes the test parallel.
//
// Its clock leaps ahead whenever it is idle, so time passes between any two
// calls. Whatever must take a known time belongs in one script.
func Timed(t *testing.T, options ...Option) *Cabinet {
	t.Helper()
	c := Clean(t, append(options, func(c *Cabinet) { c.timed = true })...)
	c.FitVKMS()
	c.FitHeader()
	c.Install(Release)
	return c
}

// BootTimed is [Cabinet.Boot] with the clock of a [Timed] cabinet and more kernel arguments, until the power goes.
func (c *Cabinet) BootTimed(kernelArgs string) {
	c.t.Helper()
	defer func(cmdline string) { c.Cmdline = cmdline }(c.Cmdline)
	c.Cmdline += " " + kernelArgs
	c.switchOn(countInstructions...)
	c.Resume()
}

var countInstructions = []string{"-icount", "shift=0,sleep=off"}

// FitVKMS adds a card with a real vertical blank, until the power goes, and
// returns the name of its port. Nothing outside the guest sees its picture.
func (c *Cabinet) FitVKMS() (port string) {
	c.t.Helper()
	c.must(shareModules())
	return c.Sh(`modprobe -a drm_kms_helper drm_shmem_helper
		insmod /host/modules/vkms.ko
		udevadm settle
		cd /sys/devices/platform/vkms/drm/card*
		echo card*-Virtual-* | cut -d - -f 2-`)
}

// sleep returns the command that waits on the guest's clock.
func sleep(d time.Duration) string { return fmt.Sprintf("sleep %f", d.Seconds()) }
