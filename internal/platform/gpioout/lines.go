package gpioout

import (
	"fmt"

	"periph.io/x/conn/v3/gpio"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/platform/fault"
)

// board returns a pin as an output that is low. It is the hardware, or a fake of it.
type board func(pin input.Code) (line, error)

// line is a periph LineSet of one line, so that a busy pin costs no other.
type line interface {
	Out(bits, mask gpio.GPIOValue) error
	Close() error
}

func undrivable(pin input.Code, err error) error {
	return fault.Explain(fmt.Sprintf("cannot drive GPIO %d", pin), err, "restart the machine, or choose another pin in kiosk.toml")
}

// TurnOff sets pins low for a program that could not. A Pi's kernel leaves an
// output as it was when the program that held it dies.
func TurnOff(pins Pins) (err error) {
	held := lines{board: takePin, report: func(trouble error) { err = trouble }}
	held.connect(pins)
	held.connect(0)
	return err
}

// lines are the pins that are held. One goroutine uses them at a time.
type lines struct {
	board  board
	report func(error)
	wired  Pins
	held   [32]line
	high   Pins
}

// connect takes the wired pins that it lacks, and gives the others back, off.
func (l *lines) connect(wired Pins) {
	l.wired = wired
	l.drive(l.high & wired)
	var troubles []error
	for pin := range input.Code(len(l.held)) {
		switch line := l.held[pin]; {
		case line != nil && !wired.Has(pin):
			l.drop(pin)
		case line == nil && wired.Has(pin):
			var err error
			l.held[pin], err = l.board(pin)
			troubles = append(troubles, err)
		}
	}
	if wired != 0 {
		l.report(fault.Join(troubles...))
	}
}

// drive sets these pins high and the others low, and returns those that are high.
func (l *lines) drive(on Pins) Pins {
	for pin := range input.Code(len(l.held)) {
		if l.held[pin] == nil || on.Has(pin) == l.high.Has(pin) {
			continue
		}
		if err := l.held[pin].Out(gpio.GPIOValue(on>>pin&1), 1); err != nil {
			l.drop(pin) // taking it again sets it low
			l.report(undrivable(pin, err))
			continue
		}
		l.high ^= 1 << pin
	}
	return l.high
}

func (l *lines) drop(pin input.Code) {
	_ = l.held[pin].Close() // there is nothing more to try
	l.held[pin] = nil
	l.high &^= 1 << pin
}
