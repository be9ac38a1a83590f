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

// Restored returns st with the menu settings of a backup. If either cabinet
// charged for games, so does the result, unless the backup's menu chose free play.
func (st Stored) Restored(backup Stored) Stored {
	next := st.withMenu(backup.Menu)
	next.keepPicture(st)
	for _, from := range []Stored{backup, st} {
		if next.Paid() || !from.Paid() {
			continue
		}
		for _, id := range []ID{FreePlay, CoinsPerCredit} {
			if _, chosen := backup.Menu[id]; !chosen && from.value(id) != "" && backup.Menu[FreePlay].Value != "true" {
				next.Menu[id] = Override{Value: from.value(id), Replaced: st.basis(id)}
			}
		}
	}
	return next
}

// keepPicture puts back the port and mode of a card that has chosen either. A backup's
// may suit another cabinet, and would get no trial.
func (st Stored) keepPicture(card Stored) {
	ids := []ID{Port, Mode}
	if !slices.ContainsFunc(ids, func(id ID) bool { return cmp.Or(card.value(id), "auto") != "auto" }) {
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
