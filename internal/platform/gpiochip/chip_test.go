package gpiochip

import (
	"errors"
	"io/fs"
	"strings"
	"syscall"
	"testing"

	"github.com/kiosk/kiosk/input"
)

func chipOf(label string, names ...string) Chip {
	chip := Chip{Label: label}
	for i, name := range names {
		chip.Lines = append(chip.Lines, Line{Offset: i, Name: name})
	}
	return chip
}

var (
	pi       = chipOf("pinctrl-rp1", "ID_SDA", "ID_SCL", "SDA1", "")
	expander = chipOf("raspberrypi-exp-gpio", "BT_ON", "GPIO_EXP")
	named    = chipOf("9030000.pl061", "GPIO17", "GPIO2")
)

func TestChoose(t *testing.T) {
	chips := map[string]Chip{"pi": pi, "expander": expander, "named": named}
	errs := map[string]error{"denied": syscall.EACCES, "gone": syscall.ENOENT, "broken": syscall.EIO}
	for _, c := range []struct {
		paths, want string
		kind        error
	}{
		{"expander named pi", pi.Label, nil},
		{"denied broken pi", pi.Label, nil},
		{"gone expander named", named.Label, nil},
		{"", "no GPIO header: use a USB", fs.ErrNotExist},
		{"expander gone", "no GPIO header", fs.ErrNotExist},
		{"named denied", "no permission to use denied: add this user to the gpio group", fs.ErrPermission},
		{"broken denied", "cannot read broken (the card or device gave a read or write error): restart the machine", syscall.EIO},
	} {
		chip, err := choose(strings.Fields(c.paths), func(path string) (Chip, error) { return chips[path], errs[path] })
		got := chip.Label
		if err != nil {
			got = err.Error()
		}
		if !strings.Contains(got, c.want) || !errors.Is(err, c.kind) {
			t.Errorf("%s: got %q, want %q and %v", c.paths, got, c.want, c.kind)
		}
	}
}

func TestAPisLinesGoByOffsetAndOthersByName(t *testing.T) {
	const none = -1
	for _, c := range []struct {
		chip Chip
		pin  input.Code
		want int
	}{{pi, 2, 2}, {pi, 3, 3}, {pi, 4, none}, {named, 17, 0}, {named, 2, 1}, {named, 1, none}} {
		line, err := c.chip.FreeLine(c.pin)
		if err != nil {
			line.Offset = none
		}
		if line.Offset != c.want {
			t.Errorf("%s, GPIO %d: offset %d (%v), want %d", c.chip.Label, c.pin, line.Offset, err, c.want)
		}
	}
}

func TestABusyLineWithNoOwnerIsTheKernels(t *testing.T) {
	chip := Chip{Lines: []Line{{Name: "GPIO9", Busy: true}}}
	if _, err := chip.FreeLine(9); err == nil || !strings.HasPrefix(err.Error(), "GPIO 9 is in use by the kernel: ") {
		t.Errorf("got %v", err)
	}
}
