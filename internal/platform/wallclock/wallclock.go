// Package wallclock says whether the date can be believed. Most Pis have no clock
// that runs while they are off, and go on from the time when they last ran.
package wallclock

import (
	"io/fs"
	"strconv"
	"strings"
	"time"
)

// firstYear is that of the program. A clock that has lost its battery is before it.
const firstYear = 2026

// Trusted reports whether now was set from the network since the machine started,
// or agrees with a battery clock. root is the machine's file system.
func Trusted(root fs.FS, now time.Time) bool {
	if _, err := fs.Stat(root, "run/systemd/timesync/synchronized"); err == nil {
		return true
	}
	text, _ := fs.ReadFile(root, "sys/class/rtc/rtc0/since_epoch") // with none, it reads as 1970
	seconds, _ := strconv.ParseInt(strings.TrimSpace(string(text)), 10, 64)
	return now.Year() >= firstYear && now.Sub(time.Unix(seconds, 0)).Abs() < 5*time.Minute
}
