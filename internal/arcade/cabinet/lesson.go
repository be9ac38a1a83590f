package cabinet

import (
	"slices"
	"strconv"
	"time"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/sim"
)

const (
	// firstWait leaves time to read the screen and find a keyboard.
	firstWait  = 5 * 60 * sim.Hz
	neededWait = 60 * sim.Hz
	// optionalWait passes over a control that the cabinet does not have.
	optionalWait = 15 * sim.Hz
	// settleTime keeps a double tap of A from also skipping B.
	settleTime = sim.Hz / 2
)

// lesson learns which switch is which control. It listens to switches and not
// to buttons, so it needs no control to work beforehand.
type lesson struct {
	asking    input.Button
	waited    int
	learnt    [input.Service + 1]input.Switch
	draft     settings.Settings // with what has been learnt so far
	stillHeld []input.Switch    // since before the lesson, as is the A that chose it
}

func (c *Cabinet) learning() bool { return c.menu.lesson != nil }

// offerSetup opens the lesson, with no menu behind it, if the file asks for it.
// Only the save knows that setup was done, and whoever completes it chooses the
// Service button. So with the save in doubt it stays shut.
func (c *Cabinet) offerSetup(loaded Loaded) {
	if lost := !loaded.Fresh && loaded.Warning != "" && !loaded.Record.Wired; lost {
		c.set(settings.Setup, "false")
	}
	if !c.view.Settings.Setup || !loaded.Writable {
		return
	}
	c.enter(Operator)
	c.startLesson()
	c.showPage()
}

func (c *Cabinet) startLesson() {
	c.beginLesson()
	c.open(c.lessonPage)
}

func (c *Cabinet) beginLesson() {
	c.menu.lesson = &lesson{draft: c.view.Settings, stillHeld: slices.Clone(c.panel.Closed)}
}

// optional reports whether a cabinet can be played without the control asked for.
func (l *lesson) optional() bool { return l.asking > input.A }

func (l *lesson) patience() int {
	switch {
	case l.asking == input.Up:
		return firstWait
	case l.optional():
		return optionalWait
	default:
		return neededWait
	}
}

func (l *lesson) learn(s input.Switch) {
	l.learnt[l.asking] = s
	if s.Source == input.GPIO {
		l.draft.Pins.Give(l.asking, s.Code)
	} else {
		l.draft.Keys.Give(l.asking, s.Code)
	}
}

func (c *Cabinet) stepLesson(input.State) {
	l, touched := c.menu.lesson, c.panel.Touched
	l.waited++
	pressed := touched != input.Switch{} && !slices.Contains(l.stillHeld, touched)
	l.stillHeld = slices.DeleteFunc(l.stillHeld, func(s input.Switch) bool { return !slices.Contains(c.panel.Closed, s) })
	switch {
	case pressed && !slices.Contains(l.learnt[:], touched):
		l.learn(touched)
		c.cue(CueAccept)
		c.askNext()
	case l.waited >= l.patience() && !l.optional():
		// Nobody is there. Setup stays due, since they may be off wiring.
		c.closeMenu()
	case l.waited >= l.patience(), pressed && touched == l.learnt[input.A] && l.waited > settleTime:
		c.cue(CueBack)
		c.askNext()
	case pressed:
		c.cue(CueRefuse)
		c.menu.stale, c.menu.message = true, "That one is already "+controlNames[slices.Index(l.learnt[:], touched)]+"."
	}
}

func (c *Cabinet) askNext() {
	m, l := &c.menu, c.menu.lesson
	m.stale, m.message = true, ""
	switch {
	case l.asking < input.Service:
		l.asking, l.waited = l.asking+1, 0
	case reachesMenu(&c.view.Settings) && !reachesMenu(&l.draft):
		c.beginLesson()
		m.message = "That would leave nothing to open this menu, so nothing was changed. Begin again, and give Service a switch or a key."
	default:
		c.applyLesson(l)
		m.lesson, m.idle, m.message = nil, 0, "The controls are saved."
		if c.back(); c.view.Stage == Title {
			c.remark("The controls are saved. Service opens the operator menu.")
		}
	}
}

func reachesMenu(s *settings.Settings) bool {
	return s.Pins[input.Service] != 0 || s.Keys[input.Service] != 0 || s.ServiceChord != 0
}

func (c *Cabinet) applyLesson(l *lesson) {
	for b := range input.AllButtons.All() {
		c.set(settings.PinID(b), strconv.Itoa(int(l.draft.Pins[b])))
		c.set(settings.KeyID(b), settings.KeyName(l.draft.Keys[b]))
	}
	c.set(settings.Setup, "false")
	c.record.Wired = true
}

func (c *Cabinet) lessonPage() page {
	l := c.menu.lesson
	p := page{
		title: "Press " + controlNames[l.asking], figure: Header, step: c.stepLesson,
		help: "Wire each switch between a yellow pin and a blue one, in any order, or press a key on a USB keyboard or pad.",
		keys: "Wait to leave with nothing changed",
	}
	if l.optional() {
		p.keys = "A, or wait: pass over this control"
	}
	for b := range input.AllButtons.All() {
		row := Row{Label: controlNames[b], Value: wiringOf(&l.draft, b)}
		switch {
		case l.learnt[b] != input.Switch{}:
			row.Value, row.Note, row.Tone = settings.SwitchName(l.learnt[b]), "learnt", Good
		case b < l.asking:
			row.Note = "passed"
		}
		p.items = append(p.items, item{Row: row})
	}
	return p
}

// mark puts on the page what changes every tick.
func (l *lesson) mark(p *Page) {
	const tick = time.Second / sim.Hz
	p.Cursor, p.Pin = int(l.asking), l.draft.Pins[l.asking]
	p.Whole = time.Duration(l.patience()) * tick
	p.Left = p.Whole - time.Duration(l.waited)*tick
}
