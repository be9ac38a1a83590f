//go:build vm

package vmtest

import (
	"fmt"
	"path/filepath"
	"regexp"

	"github.com/kiosk/kiosk/internal/platform/sysname"
)

// Install installs or upgrades the package.
func (c *Cabinet) Install(v Version) {
	c.t.Helper()
	c.Sh("dpkg -i " + c.Deb(v))
}

// Deb returns the guest's path of the package.
func (c *Cabinet) Deb(v Version) string {
	c.t.Helper()
	return "/host/" + filepath.Base(Package(c.t, v))
}

// Configure replaces kiosk.toml. The game reads it when it next starts.
func (c *Cabinet) Configure(settings string) {
	c.t.Helper()
	c.Sh(`printf '%s\n' ` + quote(settings) + " >/boot/firmware/kiosk.toml")
}

func (c *Cabinet) service() string { return sysname.Game(c.Program).Package() }

// StartGame starts the service, or restarts it, and waits for its picture.
func (c *Cabinet) StartGame() {
	c.t.Helper()
	c.Sh("systemctl restart " + c.service())
	c.WaitStatus("; screen ")
}

// Spawn runs a command in the background as a unit, until the test ends or it
// is stopped as spawned-NAME. Options for systemd-run may come before the command.
func (c *Cabinet) Spawn(name, command string) {
	c.t.Helper()
	c.Sh("systemd-run -q --collect --service-type=exec --unit spawned-" + name + " " + command)
}

// Property returns what systemd knows of the service, such as its MainPID.
func (c *Cabinet) Property(name string) string {
	c.t.Helper()
	return c.Sh("systemctl show -P " + name + " " + c.service())
}

// WaitStatus waits until the service's status line matches a regular
// expression, and returns the match and its groups.
func (c *Cabinet) WaitStatus(pattern string) []string {
	c.t.Helper()
	return c.waitMatch("the status line", pattern, func() string { return c.Property("StatusText") })
}

// Log returns what the service has logged in this test and this boot.
func (c *Cabinet) Log() string {
	c.t.Helper()
	from := "-b"
	if c.power.logStart != "" {
		from = "--after-cursor " + quote(c.power.logStart)
	}
	return c.Sh("journalctl -q -o cat -u " + c.service() + " " + from)
}

// WaitLog is [Cabinet.WaitStatus] for [Cabinet.Log].
func (c *Cabinet) WaitLog(pattern string) []string {
	c.t.Helper()
	return c.waitMatch("the log", pattern, c.Log)
}

func (c *Cabinet) waitMatch(what, pattern string, read func() string) (match []string) {
	c.t.Helper()
	var last string
	defer func() {
		if match == nil {
			c.t.Logf("%s was: %s", what, last)
		}
	}()
	want := regexp.MustCompile(pattern)
	c.Wait(fmt.Sprintf("%s to match %q", what, pattern), func() bool {
		last = read()
		match = want.FindStringSubmatch(last)
		return match != nil
	})
	return match
}
