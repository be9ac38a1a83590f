package wallclock

import (
	"fmt"
	"testing"
	"testing/fstest"
	"time"
)

func TestWhichClocksAreTrusted(t *testing.T) {
	today, flat := time.Date(2027, 3, 1, 12, 0, 0, 0, time.UTC), time.Date(2000, 1, 1, 0, 1, 0, 0, time.UTC)
	battery := func(at time.Time) fstest.MapFS {
		return fstest.MapFS{"sys/class/rtc/rtc0/since_epoch": {Data: fmt.Appendln(nil, at.Unix())}}
	}
	for name, c := range map[string]struct {
		root fstest.MapFS
		now  time.Time
		want bool
	}{
		"set from the network":                 {fstest.MapFS{"run/systemd/timesync/synchronized": {}}, today, true},
		"a battery clock":                      {battery(today.Add(-2 * time.Second)), today, true},
		"only the time when it last ran":       {fstest.MapFS{}, today, false},
		"a Pi 5 with no battery":               {battery(time.Unix(40, 0)), today, false},
		"a flat battery, which set the system": {battery(flat), flat, false},
	} {
		if got := Trusted(c.root, c.now); got != c.want {
			t.Errorf("%s: %t", name, got)
		}
	}
}
