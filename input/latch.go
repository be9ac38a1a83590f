package input

import (
	"image"
	"maps"
	"slices"
	"time"
)

// Panel describes the switches themselves, for testing and learning controls.
type Panel struct {
	Touched Switch        // a new closing (a pin's, once it has lasted 15 ms), or the zero Switch
	Turned  Switch        // the way that a spinner last turned in this tick, or the zero Switch
	Closed  []Switch      // every closed switch, whether or not it works a button
	Stuck   []Switch      // those that would work a button, but are ignored until they open
	Pulse   time.Duration // the width of the last pulse on the Coin switch, valid or not

	Method Method
	Typed  byte // in this tick, or 0; the key's button, if it has one, is pressed as well
	Tapped bool // in this tick
	Paused bool
}

const (
	// maxContacts is how many switches can be closed at once; more are ignored.
	maxContacts = 64
	// maxEdges bounds the presses and releases of one button that wait for a
	// tick, so that a stall is not followed by a long echo.
	maxEdges = 4
	// maxWindowEdges is the same bound for a window's keys, which a slow link
	// delivers in bursts. It is 16 taps, which take 32 ticks to replay.
	maxWindowEdges = 32
)

// A Latch makes one [State] a tick from events that arrive at any time.
//
// A switch's first edge counts at once, and its chatter for the next 8 ms does
// not. A tap shorter than a tick reaches exactly one tick. A switch that is
// closed when its device opens, or stays closed for a minute (600 ms for Coin),
// is ignored until it opens. A pin works Service only after 15 ms, which static
// does not last. Each count of a spinner reaches exactly one tick. Feed and Tick
// allocate nothing. A Latch is not safe for concurrent use.
//
// [Window] keys are not debounced. Taps that arrive together each count: every
// coin, and up to 16 presses of each button. A window's coin may have any width
// up to a minute.
type Latch struct {
	buttons  Map
	longHold Buttons
	contacts []contact

	players [Seats]backlog
	tilts   []tilt
	spins   [Seats]image.Point
	coins   [2]int // on each input
	touched Switch
	turned  Switch
	typed   []byte // one is for each tick
	tapped  bool
	panel   Panel
}

// NewLatch returns a latch with every switch open. It copies m.
func NewLatch(m Map) *Latch {
	return &Latch{
		buttons:  maps.Clone(m),
		contacts: make([]contact, 0, maxContacts),
		tilts:    make([]tilt, 0, maxContacts),
		typed:    make([]byte, 0, maxWindowEdges),
		panel:    Panel{Closed: make([]Switch, 0, maxContacts), Stuck: make([]Switch, 0, maxContacts)},
	}
}

// Remap replaces the map with a copy of m. A closed switch that changes its
// button does nothing until it closes again.
func (l *Latch) Remap(m Map) {
	l.buttons = maps.Clone(m)
	for i := range l.contacts {
		if c := &l.contacts[i]; c.target != l.targetOf(c.id) {
			c.target = target{}
		}
	}
	l.gather(maxEdges)
}

// AllowLongHold lets these buttons, of every player, be held for any time without
// being taken for stuck. It has no effect on Coin and Service.
func (l *Latch) AllowLongHold(buttons Buttons) { l.longHold = buttons &^ Of(Coin, Service) }

// Feed takes in one event. Each switch's events must come in order.
func (l *Latch) Feed(e Event) {
	if e.Motion != Switched {
		l.move(e)
		return
	}
	i := slices.IndexFunc(l.contacts, func(c contact) bool { return c.id == e.Switch })
	if i >= 0 && l.settle(i, e.At) {
		i = -1
	}
	if i < 0 {
		if !e.Down || len(l.contacts) == maxContacts {
			return
		}
		i = len(l.contacts)
		l.contacts = append(l.contacts, contact{
			id: e.Switch, target: l.targetOf(e.Switch),
			pulseAt: e.At, closedAt: e.At - bounceTime,
			found: e.Found, stuck: e.Found,
		})
	}
	if c := &l.contacts[i]; c.raw != e.Down {
		c.report(e.Down, e.At)
		l.settle(i, e.At)
	}
}

// Release opens every switch of a source that has gone away.
func (l *Latch) Release(source Source, now time.Duration) {
	l.panel.Paused = l.panel.Paused && source != Window
	l.tilts = slices.DeleteFunc(l.tilts, func(t tilt) bool { return t.id.Source == source })
	for i := range l.contacts {
		if c := &l.contacts[i]; c.id.Source == source && c.raw {
			c.report(false, now)
		}
	}
}

// Tick returns the state for the next tick. now is on the events' clock.
func (l *Latch) Tick(now time.Duration) State {
	for i := range slices.Backward(l.contacts) { // settling may remove i
		l.settle(i, now)
	}
	l.updatePanel(now)

	var players [Seats]Player
	for seat := range players {
		players[seat] = l.players[seat].next()
	}
	l.takeMotion(&players)
	state := State{Coins: l.coins[0] + l.coins[1], Coins2: l.coins[1]}
	state.SetPlayers(players[:])
	state.extraSeats = 0 // a latch does not know how many the game has
	clear(l.coins[:])
	return state
}

// Panel returns the switches as the last Tick found them. Its slices hold until
// the next.
func (l *Latch) Panel() Panel { return l.panel }

// settle brings contact i up to now, and reports whether it came to rest and
// was forgotten.
func (l *Latch) settle(i int, now time.Duration) bool {
	c := &l.contacts[i]
	if c.debounce(now) {
		l.gather(c.edgeLimit())
	}
	// One touch a tick: a second that is still closed has its turn in the next.
	if l.touched == (Switch{}) && !c.felt && !c.stuck && c.firm(now) {
		c.felt, l.touched = true, c.id
	}
	if !c.atRest(now) {
		return false
	}
	if c.button.Has(Coin) && !c.found {
		l.panel.Pulse = c.width()
		if c.isCoin() {
			l.coins[c.coinInput]++
		}
	}
	l.contacts = slices.Delete(l.contacts, i, i+1)
	return true
}

// updatePanel finds jams and fills in the panel.
func (l *Latch) updatePanel(now time.Duration) {
	p := &l.panel
	p.Touched, l.touched = l.touched, Switch{}
	p.Turned, l.turned = l.turned, Switch{}
	p.Tapped, l.tapped = l.tapped, false
	if p.Typed = 0; len(l.typed) > 0 {
		p.Typed = l.typed[0]
		l.typed = slices.Delete(l.typed, 0, 1)
	}
	p.Closed, p.Stuck = p.Closed[:0], p.Stuck[:0]
	for i := range l.contacts {
		c := &l.contacts[i]
		c.stuck = c.stuck || c.jammed(now, l.longHold)
		if c.closed {
			p.Closed = append(p.Closed, c.id)
		}
		if c.closed && c.stuck && c.button != 0 {
			p.Stuck = append(p.Stuck, c.id)
		}
	}
	l.gather(maxEdges)
}

// gather works out the buttons from the contacts and queues what changed,
// up to limit edges for each button.
func (l *Latch) gather(limit uint8) {
	var levels [len(l.players)]Buttons
	for i := range l.contacts {
		if c := &l.contacts[i]; c.closed && !c.stuck {
			levels[c.seat] |= c.button
		}
	}
	for seat, level := range levels {
		l.players[seat].add(level, limit)
	}
}

func (l *Latch) targetOf(s Switch) target {
	switch b, ok := l.buttons.Button(s); {
	case !ok:
		return target{}
	case b == Coin2:
		return target{button: Of(Coin), coinInput: 1}
	default:
		return target{seat: b.Seat(), button: Of(b.Plain())}
	}
}
