package settings

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/kiosk/kiosk/input"
)

// Stored is the settings as they are saved. Its maps are never changed, so a
// copy can be handed to another goroutine.
type Stored struct {
	Path string // of the settings file
	File File   // the last good value of each of its lines
	Menu Overrides
}

// Update brings what is stored up to date with a reading of the file, and
// returns what the operator should be told of the result.
//
// A setting that could not be read keeps its last good value. Only a line that
// was read, and has changed, overrules the menu.
func (s *Schema) Update(old Stored, r Reading) (next Stored, notes []string) {
	u := update{Reading: r, file: File{}}
	if old.Path == r.Path { // another file's values say nothing about this one
		u.last, u.known = old.File, true
	}
	maps.Copy(u.file, r.Values)
	if kept := u.keepLastGood(s); len(kept) > 0 {
		notes = append(notes, u.keptNote(kept))
	}

	menu := Overrides{}
	for _, id := range slices.Sorted(maps.Keys(old.Menu)) {
		o := old.Menu[id]
		holds, note := u.holds(id, o)
		if note != "" && !slices.Contains(notes, note) {
			notes = append(notes, note)
		}
		if !holds {
			continue
		}
		if _, read := u.Values[id]; (read || !u.inDoubt(id)) && (u.presetKnown() || !id.isPin()) {
			o.Replaced = u.file.basis(id)
		}
		menu[id] = o
	}
	return Stored{r.Path, u.file, menu}, notes
}

type update struct {
	Reading
	known bool // last is what this same file said before
	last  File
	file  File // what was read, and the last good values of the rest
}

// keepLastGood returns the settings whose kept value is not the default.
func (u *update) keepLastGood(s *Schema) (kept []string) {
	_, presetRead := u.Values[InputPreset]
	newBoard := presetRead && u.Values.preset() != u.last.preset()
	for _, k := range s.Keys {
		value, had := u.last[k.ID]
		if _, read := u.Values[k.ID]; read || !had || !u.inDoubt(k.ID) || newBoard && k.ID.isPin() {
			continue
		}
		u.file[k.ID] = value
		if _, name := k.ID.Split(); value != k.Default {
			kept = append(kept, name)
		}
	}
	return kept
}

func (u *update) keptNote(kept []string) string {
	const named = 3
	list := strings.Join(kept[:min(len(kept), named)], ", ")
	if len(kept) > named {
		list += fmt.Sprintf(" and %d more", len(kept)-named)
	}
	if len(u.Mistakes) > 0 {
		return "Until kiosk.toml is mended, its last good values hold for " + list + "."
	}
	return "kiosk.toml is missing or empty, so its last good values hold for " + list + ". Put it back, or choose Forget menu settings."
}

func (u *update) presetKnown() bool { return u.file[InputPreset] != "" || !u.inDoubt(InputPreset) }

// holds reports whether a menu setting is still in force.
func (u *update) holds(id ID, o Override) (holds bool, note string) {
	was, preset := splitBasis(id, o.Replaced)
	value, read := u.Values[id]
	// A learnt Service switch works beside the file's, until the file says none.
	besideFile := (id == PinID(input.Service) || id == KeyID(input.Service)) && !isNone(value)
	switch {
	case read && value != was && !besideFile:
		return false, ""
	case id.isPin() && u.presetKnown() && preset != u.file.preset():
		// A pin that is a button on one board cuts the power on another.
		return false, "The preset has changed, so the learnt pins are forgotten. Learnt keys still work."
	}
	for _, other := range u.Values.rivals(id, o.Value) {
		if u.known && u.last[other] != o.Value {
			_, loser := id.Split()
			return false, fmt.Sprintf("kiosk.toml now sets %s = %s, so that is no longer the learnt %s.", other, o.Value, loser)
		}
	}
	return true, ""
}

// rivals returns the other controls to which the file gives the same pin or key.
func (f File) rivals(id ID, value string) (others []ID) {
	for other, v := range f {
		if id.isControl() && other.isControl() && other != id && other.isPin() == id.isPin() && v == value && !isNone(v) {
			others = append(others, other)
		}
	}
	return others
}

const presetMark = " under "

// basis is what a menu setting replaces. For a control it includes the preset.
func (f File) basis(id ID) string {
	if id.isControl() && f.preset() != DefaultWiring {
		return f[id] + presetMark + string(f.preset())
	}
	return f[id]
}

func splitBasis(id ID, basis string) (value string, preset Preset) {
	if !id.isControl() {
		return basis, ""
	}
	value, name, _ := strings.Cut(basis, presetMark)
	return value, cmp.Or(Preset(name), DefaultWiring)
}

// Set returns st with a value set from the menu. If the file or the default
// agrees, the menu's setting is dropped instead.
func (s *Schema) Set(st Stored, id ID, value string) Stored {
	menu := Overrides{}
	maps.Copy(menu, st.Menu)
	menu[id] = Override{Value: value, Replaced: st.File.basis(id)}
	// Another learnt control may be what takes a switch away, so only the file is asked.
	if s.Find(id).Get(s.Resolve(st.File, nil)) == value {
		delete(menu, id)
	}
	st.Menu = menu
	return st
}

// Restored returns st with the menu settings of a backup, in force whatever this
// card's file says. Controls that this card has learnt stay: they belong to its
// wiring, and may be the only way into its menu.
func (st Stored) Restored(backup Overrides) Stored {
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
			menu[id] = Override{Value: o.Value, Replaced: st.File.basis(id)}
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
		return !read && !strings.HasPrefix(string(id), "input.")
	})
	st.File = file
	return st.Restored(nil)
}
