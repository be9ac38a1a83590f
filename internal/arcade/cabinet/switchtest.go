package cabinet

import (
	"fmt"
	"slices"
	"time"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/sim"
)

// leaveTime is how long B is held to leave the switch test, where a tap tests it.
const leaveTime = 2 * sim.Hz

// switchTest is what its page last showed, to tell when that changes.
type switchTest struct {
	closed []input.Switch
	stuck  int
	pulse  time.Duration
	heldB  int
}

func (c *Cabinet) openSwitchTest() {
	c.menu.test = switchTest{}
	c.open(c.switchTestPage)
}

func (c *Cabinet) stepSwitchTest(in input.State) {
	t, now := &c.menu.test, &c.panel
	if !slices.Equal(t.closed, now.Closed) || t.stuck != len(now.Stuck) || t.pulse != now.Pulse {
		t.closed, t.stuck, t.pulse = append(t.closed[:0], now.Closed...), len(now.Stuck), now.Pulse
		c.menu.stale = true
	}
	if t.heldB++; !in.Held.Has(input.B) {
		t.heldB = 0
	}
	if t.heldB == leaveTime || in.Pressed.Has(input.Service) {
		c.cue(CueBack)
		c.back()
	} else if in.Pressed != 0 {
		c.cue(CueMove)
	}
}

func (c *Cabinet) switchTestPage() page {
	p := page{title: "Switch test", figure: Header, step: c.stepSwitchTest, keys: "Service, or hold B: back"}
	for b := range input.AllButtons.All() {
		p.items = append(p.items, item{Row: Row{Label: controlNames[b], Value: wiringOf(&c.view.Settings, b), Note: "open"}})
	}
	p.help = "Work each control and watch its line light up."
	buttons := c.view.Settings.Map()
	for _, sw := range c.panel.Closed {
		b, known := buttons.Button(sw)
		if !known {
			p.help = capitalise(settings.SwitchName(sw)) + " is closed, but works no control. Try Learn controls."
			continue
		}
		row := &p.items[b].Row
		row.Value, row.Note, row.Tone = settings.SwitchName(sw), "closed", Good
		if slices.Contains(c.panel.Stuck, sw) {
			row.Note, row.Tone = "stuck", Bad
		}
	}
	pulse := Row{Label: "Pulse", Value: "no coin yet"}
	if c.panel.Pulse > 0 {
		pulse.Value = fmt.Sprintf("%d ms; a coin is 15 to 600", c.panel.Pulse.Milliseconds())
	}
	p.items = append(p.items, item{Row: pulse})
	return p
}

// wiringOf names the switch that the settings give a button.
func wiringOf(s *settings.Settings, b input.Button) string {
	switch {
	case s.Keys[b] != 0:
		return settings.SwitchName(input.Switch{Source: input.Keys, Code: s.Keys[b]})
	case s.Pins[b] != 0:
		return settings.SwitchName(input.Switch{Source: input.GPIO, Code: s.Pins[b]})
	default:
		return "no pin"
	}
}
