package config

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/settings"
)

// switchKind is pins or keys: something of which each button has its own.
type switchKind struct {
	noun string
	id   func(input.Button) settings.ID
	none string
	// twinned reports whether both players may have a value, each on their own device.
	twinned func(p *parser, value string) bool
}

var switchKinds = []switchKind{
	{"pin", settings.PinID, "0", func(*parser, string) bool { return false }},
	{"key", settings.KeyID, settings.KeyName(0), func(p *parser, key string) bool {
		return settings.IsPadButton(key) || p.lines[settings.P2Port] != 0
	}},
}

// checkControls finds buttons that share a pin or a key.
func (p *parser) checkControls() {
	for _, kind := range switchKinds {
		p.checkAgainstPreset(kind, p.dropShared(kind))
	}
}

// dropShared lets the first line that names a switch keep it, and returns who has which.
func (p *parser) dropShared(kind switchKind) map[string][]input.Button {
	owners := map[string][]input.Button{}
	byLine := func(a, b input.Button) int { return cmp.Compare(p.lines[kind.id(a)], p.lines[kind.id(b)]) }
	for _, b := range slices.SortedStableFunc(slices.Values(settings.Controls(2)), byLine) {
		value, isSet := p.Values[kind.id(b)]
		if !isSet || value == kind.none {
			continue
		}
		i := slices.IndexFunc(owners[value], func(owner input.Button) bool { return !settings.Opponents(b, owner) || !kind.twinned(p, value) })
		if i < 0 {
			owners[value] = append(owners[value], b)
			continue
		}
		owner := owners[value][i]
		p.mistakeAt(p.lines[kind.id(b)],
			fmt.Sprintf("%v and %v (line %d) are both on %s %s", b, owner, p.lines[kind.id(owner)], kind.noun, value),
			"give each button its own "+kind.noun)
		delete(p.Values, kind.id(b))
	}
	return owners
}

// checkAgainstPreset reports the buttons that the file leaves without the
// preset's switch, and says nothing else about.
func (p *parser) checkAgainstPreset(kind switchKind, owners map[string][]input.Button) {
	file := settings.File{}
	if name, ok := p.Values[settings.InputPreset]; ok {
		file[settings.InputPreset] = name
	}
	preset := p.schema.Resolve(file, nil)
	for b := range input.AllButtons.All() {
		key := p.schema.Find(kind.id(b))
		value := key.Get(preset)
		if len(owners[value]) > 0 && p.lines[key.ID] == 0 {
			owner := owners[value][0]
			p.mistakeAt(p.lines[kind.id(owner)],
				fmt.Sprintf("%v is on %s %s, which the %s preset gives to %v", owner, kind.noun, value, preset.Preset, b),
				fmt.Sprintf("give %v another %s, or add %s", b, kind.noun, assignment(key, kind.none)))
		}
	}
}
