//go:build vm

package vmtest_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/testutil/vmtest"
)

const meterPin, lampPin, enablePin, p2LampPin, coin2Pin input.Code = 9, 10, 11, 12, 26

const earning = paid + `
[coins]
value = 0.20
value_2 = 1.00
price = 1.00
[input]
players = 2
gpio.coin_2 = 26
[output.gpio]
coin_meter = 9
start_lamp = 10
coin_enable = 11
p2_start_lamp = 12
`

// fillDisk takes some of root's reserve too, so that the journal cannot free any room.
const fillDisk = "fallocate -l $(($(df --output=avail -BM /var | tr -dc 0-9) + 32))M /var/filler"

func TestSlowOutputs(t *testing.T) {
	c := vmtest.Clean(t)
	c.FitHeader()
	c.Install(vmtest.Release)
	c.Sh("cp " + vmtest.GuestProgram(t, "meter") + " /usr/local/bin")
	c.Configure(earning)
	c.StartGame()
	c.WaitButtons()
	c.WaitLevel(enablePin, true)

	// Four pounds go in faster than the meter can count their 20 units.
	c.Spawn("meter", "chrt -f 60 sh -c 'exec meter "+c.LevelFile(meterPin)+" >/run/pulses'")
	c.WaitUntil("the meter", "grep -lx meter /proc/*/comm")
	c.Sh(fmt.Sprintf("chrt -f 50 sh -ec 'for n in 1 2 3 4; do echo pull-down >%s; sleep 0.02; echo pull-up >%[1]s; sleep 0.02; done'", c.PullFile(coin2Pin)))
	c.Coin()
	c.WaitSaved("4.20, all metered", func(r books.Record) bool { return r.Audits.Takings == 4_20 && r.Meter.Due == 0 })
	if widths := strings.Fields(c.Sh("cat /run/pulses")); len(widths) != 21 {
		t.Errorf("4.20 gave %d pulses: %v", len(widths), widths)
	} else {
		t.Logf("the pulses took %v ms", widths)
	}
	c.Sh("systemctl stop spawned-meter")

	c.WaitLevel(lampPin, true)
	c.WaitLevel(lampPin, false)
	c.Keep("credit", c.Screenshot())
	c.Tap(input.Start)
	c.WaitLevel(p2LampPin, true) // the game's own

	c.Sh(fillDisk)
	c.WaitLevel(enablePin, false)
	c.WaitLog("the disk is full")
	c.Sh("rm /var/filler")
	c.WaitLevel(enablePin, true)

	// gpio-sim lets a line go to its pull when its holder dies. Pulling it up leaves it
	// high, as a Pi's kernel does, so only the unit's own last step can turn it off.
	c.Sh(`mkdir -p /run/systemd/system/kiosk.service.d
		printf '[Service]\nRestart=no\n' >/run/systemd/system/kiosk.service.d/once.conf
		systemctl daemon-reload
		echo pull-up >` + c.PullFile(enablePin))
	c.Sh("kill -9 " + c.Property("MainPID"))
	c.Wait("the service to end", func() bool { return c.Property("ActiveState") == "failed" })
	if level := c.Sh("cat " + c.LevelFile(enablePin)); level != "0" {
		t.Errorf("after kill -9, coin enable is %s", level)
	}
	c.StartGame()
	c.WaitLevel(enablePin, true)
}

func TestSlowTheTimerFeedsTheNodeExportersFolder(t *testing.T) {
	const file = "/var/lib/prometheus/node-exporter/kiosk.prom"
	c := vmtest.Clean(t)
	c.Install(vmtest.Release)
	c.Configure(earning)
	c.StartGame()
	c.WaitButtons()
	c.Coin()
	c.WaitSaved("the coin", func(r books.Record) bool { return r.Audits.Coins == 1 })
	c.Sh("mkdir -p $(dirname " + file + "); systemctl enable --now kiosk-metrics.timer")
	expect := func(line string) {
		t.Helper()
		c.WaitUntil(line, "setpriv --reuid nobody grep -x '"+line+"' "+file)
	}
	expect("kiosk_takings_total 0.20")
	expect("kiosk_running 1")

	c.Press(input.Coin)
	c.Sh(fillDisk)
	c.WaitStatus("not saving")
	expect("kiosk_saving 0") // by the timer, on a full disk
	expect("kiosk_coin_jammed 1")

	c.Sh("rm /var/filler; systemctl stop kiosk; systemctl start kiosk-metrics")
	expect("kiosk_running 0")
	if said := c.Sh("journalctl -q -u kiosk-metrics.service"); said != "" {
		t.Errorf("each run writes to the journal:\n%s", said)
	}
	if left := c.Sh("dpkg --purge kiosk >/dev/null; find /var/lib/prometheus /etc/systemd -name 'kiosk*'"); left != "" {
		t.Errorf("removing the package left %s", left)
	}
}
