package menu

import (
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/cue"
)

// page is a [Page] with what its rows do.
type page struct {
	title  string
	figure Figure
	items  []item
	text   string // in place of items
	digits string // in place of both
	help   string // for a page whose rows have none of their own
	keys   string
	// follow is the row to keep in view on a page with no cursor, from 1. 0 is none.
	follow                                             int
	testsOutputs, setsPrices, checksPIN, listsSpinners bool
	// step, if set, takes over the controls, and the page has no cursor.
	step func(input.State)
}

type item struct {
	Row
	help   string
	choose func()         // on A
	adjust func(step int) // on left and right, and on A if there is no choose
}

func (p *page) view(cursor int) Page {
	v := Page{Figure: p.figure, Title: p.title, Text: p.text, Digits: p.digits, Cursor: p.follow - 1, Help: p.help, Keys: p.keys}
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
	case p.keys != "":
	case chosen.adjust != nil:
		v.Keys = "Up, down: move    Left, right: change    B: back"
	case chosen.choose != nil:
		v.Keys = "Up, down: move    A: choose    B: back"
	default:
		v.Keys = "Up, down: move    B: back"
	}
	return v
}

func action(label, help string, do func()) item {
	return item{Row: Row{Label: label}, help: help, choose: do}
}

// showing returns the item with a value beside its label.
func (it item) showing(value string) item {
	it.Value = value
	return it
}

func (m *Menu) link(label, help string, build func() page) item {
	return action(label, help, func() { m.open(build) })
}

// confirmed asks first, with the cursor on No.
func (m *Menu) confirmed(label, help string, do func()) item {
	return m.link(label, help, m.question(label, help, do))
}

func (m *Menu) question(title, help string, do func()) func() page {
	return func() page {
		return page{title: title + "?", help: help, items: []item{action("No", "", m.back), m.answer("Yes", "", do)}}
	}
}

// answer closes its question, and then acts.
func (m *Menu) answer(label, help string, do func()) item {
	return action(label, help, func() {
		m.back()
		do()
	})
}

// fullText is a page for a text that may be too long for the help lines.
func (m *Menu) fullText(title, text string) func() page {
	leave := func(in input.State) {
		if in.Pressed&input.Of(input.A, input.B, input.Start, input.Service) != 0 {
			m.cues |= cue.Back
			m.back()
		}
	}
	return func() page { return page{title: title, text: text, keys: "B: back", step: leave} }
}
