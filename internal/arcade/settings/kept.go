package settings

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kiosk/kiosk/internal/engine/controls"
)

// isGuarded is true of the settings whose default could give games away, miscount money or open
// the menu. Only a line that is read changes them.
func (id ID) isGuarded() bool {
	return id.isNeverGuessed() || slices.Contains([]ID{Currency, ReturnCredits, MeterUnit, InputPreset, NoStandardKeys, CoinNormallyClosed}, id)
}

// isNeverGuessed is true of those for which the default does not stand in while their line cannot be read.
func (id ID) isNeverGuessed() bool {
	return id.IsGamePrice() || slices.Contains([]ID{FreePlay, CoinsPerCredit, MenuPIN, CoinValue, CoinValue2, Price}, id)
}

// unreadable is stored for such a line. No key accepts it as a value.
const unreadable = "unreadable"

// isUnknown is true of such a line, and of a price that has no line beside a coin's value.
func (f File) isUnknown(id ID) bool {
	return f[id] == unreadable || id == Price && f[id] == "" && Stored{File: f}.has(CoinValue)
}

// markUnreadable notes the lines that could not be read, and have no earlier value but the default or a guess.
func (s *Schema) markUnreadable(file File, r Reading) {
	for _, id := range r.Unread {
		if file[r.Strays[id]] != "" { // it is no slip, but the line of a game that has been taken out
			continue
		}
		if value, kept := file[id]; id.isNeverGuessed() && (!kept || value == s.Find(id).Default || value == r.Guesses[id]) {
			file[id] = unreadable
		}
	}
}

// typed returns the text of the lines for which a shorter text could cost money.
func (u *update) typed() (typed File) {
	for id, value := range u.file {
		text, read := u.Typed[id]
		if !read {
			text = u.lastTyped[id]
		}
		if text != "" && text != value && costsIfCut(id) {
			typed = typed.with(id, text)
		}
	}
	return typed
}

func costsIfCut(id ID) bool {
	return id != MenuPIN && (id.isGuarded() || id == BonusAt || id.isControl())
}

// distrustCutLine leaves out a last line that has no line end, and is the start of what it said
// before: the file may be cut short there, and 12 have become 1.
func (u *update) distrustCutLine(s *Schema) (note string) {
	id := u.Unended
	before, had := u.last[id]
	if text, differs := u.lastTyped[id]; differs {
		before = text
	}
	if !had || !costsIfCut(id) || u.Values[id] == u.last[id] || !strings.HasPrefix(before, u.Typed[id]) {
		return ""
	}
	k := s.Find(id)
	note = fmt.Sprintf("kiosk.toml seems to be cut short, so %s is kept. If you mean %s, press Enter after it.", k.Line(u.last[id]), k.Line(u.Values[id]))
	u.Values, u.Typed = u.Values.with(id, u.last[id]), u.Typed.with(id, before)
	return note
}

// keepLastGood gives their last good values to the settings that were not read, and says which.
func (u *update) keepLastGood(s *Schema) (notes []string) {
	_, presetRead := u.Values[InputPreset]
	newBoard := presetRead && u.Values.preset() != u.last.preset()
	var inDoubt []string
	for _, k := range s.Keys {
		value, had := u.last[k.ID]
		_, read := u.Values[k.ID]
		_, inMenu := u.menu[k.ID]
		switch {
		case read || !had || newBoard && (k.ID.isPin() || k.ID.isOutput()):
		case k.ID == Price && value == none && !(Stored{File: u.last}).has(CoinValue): // that says nothing of a value written since
		case u.samePath && u.inDoubt(k.ID):
			u.file[k.ID] = value
			// Even Forgotten keeps controls, so a note about them could not be ended.
			if value != k.Default && value != unreadable && !k.ID.isInput() {
				inDoubt = append(inDoubt, keptName(k, value))
			}
		case value != k.Default && !inMenu && u.guards(k.ID):
			u.file[k.ID] = value
			notes = append(notes, goneNote(k, value))
		}
	}
	u.keepAbsentGamesPrices(s)
	if len(inDoubt) > 0 {
		notes = append(notes, u.doubtNote(inDoubt))
	}
	return notes
}

// keepAbsentGamesPrices is for the return of a game that has been taken out.
func (u *update) keepAbsentGamesPrices(s *Schema) {
	for id, value := range u.last {
		if id.IsGamePrice() && s.Find(id) == nil {
			u.file[id] = value
		}
	}
}

// guards includes the switches of Coin and Service, and a player's control on one that would otherwise be theirs.
func (u *update) guards(id ID) bool {
	if b, isSwitch := id.button(); isSwitch {
		usual, has := u.last.usualButton(id, controls.Needs{})
		return controls.IsGuarded(b) || has && controls.IsGuarded(usual)
	}
	return id.isGuarded()
}

// keptName gives the value too, where that is money.
func keptName(k *Key, value string) string {
	if k.Kind == Amount || k.ID == FreePlay || k.ID == CoinsPerCredit {
		return k.Line(value)
	}
	_, name := k.ID.Split()
	return name
}

func goneNote(k *Key, value string) string {
	table, name := k.ID.Split()
	switch {
	case value == unreadable:
		return fmt.Sprintf("kiosk.toml has lost its line for %s, which was never readable. Write it again under [%s], or write %s.", name, table, k.Line(k.Default))
	case k.ID == MenuPIN || strings.HasPrefix(table, "input.keys"): // visitors read this too
		return fmt.Sprintf("kiosk.toml has lost its line for %s, so that is kept. Put the line back under [%s], or write %s.", name, table, k.Line(k.Default))
	}
	return fmt.Sprintf("kiosk.toml has lost the line %s, so that is kept. Put it back under [%s], or write %s.", k.Line(value), table, k.Line(k.Default))
}

func (u *update) doubtNote(kept []string) string {
	const named = 3
	list := strings.Join(kept[:min(len(kept), named)], ", ")
	if len(kept) > named {
		list += fmt.Sprintf(" and %d more", len(kept)-named)
	}
	if len(u.Mistakes) > 0 {
		return "Until kiosk.toml is mended, these keep their last good values: " + list + "."
	}
	return "kiosk.toml is missing or empty, so these keep their last good values: " + list + ". Put the file back, or choose Forget menu settings."
}
