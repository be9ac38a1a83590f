//go:build vm

package vmtest

import (
	"strings"

	"github.com/kiosk/kiosk/input"
)

// PutScript makes a guest of the cabinet that is a shell script, with more lines for its game.toml.
// The game finds a new folder when it next starts, and reads the script at each go.
func (c *Cabinet) PutScript(folder, settings, script string) {
	c.t.Helper()
	c.Sh("mkdir -p /boot/firmware/games/" + folder + "; cd /boot/firmware/games/" + folder + `
		printf 'run = "sh go.sh"\n%s\n' ` + quote(settings) + ` >game.toml
		printf '%s\n' ` + quote(script) + " >go.sh; sync")
}

// Buy moves the chooser to a game, puts in a coin and begins it.
func (c *Cabinet) Buy(program string) {
	c.t.Helper()
	c.WaitStatus("attract mode")
	c.Coin()
	c.Wait("the chooser to show "+program, func() bool {
		c.WaitFrames(60) // for the pause after a game, and for the status line
		there := strings.HasPrefix(c.Property("StatusText"), program+": ")
		if !there {
			c.Tap(input.Right)
		}
		return there
	})
	c.Tap(input.A)
}

// InHome returns a file from a guest's home, once its go is over.
func (c *Cabinet) InHome(program, file string) string {
	c.t.Helper()
	c.WaitUntil("the home to be put away", "! systemctl list-units -q 'kiosk-launch@*' | grep .")
	return c.Sh("debugfs -R 'cat " + file + "' /var/lib/kiosk-guests/" + program + ".img 2>/dev/null")
}
