package settings

import (
	"maps"
	"reflect"
	"slices"
	"testing"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/engine/controls"
)

var schema = func() *Schema {
	s, err := NewSchema("kiosk", "TEST", Game{Program: "kiosk", Needs: controls.Needs{Players: 1}, Keys: []*Key{
		GameChoice("level", "", "", "normal", []string{"easy", "normal"}),
		GameToggle("shake", "", "", true),
		GameNumber("rounds", "", "", 3, 1, 9, 2),
	}})
	if err != nil {
		panic(err)
	}
	return s
}()

func TestEveryDefaultAndChoiceIsCanonicalAndReadsBack(t *testing.T) {
	for _, k := range schema.Keys {
		if got := k.Get(schema.Defaults()); got != k.Default {
			t.Errorf("%s defaults to %q, want %q", k.ID, got, k.Default)
		}
		for _, value := range append([]string{k.Default}, k.Choices...) {
			parsed, err := k.Parse(value)
			if got := k.Get(schema.Resolve(File{k.ID: parsed}, nil)); err != nil || got != value {
				t.Errorf("%s = %q reads back as %q, %v", k.ID, value, got, err)
			}
		}
	}
}

func TestParse(t *testing.T) {
	const refused = "refused"
	for _, c := range []struct {
		id         ID
		text, want string
	}{
		{Driver, "KMS", "kms"}, {Driver, "x11", refused},
		{Volume, "100", "100"}, {Volume, "101", refused}, {Volume, "-1", refused},
		{Rotate, "45", refused}, {CoinsPerCredit, "0", refused},
		{Name, "Zoë’s Café – Bar", "Zoë's Café - Bar"}, {Name, "Cafe\u0301 €1", "Café €1"}, {Output, "No", "off"}, {Name, "游戏", refused}, {Name, "", refused},
		{Name, "Łódź Æble Þór Œuf", "Lódz Æble Þór OEuf"}, {Name, "STRAẞE", "STRASSE"}, {Name, "“Al”", `"Al"`},
		{FreePlay, "No", "false"}, {"game.shake", "on", "true"}, {FreePlay, "flase", refused}, {FreePlay, "", refused},
		{Volume, "50 %", "50"}, {Volume, "%", refused}, {Rotate, "90º", "90"}, {"game.rounds", "3%", refused},
		{Output, "AUTO", "auto"}, {Output, "Headphones", "Headphones"}, {Output, "--help", refused},
		{BlockedInitials, "abc, d3f", "ABC D3F"}, {BlockedInitials, "", ""}, {BlockedInitials, "abcd", refused},
		{ServiceChord, "Start + b", "b+start"}, {ServiceChord, "a", refused}, {ServiceChord, "a+a", refused}, {ServiceChord, "a+coin", refused},
		{PinID(input.A), "27", "27"}, {PinID(input.A), "0", "0"}, {PinID(input.A), "1", refused}, {PinID(input.A), "28", refused},
		{KeyID(input.A), "F2", "f2"}, {KeyID(input.A), "code44", "z"}, {KeyID(input.A), "code290", "code290"}, {KeyID(input.A), "code999", refused},
	} {
		got, err := schema.Find(c.id).Parse(c.text)
		if err != nil {
			got = refused
		}
		if got != c.want {
			t.Errorf("%s = %q gives %q, want %q", c.id, c.text, got, c.want)
		}
	}
}

func TestKeyNamesAgreeWithTheKernel(t *testing.T) {
	for name, code := range map[string]input.Code{
		"1": input.Key1, "5": input.Key5, "i": 23, "o": 24, "enter": input.KeyEnter, "leftctrl": input.KeyLeftCtrl,
		"z": input.KeyZ, "rightshift": 54, "space": 57, "f10": 68, "f12": 88, "down": input.KeyDown, "delete": 111, "padright": input.PadRight,
	} {
		if KeyName(code) != name {
			t.Errorf("key %d is called %s, want %s", code, KeyName(code), name)
		}
	}
}

func TestPresets(t *testing.T) {
	want := input.DefaultMap()
	want[input.Switch{Source: input.Window, Code: 57}], want[input.Switch{Source: input.Window, Code: 96}] = input.A, input.Start
	if s := schema.Defaults(); !maps.Equal(s.Plan().Map(nil), want) {
		t.Error("the default settings are not the default map, with a window's Space and keypad Enter")
	}
	for preset, want := range map[Preset][]input.Code{
		DefaultWiring: {5, 6, 16, 17, 22, 23, 24, 25, 27},
		MKArcade:      {4, 9, 10, 17, 22, 24, 25, 27},
		Picade:        {},
		USB:           {},
	} {
		if got := schema.Watched(File{InputPreset: string(preset)}, nil); !slices.Equal(got, want) {
			t.Errorf("%s touches pins %v, want %v", preset, got, want)
		}
	}
	picade := schema.Resolve(File{InputPreset: string(Picade)}, nil)
	if b, _ := picade.Plan().Map(nil).Button(input.Switch{Source: input.Keys, Code: 23}); b != input.Coin {
		t.Errorf("a Picade's I key works %v", b)
	}
}

func TestALaterOriginKeepsASharedPin(t *testing.T) {
	file := File{PinID(input.Down): "17", PinID(input.Coin): "12"}
	menu := schema.Set(Stored{File: file}, PinID(input.Left), "12").Menu
	if got, want := schema.Resolve(file, menu).Pins, (PerButton{0, 17, 12, 23, 24, 25, 5, 0, 16}); got != want {
		t.Errorf("pins are %v, want %v", got, want)
	}
}

func TestAnUnusableOverrideIsIgnored(t *testing.T) {
	menu := Overrides{Volume: {Value: "900"}, "no.such": {Value: "1"}}
	if !reflect.DeepEqual(schema.Resolve(nil, menu), schema.Defaults()) {
		t.Errorf("got %+v", schema.Resolve(nil, menu))
	}
}

func TestEachPinHasItsOwnPlaceOnTheHeader(t *testing.T) {
	places := map[int]bool{}
	for bcm := input.Code(2); bcm <= 27; bcm++ {
		places[HeaderPin(bcm)] = true
	}
	for _, powerOrGround := range []int{0, 1, 2, 4, 6, 9, 14, 17, 20, 25, 27, 28, 30, 34, 39} {
		delete(places, powerOrGround)
	}
	if len(places) != 26 {
		t.Errorf("26 pins have %d places", len(places))
	}
}

func TestLearntPinsLapseWithThePreset(t *testing.T) {
	before := File{InputPreset: string(MKArcade)}
	learnt := schema.Set(schema.Set(Stored{File: before}, PinID(input.Down), "4"), Volume, "5")
	after := File{InputPreset: string(Picade)}
	next, _ := schema.Update(learnt, Reading{Values: after})
	menu := next.Menu
	if pins := schema.Watched(after, menu); len(pins) != 0 || schema.Resolve(after, menu).Volume != 5 || schema.Resolve(before, learnt.Menu).Pins[input.Down] != 4 {
		t.Errorf("a Picade's pins %v are touched, with %+v", pins, schema.Resolve(after, menu))
	}
}
