package uinput

import (
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/platform/inputdev"
)

// kernel numbers its devices from next, and notes their events.
type kernel struct {
	next   int
	open   []string
	events []string
	mute   bool
}

type node struct {
	*kernel
	Device
	name string
}

func (k *kernel) create(d Device) (io.WriteCloser, string, error) {
	n := &node{k, d, fmt.Sprint("input", k.next)}
	k.next, k.open = k.next+1, append(k.open, n.name)
	return n, n.name, nil
}

func (n *node) Write(packet []byte) (int, error) {
	for rest := packet; len(rest) > 24 && !n.mute; rest = rest[24:] {
		kind, code, value := binary.NativeEndian.Uint16(rest[16:]), binary.NativeEndian.Uint16(rest[18:]), int32(binary.NativeEndian.Uint32(rest[20:]))
		if _, isAxis := n.Axes[code]; kind == evKey && slices.Contains(n.Keys, input.Code(code)) || kind == evAbs && isAxis || kind == evRel && n.Mouse {
			n.events = append(n.events, fmt.Sprint(strings.TrimPrefix(n.Port, inputdev.GuestPort), " ", kind, code, value))
		}
	}
	return len(packet), nil
}

func (n *node) Close() error {
	n.open = slices.DeleteFunc(n.open, func(name string) bool { return name == n.name })
	return nil
}

func TestWhatEachControlSends(t *testing.T) {
	k := new(kernel)
	c, _ := Open(Layout{Seats: 2, Spinner: true, Keys: map[input.Button]input.Code{input.A: 57, input.P2 + input.A: 57, input.P2 + input.B: inputdev.MouseRight}}, k.create)
	a := input.Player{Held: input.Of(input.A)}
	for _, step := range []struct {
		in   input.State
		want string
	}{
		{input.State{Held: input.Of(input.Coin, input.Service), Coins: 1, P3: a}, ""},
		{input.State{Held: a.Held}, "P1 1 304 1,keyboard 1 57 1"},
		{input.State{P2: a}, "P1 1 304 0,P2 1 304 1"}, // and the key stays down
		{input.State{P2: input.Player{Held: input.Of(input.B)}}, "P2 1 304 0,P2 1 305 1,keyboard 1 57 0,mouse 1 273 1"},
		{input.State{Held: input.Of(input.Left, input.Start)}, "P1 1 315 1,P1 3 16 -1,P1 3 0 -32767,P2 1 305 0,mouse 1 273 0"},
		{input.State{Tilt: image.Pt(0, 64), Spin: image.Pt(3, -2)}, "P1 1 315 0,P1 3 16 0,P1 3 0 0,P1 3 1 16512,mouse 2 0 3,mouse 2 1 -2"},
	} {
		k.events = nil
		if c.Set(step.in); strings.Join(k.events, ",") != step.want {
			t.Errorf("%+v gives %q, want %q", step.in, k.events, step.want)
		}
	}
	k.mute = true
	if n := testing.AllocsPerRun(10, func() { c.Set(input.State{Held: input.PlayerButtons}); c.Set(input.State{}) }); n > 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestAnySeatWorksAnOnlyPad(t *testing.T) {
	k := new(kernel)
	c, _ := Open(Layout{Seats: 1}, k.create)
	if c.Set(input.State{P4: input.Player{Held: input.Of(input.F)}}); fmt.Sprint(k.open, k.events) != "[input0] [P1 1 311 1]" {
		t.Error(k.open, k.events)
	}
}

func TestPadsAreListedInTheOrderOfTheirSeats(t *testing.T) {
	k := &kernel{next: 98}
	if _, err := Open(Layout{Seats: 3}, k.create); err != nil || fmt.Sprint(k.open) != "[input101 input102 input103]" {
		t.Error(k.open, err)
	}
}

func TestAFailureLeavesNoDevice(t *testing.T) {
	k := new(kernel)
	_, err := Open(Layout{Seats: 2, Spinner: true}, func(d Device) (io.WriteCloser, string, error) {
		if d.Mouse {
			return nil, "", errors.ErrUnsupported
		}
		return k.create(d)
	})
	if err == nil || len(k.open) > 0 {
		t.Error(k.open, err)
	}
}

func TestTheKeyboardHasNoKeyOfTheSystems(t *testing.T) {
	const sysRq, sleep, restart = 99, 142, 408
	for _, code := range []input.Code{sysRq, inputdev.KeyPower, sleep, restart} {
		if slices.Contains(keyboard().Keys, code) {
			t.Error(code)
		}
	}
}
