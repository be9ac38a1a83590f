package controls

import (
	"fmt"
	"strings"
	"testing"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/platform/inputdev"
)

// padWith has the buttons from each first to each last.
func padWith(firstAndLast ...input.Code) inputdev.Device {
	d := leftPad
	d.Pad = true
	for i := 0; i < len(firstAndLast); i += 2 {
		for code := firstAndLast[i]; code <= firstAndLast[i+1]; code++ {
			d.Keys.Add(code)
		}
	}
	return d
}

// works lists what each of a device's own keys does.
func works(p Plan, d inputdev.Device, others ...inputdev.Device) string {
	var list []string
	m := p.Map(allPressed(p, append(others, d)...))
	for code := range input.Code(inputdev.KeyCount) {
		if b, mapped := m.Button(input.Switch{Source: d.Source, Code: code}); mapped && d.Keys.Has(code) {
			list = append(list, fmt.Sprint(code, "=", b))
		}
	}
	return strings.Join(list, " ")
}

func TestEachLayoutOfPad(t *testing.T) {
	const standard = "304=a 305=b 314=coin 315=start"
	for name, c := range map[string]struct {
		pad  inputdev.Device
		want string
	}{
		"with a driver":        {padWith(304, 305, 307, 308, 310, 318), standard},
		"with gaps left":       {padWith(304, 319, 704, 707), standard},
		"wireless":             {padWith(304, 305, 307, 308, 314, 318, 704, 707), standard + " 704=left 705=right 706=up 707=down"},
		"a console's stick":    {padWith(304, 317), "304=a 305=a 306=b 307=b 312=coin 313=start"},
		"one with no clicks":   {padWith(304, 316), "304=a 305=a 306=b 307=b 312=coin 313=start"},
		"ten buttons in order": {padWith(304, 313), "304=a 305=b 306=a 307=b"},
		"an encoder":           {padWith(288, 303, 704, 711), "288=a 289=b 290=a 291=b 296=coin 297=start"},
		"plain buttons":        {padWith(256, 265), "256=a 257=b 258=a 259=b"},
		"a keyboard with one":  {padWith(28, 28, 256, 256), "28=start"},
	} {
		if got := works(Plan{Switches: input.DefaultMap(), Adaptable: true}, c.pad); got != c.want {
			t.Errorf("%s: %s", name, got)
		}
	}
	if got := works(Plan{Switches: input.DefaultMap()}, padWith(304, 317)); got != standard {
		t.Errorf("a game's own map was changed to %s", got)
	}
}

func TestEachLayoutWithMoreButtons(t *testing.T) {
	for _, c := range []struct {
		buttons int
		pad     inputdev.Device
		want    string
	}{
		{6, padWith(304, 305, 307, 308, 310, 318), "304=a 305=b 307=c 308=d 310=e 311=f 314=coin 315=start"},
		{6, padWith(304, 317), "304=c 305=a 306=b 307=d 308=e 309=f 312=coin 313=start"},
		{6, padWith(288, 299), "288=a 289=b 290=c 291=d 292=e 293=f 296=coin 297=start"},
		{3, padWith(288, 299), "288=a 289=b 290=c 291=b 296=coin 297=start"},
		{6, padWith(304, 313), "304=a 305=b 306=c 307=d 308=e 309=f"},
	} {
		if got := works(Plan{Needs: Needs{Buttons: c.buttons}, Switches: input.DefaultMap(), Adaptable: true}, c.pad); got != c.want {
			t.Errorf("with %d buttons it has %s, want %s", c.buttons, got, c.want)
		}
	}
}

func TestKeysFromRelease1AreAdditionsAndBeatALayout(t *testing.T) {
	p := Plan{Switches: input.DefaultMap(), Adaptable: true, Keys: []Key{{Code: 306, Button: input.A}, {Code: 314, Button: input.Coin}}}
	if got := works(p, padWith(304, 317)); got != "304=a 305=a 306=a 307=b 312=coin 313=start 314=coin" {
		t.Error(got)
	}
}

func TestStandardKeysThatAreTurnedOff(t *testing.T) {
	both := padWith(6, 6, 28, 28, 44, 45, 288, 289, 296, 299)
	p := Plan{Switches: input.DefaultMap(), NoStandard: []input.Button{input.A, input.B, input.Start, input.Coin}}
	p.Keys = []Key{{Code: 298, Button: input.A}, {Code: 299, Button: input.Coin}}
	if got := works(p, both); got != "44=a 45=b 289=b 298=a 299=coin" {
		t.Error(got)
	}
}

func TestServiceOnOneTwinNeverMovesToTheOther(t *testing.T) {
	one, two := padWith(288, 288, 299, 299), padWith(288, 288, 299, 299)
	two.Source, two.Port = rightPad.Source, rightPad.Port
	p := Plan{Switches: input.DefaultMap(), Keys: []Key{{Code: 299, Port: one.Port, Button: input.Service}}}
	moved := one
	moved.Port = "usb-1.4"
	for name, others := range map[string][]inputdev.Device{"beside its twin": {one}, "alone": nil, "beside its twin, moved": {moved}} {
		if got := works(p, two, others...); got != "288=a" {
			t.Errorf("%s: %s", name, got)
		}
	}
	if got, empty := works(p, one, two), p.EmptyPorts(allPressed(p, two)); got != "288=a 299=service" || len(empty) != 1 {
		t.Errorf("its own has %s, and without it the empty ports are %v", got, empty)
	}
}
