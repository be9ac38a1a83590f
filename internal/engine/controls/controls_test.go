package controls

import (
	"maps"
	"testing"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/platform/inputdev"
)

var (
	keyboard = inputdev.Device{Source: 128, Port: "usb-1.1", Name: "Keyboard"}
	leftPad  = inputdev.Device{Source: 130, Port: "usb-1.2", Joystick: true}
	rightPad = inputdev.Device{Source: 129, Port: "usb-1.3", Joystick: true}
)

func TestWithOnePlayerEveryDeviceIsAlike(t *testing.T) {
	p := Plan{Switches: input.DefaultMap(), Ports: [input.Seats]inputdev.Port{1: rightPad.Port}, Keys: []Key{{Code: 288, Button: input.P2 + input.B}}}
	p.Switches[input.Switch{Source: input.GPIO, Code: 12}] = input.P2 + input.A
	want := input.DefaultMap()
	for s, b := range input.DefaultMap() {
		if s.Source == input.Keys {
			want[input.Switch{Source: leftPad.Source, Code: s.Code}], want[input.Switch{Source: rightPad.Source, Code: s.Code}] = b, b
		}
	}
	if got := p.Map(allPressed(p, leftPad, rightPad)); !maps.Equal(got, want) {
		t.Errorf("got  %v\nwant %v", got, want)
	}
}

var two = Needs{Players: 2}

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
		p := Plan{Needs: two, Ports: [input.Seats]inputdev.Port{1: c.port}}
		if got, _ := ownDevice(1, allPressed(p, c.plugged...)); got.Device != c.want {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

// allPressed returns the devices as they sit once each has been pressed.
func allPressed(p Plan, plugged ...inputdev.Device) []Device {
	var s Seating
	for _, d := range plugged {
		s.Note(plugged, input.Event{Switch: input.Switch{Source: d.Source}, Down: true})
	}
	s.Arrange(p, false)
	return s.Devices()
}

func TestWhatEachKeyWorksWithTwoPlayers(t *testing.T) {
	const keyR, keyS, key2, key6 = 19, 31, 3, 7
	p := Plan{Switches: input.DefaultMap(), Needs: two, Keys: []Key{{Code: 289, Button: input.P2 + input.Start}}}
	p.Switches[input.Switch{Source: input.Keys, Code: keyS}] = input.Down
	m := p.Map(allPressed(p, keyboard, leftPad, rightPad))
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
	if b, works := p.Map(allPressed(p, leftPad)).Button(nine); works {
		t.Errorf("with one player it works %v", b)
	}
	p.Needs = two
	if b := p.Map(allPressed(p, leftPad))[nine]; b != input.P2+input.Start {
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

func TestEveryButtonOfEverySeatHasAKeyOnAnIPACAndInAWindow(t *testing.T) {
	p := Plan{Needs: Everything, Switches: input.DefaultMap(), Adaptable: true}
	m := p.Map(allPressed(p, keyboard))
	for source, rows := range map[input.Source][input.Seats][11]input.Code{
		keyboard.Source: {
			{103, 108, 105, 106, 29, 56, 57, 42, 44, 45, 2}, {19, 33, 32, 34, 30, 31, 16, 17, 0, 0, 3},
			{23, 37, 36, 38, 97, 54, 28, 24, 0, 0, 4}, {21, 49, 47, 22, 48, 18, 35, 50, 0, 0, 5},
		},
		input.Window: {
			{103, 108, 105, 106, 44, 45, 46, 47, 48, 49, 28}, {19, 33, 32, 34, 30, 31, 16, 17, 18, 20, 3},
			{23, 37, 36, 38, 51, 52, 53, 24, 25, 22, 4}, {72, 80, 75, 77, 82, 83, 96, 78, 74, 55, 5},
		},
	} {
		for seat, row := range rows {
			for i, code := range row {
				want := input.Seat(seat).Button(rowButtons[i])
				if got, _ := m.Button(input.Switch{Source: source, Code: code}); code != 0 && got != want {
					t.Errorf("key %d of source %d works %v, want %v", code, source, got, want)
				}
			}
		}
	}
}

func TestLearningCoinTurnsEverySeatsCoinKeyOff(t *testing.T) {
	for want, off := range map[int][]input.Button{4: nil, 0: {input.Coin}} {
		m, coins := Plan{Needs: Everything, Switches: input.DefaultMap(), NoStandard: off}.Map(nil), 0
		for code := range input.Code(256) {
			if b, works := m.Button(input.Switch{Source: input.Keys, Code: code}); works && IsCoin(b) {
				coins++
			}
		}
		if coins != want {
			t.Errorf("with %v turned off, %d keys are coins", off, coins)
		}
	}
}

func TestAllButtonsChangeNoKeyThatHasAJob(t *testing.T) {
	const space, third, sixth = 57, 290, 293
	p := Plan{Needs: Needs{Players: 1, Buttons: 2}, Switches: input.DefaultMap(), Keys: []Key{{Code: 42, Button: input.Service}}, AllButtons: true}
	m := p.Map(allPressed(p, leftPad))
	for code, want := range map[input.Code]input.Button{input.KeyZ: input.A, input.KeyX: input.B, 42: input.Service, space: input.C, third: input.C, sixth: input.F} {
		if got := m[input.Switch{Source: leftPad.Source, Code: code}]; got != want {
			t.Errorf("key %d works %v, want %v", code, got, want)
		}
	}
}
