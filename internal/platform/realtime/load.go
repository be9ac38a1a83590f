package realtime

import "time"

const (
	// A goroutine is overloaded if it uses over heavyPercent of a core for a window.
	window       = 250 * time.Millisecond
	heavyPercent = 80
	// rest is how long it then stays ordinary. Among busy processes it may not get
	// enough of the core to look overloaded, so this also bounds its share there.
	rest = 3 * time.Second
)

// load follows how much of a core a goroutine uses.
type load struct {
	lastNow, lastUsed time.Duration
	elapsed, busy     time.Duration // in this window
	restUntil         time.Duration
}

// heavy takes the clock and the thread's own time. Two threads' times cannot be
// compared, so a turn in which the goroutine moved is left out.
func (l *load) heavy(now, used time.Duration, moved bool) bool {
	if !moved {
		l.elapsed += now - l.lastNow
		l.busy += used - l.lastUsed
	}
	l.lastNow, l.lastUsed = now, used
	if l.elapsed >= window {
		if l.busy > l.elapsed*heavyPercent/100 {
			l.restUntil = now + rest
		}
		l.elapsed, l.busy = 0, 0
	}
	return now < l.restUntil
}
