package settings

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/kiosk/kiosk/input"
)

// value returns a setting as the menu or the file has it, or "" if it is the default or not known.
func (st Stored) value(id ID) string {
	if o, set := st.Menu[id]; set {
		return o.Value
	}
	return strings.TrimPrefix(st.File[id], unreadable)
}

// has reports whether a setting that can be none is in use.
func (st Stored) has(id ID) bool { return cmp.Or(st.value(id), none) != none }

// Paid reports whether a game takes a credit.
func (st Stored) Paid() bool { return st.value(FreePlay) == "false" }

// Restored returns st with the menu settings of a backup. r is this card's file.
func (st Stored) Restored(backup Stored, r Reading) Stored {
	backup, r = backup.HashPINs(r)
	next := st.withMenu(backup.Menu)
	// A backup's picture may suit another cabinet, and would get no trial.
	next.keepChosen(st, "auto", Port, Mode)
	// Its PIN may be forgotten. But this card's is the stale one if it is only the line that the backup's menu had overruled.
	_, inMenu := st.Menu[MenuPIN]
	if o := backup.Menu[MenuPIN]; inMenu || o.Replaced == "" || o.Replaced != r.Values[MenuPIN] {
		next.keepChosen(st, none, MenuPIN)
	}
	return next.asGuardedAs(backup, backup.Menu).asGuardedAs(st, backup.Menu)
}

// MergeUndoneUpdate returns st with the settings that an undone update had. If that began afresh, it has only its own changes.
func (st Stored) MergeUndoneUpdate(trial Stored, afresh bool) Stored {
	next := trial
	if afresh || trial.Path == "" {
		next = st
		next.Menu = st.Menu.with(trial.Menu)
	}
	return next.asGuardedAs(st, trial.Menu)
}

// asGuardedAs returns st with the charge, the prices and the PIN of another, where
// it has none itself and that was not chosen in a menu.
func (st Stored) asGuardedAs(other Stored, chosen Overrides) Stored {
	carried := Overrides{}
	carry := func(lost bool, ids ...ID) {
		if _, meant := chosen[ids[0]]; !lost || meant {
			return
		}
		for _, id := range ids {
			if _, meant := chosen[id]; !meant && other.value(id) != "" {
				carried[id] = Override{Value: other.value(id), Replaced: st.basis(id)}
			}
		}
	}
	carry(!st.Paid() && other.Paid(), FreePlay, CoinsPerCredit)
	carry(!st.has(Price) && other.has(Price), Price, Currency, CoinValue, CoinValue2, BonusAt, BonusCredits, MeterUnit)
	for _, id := range []ID{CoinValue, MenuPIN} {
		carry(!st.has(id) && other.has(id), id)
	}
	st.Menu = st.Menu.with(carried)
	return st
}

// with returns a copy that has more.
func (o Overrides) with(more Overrides) Overrides {
	next := Overrides{}
	maps.Copy(next, o)
	maps.Copy(next, more)
	return next
}

// KeepCoinsOf puts back a card's currency and coin values, where it has them.
func (st Stored) KeepCoinsOf(card Stored) {
	st.keepChosen(card, none, Currency)
	st.keepChosen(card, none, CoinValue, CoinValue2)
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
		takesService := slices.ContainsFunc(st.File.conflicts(id, o.Value), func(other ID) bool {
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
func (s *Schema) Forgotten(st Stored, r Reading) Stored {
	file := File{}
	maps.Copy(file, st.File)
	maps.DeleteFunc(file, func(id ID, _ string) bool {
		_, read := r.Values[id]
		return !read && !id.isInput()
	})
	s.markUnreadable(file, r)
	st.File = file
	return st.withMenu(nil)
}
