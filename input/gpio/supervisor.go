package gpio

import (
	"context"
	"fmt"
	"slices"
	"sync/atomic"
	"time"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/platform/eventq"
	"github.com/kiosk/kiosk/internal/platform/fault"
	"github.com/kiosk/kiosk/internal/platform/gpiochip"
	"github.com/kiosk/kiosk/internal/platform/job"
	"github.com/kiosk/kiosk/internal/platform/mono"
)

// Retries come quickly at first, since at boot udev is only a moment behind.
const (
	firstRetry = 100 * time.Millisecond
	lastRetry  = 5 * time.Second
)

// board is the hardware, or a fake of it.
type board interface {
	find() (gpiochip.Chip, error)
	// request takes all of the lines or none.
	request(chip gpiochip.Chip, lines []gpiochip.Line, coin bool) (gpiochip.Lines, error)
	now() time.Duration
}

// header is the real board.
type header struct{}

func (header) now() time.Duration { return mono.Now() }

// supervisor keeps a watcher on every pin that can be had.
type supervisor struct {
	board    board
	events   *eventq.Queue
	report   func(error)
	watchers []*watcher
	failed   chan struct{} // a watcher has ended by itself
}

func (s *supervisor) run(ctx context.Context, wiring *atomic.Pointer[Wiring], rewired <-chan struct{}) {
	var kept []contact
	delay := firstRetry
	for {
		trouble := s.connect(*wiring.Load(), kept)
		s.report(trouble)
		kept = nil
		var retry <-chan time.Time
		if trouble != nil {
			retry = time.After(delay)
			delay = min(2*delay, lastRetry)
		}
		select {
		case <-retry:
		case <-rewired:
			kept, delay = s.disconnect(), firstRetry
		case <-s.failed:
			s.report(fault.Join(trouble, s.dropFailed()))
			// Pins that open and then fail at once must not make this spin.
			job.Sleep(ctx, delay)
			delay = min(2*delay, lastRetry)
		case <-ctx.Done():
		}
		if ctx.Err() != nil {
			s.release(s.disconnect())
			return
		}
	}
}

// connect takes the pins that are not watched yet. kept is what was known of
// the pins that were watched until a moment ago.
func (s *supervisor) connect(w Wiring, kept []contact) error {
	defer func() { s.release(kept) }()
	wanted := slices.DeleteFunc(slices.Clone(w.Pins), s.watches)
	if len(wanted) == 0 {
		return nil
	}
	chip, err := s.board.find()
	if err != nil {
		return err
	}
	var buttons, coin []contact
	var troubles []error
	for _, pin := range wanted {
		// One bad line would fail a request for all.
		line, err := chip.FreeLine(pin)
		if err != nil {
			troubles = append(troubles, err)
			continue
		}
		c := contact{pin: pin, line: line}
		if i := slices.IndexFunc(kept, func(k contact) bool { return k.pin == pin }); i >= 0 {
			c = kept[i]
			kept = slices.Delete(kept, i, i+1)
		}
		if slices.Contains(w.Coins, pin) {
			coin = append(coin, c)
		} else {
			buttons = append(buttons, c)
		}
	}
	return fault.Join(append(troubles, s.watch(chip, buttons, false), s.watch(chip, coin, true))...)
}

func (s *supervisor) watch(chip gpiochip.Chip, contacts []contact, coin bool) error {
	if len(contacts) == 0 {
		return nil
	}
	var wanted []gpiochip.Line
	for _, c := range contacts {
		wanted = append(wanted, c.line)
	}
	w := &watcher{contacts: contacts, events: s.events, now: s.board.now, done: make(chan struct{})}
	var err error
	if w.lines, err = s.board.request(chip, wanted, coin); err == nil {
		err = w.start(s.failed)
	}
	if err != nil {
		s.release(contacts)
		return unreadable(contacts, err)
	}
	s.watchers = append(s.watchers, w)
	return nil
}

func (s *supervisor) watches(pin input.Code) bool {
	return slices.ContainsFunc(s.watchers, func(w *watcher) bool {
		for i := range w.contacts {
			if w.contacts[i].pin == pin { // the one field that the watcher never writes
				return true
			}
		}
		return false
	})
}

// dropFailed forgets the watchers that have failed, and returns why they did.
func (s *supervisor) dropFailed() (trouble error) {
	s.watchers = slices.DeleteFunc(s.watchers, func(w *watcher) bool {
		failed := job.Ready(w.done)
		if failed {
			s.release(w.contacts)
			trouble = fault.Join(trouble, unreadable(w.contacts, w.err))
		}
		return failed
	})
	return trouble
}

// disconnect gives every line back, and returns what was last known of them.
func (s *supervisor) disconnect() (contacts []contact) {
	for _, w := range s.watchers {
		w.stopping.Store(true)
	}
	for _, w := range s.watchers {
		<-w.done
		contacts = append(contacts, w.contacts...)
	}
	s.watchers = nil
	job.Ready(s.failed) // it was about one of these
	return contacts
}

func (s *supervisor) release(contacts []contact) {
	for i := range contacts {
		contacts[i].set(s.events, false, contacts[i].seen)
	}
}

func unreadable(contacts []contact, err error) error {
	var pins []input.Code
	for _, c := range contacts {
		pins = append(pins, c.pin)
	}
	return fault.Explain(fmt.Sprintf("cannot read GPIO %v", pins), err, "restart the machine if this lasts")
}
