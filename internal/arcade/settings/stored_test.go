package settings_test

import (
	"cmp"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/pin"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/engine/controls"
)

const path = "/boot/kiosk.toml"

var (
	up, down   = settings.PinID(input.Up), settings.PinID(input.Down)
	keyA, keyB = settings.KeyID(input.A), settings.KeyID(input.B)
	typo       = []settings.Mistake{{Line: 9, Problem: "shak"}}
)

// card follows the stored settings of one cabinet from start to start.
type card struct {
	schema *settings.Schema
	stored settings.Stored
	notes  string
}

func newCard(file settings.File) *card {
	c := &card{schema: levelSchema()}
	c.start(settings.Reading{Values: file})
	return c
}

func (c *card) start(r settings.Reading) *settings.Settings {
	var notes []string
	r.Path = cmp.Or(r.Path, path)
	c.stored, notes = c.schema.Update(c.stored, r)
	c.notes = strings.Join(notes, " ")
	return c.effective()
}

func (c *card) effective() *settings.Settings { return c.schema.Effective(c.stored) }

func (c *card) set(id settings.ID, value string) { c.stored = c.schema.Set(c.stored, id, value) }

func TestAPaidCabinetStaysPaidWhateverHappensToTheFile(t *testing.T) {
	for trouble, reading := range map[string]settings.Reading{
		"missing":     {Blank: true, Missing: true},
		"empty":       {Blank: true},
		"refused":     {Blank: true, Mistakes: typo},
		"a line lost": {Values: settings.File{settings.Volume: "5"}, Mistakes: typo},
	} {
		for _, said := range []string{"false", "true", ""} {
			file := settings.File{settings.FreePlay: said, settings.CoinsPerCredit: "3"}
			if said == "" {
				delete(file, settings.FreePlay)
			}
			c := newCard(file)
			c.set(settings.FreePlay, "false")
			for _, r := range []settings.Reading{reading, reading, {Values: file}} {
				if s := c.start(r); s.FreePlay || s.Prices.CoinsPerCredit != 3 {
					t.Errorf("%s, after free_play = %q: %+v", trouble, said, s)
				}
				if kept := len(r.Values) != len(file) || r.Mistakes != nil; strings.Contains(c.notes, "keep their last good values") != kept {
					t.Errorf("%s: the notes are %q", trouble, c.notes)
				}
			}
		}
	}
}

// Release 1 kept no last good values.
func TestAMenuSettingFromRelease1OutlivesAnEmptyFile(t *testing.T) {
	c := &card{schema: levelSchema(), stored: settings.Stored{Menu: settings.Overrides{settings.FreePlay: {Value: "false", Replaced: "true"}}}}
	if c.start(settings.Reading{Blank: true}).FreePlay || c.start(settings.Reading{Values: settings.File{settings.FreePlay: "true"}}).FreePlay {
		t.Error("it fell to free play")
	}
}

func TestOnlyALineThatWasReadAndHasChangedOverrulesTheMenu(t *testing.T) {
	price := func(n string) settings.File { return settings.File{settings.CoinsPerCredit: n} }
	c := newCard(price("1"))
	c.set(settings.CoinsPerCredit, "5")
	for i, step := range []struct {
		settings.Reading
		want int
	}{
		{settings.Reading{Values: price("1"), Mistakes: typo}, 5},
		{settings.Reading{Values: price("2"), Mistakes: typo}, 2},
		{settings.Reading{Values: price("1"), Mistakes: typo}, 1}, // the menu's old price does not return
	} {
		if got := c.start(step.Reading).Prices.CoinsPerCredit; got != step.want {
			t.Errorf("step %d: the price is %d, want %d", i, got, step.want)
		}
	}
	c.set(settings.CoinsPerCredit, "5")
	if got := c.start(settings.Reading{}).Prices.CoinsPerCredit; got != 5 {
		t.Errorf("taking the line out made the price %d", got)
	}
}

