package cabinet

import (
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/sim"
)

const (
	// menuTimeout returns a forgotten menu to attract mode.
	menuTimeout = 90 * sim.Hz
	// unseenLimit counts calls of Wait, which come 20 a second.
	unseenLimit = 30 * 20
	chordTime   = 5 * sim.Hz
	// chordLead is how long the chord's own A or Start may begin a game before
	// the rest of the chord is down.
	chordLead = 2 * sim.Hz
)

// menu is the state of the operator's pages.
type menu struct {
	path    []visit // the open pages, innermost last
	current page
	stale   bool // current needs building again
	idle    int
	unseen  int
	message string // the result of the last action, in place of the help

	busy     [Errands]bool
	findings []Finding
	outputs  []string
	test     switchTest
	lesson   *lesson
}

type visit struct {
	build  func() page
	cursor int
}

// page is a [Page] with what its rows do.
type page struct {
	title  string
	figure Figure
	items  []item
	help   string // for a page whose rows have none of their own
	keys   string
	// step, if set, takes over the controls, and the page has no cursor.
	step func(input.State)
}

type item struct {
	Row
	help   string
	choose func()         // on A
	adjust func(step int) // on left and right, and on A if there is no choose
}

// wantsService is the only way into the menu.
func (c *Cabinet) wantsService(in input.State) bool {
	v := &c.view
	if c.chord++; v.Settings.ServiceChord == 0 || in.Held != v.Settings.ServiceChord {
		c.chord = 0
	}
	fromAttract := v.Stage.Attract() || v.Stage == Play && v.Age <= chordTime+chordLead
	return in.Pressed.Has(input.Service) || c.chord == chordTime && fromAttract
}

func (c *Cabinet) openMenu() {
	c.enter(Operator)
	c.deaf, c.view.Latest = 0, Unranked
	c.open(c.mainPage)
	c.request(Examine)
	c.cue(CueAccept)
	c.showPage()
}

func (c *Cabinet) closeMenu() {
	c.menu.path, c.menu.lesson, c.view.Page = nil, nil, Page{}
	c.showTitle()
	c.deaf = stagePause
}

func (c *Cabinet) open(build func() page) {
	m := &c.menu
	m.path = append(m.path, visit{build: build})
	m.stale, m.idle, m.message = true, 0, ""
}

func (c *Cabinet) back() {
	m := &c.menu
	m.path, m.stale = m.path[:len(m.path)-1], true
	if len(m.path) == 0 {
		c.closeMenu()
	}
}

func (c *Cabinet) stepMenu(in input.State) {
	m := &c.menu
	m.unseen = 0
	if m.idle++; in.Pressed != 0 {
		m.idle, m.message, m.stale = 0, "", true
	}
	switch {
	case m.idle >= menuTimeout && !c.learning():
		c.closeMenu()
	case m.current.step != nil:
		m.current.step(in)
	case in.Pressed != 0:
		c.navigate(in.Pressed)
	}
	if c.view.Stage == Operator {
		c.showPage()
	}
}

func (c *Cabinet) navigate(pressed input.Buttons) {
	m := &c.menu
	at := &m.path[len(m.path)-1]
	chosen := m.current.items[at.cursor]
	x, y := pressed.Stick()
	switch {
	case pressed.Has(input.B), pressed.Has(input.Service):
		c.cue(CueBack)
		c.back()
	case y != 0:
		c.cue(CueMove)
		at.cursor = wrap(at.cursor, y, len(m.current.items))
	case x != 0 && chosen.adjust != nil:
		c.cue(CueMove)
		chosen.adjust(x)
	case pressed&startButtons != 0 && chosen.choose != nil:
		c.cue(CueAccept)
		chosen.choose()
	case pressed&startButtons != 0 && chosen.adjust != nil:
		c.cue(CueMove)
		chosen.adjust(1)
	}
}

// showPage builds the page only after a change, since building allocates.
func (c *Cabinet) showPage() {
	m, shown := &c.menu, &c.view.Page
	if m.stale {
		at := &m.path[len(m.path)-1]
		m.current, m.stale = at.build(), false
		at.cursor = min(at.cursor, len(m.current.items)-1)
		*shown = m.current.view(at.cursor)
		if m.message != "" {
			shown.Help = m.message
		}
		if shown.Figure == Header {
			shown.Watched = c.Pins()
		}
	}
	shown.Closed = c.panel.Closed
	if c.learning() {
		m.lesson.mark(shown)
	}
}

func (p *page) view(cursor int) Page {
	v := Page{Figure: p.figure, Title: p.title, Cursor: -1, Help: p.help, Keys: p.keys}
	for _, it := range p.items {
		v.Rows = append(v.Rows, it.Row)
	}
	if p.step != nil {
		return v
	}
	chosen := p.items[cursor]
	v.Cursor = cursor
	if chosen.help != "" {
		v.Help = chosen.help
	}
	switch {
	case chosen.adjust != nil:
		v.Keys = "Up, down: move    Left, right: change    B: back"
	case chosen.choose != nil:
		v.Keys = "Up, down: move    A: choose    B: back"
	default:
		v.Keys = "Up, down: move    B: back"
	}
	return v
}

func (c *Cabinet) link(label, help string, build func() page) item {
	return action(label, help, func() { c.open(build) })
}

func action(label, help string, do func()) item {
	return item{Row: Row{Label: label}, help: help, choose: do}
}

// confirmed asks first, with the cursor on No.
func (c *Cabinet) confirmed(label, help string, do func()) item {
	return c.link(label, help, c.question(label, help, do))
}

func (c *Cabinet) question(title, help string, do func()) func() page {
	return func() page {
		return page{title: title + "?", help: help, items: []item{
			action("No", "", c.back),
			action("Yes", "", func() { c.back(); do() }),
		}}
	}
}
