package menu

import (
	"slices"
	"strconv"
	"time"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/cue"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/arcade/warning"
	"github.com/kiosk/kiosk/internal/engine/controls"
	"github.com/kiosk/kiosk/internal/platform/inputdev"
)

// How long each control is waited for, in ticks.
const (
	// FirstWait leaves time to read the screen and find a keyboard.
	FirstWait  = 5 * 60 * books.Hz
	NeededWait = 60 * books.Hz
	// OptionalWait passes over a control that the cabinet does not have.
	OptionalWait = 15 * books.Hz
)

const (
	// CancelTicks is how long any switch is held to stop learning.
	CancelTicks = 3 * books.Hz
	// doubleTapTicks keeps a double tap of A from also skipping B.
	doubleTapTicks = books.Hz / 2
	// echoTicks is how long a trigger may take from its click to its full travel.
	echoTicks = books.Hz
)

// learnControls learns which switch is which control. It listens to switches and
// not to buttons, so it needs no control to work beforehand.
type learnControls struct {
	controls  []input.Button // in the order asked
	asking    input.Button
	waited    int
	learnt    [len(settings.PerButton{})]input.Switch
	draft     settings.Settings // with what has been learnt so far
	stillHeld []input.Switch    // since before this screen, as is the A that chose it
	atRest    []input.Switch    // closed, with nobody pressing them, when this control was asked for
	last      input.Switch      // the newest to be pressed
	lastHeld  int
	spun      int                       // counts, since this control was asked for
	spinners  [input.Seats]input.Switch // turned in place of each seat's stick
	passing   bool                      // A is down: letting go passes over the control, and holding on leaves
}

func (m *Menu) startLearning() {
	m.restartLearning()
	m.open(m.learnPage)
}

func (m *Menu) restartLearning() {
	m.learning = &learnControls{controls: m.books.Settings().Controls(), draft: *m.books.Settings(), stillHeld: slices.Clone(m.panel.Closed)}
}

func (l *learnControls) row() int { return slices.Index(l.controls, l.asking) }

// optional reports whether a cabinet can be played without the control asked for.
func (l *learnControls) optional() bool { return l.asking > input.A }

func (l *learnControls) waitLimit() int {
	switch {
	case l.asking == input.Up:
		return FirstWait
	case l.optional():
		return OptionalWait
	default:
		return NeededWait
	}
}

// watch follows the switches for one tick, and returns one that was newly pressed.
func (l *learnControls) watch(panel input.Panel) (touched input.Switch, pressed bool) {
	touched = panel.Touched
	pressed = touched != input.Switch{} && (!slices.Contains(l.stillHeld, touched) || l.isClosedAcceptor(touched))
	// Some pads report one press twice, such as on two axes, or as a button and an axis.
	if touched.Source == l.last.Source && touched != l.last && controls.IsPadButton(touched.Code) && l.lastHeld < echoTicks && slices.Contains(panel.Closed, l.last) {
		pressed = false
	}
	l.stillHeld = slices.DeleteFunc(l.stillHeld, func(s input.Switch) bool { return !slices.Contains(panel.Closed, s) })
	l.waited++
	l.lastHeld++
	if pressed {
		l.last, l.lastHeld = touched, 0
	} else if !slices.Contains(panel.Closed, l.last) {
		l.last, l.lastHeld = input.Switch{}, 0
	}
	return touched, pressed
}

// isClosedAcceptor reports whether a switch that closes is a normally closed acceptor, coming to rest after a coin.
func (l *learnControls) isClosedAcceptor(sw input.Switch) bool {
	return controls.IsCoin(l.asking) && slices.Contains(l.atRest, sw)
}

// owner returns the control that has been learnt on a switch, or on one that would count as the same.
func (l *learnControls) owner(sw input.Switch, port inputdev.Port) (input.Button, bool) {
	for _, b := range l.controls {
		bothKeys := sw.Source != input.GPIO && l.learnt[b].Source > input.GPIO
		if l.learnt[b] == sw || bothKeys && settings.KeysClash(l.draft.Key(b), controls.Key{Code: sw.Code, Port: port, Button: l.asking}) {
			return b, true
		}
	}
	return 0, false
}

