package menu

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/cue"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/engine/controls"
)

// LeaveTicks is how long B is held to leave the switch test, where a tap tests it.
const LeaveTicks = 2 * books.Hz

// switchTest is what its page last showed, to tell when that changes.
type switchTest struct {
	closed []input.Switch
	stuck  int
	pulse  time.Duration
	coins  int
	heldB  int
	row    int // of the control that closed last, from 1
}

func (m *Menu) openSwitchTest() {
	m.test = switchTest{}
	clear(m.gauges[:])
	m.open(m.switchTestPage)
}

func (m *Menu) stepSwitchTest(in input.State) {
	t, now := &m.test, &m.panel
	if !slices.Equal(t.closed, now.Closed) || t.stuck != len(now.Stuck) || t.pulse != now.Pulse {
		t.closed, t.stuck, t.pulse = append(t.closed[:0], now.Closed...), len(now.Stuck), now.Pulse
		m.stale = true
	}
	if in.Coins > 0 || now.Touched != (input.Switch{}) { // someone is here, though they pressed no button
		t.coins += in.Coins
		m.idle, m.stale = 0, true
	}
	t.heldB++
	if !in.Held.Has(input.B) {
		t.heldB = 0
	}
	if t.heldB == LeaveTicks || in.Pressed.Has(input.Service) {
		m.cues |= cue.Back
		m.back()
	} else if in.Pressed != 0 {
		m.cues |= cue.Move
	}
}

func (m *Menu) switchTestPage() page {
	p := page{title: "Switch test", figure: Header, step: m.stepSwitchTest, keys: "Service, or hold B: back"}
	rowOf := map[input.Button]int{}
	for _, b := range m.books.Settings().Controls() {
		rowOf[b] = len(p.items)
		p.items = append(p.items, item{Row: Row{Label: settings.ControlName(b), Value: wiringOf(m.books.Settings(), b), Note: "open"}})
		if b.Plain() == input.Right && m.hasAnalog() { // beside the stick, so that its tilt is in view
			p.items = append(p.items, m.gaugeRow(strings.Replace(settings.ControlName(b), "Right", "Spin", 1), b.Seat()))
		}
	}
	p.help = "Work each control and watch its line light up."
	if m.test.coins > 0 {
		p.help += fmt.Sprintf(" Test coins: %d. They give no credit, and are not counted as takings.", m.test.coins)
	}
	buttons := m.Buttons(m.books.Settings())
	for _, sw := range m.panel.Closed {
		b, known := buttons.Button(sw)
		if !known {
			p.help = settings.Capitalise(settings.SwitchName(sw)) + " is closed, but works no control. Try Learn controls."
			continue
		}
		i, listed := rowOf[b]
		if !listed { // the standard key of Coin 2 is just one more coin
			i = rowOf[input.Coin]
		}
		row := &p.items[i].Row
		row.Value, row.Note, row.Tone = settings.SwitchName(sw), "closed", Good
		if slices.Contains(m.panel.Stuck, sw) {
			row.Note, row.Tone = "stuck", Bad
			if controls.IsCoin(b) {
				p.help = "The coin switch " + StuckCoin(m.books.Settings())
			}
		}
		if row.Tone != Bad || m.test.row == 0 {
			m.test.row = i + 1
		}
	}
	pulse := Row{Label: "Pulse", Value: "no coin yet"}
	if m.panel.Pulse > 0 {
		pulse.Value = fmt.Sprintf("%d ms; a coin is %d to %d",
			m.panel.Pulse.Milliseconds(), input.MinCoinPulse.Milliseconds(), input.MaxCoinPulse.Milliseconds())
	}
	p.items = append(p.items, item{Row: pulse})
	if len(p.items) > RowsInView {
		p.follow = max(m.test.row, 1)
	}
	return p
}

// StuckCoin ends a sentence about a coin switch that is stuck, which may only be wired the other way.
func StuckCoin(s *settings.Settings) string {
	if s.CoinNormallyClosed {
		return "is stuck open. Check its wire. If it is not normally closed, turn that off under Coins."
	}
	return "is stuck closed. If it is normally closed (NC), turn that on under Coins in the menu."
}

// wiringOf names the switch that the settings give a button.
func wiringOf(s *settings.Settings, b input.Button) string {
	if switches := s.Switches(b); len(switches) > 0 {
		return settings.SwitchName(switches[0])
	}
	return "no pin"
}
