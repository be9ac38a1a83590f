package tab

import (
	"testing"
	"time"
)

func TestTheRefreshIsFoundThroughBlurAndMissedFrames(t *testing.T) {
	r := rate{refresh: usualRefresh}
	for _, c := range []struct{ hz, want time.Duration }{{60, 60}, {144, 144}, {30, 60}, {120, 120}, {75, 75}, {60, 60}} {
		var last time.Duration
		for frame := range time.Duration(200) {
			if now := (frame * time.Second / c.hz).Truncate(time.Millisecond); frame%10 != 0 {
				r.observe(now - last)
				last = now
			}
		}
		if want := time.Second / c.want; (r.refresh - want).Abs() > want/20 {
			t.Errorf("at %d Hz the refresh is %v", c.hz, r.refresh)
		}
	}
}
