package settings

import (
	"cmp"
	"maps"
	"slices"

	"github.com/kiosk/kiosk/input"
)

// value returns a setting as the menu or the file has it, or "" if it is the default.
func (st Stored) value(id ID) string {
	if o, set := st.Menu[id]; set {
		return o.Value
	}
	return st.File[id]
}

// Paid reports whether a game takes a credit.
func (st Stored) Paid() bool { return st.value(FreePlay) == "false" }

// priced reports whether coins have values.
func (st Stored) priced() bool { return cmp.Or(st.value(Price), none) != none }

// Restored returns st with the menu settings of a backup. If either cabinet charged
// for games or had a price, so does the result, unless the backup's menu chose otherwise.
func (st Stored) Restored(backup Stored) Stored {
	next := st.withMenu(backup.Menu)
	// A backup's picture may suit another cabinet, and would get no trial. Its PIN may be forgotten.
	next.keepChosen(st, "auto", Port, Mode)
	next.keepChosen(st, none, MenuPIN)
	carry := func(from Stored, ids ...ID) {
		for _, id := range ids {
			if _, chosen := backup.Menu[id]; !chosen && from.value(id) != "" {
				next.Menu[id] = Override{Value: from.value(id), Replaced: st.basis(id)}
			}
		}
	}
	for _, from := range []Stored{backup, st} {
		if !next.Paid() && from.Paid() && backup.Menu[FreePlay].Value != "true" {
			carry(from, FreePlay, CoinsPerCredit)
		}
		if !next.priced() && from.priced() && backup.Menu[Price].Value != none {
			carry(from, Currency, CoinValue, CoinValue2, Price, BonusAt, BonusCredits, MeterUnit)
		}
	}
	return next
}

// keepChosen puts back some settings of a card, unless all of them are unset there.
func (st Stored) keepChosen(card Stored, unset string, ids ...ID) {
	if !slices.ContainsFunc(ids, func(id ID) bool { return cmp.Or(card.value(id), unset) != unset }) {
		return
	}
	for _, id := range ids {
		delete(st.Menu, id)
		if o, set := card.Menu[id]; set {
			st.Menu[id] = o
		}
	}
}

// withMenu returns st with other menu settings, in force whatever this
// card's file says. Controls that this card has learnt stay: they belong to its
// wiring, and may be the only way into its menu.
func (st Stored) withMenu(backup Overrides) Stored {
	menu := Overrides{}
	for id, o := range st.Menu {
		if id.isControl() {
			menu[id] = o
		}
	}
	hasLearnt := len(menu) > 0
	for id, o := range backup {
		_, preset := splitBasis(id, o.Replaced)
		otherBoard := id.isPin() && preset != st.File.preset()
		takesService := slices.ContainsFunc(st.File.rivals(id, o.Value), func(other ID) bool {
			return other == PinID(input.Service) || other == KeyID(input.Service)
		})
		if !id.isControl() || !hasLearnt && !otherBoard && !takesService {
			menu[id] = Override{Value: o.Value, Replaced: st.basis(id)}
		}
	}
	st.Menu = menu
	return st
}

// Forgotten returns st without the menu's settings, and without the values that
// were kept for lines that could not be read. All that is about controls stays.
func (st Stored) Forgotten(r Reading) Stored {
	file := maps.Clone(st.File)
	maps.DeleteFunc(file, func(id ID, _ string) bool {
		_, read := r.Values[id]
		return !read && !id.isInput()
	})
	st.File = file
	return st.withMenu(nil)
}
