package cabinet

import (
	"fmt"
	"slices"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/sim"
)

// Topic is what a warning is about. A topic has one warning at a time.
type Topic uint8

// The topics.
const (
	AtStart Topic = iota // what loading the save found
	Storage
	Picture
	Buttons
	Keyboards
	remark // the cabinet's own, which goes away by itself
	// Topics counts them.
	Topics
)

const (
	noticeTime = 6 * sim.Hz
	remarkTime = 20 * sim.Hz
	// maxMistakes keeps a file full of them from burying the other warnings.
	maxMistakes = 5
)

// Warn shows a warning in attract mode until it is replaced. Empty text clears it.
func (c *Cabinet) Warn(topic Topic, text string) {
	if c.notices.byTopic[topic] != text {
		c.notices.byTopic[topic] = text
		c.notices.collect()
	}
}

func (c *Cabinet) remark(text string) {
	c.Warn(remark, text)
	c.notices.remarkEnds = c.view.Tick + remarkTime
}

func (c *Cabinet) expireRemark() {
	if c.view.Tick == c.notices.remarkEnds {
		c.Warn(remark, "")
	}
}

// Warnings returns all that attract mode is showing. The slice is never changed.
func (c *Cabinet) Warnings() []string { return c.notices.all }

// notices are the warnings that take turns on screen.
type notices struct {
	aboutFile     []string
	aboutSwitches []string
	byTopic       [Topics]string
	switches      []input.Switch // those that aboutSwitches names
	all           []string
	remarkEnds    int64
}

func (n *notices) mistakes(mistakes []settings.Mistake) {
	for _, m := range mistakes[:min(len(mistakes), maxMistakes)] {
		n.aboutFile = append(n.aboutFile, "kiosk.toml, "+m.String())
	}
	n.collect()
}

func (n *notices) stuck(switches []input.Switch, s *settings.Settings) {
	if slices.Equal(switches, n.switches) {
		return
	}
	n.switches, n.aboutSwitches = slices.Clone(switches), nil
	buttons := s.Map()
	for _, sw := range switches {
		b, _ := buttons.Button(sw)
		n.aboutSwitches = append(n.aboutSwitches, fmt.Sprintf(
			"The %s switch on %s is stuck closed. It is ignored until it opens.", controlNames[b], settings.SwitchName(sw)))
	}
	n.collect()
}

func (n *notices) collect() {
	n.all = slices.Concat(n.aboutFile, n.byTopic[:], n.aboutSwitches)
	n.all = slices.DeleteFunc(n.all, func(text string) bool { return text == "" })
}

func (n *notices) at(tick int64) string {
	if len(n.all) == 0 {
		return ""
	}
	return n.all[tick/noticeTime%int64(len(n.all))]
}

var controlNames = [...]string{"Up", "Down", "Left", "Right", "A", "B", "Start", "Coin", "Service"}
