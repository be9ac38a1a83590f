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
	Path string `json:"file_path,omitempty"` // of the settings file
	File File   `json:"file,omitempty"`      // the last good value of each of its lines
	// Typed is how some of those were written, to tell a line that is cut short from one that was changed.
	Typed File      `json:"typed,omitempty"`
	Menu  Overrides `json:"menu,omitempty"`
}

// Update brings what is stored up to date with a reading of the file, and
// returns what the operator should be told of the result.
//
// A setting that could not be read keeps its last good value, and so does a guarded one whose
// line has gone. Only a line that was read, and has changed, overrules the menu.
func (s *Schema) Update(old Stored, r Reading) (next Stored, notes []string) {
	old, r = old.HashPINs(r)
	u := update{Reading: r, samePath: old.Path == r.Path, last: old.File, lastTyped: old.Typed, menu: old.Menu, file: File{}}
	if !u.samePath && r.Missing && len(r.Mistakes) == 0 { // a program on a laptop, which was once given a file
		u.last = nil
	}
	if note := u.distrustCutLine(s); note != "" {
		notes = append(notes, note)
	}
	maps.Copy(u.file, u.Values)
	notes = append(notes, u.keepLastGood(s)...)
	s.markUnreadable(u.file, r)

	menu := Overrides{}
	for _, id := range slices.Sorted(maps.Keys(old.Menu)) {
		o := old.Menu[id]
		if k := s.Find(id); k != nil && o.Replaced == unreadable { // which stood for the default
			o.Replaced = k.Default
		}
		holds, note := u.holds(id, o)
		if note != "" && !slices.Contains(notes, note) {
			notes = append(notes, note)
		}
		if !holds {
			continue
		}
		// A line that goes and comes back has not changed. Setup's is the exception: that is how it is asked for again.
		if _, read := u.Values[id]; (read || id == Setup && !u.inDoubt(id)) && (u.presetKnown() || !id.isPin()) {
			o.Replaced = u.file.basis(id)
		}
		menu[id] = o
	}
	return Stored{Path: r.Path, File: u.file, Typed: u.typed(), Menu: menu}, notes
}

type update struct {
	Reading
	samePath        bool // another file's values count only where they are guarded
	last, lastTyped File
	menu            Overrides
	file            File // what was read, and the last good values of the rest
}

func (u *update) presetKnown() bool { return u.file[InputPreset] != "" || !u.inDoubt(InputPreset) }

// holds reports whether a menu setting is still in force.
func (u *update) holds(id ID, o Override) (holds bool, note string) {
	was, preset := splitBasis(id, o.Replaced)
	value, read := u.Values[id]
	// A learnt Service switch works beside the file's, until the file says none.
	besideFile := (id == PinID(input.Service) || id == KeyID(input.Service)) && !isNone(value)
	switch {
	case read && value != was && id == NoStandardKeys && listsCoin(o.Value) && !listsCoin(value):
		return false, "kiosk.toml has changed no_standard_keys, so the standard coin keys give credits again. To stop that, add coin to the line."
	case read && value != was && !besideFile:
		return false, ""
	case id.isPin() && u.presetKnown() && preset != u.file.preset():
		// A pin that is a button on one board cuts the power on another.
		return false, "The preset has changed, so the learnt pins are forgotten. Learnt keys still work."
	}
	for _, other := range u.Values.conflicts(id, o.Value) {
		if u.samePath && u.last[other] != u.Values[other] {
			return false, takenNote(id, other, u.Values[other])
		}
	}
	return true, ""
}

func listsCoin(controls string) bool {
	list, _ := parseControls(controls)
	return slices.Contains(list, input.Coin)
}

func takenNote(loser, winner ID, value string) string {
	control, _ := loser.button()
	note := fmt.Sprintf("kiosk.toml now sets %s = %s, so that switch no longer works %s.", winner, value, ControlName(control))
	if control == input.Service {
		note += " If nothing opens the menu, name a Service key in kiosk.toml."
	}
	return note
}

// conflicts returns the other controls to which the file gives the same pin or key.
func (f File) conflicts(id ID, value string) (others []ID) {
	for other, v := range f {
		if f.Conflicts(id, value, other, v) {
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

// basis is what a new menu setting replaces. A line that has gone is remembered, in case it comes back.
func (st Stored) basis(id ID) string {
	if o, set := st.Menu[id]; set && st.File[id] == "" && !id.isControl() {
		return o.Replaced
	}
	return st.File.basis(id)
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
	menu := st.Menu.with(Overrides{id: {Value: value, Replaced: st.basis(id)}})
	// Another learnt control may be what takes a switch away, so only the file is asked.
	if s.Find(id).Get(s.Resolve(st.File, nil)) == value && !st.File.isUnknown(id) {
		delete(menu, id)
	}
	st.Menu = menu
	return st
}
