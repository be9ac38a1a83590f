package engine

import (
	"maps"
	"slices"
	"time"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/engine/controls"
)

// closedCoins reads normally closed coin acceptors, whose pulse is an opening, the
// other way up. It goes by which coin switches rest closed, so a keyboard's coin key
// goes on working beside them.
type closedCoins struct {
	on       bool
	buttons  input.Map
	inverted []invertedSwitch
}

type invertedSwitch struct {
	input.Switch
	openedAt time.Duration
}

// InvertCoins says whether a coin switch that rests closed is meant to, or is jammed.
func (e *Engine) InvertCoins(on bool) {
	c := &e.closedCoins
	c.on = on
	if on {
		return
	}
	for _, s := range c.inverted {
		closed := !slices.Contains(e.latch.Panel().Closed, s.Switch)
		e.latch.Feed(input.Event{Switch: s.Switch, Down: closed, Found: closed, At: e.cfg.Clock.Now()})
	}
	c.inverted = nil
}

// remapCoins takes up an acceptor that has just been learnt, so that its next coin counts.
func (e *Engine) remapCoins(m input.Map) {
	c, before := &e.closedCoins, e.closedCoins.buttons
	c.buttons = m
	c.inverted = slices.DeleteFunc(c.inverted, func(s invertedSwitch) bool { return !controls.IsCoin(m[s.Switch]) })
	for _, s := range e.latch.Panel().Closed {
		if !controls.IsCoin(before[s]) {
			e.adoptLate(s)
		}
	}
}

// adoptLate is for a switch that was closed before it could be known for normally closed.
// Beside an acceptor that is known on that input, a key is only being held by a player.
func (e *Engine) adoptLate(s input.Switch) {
	c := &e.closedCoins
	known := slices.ContainsFunc(c.inverted, func(i invertedSwitch) bool { return c.buttons[i.Switch] == c.buttons[s] })
	if s.Source != input.GPIO && known || !c.adopt(s) {
		return
	}
	// It opens while it works nothing, or its time at rest would be reported as a jam.
	others := maps.Clone(c.buttons)
	delete(others, s)
	e.latch.Remap(others)
	e.latch.Feed(input.Event{Switch: s, At: e.cfg.Clock.Now()})
	e.latch.Remap(c.buttons)
}

func (c *closedCoins) index(s input.Switch) int {
	return slices.IndexFunc(c.inverted, func(i invertedSwitch) bool { return i.Switch == s })
}

// adopt starts to invert a switch that rests closed, if it is a coin's and is not inverted yet.
func (c *closedCoins) adopt(s input.Switch) bool {
	if !c.on || s.Source == input.Window || !controls.IsCoin(c.buttons[s]) || c.index(s) >= 0 {
		return false
	}
	c.inverted = append(c.inverted, invertedSwitch{Switch: s})
	return true
}

func (c *closedCoins) filter(e input.Event) input.Event {
	if e.Found {
		c.adopt(e.Switch)
	}
	i := c.index(e.Switch)
	switch {
	case i < 0, e.Motion != input.Switched:
		return e
	case e.Found: // what looked like a pulse was its device going away, so it gets no width
		e.At = c.inverted[i].openedAt
	case !e.Down:
		c.inverted[i].openedAt = e.At
	}
	e.Down, e.Found = !e.Down, false
	return e
}

// tick is the latch's. It also takes up an acceptor that gets its power after the Pi.
func (e *Engine) tick() input.State {
	for _, s := range e.latch.Panel().Stuck {
		e.adoptLate(s)
	}
	in := e.latch.Tick(e.cfg.Clock.Now())
	if e.relay != nil {
		e.relay(in)
	}
	return in
}