func TestALineTakenOutOfASoundFileGivesTheDefaultUnlessThatIsCheaper(t *testing.T) {
	for _, next := range []settings.Reading{{}, {Path: "/another.toml"}, {Path: "/mistyped.toml", Blank: true, Missing: true, Mistakes: typo}} {
		c := newCard(settings.File{settings.FreePlay: "false", settings.Volume: "5"})
		if s := c.start(next); s.FreePlay || s.Volume != 70 || !strings.Contains(c.notes, "write free_play = true") {
			t.Errorf("after %+v, free play is %t and the volume %d, with the notes %q", next, s.FreePlay, s.Volume, c.notes)
		}
	}
	if c := newCard(settings.File{settings.FreePlay: "false"}); !c.start(settings.Reading{Path: "/default.toml", Blank: true, Missing: true}).FreePlay || c.notes != "" {
		t.Errorf("a laptop that was once given a file is paid, with the notes %q", c.notes)
	}
}

func TestARestoreBesideAMistypedLineOutlastsItsMending(t *testing.T) {
	stock := settings.File{settings.FreePlay: "true"}
	c := newCard(stock)
	c.set(settings.FreePlay, "false")
	c.start(settings.Reading{Mistakes: typo, Unread: []settings.ID{settings.FreePlay}})
	c.stored = c.stored.Restored(c.stored, settings.Reading{})
	if c.start(settings.Reading{Values: stock}).FreePlay {
		t.Error("it fell to free play")
	}
}

func TestThePINAfterAMoveToANewCard(t *testing.T) {
	inFile := func(digits string, salt byte) settings.Reading {
		return settings.Reading{Values: settings.File{settings.MenuPIN: digits}, Salt: pin.Salt{salt}}
	}
	for _, test := range []struct{ oldFile, oldMenu, newFile, want string }{
		{"1111", "", "none", "1111"}, {"1111", "", "1111", "1111"}, {"1111", "2222", "1111", "2222"},
		{"1111", "2222", "none", "2222"}, {"1111", "2222", "3333", "3333"}, {"none", "2222", "3333", "3333"},
	} {
		old, c := newCard(nil), newCard(nil)
		if old.start(inFile(test.oldFile, 1)); test.oldMenu != "" {
			old.set(settings.MenuPIN, string(pin.New(test.oldMenu, pin.Salt{2})))
		}
		c.start(inFile(test.newFile, 3))
		c.stored = c.stored.Restored(old.stored, inFile(test.newFile, 3))
		if !c.start(inFile(test.newFile, 4)).PIN.Matches(test.want) || c.stored.HasClearPIN() || !c.start(inFile("4444", 4)).PIN.Matches("4444") {
			t.Errorf("%+v left %+v", test, c.stored)
		}
	}
}

func TestANewPresetDropsLearntPinsAndKeepsLearntKeys(t *testing.T) {
	c := newCard(settings.File{settings.InputPreset: string(settings.MKArcade), up: "12"})
	c.set(down, "4")
	c.set(keyA, "j")
	if s := c.start(settings.Reading{Blank: true}); s.Pins[input.Down] != 4 {
		t.Errorf("an empty file left the pins %v", s.Pins)
	}
	// Not even a line's last good value may touch a pin of the new board.
	s := c.start(settings.Reading{Values: settings.File{settings.InputPreset: string(settings.Picade)}, Mistakes: typo})
	if pins := c.schema.Watched(c.stored.File, c.stored.Menu); len(pins) != 0 || settings.KeyName(s.Keys[input.A]) != "j" {
		t.Errorf("a Picade's pins %v are touched, and its keys are %v", pins, s.Keys)
	}
	if !strings.Contains(c.notes, "learnt pins are forgotten") {
		t.Errorf("the notes are %q", c.notes)
	}
}

