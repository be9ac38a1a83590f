package engine

import (
	"cmp"
	"time"

	"github.com/kiosk/kiosk/display"
)

const (
	// timerPeriod paces a screen that has no vsync.
	timerPeriod = time.Second / 60
	// flipMargin is the time allowed for the page flip itself.
	flipMargin = 1500 * time.Microsecond
	// maxEarlyFrames early frames in a row show that a screen's vsync does not
	// work. The pacer then uses a timer.
	maxEarlyFrames = 30
)

// pacer decides when to wake for each frame. With vsync, it wakes as late as it
// can without missing the vblank (vertical blank). This is late latching: the
// later the input is read, the less time passes before it is shown.
type pacer struct {
	period time.Duration
	// blanking is how long before its timestamp a flip must be queued.
	blanking time.Duration
	vsync    bool
	started  bool
	// frameAt is the coming frame's timestamp: the last vblank or, without vsync,
	// the timer's next deadline.
	frameAt time.Duration

	peakCost    time.Duration // the highest cost of recent frames
	missPenalty time.Duration // extra margin after misses that the cost does not explain, as with a slow GPU
	earlyFrames int           // frames in a row that were shown less than a period apart
}

func newPacer(m display.Mode) pacer {
	return pacer{period: cmp.Or(m.Refresh, timerPeriod), blanking: m.Blanking, vsync: m.Refresh > 0}
}

func (p *pacer) start(shown time.Duration) { p.started, p.frameAt = true, shown }

// margin is how long before the vblank to wake. When the CPU cannot keep up, it
// grows to a whole period, so there is no sleep.
func (p *pacer) margin() time.Duration {
	if !p.vsync {
		return 0
	}
	return min(p.blanking+flipMargin+p.peakCost+p.missPenalty, p.period)
}

func (p *pacer) wakeAt() time.Duration {
	if !p.vsync {
		return p.frameAt
	}
	return p.frameAt + p.period - p.margin()
}

// skip moves on by one refresh without a new vblank timestamp.
func (p *pacer) skip(now time.Duration) { p.frameAt = max(p.frameAt+p.period, now) }

// observe updates the margin after a frame, and returns how many refreshes the
// frame missed.
func (p *pacer) observe(cost, shown time.Duration) (missed int64) {
	if !p.vsync {
		p.skip(shown)
		return int64(cost / p.period)
	}
	interval := shown - p.frameAt
	p.frameAt = shown

	// The penalty decays slowly, over tens of seconds, because the only sign that
	// it is too small is another missed frame.
	p.missPenalty = max(p.missPenalty-p.missPenalty/4096-time.Microsecond, 0)
	missed = int64((interval+p.period/2)/p.period) - 1
	if missed > 0 && cost < p.margin()-p.blanking {
		p.missPenalty = min(p.missPenalty*5/4+flipMargin/2, p.period)
	}
	// The peak can only about double in a frame, so one slow frame adds little latency.
	p.peakCost = max(min(cost, 2*p.peakCost+flipMargin/2), p.peakCost-p.peakCost/64)

	if interval > p.period-flipMargin*2/3 {
		p.earlyFrames = 0
	} else {
		p.earlyFrames++
	}
	p.vsync = p.earlyFrames < maxEarlyFrames
	return max(missed, 0)
}