func (m *Menu) stepLearning(in input.State) {
	m.learnSpinner(in.Spin)
	l := m.learning
	touched, pressed := l.watch(m.panel)
	port := m.portToLearn(touched)
	owner, taken := l.owner(touched, port)
	switch {
	case l.lastHeld >= CancelTicks:
		m.cues |= cue.Back
		m.stopLearning("Nothing was changed.")
	case pressed && l.asking != input.Service && l.draft.IsFileService(touched):
		m.refuseSwitch("kiosk.toml makes that one Service. Use another, or change that line.")
	case pressed && !taken:
		l.learnt[l.asking] = touched
		l.draft.Assign(l.asking, touched, port)
		if l.isClosedAcceptor(touched) {
			l.draft.CoinNormallyClosed, l.last = true, input.Switch{} // it stays closed, and that is no hold
		}
		m.cues |= cue.Accept
		m.askNext()
	case l.passing && l.last == l.learnt[input.A]:
	case l.waited >= l.waitLimit() && !l.optional():
		// Nobody is there. Setup stays due, since they may be off wiring.
		m.close()
	case l.waited >= l.waitLimit(), l.passing:
		m.cues |= cue.Back
		m.askNext()
	case pressed && touched == l.learnt[input.A] && l.waited > doubleTapTicks:
		l.passing = true
	case pressed:
		m.refuseSwitch("That one is already " + settings.ControlName(owner) + ".")
	}
}

func (m *Menu) refuseSwitch(why string) {
	m.cues |= cue.Refuse
	m.stale, m.message = true, why
}

func (m *Menu) askNext() {
	l := m.learning
	m.stale, m.message, l.passing, l.spun = true, "", false, 0
	l.atRest = slices.DeleteFunc(slices.Clone(m.panel.Closed), func(s input.Switch) bool { return s == l.last })
	switch {
	case l.asking.Plain() == input.Up && l.learnt[l.asking] == input.Switch{}: // and so all of that seat's
		l.asking, l.waited = l.controls[slices.Index(l.controls, l.asking.Seat().Button(input.Start))+1], 0
	case l.asking != input.Service:
		l.asking, l.waited = l.controls[l.row()+1], 0
	case m.leavesAWayIn(l):
		m.saveControls(l)
		m.books.FinishSetup()
		m.stopLearning("The controls are saved.")
	case m.inSetup():
		m.saveControls(l)
		m.close()
		m.warnings.Remark(warning.Notice{Text: "The controls are saved, but no Service was pressed, so setup returns at the next start. " +
			"Press one then, or name a Service key in kiosk.toml."})
	default:
		m.restartLearning()
		m.message = "That would leave nothing to open this menu, so nothing was changed. Begin again, and give Service a switch or a key."
	}
}

// leavesAWayIn counts only what is known to open the menu. A preset's Service pin
// that was never pressed may have no switch on it.
func (m *Menu) leavesAWayIn(l *learnControls) bool {
	draft, before := &l.draft, m.books.Settings()
	chordWorks := draft.ServiceChord != 0
	for b := range draft.ServiceChord.All() {
		chordWorks = chordWorks && (l.learnt[b] != input.Switch{} || slices.Equal(draft.Switches(b), before.Switches(b)))
	}
	buttons := m.Buttons(draft)
	stillService := func(s input.Switch) bool {
		b, known := buttons.Button(s)
		return known && b == input.Service
	}
	return l.learnt[input.Service] != input.Switch{} || len(draft.FileService) > 0 || chordWorks ||
		!m.inSetup() && slices.ContainsFunc(m.openedBy, stillService)
}

