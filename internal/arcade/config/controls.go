package config

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/engine/controls"
	"github.com/kiosk/kiosk/internal/platform/inputdev"
)

// switchKind is pins or keys: something of which each button has its own.
type switchKind struct {
	noun string
	id   func(input.Button) settings.ID
	none string
}

var switchKinds = []switchKind{{"pin", settings.PinID, "0"}, {"key", settings.KeyID, settings.KeyName(0)}}

// checkControls finds buttons that share a pin or a key.
func (p *parser) checkControls() {
	p.dropExposed()
	p.dropSharedPorts()
	for _, kind := range switchKinds {
		p.checkAgainstPreset(kind, p.dropShared(kind))
	}
}

// dropSharedPorts lets the first line that gives a device a seat keep it.
func (p *parser) dropSharedPorts() {
	var ids []settings.ID
	for seat := range input.Seat(input.Seats) {
		ids = append(ids, settings.SeatPortID(seat))
	}
	slices.SortFunc(ids, func(a, b settings.ID) int { return cmp.Compare(p.lines[a], p.lines[b]) })
	for i, id := range ids {
		port := p.Values[id]
		if first := slices.IndexFunc(ids, func(other settings.ID) bool { return p.Values[other] == port }); first < i && controls.IsNamed(inputdev.Port(port)) {
			p.drop(id, fmt.Sprintf("%s and %s (line %d) are the same port", id, ids[first], p.lines[ids[first]]), `give each its own, or write "none" for a seat that shares an encoder`)
		}
	}
}

// dropExposed refuses Coin or Service on a switch that a player can work.
func (p *parser) dropExposed() {
	for _, e := range p.Values.Exposed(p.schema.Resolve(p.Values, nil)) {
		_, name := e.Line.Split()
		kind := switchKinds[0]
		if strings.HasPrefix(string(e.Line), "input.keys.") {
			kind = switchKinds[1]
		}
		table, _ := kind.id(e.Usual).Split()
		otherwise := fmt.Sprintf("write %s under [%s]", p.schema.Find(kind.id(e.Usual)).Line(kind.none), table)
		if e.Standard {
			otherwise = fmt.Sprintf("add %q to no_standard_keys", e.Usual)
		}
		cure := fmt.Sprintf("choose a %s that players cannot press, or %s", kind.noun, otherwise)
		p.drop(e.Line, fmt.Sprintf("%s cannot be on %s %s, since that is the switch of %s", name, kind.noun, p.Values[e.Line], settings.ControlName(e.Usual)), cure)
	}
}

// dropShared lets the first line that names a switch keep it, and returns the buttons that have one.
func (p *parser) dropShared(kind switchKind) (owners []input.Button) {
	byLine := func(a, b input.Button) int { return cmp.Compare(p.lines[kind.id(a)], p.lines[kind.id(b)]) }
	for _, b := range slices.SortedStableFunc(slices.Values(settings.AllControls), byLine) {
		value, isSet := p.Values[kind.id(b)]
		if !isSet {
			continue
		}
		owner, taken := p.ownerOf(kind, b, value, owners)
		if !taken {
			owners = append(owners, b)
			continue
		}
		p.drop(kind.id(b),
			fmt.Sprintf("%v and %v (line %d) are both on %s %s", b, owner, p.lines[kind.id(owner)], kind.noun, value),
			"give each button its own "+kind.noun)
	}
	return owners
}

// ownerOf returns the one of owners that has the switch which b wants.
func (p *parser) ownerOf(kind switchKind, b input.Button, value string, owners []input.Button) (input.Button, bool) {
	for _, owner := range owners {
		if p.Values.Conflicts(kind.id(b), value, kind.id(owner), p.Values[kind.id(owner)]) {
			return owner, true
		}
	}
	return 0, false
}

// checkAgainstPreset reports the buttons that the file leaves without the
// preset's switch, and says nothing else about.
func (p *parser) checkAgainstPreset(kind switchKind, owners []input.Button) {
	file := settings.File{}
	if name, ok := p.Values[settings.InputPreset]; ok {
		file[settings.InputPreset] = name
	}
	preset := p.schema.Resolve(file, nil)
	for _, b := range settings.AllControls {
		key := p.schema.Find(kind.id(b))
		value := key.Get(preset)
		if owner, taken := p.ownerOf(kind, b, value, owners); taken && p.lines[key.ID] == 0 {
			p.mistakeAt(p.lines[kind.id(owner)],
				fmt.Sprintf("%v is on %s %s, which the %s preset gives to %v", owner, kind.noun, value, preset.Preset, b),
				fmt.Sprintf("give %v another %s, or add %s", b, kind.noun, key.Line(kind.none)))
		}
	}
}

// checkOutputs refuses an output on the pin of a control, or of another output.
func (p *parser) checkOutputs() {
	effective, users := p.schema.Resolve(p.Values, nil), map[string]string{}
	for _, b := range settings.AllControls {
		users[strconv.Itoa(int(effective.Pins[b]))] = b.String()
	}
	for _, k := range p.schema.Outputs {
		pin := cmp.Or(p.Values[k.ID], "0")
		_, name := k.ID.Split()
		if user, taken := users[pin]; taken && pin != "0" {
			p.drop(k.ID, fmt.Sprintf("%s is on pin %s, which %s has", name, pin, user), "give it a pin of its own")
		} else {
			users[pin] = name
		}
	}
}