func TestTheLaterChangeKeepsASharedKey(t *testing.T) {
	c := newCard(nil)
	c.set(keyA, "j")
	file := settings.File{keyB: "j"}
	if s := c.start(settings.Reading{Values: file}); s.Keys[input.B] == 0 || !strings.Contains(c.notes, "no longer works A") {
		t.Errorf("after the file: %v, with the notes %q", s.Keys, c.notes)
	}
	c.set(keyA, "j")
	if s := c.start(settings.Reading{Values: file}); s.Keys[input.A] == 0 || s.Keys[input.B] != 0 {
		t.Errorf("after learning again: %v", s.Keys)
	}
}

// Release 1 let the file's Service pin be learnt as a player's control.
func TestAnUpgradeGivesNoPlayerTheMenu(t *testing.T) {
	c := &card{schema: levelSchema(), stored: settings.Stored{Menu: settings.Overrides{up: {Value: "16"}}}}
	for range 2 {
		s := c.start(settings.Reading{Values: settings.File{settings.PinID(input.Service): "16"}})
		if b := s.Plan().Map(nil)[input.Switch{Source: input.GPIO, Code: 16}]; b != input.Up {
			t.Errorf("the pin works %v", b)
		}
	}
}

func TestABackupsSettingsHoldWhateverThisCardsFileSays(t *testing.T) {
	old := newCard(settings.File{settings.Volume: "10", settings.InputPreset: string(settings.MKArcade)})
	old.set(settings.Volume, "5")
	old.set(down, "4")
	old.set(keyA, "j")
	old.set(keyB, "f2")

	file := settings.File{settings.Volume: "90", settings.KeyID(input.Service): "f2"}
	c := newCard(file)
	c.stored = c.stored.Restored(old.stored, settings.Reading{})
	s := c.start(settings.Reading{Values: file})
	if s.Volume != 5 || s.Pins != c.schema.Defaults().Pins || s.Keys != (settings.PerButton{input.A: 36, input.Service: 60}) {
		t.Errorf("restored %+v", s)
	}

	c.set(keyA, "k")
	c.stored = c.stored.Restored(old.stored, settings.Reading{})
	if got := settings.KeyName(c.effective().Keys[input.A]); got != "k" {
		t.Errorf("this card's learnt key became %s", got)
	}
}

func TestAStoredValueThatThisReleaseLacksIsPassedOver(t *testing.T) {
	schema := levelSchema()
	got := schema.Resolve(settings.File{settings.Rotate: "45"}, settings.Overrides{settings.Volume: {Value: "900"}, "no.such": {Value: "1"}})
	if !reflect.DeepEqual(got, schema.Defaults()) {
		t.Errorf("got %+v", got)
	}
}

func TestALineThatGoesAndComesBackLeavesTheMenuInCharge(t *testing.T) {
	stock := settings.File{settings.FreePlay: "true"}
	c := newCard(stock)
	c.set(settings.FreePlay, "false")
	for _, file := range []settings.File{{settings.KeyID(input.Service): "f2"}, stock} {
		if c.start(settings.Reading{Values: file}).FreePlay {
			t.Errorf("%v made it free", file)
		}
		c.stored = c.stored.Restored(c.stored, settings.Reading{})
	}
}

func TestARestoreIsPaidIfEitherSideWas(t *testing.T) {
	stock, paidFile := settings.File{settings.FreePlay: "true"}, settings.File{settings.FreePlay: "false", settings.CoinsPerCredit: "3"}
	byMenu := func(file settings.File, freePlay string) *card {
		c := newCard(file)
		c.set(settings.FreePlay, freePlay)
		c.set(settings.CoinsPerCredit, "3")
		return c
	}
	for name, test := range map[string]struct {
		cabinet, backup *card
		paid            bool
	}{
		"a backup from before the menu set a price": {byMenu(stock, "false"), newCard(stock), true},
		"a backup whose price was in its file":      {newCard(stock), newCard(paidFile), true},
		"a backup whose menu chose free play":       {byMenu(stock, "false"), byMenu(paidFile, "true"), false},
		"two free cabinets":                         {newCard(stock), newCard(nil), false},
	} {
		c := test.cabinet
		c.stored = c.stored.Restored(test.backup.stored, settings.Reading{})
		s := c.start(settings.Reading{Values: stock})
		if s.FreePlay == test.paid || c.stored.Paid() != test.paid || test.paid && s.Prices.CoinsPerCredit != 3 {
			t.Errorf("%s: free play %t at %d coins", name, s.FreePlay, s.Prices.CoinsPerCredit)
		}
	}
}

