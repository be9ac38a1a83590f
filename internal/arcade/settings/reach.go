package settings

import (
	"maps"
	"slices"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/engine/controls"
)

// Exposed is a line that puts Coin or Service on a switch that a player can work. It never counts.
type Exposed struct {
	Line  ID
	Usual input.Button // what that switch works otherwise
	// Standard says that it is a standard key, which no_standard_keys frees. Any other
	// is free once a line gives its control another.
	Standard bool
}

// Exposed returns such lines, for a cabinet that has these settings.
func (f File) Exposed(effective *Settings) (found []Exposed) {
	for _, b := range []input.Button{input.Coin, input.Coin2, input.Service} {
		for _, idOf := range []func(input.Button) ID{PinID, KeyID} {
			e, shared := f.sharing(b, idOf, effective)
			if shared && (!controls.IsGuarded(e.Usual) || b == input.Service && controls.IsCoin(e.Usual)) {
				found = append(found, e)
			}
		}
	}
	return found
}

// sharing finds another control that is on the pin or key which the file gives to b.
func (f File) sharing(b input.Button, idOf func(input.Button) ID, effective *Settings) (e Exposed, shared bool) {
	e.Line = idOf(b)
	if _, set := f[e.Line]; !set {
		return e, false
	}
	if rivals := f.conflicts(e.Line, f[e.Line]); len(rivals) > 0 {
		e.Usual, _ = slices.Min(rivals).button()
		return e, true
	}
	e.Usual, shared = f.usualButton(e.Line, effective.Needs)
	_, presetKeys := f.preset().Wiring()
	if e.Standard = !e.Line.isPin() && KeyName(presetKeys[e.Usual]) != f[e.Line]; e.Standard {
		return e, shared && !slices.Contains(effective.NoStandardKeys, e.Usual)
	}
	_, moved := f[idOf(e.Usual)]
	return e, shared && !moved
}

func (s *Schema) withoutPlayerSwitches(file File, effective *Settings) (File, []string) {
	var cautions []string
	for _, e := range file.Exposed(effective) {
		cautions = append(cautions, "kiosk.toml's "+s.Find(e.Line).Line(file[e.Line])+" is ignored, since that switch is "+
			ControlName(e.Usual)+". Choose one that players cannot press.")
		file = maps.Clone(file)
		delete(file, e.Line)
	}
	return file, cautions
}

// usualButton returns what the switch of a control's line works by the file's preset and the standard keys.
func (f File) usualButton(id ID, needs controls.Needs) (input.Button, bool) {
	sw := input.Switch{Source: input.GPIO, Code: input.Code(atoi(f[id]))}
	if !id.isPin() {
		sw.Source = input.Keys
		sw.Code, _ = parseKey(f[id]) // a key that is tied to a port gives none: its device may be the operator's own
	}
	if sw.Code == 0 {
		return 0, false
	}
	if !id.isPin() && controls.IsPadButton(sw.Code) { // which has a spinner's buttons too
		sw.Source = input.Window
	}
	usual := Settings{Needs: needs}
	usual.Pins, usual.Keys = f.preset().Wiring()
	if b, has := usual.Plan().Map(nil).Button(sw); has || id.isPin() {
		return b, has
	}
	b, has := needs.MAMEKeys()[sw.Code]
	return b, has
}
