package menu

import (
	"fmt"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/cue"
	"github.com/kiosk/kiosk/internal/arcade/settings"
)

// After FreeTries wrong PINs in a row, the next try waits for FirstPINWait ticks, and
// each one more twice as long, up to LongestPINWait. Switching off begins the wait again.
const (
	FreeTries      = 3
	FirstPINWait   = 30 * books.Hz
	LongestPINWait = 5 * 60 * books.Hz
)

// pinEntry is four digits that are being chosen with the stick.
type pinEntry struct {
	digits [4]int
	cursor int
}

// step reports whether the last digit was accepted, or the entry was left.
func (e *pinEntry) step(pressed input.Buttons) (done, left bool) {
	x, y := pressed.Stick()
	accept, last := pressed.Has(input.A) || pressed.Has(input.Start), len(e.digits)-1
	switch {
	case pressed.Has(input.Service), pressed.Has(input.B) && e.cursor == 0:
		return false, true
	case y != 0:
		e.digits[e.cursor] = Wrap(e.digits[e.cursor], -y, 10)
	case accept && e.cursor == last:
		return true, false
	case accept || x > 0:
		e.cursor = min(e.cursor+1, last)
	case pressed.Has(input.B) || x < 0:
		e.cursor = max(e.cursor-1, 0)
	}
	return false, false
}

func (e *pinEntry) String() string {
	return fmt.Sprintf("%d%d%d%d", e.digits[0], e.digits[1], e.digits[2], e.digits[3])
}

// masked shows only the digit that is being changed, since the whole bar can see the screen.
func (e *pinEntry) masked() string {
	shown := []byte("****"[:e.cursor] + "----"[e.cursor:])
	shown[e.cursor] = e.String()[e.cursor]
	return string(shown)
}

// askPIN opens a page that takes four digits, and calls entered once it has closed.
func (m *Menu) askPIN(title, help string, entered func(pin string)) {
	var e pinEntry
	step := func(in input.State) {
		if in.Pressed != 0 {
			m.cues |= cue.Move
		}
		if done, left := e.step(in.Pressed); done || left {
			m.back()
			if done {
				entered(e.String())
			}
		}
	}
	m.open(func() page {
		return page{title: title, digits: e.masked(), help: help, keys: "Up, down: change    A: next    B: back", step: step}
	})
}

// pinWait returns the ticks until the PIN may be tried again.
func (m *Menu) pinWait() int {
	over := m.books.Record().WrongPINs - FreeTries
	if over < 0 {
		return 0
	}
	return max(min(FirstPINWait<<min(over, 8), LongestPINWait)-m.sinceWrongPIN, 0)
}

// Tick lets one tick pass, whether or not the menu is open.
func (m *Menu) Tick() { m.sinceWrongPIN++ }

// guard asks for the PIN, or says how long that must wait.
func (m *Menu) guard() {
	switch {
	case m.books.Settings().PIN == settings.Locked:
		m.open(m.fullText("The menu is locked", "Its PIN could not be read. Do as the warning on the title screen says."))
	case m.pinWait() > 0:
		m.open(m.pinWaitPage)
	default:
		m.askPIN("Enter the PIN", "This menu is for the cabinet's operator.", func(digits string) {
			m.books.NotePIN(false) // until it is known to be right, so that no power cut gives a free try
			m.open(func() page { return page{title: "Checking the PIN", checksPIN: true, step: func(input.State) {}} })
			m.request(Request{Task: CheckPIN, Digits: digits})
		})
	}
}

func (m *Menu) pinChecked(right bool) {
	if !m.IsOpen() || !m.current.checksPIN { // it has closed by itself
		return
	}
	m.back()
	if right {
		m.dueCues = cue.Accept
		m.books.NotePIN(true)
		m.openMainPage()
	} else {
		m.sinceWrongPIN, m.dueCues = 0, cue.Refuse
		m.guard()
		m.message = "That was not the PIN."
	}
	m.show()
}

func (m *Menu) pinWaitPage() page {
	step := func(in input.State) {
		switch wait := m.pinWait(); {
		case in.Pressed&input.Of(input.B, input.Service) != 0:
			m.back()
		case wait == 0:
			m.back()
			m.guard()
		case wait%books.Hz == 0:
			m.stale = true
		}
	}
	return page{title: "Too many wrong PINs", keys: "B: back", step: step, text: fmt.Sprintf(
		"Try again in %s. If the PIN is forgotten, write a new menu_pin in kiosk.toml.", count((m.pinWait()+books.Hz-1)/books.Hz, "second"))}
}

func (m *Menu) pinPage() page {
	const help = "Four digits, which this menu then asks for. If you forget them, write a new menu_pin in kiosk.toml."
	p := page{title: "Menu PIN", items: []item{action("Set a new PIN", help, func() {
		m.askPIN("New PIN", help, func(first string) {
			m.askPIN("The same PIN again", help, func(second string) {
				m.message = "The two differ, so nothing was changed."
				if first == second {
					m.request(Request{Task: HashPIN, Digits: first})
				}
			})
		})
	})}}
	if m.books.Settings().PIN != "" {
		p.items = append(p.items, action("Turn it off", "The menu then opens for anyone who presses Service.", func() {
			m.books.Set(settings.MenuPIN, m.books.Schema().Find(settings.MenuPIN).Default)
			m.message = "The PIN is off."
		}))
	}
	return p
}