func TestForgettingEndsTheNoteAboutAnEmptyFile(t *testing.T) {
	c, empty := newCard(settings.File{settings.FreePlay: "false", settings.KeyID(input.Service): "f2"}), settings.Reading{Blank: true}
	c.start(empty)
	before := c.notes
	c.stored = c.schema.Forgotten(c.stored, empty)
	if s := c.start(empty); before == "" || c.notes != "" || len(s.FileService) != 1 {
		t.Errorf("the note went from %q to %q, and Service is %v", before, c.notes, s.FileService)
	}
}

func TestAKeyThatTheFileGivesToOnePlayerIsTakenFromTheOther(t *testing.T) {
	schema, p2A := levelSchema(), settings.KeyID(input.P2+input.A)
	old := schema.Set(settings.Stored{Path: "/kiosk.toml"}, p2A, "k")
	next, notes := schema.Update(old, settings.Reading{Path: old.Path, Values: settings.File{settings.KeyID(input.B): "k"}})
	if _, kept := next.Menu[p2A]; kept || len(notes) != 1 || !strings.Contains(notes[0], "no longer works P2 A") {
		t.Errorf("the menu has %v, with the notes %q", next.Menu, notes)
	}
}

func TestARestoreMovesThePictureOnlyOnACardThatHasNotChosen(t *testing.T) {
	backup := newCard(nil)
	backup.set(settings.Port, "DSI-1")
	backup.set(settings.Mode, "800x480")
	byMenu := newCard(nil)
	byMenu.set(settings.Mode, "1280x720")
	for want, c := range map[string]*card{
		"{DSI-1 800x480}": newCard(settings.File{settings.Port: "auto"}),
		"{HDMI-A-1 auto}": newCard(settings.File{settings.Port: "HDMI-A-1"}),
		"{auto 1280x720}": byMenu,
	} {
		c.stored = c.stored.Restored(backup.stored, settings.Reading{})
		if got := fmt.Sprint(c.effective().Picture); got != want {
			t.Errorf("the picture is %s, want %s", got, want)
		}
	}
}

func TestALineThatBringsTheStandardCoinKeysBackIsNoted(t *testing.T) {
	for line, noted := range map[string]bool{"start": true, "start coin": false} {
		c := newCard(settings.File{settings.NoStandardKeys: "none"})
		c.set(settings.NoStandardKeys, "a coin")
		c.start(settings.Reading{Values: settings.File{settings.NoStandardKeys: line}})
		if strings.Contains(c.notes, "give credits again") != noted {
			t.Errorf("%s: the notes are %q", line, c.notes)
		}
	}
}

func TestAnAxisThatSteersIsTheDPad(t *testing.T) {
	for name, want := range map[string]input.Code{"axis0-": input.PadLeft, "axis1+": input.PadDown, "axis16+": input.PadRight, "axis17-": input.PadUp} {
		if got := levelSchema().Resolve(settings.File{keyA: name}, nil).Keys[input.A]; got != want || !strings.HasPrefix(settings.KeyName(got), "pad") {
			t.Errorf("%s is %s", name, settings.KeyName(got))
		}
	}
}

// levelSchema is that of a game with one setting.
func levelSchema() *settings.Schema {
	s, err := settings.NewSchema("kiosk", "FAKE", settings.Game{Program: "kiosk", Needs: controls.Needs{Players: 1}, Keys: []*settings.Key{settings.GameChoice("level", "Level", "How hard it is.", "normal", []string{"easy", "normal"})}})
	if err != nil {
		panic(err)
	}
	return s
}
