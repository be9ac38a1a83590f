package controls

import (
	"maps"
	"testing"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/platform/inputdev"
)

var (
	keyboard = inputdev.Device{Source: 128, Port: "usb-1.1"}
	leftPad  = inputdev.Device{Source: 130, Port: "usb-1.2", Joystick: true}
	rightPad = inputdev.Device{Source: 129, Port: "usb-1.3", Joystick: true}
)

func TestWithOnePlayerEveryDeviceIsAlike(t *testing.T) {
	p := Plan{Switches: input.DefaultMap(), P2Port: rightPad.Port, Keys: []Key{{Code: 288, Button: input.P2 + input.B}}}
	p.Switches[input.Switch{Source: input.GPIO, Code: 12}] = input.P2 + input.A
	want := input.DefaultMap()
	for s, b := range input.DefaultMap() {
		if s.Source == input.Keys {
			want[input.Switch{Source: leftPad.Source, Code: s.Code}], want[input.Switch{Source: rightPad.Source, Code: s.Code}] = b, b
		}
	}
	if got := p.Map([]inputdev.Device{leftPad, rightPad}); !maps.Equal(got, want) {
		t.Errorf("got  %v\nwant %v", got, want)
	}
}

func TestWhichDeviceIsPlayerTwos(t *testing.T) {
	for name, c := range map[string]struct {
		port    inputdev.Port
		plugged []inputdev.Device
		want    inputdev.Device
	}{
		"twins":                      {"", []inputdev.Device{keyboard, leftPad, rightPad}, rightPad},
		"twins found the other way":  {AutoPort, []inputdev.Device{rightPad, keyboard, leftPad}, rightPad},
		"a pad beside a keyboard":    {AutoPort, []inputdev.Device{keyboard, rightPad}, inputdev.Device{}},
		"the first pad, by its port": {leftPad.Port, []inputdev.Device{leftPad, rightPad}, leftPad},
		"the only pad, by its port":  {rightPad.Port, []inputdev.Device{rightPad}, rightPad},
		"a keyboard, by its port":    {keyboard.Port, []inputdev.Device{keyboard, leftPad, rightPad}, keyboard},
		"a port with nothing in it":  {"usb-9", []inputdev.Device{leftPad, rightPad}, rightPad},
		"none":                       {NoPort, []inputdev.Device{leftPad, rightPad}, inputdev.Device{}},
	} {
		if got := (Plan{TwoPlayers: true, P2Port: c.port}).P2Device(c.plugged); got != c.want {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

func TestWhatEachKeyWorksWithTwoPlayers(t *testing.T) {
	const keyR, keyS, key2, key6 = 19, 31, 3, 7
	p := Plan{Switches: input.DefaultMap(), TwoPlayers: true, Keys: []Key{{Code: 289, Button: input.P2 + input.Start}}}
	p.Switches[input.Switch{Source: input.Keys, Code: keyS}] = input.Down
	m := p.Map([]inputdev.Device{keyboard, leftPad, rightPad})
	for s, want := range map[input.Switch]input.Button{
		{Source: keyboard.Source, Code: keyR}:        input.P2 + input.Up,
		{Source: input.Window, Code: key2}:           input.P2 + input.Start,
		{Source: keyboard.Source, Code: key6}:        input.Coin2,
		{Source: keyboard.Source, Code: keyS}:        input.Down, // MAME's keys give way
		{Source: leftPad.Source, Code: 288}:          input.A,
		{Source: rightPad.Source, Code: 288}:         input.P2 + input.A,
		{Source: rightPad.Source, Code: input.PadUp}: input.P2 + input.Up,
		{Source: rightPad.Source, Code: 296}:         input.Coin,
		{Source: leftPad.Source, Code: 289}:          input.B,
		{Source: rightPad.Source, Code: 289}:         input.P2 + input.Start,
	} {
		if got, ok := m.Button(s); got != want || !ok {
			t.Errorf("%v works %v (%t), want %v", s, got, ok, want)
		}
	}
}

func TestPlayerTwosPadButtonWithNoDeviceOfTheirOwn(t *testing.T) {
	p, nine := Plan{Switches: input.DefaultMap(), Keys: []Key{{Code: 296, Button: input.P2 + input.Start}}}, input.Switch{Source: leftPad.Source, Code: 296}
	if b, works := p.Map([]inputdev.Device{leftPad}).Button(nine); works {
		t.Errorf("with one player it works %v", b)
	}
	p.TwoPlayers = true
	if b := p.Map([]inputdev.Device{leftPad})[nine]; b != input.P2+input.Start {
		t.Errorf("with two it works %v", b)
	}
}

func TestAWindowsSpaceIsAUnlessItIsSpokenFor(t *testing.T) {
	space, standard := input.Switch{Source: input.Window, Code: 57}, input.DefaultMap()
	for want, p := range map[string]Plan{
		"a":    {Switches: standard, Adaptable: true},
		"b":    {Switches: standard, Adaptable: true, Keys: []Key{{Code: space.Code, Button: input.B}}},
		"none": {Switches: standard}, // as a program for release 1 gives it
	} {
		got := "none"
		if b, ok := p.Map(nil).Button(space); ok {
			got = b.String()
		}
		if got != want {
			t.Errorf("Space works %s, want %s", got, want)
		}
	}
}
