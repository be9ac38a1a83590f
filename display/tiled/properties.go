package tiled

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
)

type property struct {
	Name     string          `xml:"name,attr"`
	Value    json.RawMessage `xml:"-"`
	XMLValue string          `xml:"value,attr" json:"-"`
	XMLLines string          `xml:",chardata" json:"-"`
	Members  []property      `xml:"properties>property" json:"-"`
	Items    []property      `xml:"item" json:"-"`
}

// properties returns a copy of inherited with some more, which replace any of the same name.
func (l *loader) properties(inherited Properties, more ...[]property) (Properties, error) {
	if err := l.entries.Spend(len(inherited), 1); err != nil {
		return nil, err
	}
	all := Properties{}
	maps.Copy(all, inherited)
	for _, p := range slices.Concat(more...) {
		if err := l.addProperty(all, p.Name, p); err != nil {
			return nil, err
		}
	}
	return all, nil
}

func (l *loader) addProperty(to Properties, name string, p property) error {
	const longest = 256 // which also limits how deep they go
	if len(name) > longest {
		return fmt.Errorf("the name of the property %.40q is over %d bytes long", name, longest)
	}
	value, err := p.unpack()
	if err := cmp.Or(err, l.entries.Spend(1, 1)); err != nil {
		return fmt.Errorf("the property %q: %w", name, err)
	}
	for i := range p.Items {
		p.Items[i].Name = strconv.Itoa(i)
	}
	inner := slices.Concat(p.Members, p.Items)
	if len(inner) == 0 {
		to[name] = value
	}
	for _, part := range inner {
		if err := l.addProperty(to, name+"."+part.Name, part); err != nil {
			return err
		}
	}
	return nil
}

// unpack returns a plain value, or gives p the members or items that its JSON has.
func (p *property) unpack() (value string, err error) {
	switch {
	case p.Value == nil:
		value = cmp.Or(p.XMLValue, p.XMLLines)
	case bytes.HasPrefix(p.Value, []byte(`"`)):
		err = json.Unmarshal(p.Value, &value)
	case bytes.HasPrefix(p.Value, []byte("[")):
		err = json.Unmarshal(p.Value, &p.Items)
	case bytes.HasPrefix(p.Value, []byte("{")):
		var members map[string]json.RawMessage
		err = json.Unmarshal(p.Value, &members)
		for name, member := range members {
			p.Members = append(p.Members, property{Name: name, Value: member})
		}
	default:
		value = string(p.Value)
	}
	return value, err
}
