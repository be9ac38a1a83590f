package settings

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
)

// Defaults returns the settings of a cabinet with no file and an untouched menu.
func Defaults() Settings { return Resolve(nil, nil) }

// Resolve returns the settings that result from a file and the menu. No two
// buttons share a pin or a key in it: the value of the later origin keeps it.
func Resolve(file File, menu Overrides) Settings {
	var s Settings
	for _, k := range Keys {
		k.set(&s, k.Default)
	}
	for _, origin := range []Origin{FromFile, FromMenu} {
		for _, k := range Keys {
			if value, from := lookUp(k, file, menu); from == origin {
				k.set(&s, value)
			}
		}
	}
	return s
}

// OriginOf says where the value of a key comes from.
func OriginOf(k *Key, file File, menu Overrides) Origin {
	_, origin := lookUp(k, file, menu)
	return origin
}

func lookUp(k *Key, file File, menu Overrides) (string, Origin) {
	if o, ok := menu[k.ID]; ok && o.Replaced == file.basis(k.ID) {
		// A backup from another release may hold a value that this one lacks.
		if value, err := k.Parse(o.Value); err == nil {
			return value, FromMenu
		}
	}
	if value, ok := file[k.ID]; ok {
		return value, FromFile
	}
	return k.Default, FromDefault
}

// basis is what a menu setting replaces. A learnt control rests on the preset
// too: a pin that is a button on one board cuts the power on another.
func (f File) basis(id ID) string {
	if preset := cmp.Or(Preset(f[InputPreset]), DefaultWiring); id.isControl() && preset != DefaultWiring {
		return f[id] + " under " + string(preset)
	}
	return f[id]
}

// With sets a key from the menu.
func (o Overrides) With(id ID, value string, file File) Overrides {
	next := Overrides{}
	maps.Copy(next, o)
	next[id] = Override{Value: value, Replaced: file.basis(id)}
	return next
}

// Without returns a key to the file's value or the default.
func (o Overrides) Without(id ID) Overrides {
	next := maps.Clone(o)
	delete(next, id)
	return next
}

// KeepingControls returns o with the controls learnt in old, if there are any.
// They belong to the cabinet's wiring, and may be the only way into its menu.
func (o Overrides) KeepingControls(old Overrides) Overrides {
	if !slices.ContainsFunc(slices.Collect(maps.Keys(old)), ID.isControl) {
		return o
	}
	next := Overrides{}
	for id, override := range o {
		if !id.isControl() {
			next[id] = override
		}
	}
	for id, override := range old {
		if id.isControl() {
			next[id] = override
		}
	}
	return next
}

// Current drops the overrides that have lapsed, so that they do not return if
// the file changes back.
func (o Overrides) Current(file File) Overrides {
	next := maps.Clone(o)
	maps.DeleteFunc(next, func(id ID, o Override) bool { return o.Replaced != file.basis(id) })
	return next
}

func (m Mistake) String() string {
	if m.Line == 0 {
		return fmt.Sprintf("%s: %s", m.Problem, m.Cure)
	}
	return fmt.Sprintf("line %d: %s: %s", m.Line, m.Problem, m.Cure)
}