func (m *Menu) saveControls(l *learnControls) {
	m.learnSides(l)
	m.saveSpinners(l)
	for seat, port := range l.draft.SeatPorts {
		m.books.Set(settings.SeatPortID(input.Seat(seat)), string(port))
	}
	before, file := m.books.Settings(), m.books.FileSettings()
	for _, b := range settings.AllControls { // a switch may have been taken from a player who was not asked
		if len(l.draft.Switches(b))+len(before.Switches(b))+len(file.Switches(b)) > 0 { // most have none, and each change is slow
			m.books.Set(settings.PinID(b), strconv.Itoa(int(l.draft.Pins[b])))
			m.books.Set(settings.KeyID(b), settings.KeyText(l.draft.Key(b)))
		}
	}
	m.books.Set(settings.NoStandardKeys, settings.ControlsText(l.replaced(m.books.FileSettings().NoStandardKeys)))
	m.books.Set(settings.CoinNormallyClosed, strconv.FormatBool(l.draft.CoinNormallyClosed))
	m.books.MarkWired()
}

// replaced returns the controls whose standard keys are to be off: any that was learnt
// on a key, and Coin on a pin too, since its standard keys give free games. Any other
// that was learnt on a pin has them again, unless the file says not.
func (l *learnControls) replaced(inFile []input.Button) (list []input.Button) {
	for _, b := range settings.AllControls {
		off := slices.Contains(l.draft.NoStandardKeys, b)
		if source := l.learnt[b].Source; source != 0 {
			off = b != input.Service && (source != input.GPIO || controls.IsCoin(b)) || off && slices.Contains(inFile, b)
		}
		if off {
			list = append(list, b)
		}
	}
	return list
}

func (m *Menu) stopLearning(result string) {
	if m.inSetup() {
		m.warnings.Remark(warning.Notice{Text: result, Good: true})
	}
	m.learning = nil
	m.back()
	m.message = result
}

func (m *Menu) learnPage() page {
	l := m.learning
	p := page{
		title: "Press " + settings.ControlName(l.asking), figure: Header, step: m.stepLearning,
		help: "Wire each switch between a yellow pin and a blue one, in any order, or press a key on a USB keyboard or pad.",
		keys: "Hold any control: leave with nothing changed",
	}
	if l.draft.Players > 1 && l.asking.IsPlayers() && l.asking.Seat() == 0 {
		p.title = "Press P1 " + settings.ControlName(l.asking)
	}
	if l.optional() {
		p.keys = "A, or wait: pass over    Hold A: leave"
	}
	if l.asking == input.Service {
		p.help = "Service opens the operator menu. Choose a switch or a key that players cannot reach."
	}
	if seat := l.asking.Seat(); l.asking.Plain() == input.Up && seat > 0 {
		p.help = "Now " + settings.PlayerName(seat) + "'s controls. To leave them all as they are, pass over this one."
	}
	if l.asking.Plain() == input.Up && l.draft.Analog {
		p.help += " If there is no stick, turn the spinner."
		if l.asking == input.Up {
			p.help = "Push the stick up. If there is none, turn the spinner: the operator menu will then need a keyboard."
		}
	}
	for i, b := range l.controls {
		row := Row{Label: settings.ControlName(b), Value: wiringOf(&l.draft, b)}
		switch {
		case l.learnt[b] != input.Switch{}:
			row.Value, row.Note, row.Tone = settings.SwitchName(l.learnt[b]), "learnt", Good
		case input.Directions.Has(b.Plain()) && l.spinners[b.Seat()] != input.Switch{}:
			row.Value, row.Note, row.Tone = "spinner", "learnt", Good
		case i < l.row():
			row.Note = "passed"
		}
		p.items = append(p.items, item{Row: row})
	}
	return p
}

// mark puts on the page what changes every tick.
func (l *learnControls) mark(p *Page) {
	const tick = time.Second / books.Hz
	p.Cursor, p.Pin = l.row(), l.draft.Pins[l.asking]
	p.Whole = time.Duration(l.waitLimit()) * tick
	p.Left = p.Whole - time.Duration(l.waited)*tick
}
