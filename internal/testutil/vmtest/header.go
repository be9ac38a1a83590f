//go:build vm

package vmtest

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/kiosk/kiosk/input"
)

// startPin is the default pin for which the board's own chip has no line.
const startPin input.Code = 5

// FitHeader adds a GPIO chip shaped like a Pi 4's, until the power goes. A game
// that starts afterwards prefers it, and the buttons and coins move to it, Start too.
//
// A switch is a line's pull, so a program that asks for a pull-up opens it:
// press after [Cabinet.WaitButtons].
func (c *Cabinet) FitHeader() {
	c.t.Helper()
	c.must(shareModules())
	c.power.header = c.Sh(`modprobe configfs
		insmod /host/modules/irq_sim.ko
		insmod /host/modules/gpio-sim.ko
		mount -t configfs configfs /sys/kernel/config
		cd /sys/kernel/config/gpio-sim
		mkdir -p pi/bank $(seq -f pi/bank/line%g 0 57)
		echo 58 >pi/bank/num_lines
		echo pinctrl-bcm2711 >pi/bank/label
		for n in $(seq 0 57); do echo GPIO$n >pi/bank/line$n/name; done
		echo 1 >pi/live
		udevadm settle
		echo /sys/devices/platform/$(cat pi/dev_name)/$(cat pi/bank/chip_name)`)
}

// PullFile returns the guest's file for a pin of the fitted header. Writing
// pull-down to it closes the switch, and pull-up opens it.
func (c *Cabinet) PullFile(pin input.Code) string {
	return fmt.Sprintf("%s/sim_gpio%d/pull", c.power.header, pin)
}

// LevelFile returns the guest's file that reads 1 while a pin of the fitted header is high, and else 0.
func (c *Cabinet) LevelFile(pin input.Code) string {
	return fmt.Sprintf("%s/sim_gpio%d/value", c.power.header, pin)
}

// WaitLevel waits for a pin of the fitted header to be high, or low.
func (c *Cabinet) WaitLevel(pin input.Code, high bool) {
	c.t.Helper()
	c.Wait(fmt.Sprintf("GPIO %d to be high: %t", pin, high), func() bool { return c.Sh("cat "+c.LevelFile(pin)) == "1" == high })
}

// pullHeader returns the command that moves a button's default pin to level 0 or 1.
func (c *Cabinet) pullHeader(b input.Button, level int) string {
	pin := startPin
	if b != input.Start {
		pin = pins()[slices.Index(wired, b)]
	}
	return "echo " + []string{"pull-down", "pull-up"}[level] + " >" + c.PullFile(pin)
}

// pulseHeader closes a switch for a time and opens it for as long, ahead of
// every other process.
func (c *Cabinet) pulseHeader(b input.Button, width time.Duration) {
	c.t.Helper()
	steps := []string{c.pullHeader(b, 0), sleep(width), c.pullHeader(b, 1), sleep(width)}
	c.Sh("chrt -f 50 sh -ec " + quote(strings.Join(steps, "; ")))
}
