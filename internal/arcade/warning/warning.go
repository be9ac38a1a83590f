// Package warning keeps the one list of what the operator should know. Devices
// and the store write to it. Attract mode, the Health page and the report read it.
package warning

import (
	"slices"

	"github.com/kiosk/kiosk/internal/arcade/books"
)

// Topic is what a warning is about.
type Topic uint8

// The topics, in the order in which they are listed.
const (
	Storage Topic = iota
	Damage
	Backup
	Mistakes
	Settings
	Games
	Folders // beside the guests, which are no games
	Driver
	Picture
	Tube
	Sound
	Buttons
	SharedPins
	Outputs
	Keyboards
	StuckSwitches
	topics
)

const (
	// TurnTicks is how long each warning is shown before the next.
	TurnTicks = 6 * books.Hz
	// RemarkTicks is how long a remark lasts.
	RemarkTicks = 20 * books.Hz
)

// Notice is one text for attract mode to show: a sentence or two.
type Notice struct {
	Text string
	Good bool // it is news, and no warning
}

// List is the warnings. The zero value is empty.
type List struct {
	byTopic     [topics][]string
	all         []string
	remark      Notice
	remarkTicks int
	turn        int // ticks into the round of all
}

// Set replaces the warnings of a topic. An empty text is none. If nothing
// changes, it allocates nothing.
func (l *List) Set(topic Topic, texts ...string) {
	if len(texts) == 1 && texts[0] == "" {
		texts = nil
	}
	if slices.Equal(l.byTopic[topic], texts) {
		return
	}
	l.byTopic[topic] = slices.Clone(texts)
	l.all = nil
	for t, texts := range l.byTopic {
		if Topic(t) == topic && len(texts) > 0 && (topic == Storage || !l.Has(Storage)) {
			l.turn = len(l.all) * TurnTicks // news is shown at once, unless saving has failed
		}
		l.all = append(l.all, texts...)
	}
	if topic == Storage && len(texts) > 0 {
		l.remarkTicks = 0
	}
}

// Remark shows a notice for a short while, ahead of the warnings.
func (l *List) Remark(n Notice) { l.remark, l.remarkTicks = n, RemarkTicks }

// All returns every warning. The slice is never changed.
func (l *List) All() []string { return l.all }

// Has reports whether a topic has a warning.
func (l *List) Has(topic Topic) bool { return len(l.byTopic[topic]) > 0 }

// Tick lets one tick pass.
func (l *List) Tick() {
	l.remarkTicks = max(l.remarkTicks-1, 0)
	l.turn++
}

// Current returns the notice whose turn it is, or the zero Notice.
func (l *List) Current() Notice {
	switch {
	case l.remarkTicks > 0:
		return l.remark
	case len(l.all) == 0:
		return Notice{}
	}
	return Notice{Text: l.all[l.turn/TurnTicks%len(l.all)]}
}
