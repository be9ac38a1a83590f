// Package tab is the screen of a game that runs inside its page, as WebAssembly.
package tab

import (
	"slices"
	"time"
)

// usualRefresh is also the longest: a browser that gives fewer frames is missing some.
const usualRefresh = time.Second / 60

// rate works out the screen's refresh, which a browser does not tell.
type rate struct {
	refresh time.Duration
	gaps    [24]time.Duration // fewer than make the engine give up on vsync
	count   int
}

// observe takes the time between two frames. Browsers blur that by up to a millisecond
// and skip frames, so it goes by the middle half, and ignores a small change.
func (r *rate) observe(gap time.Duration) {
	r.gaps[r.count] = gap
	r.count++
	if r.count < len(r.gaps) {
		return
	}
	r.count = 0
	slices.Sort(r.gaps[:])
	var sum time.Duration
	middle := r.gaps[len(r.gaps)/4 : len(r.gaps)*3/4]
	for _, gap := range middle {
		sum += gap
	}
	if measured := min(sum/time.Duration(len(middle)), usualRefresh); (measured - r.refresh).Abs() > r.refresh/20 {
		r.refresh = measured
	}
}
