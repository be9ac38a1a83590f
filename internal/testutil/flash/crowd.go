package flash

import (
	"image"
	"slices"
)

const (
	// A swing is taken to last this many frames even if it is undone sooner,
	// so that brief pulses a frame or two apart are together.
	shortestHold = 3
	// The newest swing waits this many frames for others to join it. No dissolve
	// can take longer and still come round more than three times a second.
	longestHold = Hz / MaxSwings
)

// A flasher is a pixel that has swung too fast.
type flasher struct {
	x, y  int16
	times [MaxSwings + 1]int32 // of that swing and those before, newest first
	since *swings              // what it has done after
}

// holds reports whether the pixel is in the state that an earlier swing left it in.
func (f *flasher) holds(swing int, frame int32) bool {
	return f.times[swing] <= frame && frame < f.end(swing)
}

func (f *flasher) end(swing int) int32 { return max(f.times[swing-1], f.times[swing]+shortestHold) }

// A crowd is the flashers whose newest swings went one way.
type crowd struct {
	fresh   []flasher // of this frame
	members []flasher
	groups  [MaxSwings + 1][]flasher // room for each depth of search
	marks   grid
	size    image.Point // of the picture
}

// count raises worst to the most pixels that are together in this frame.
func (c *crowd) count(frame int32, worst *Peak) {
	if len(c.fresh) == 0 {
		return
	}
	c.members = append(slices.DeleteFunc(c.members, func(f flasher) bool {
		age := frame - f.times[0]
		return age >= longestHold || age >= shortestHold && f.since.times[0] != f.times[0]
	}), c.fresh...)
	if mayExceed(c.fresh, worst.Count) {
		c.measure(c.fresh, frame, worst)
	}
	c.search(c.members, 1, frame, worst)
	c.fresh = c.fresh[:0]
}

// search takes a group that is in step in its newer swings, and tries each part
// of it that shares a moment in the next older one.
func (c *crowd) search(group []flasher, swing int, frame int32, worst *Peak) {
	if !mayExceed(group, worst.Count) {
		return
	}
	if swing > MaxSwings {
		c.measure(group, frame, worst)
		return
	}
	const past = Hz + longestHold
	first := frame - past
	var starts, ends [past + shortestHold]bool
	for i := range group {
		starts[group[i].times[swing]-first], ends[group[i].end(swing)-1-first] = true, true
	}
	// A part is at its largest just before it loses a pixel, having gained one.
	grown := false
	for moment := range starts {
		grown = grown || starts[moment]
		if !grown || !ends[moment] {
			continue
		}
		part := c.groups[swing][:0]
		for i := range group {
			if group[i].holds(swing, first+int32(moment)) {
				part = append(part, group[i])
			}
		}
		c.groups[swing], grown = part, false
		c.search(part, swing+1, frame, worst)
	}
}

// measure raises worst to the most of a group that any window holds.
func (c *crowd) measure(group []flasher, frame int32, worst *Peak) {
	clear(c.marks[:c.size.Y])
	for _, f := range group {
		c.marks[f.y][f.x] = 1
	}
	for top, sums := range c.marks.windows(c.size) {
		for left, sum := range sums {
			worst.raise(int(sum), frame, left, top)
		}
	}
}

// mayExceed is false if no window can hold more than n of a group. It counts by
// cells, which is much quicker than measure.
func mayExceed(group []flasher, n int) bool {
	if len(group) <= n || n >= Window*Window {
		return false
	}
	const cell = 8
	const reach = Window/cell + 1                     // cells that a window can touch
	var above [maxSide/cell + 2][maxSide/cell + 2]int // pixels above and left of each corner
	for i := range group {
		above[group[i].y/cell+1][group[i].x/cell+1]++
	}
	for y := 1; y < len(above); y++ {
		for x := 1; x < len(above[y]); x++ {
			above[y][x] += above[y-1][x] + above[y][x-1] - above[y-1][x-1]
			top, left := max(y-reach, 0), max(x-reach, 0)
			if above[y][x]-above[top][x]-above[y][left]+above[top][left] > n {
				return true
			}
		}
	}
	return false
}
