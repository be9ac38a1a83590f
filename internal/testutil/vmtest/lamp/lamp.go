//go:build vm

// Package lamp times a button's edges to the flips that show them. In the guest,
// show is the game, edges works its button, and spin is a busy neighbour.
package lamp

import (
	"fmt"
	"time"
)

// FlipsFile is where show leaves its [Flips], as JSON, when it is stopped.
const FlipsFile = "/var/lib/kiosk/flips.json"

// Flips is every frame that a screen has shown.
type Flips struct {
	Refresh time.Duration
	Frames  []Frame
}

// Frame is one flip, with the kernel's timestamp.
type Frame struct {
	At  time.Duration
	Lit bool
}

// Edges is when a button went down, up, down and so on, on the clock of the flips.
type Edges []time.Duration

// Timing is how well the screen followed the button.
type Timing struct {
	Mean, Worst float64 // edge to flip, in refreshes
	Missed      float64 // the share of refreshes that showed an old frame
}

// Time pairs each edge with the first flip that shows it. It fails unless the
// lamp changed after each edge and before the next.
func (f Flips) Time(edges Edges) (Timing, error) {
	var timing Timing
	refreshes := func(d time.Duration) float64 { return float64(d) / float64(f.Refresh) }
	first, next := -1, 0
	for i, frame := range f.Frames {
		if frame.At < edges[0] {
			continue
		}
		if first < 0 {
			first = i
		}
		if down := next%2 == 0; frame.Lit != down {
			continue
		}
		if frame.At < edges[next] || next+1 < len(edges) && frame.At > edges[next+1] {
			break
		}
		latency := refreshes(frame.At - edges[next])
		timing.Mean += latency / float64(len(edges))
		timing.Worst = max(timing.Worst, latency)
		if next++; next == len(edges) {
			passed := (frame.At - f.Frames[first].At + f.Refresh/2) / f.Refresh
			timing.Missed = 1 - float64(i-first)/float64(passed)
			return timing, nil
		}
	}
	return Timing{}, fmt.Errorf("edge %d of %d did not reach the screen in its turn", next+1, len(edges))
}
