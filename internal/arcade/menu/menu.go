// Package menu is the operator's menu and the setup screen, as a pure state
// machine. Controls go in once a tick and a [Page] comes out. For anything
// outside the books it asks for a [Task], and is later told the [Outcome].
package menu

import (
	"slices"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/cue"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/arcade/warning"
	"github.com/kiosk/kiosk/internal/engine/controls"
)

const (
	// IdleTicks is how long a forgotten menu stays open.
	IdleTicks = 90 * books.Hz
	// NoScreenWaits is how many calls of [Menu.Wait] close it.
	NoScreenWaits = 30 * waitsASecond
	waitsASecond  = 20
)

// Menu belongs to the frame loop. A Step that changes nothing allocates nothing.
type Menu struct {
	showsPrice bool // of an only game, whose row must not go while it is being changed

	books    *books.Books
	warnings *warning.List
	game     func(settings.GameKey) Game

	path     []openPage // innermost last; empty while the menu is closed
	current  page
	shown    Page
	builtAt  books.Revision
	stale    bool   // current must be built again
	message  string // the result of the last action, in place of the help
	idle     int
	noScreen int
	panel    input.Panel
	plugged  []controls.Device
	cues     cue.Set
	dueCues  cue.Set        // from a task, for the next tick
	openedBy []input.Switch // closed at the moment that the menu opened

	requests   []Request
	busy       [Tasks]bool
	systemInfo SystemInfo
	test       switchTest
	gauges     [input.Seats]Gauge
	lit        map[settings.ID]bool // by the output test
	trial      trial
	learning   *learnControls

	sinceWrongPIN int // ticks, or since the start
}

type openPage struct {
	build  func() page
	cursor int
}

// New returns a closed menu. It asks how a game is whenever it builds a page about it.
func New(b *books.Books, warnings *warning.List, game func(settings.GameKey) Game) *Menu {
	return &Menu{books: b, warnings: warnings, game: game, systemInfo: SystemInfo{Outputs: []string{"auto"}}}
}

// Open shows the main page, after the PIN if there is one.
func (m *Menu) Open(panel input.Panel) {
	m.panel, m.openedBy = panel, slices.Clone(panel.Closed)
	if m.books.Settings().PIN == "" {
		m.openMainPage()
	} else {
		m.guard()
	}
	m.show()
}

func (m *Menu) openMainPage() {
	m.open(m.mainPage)
	m.request(Request{Task: Examine})
}

// OpenSetup shows the screen that learns the controls, with no menu behind it.
func (m *Menu) OpenSetup() {
	m.startLearning()
	m.show()
}

// IsOpen reports whether the menu has the screen.
func (m *Menu) IsOpen() bool { return len(m.path) > 0 }

// TestingCoins reports whether a pulse on the coin switch is a test, and not money.
func (m *Menu) TestingCoins() bool { return m.IsOpen() && m.current.figure == Header }

// Plug says which keyboards, encoders, pads and spinners there are.
func (m *Menu) Plug(devices []controls.Device) { m.plugged, m.stale = devices, true }

// Buttons returns what each switch of those devices would work, under some settings.
func (m *Menu) Buttons(s *settings.Settings) input.Map { return s.Plan().Map(m.plugged) }

// Page returns the page to draw. The pointer never changes.
func (m *Menu) Page() *Page { return &m.shown }

// Step runs one tick of an open menu, which any seat can work, and returns what should be heard.
func (m *Menu) Step(in input.State, panel input.Panel) cue.Set {
	m.panel, m.cues, m.dueCues, m.noScreen = panel, m.dueCues, 0, 0
	m.idle++
	m.watchMotion(in)
	anyone := in.Anyone()
	in.SetPlayers([]input.Player{anyone})
	if in.Pressed != 0 {
		m.idle, m.message, m.stale = 0, "", true
	}
	switch {
	case m.idle >= IdleTicks && m.learning == nil:
		m.close()
	case m.current.step != nil:
		m.current.step(in)
	case in.Pressed != 0:
		m.navigate(in.Pressed)
	}
	m.ageTrial(1)
	m.show()
	return m.cues
}

// Wait stands in for Step while there is no screen. It closes the menu, since
// whoever is there when the picture returns may not be the operator. Setup has no
// menu behind it, and waits for a late screen.
func (m *Menu) Wait() {
	m.noScreen++
	m.ageTrial(books.Hz / waitsASecond)
	m.show()
	if m.noScreen >= NoScreenWaits && !m.inSetup() {
		m.close()
	}
}

func (m *Menu) inSetup() bool { return m.learning != nil && len(m.path) == 1 }

func (m *Menu) close() {
	m.path, m.learning, m.shown, m.noScreen, m.trial = nil, nil, Page{}, 0, trial{}
	m.systemInfo.Backups = nil // each is a whole record
}

func (m *Menu) open(build func() page) {
	m.path = append(m.path, openPage{build: build})
	m.stale, m.idle, m.message = true, 0, ""
}

func (m *Menu) back() {
	m.path, m.stale, m.idle = m.path[:len(m.path)-1], true, 0
	m.trial = trial{} // its page opens no other
	if !m.IsOpen() {
		m.close()
	}
}

func (m *Menu) navigate(pressed input.Buttons) {
	at := &m.path[len(m.path)-1]
	chosen := m.current.items[at.cursor]
	x, y := pressed.Stick()
	accept := pressed.Has(input.A) || pressed.Has(input.Start)
	switch {
	case pressed.Has(input.B), pressed.Has(input.Service):
		m.cues |= cue.Back
		m.back()
	case y != 0:
		m.cues |= cue.Move
		at.cursor = Wrap(at.cursor, y, len(m.current.items))
	case x != 0 && chosen.adjust != nil:
		m.cues |= cue.Move
		chosen.adjust(x)
	case accept && chosen.choose != nil:
		m.cues |= cue.Accept
		chosen.choose()
	case accept && chosen.adjust != nil:
		m.cues |= cue.Move
		chosen.adjust(1)
	}
}

// show builds the page only after a change, since building allocates.
func (m *Menu) show() {
	if !m.IsOpen() {
		return
	}
	if m.stale || m.builtAt != m.books.Revision() {
		at := &m.path[len(m.path)-1]
		m.current, m.stale, m.builtAt = at.build(), false, m.books.Revision()
		at.cursor = max(min(at.cursor, len(m.current.items)-1), 0)
		m.shown = m.current.view(at.cursor)
		if m.message != "" {
			m.shown.Help = m.message
		}
		if m.shown.Figure == Header {
			m.shown.Watched = m.books.Pins()
		}
	}
	m.shown.Closed = m.panel.Closed
	if m.learning != nil {
		m.learning.mark(&m.shown)
	} else if m.trial.left > 0 {
		m.trial.mark(&m.shown)
	}
}

// Wrap steps round a list of n things.
func Wrap(i, step, n int) int { return (i + step + n) % n }
