// Package gpiochip finds the chip behind the pin header and says who holds its
// lines. Finding a chip requests no lines, so it is safe while a cabinet runs.
package gpiochip

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strconv"
	"strings"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/platform/fault"
)

// Chip is a snapshot of a GPIO chip and its lines.
type Chip struct {
	Path  string
	Name  string // the kernel's, such as "gpiochip0", whichever path leads to it
	Label string
	Lines []Line // by offset
}

// Line is one line of a [Chip].
type Line struct {
	Offset int
	Name   string
	Busy   bool
	Owner  string // may be empty even if Busy
}

// ErrNoChip says that the machine has no pin header. It matches [fs.ErrNotExist].
var ErrNoChip error = &fault.Error{
	Reason: "this machine has no GPIO header",
	Cure:   "use a USB keyboard, encoder or pad",
	Err:    fs.ErrNotExist,
}

// isPi reports whether the chip's offsets are BCM numbers. The number in its
// path is no guide: on the Pi 5 it changed from 4 to 0.
func (c Chip) isPi() bool { return strings.HasPrefix(c.Label, "pinctrl-") }

// FreeLine returns the line of a BCM number. A busy one is an error that names its owner.
func (c Chip) FreeLine(pin input.Code) (Line, error) {
	i := slices.IndexFunc(c.Lines, func(l Line) bool {
		if c.isPi() {
			return l.Offset == int(pin)
		}
		return l.Name == "GPIO"+strconv.Itoa(int(pin))
	})
	if i < 0 {
		return Line{}, &fault.Error{Reason: fmt.Sprintf("%s has no GPIO %d", c.Label, pin), Cure: "choose another pin in kiosk.toml"}
	}
	line := c.Lines[i]
	if !line.Busy {
		return line, nil
	}
	owner := "the kernel"
	if line.Owner != "" {
		owner = strconv.Quote(line.Owner)
	}
	return line, &fault.Error{
		Reason: fmt.Sprintf("GPIO %d is in use by %s", pin, owner),
		Cure:   "stop that program, turn that overlay off in config.txt, or choose another pin in kiosk.toml",
	}
}

// choose returns the header's chip, given a way to describe the chip at each path.
func choose(paths []string, describe func(path string) (Chip, error)) (Chip, error) {
	var named []Chip
	var failure error
	for _, path := range paths {
		chip, err := describe(path)
		switch {
		case errors.Is(err, fs.ErrNotExist):
		case err != nil && failure == nil:
			failure = explain(path, err)
		case chip.isPi():
			return chip, nil
		case slices.ContainsFunc(chip.Lines, hasBCMName):
			named = append(named, chip)
		}
	}
	switch {
	case failure != nil: // the chip that could not be read may be the better one
		return Chip{}, failure
	case len(named) == 0:
		return Chip{}, ErrNoChip
	}
	return named[0], nil
}

func hasBCMName(l Line) bool {
	number, ok := strings.CutPrefix(l.Name, "GPIO")
	_, err := strconv.Atoi(number)
	return ok && err == nil
}

func explain(path string, err error) error {
	if errors.Is(err, fs.ErrPermission) {
		return &fault.Error{
			Reason: "no permission to use " + path,
			Cure:   "add this user to the gpio group (sudo adduser $USER gpio) and log in again",
			Err:    err,
		}
	}
	return fault.Explain("cannot read "+path, err, "restart the machine")
}
