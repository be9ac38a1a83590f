package settings

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"
)

// ID is a key's table and name joined by a dot, such as "audio.volume".
type ID string

// Split returns the table, such as "input.gpio", and the name within it.
func (id ID) Split() (table, name string) {
	dot := strings.LastIndexByte(string(id), '.')
	return string(id[:max(dot, 0)]), string(id[dot+1:])
}

// Kind is how a value is written in the file.
type Kind uint8

// The kinds.
const (
	Text   Kind = iota // in quotes
	Number             // a whole number
	Flag               // true or false
	Amount             // of money, or none
)

// A Key is one setting.
type Key struct {
	ID      ID
	Kind    Kind
	Label   string // its row in the menu, if it is a game's or an output
	Default string
	Allowed string   // the valid values in words, such as "0 to 100"
	Help    string   // what it does, in a sentence
	Choices []string // the values that the menu steps through, if it has a list

	canon  func(text string) (string, bool)
	whyNot func(text string) string // may be nil
	get    func(*Settings) string
	set    func(*Settings, string)
}

// Parse checks a value and returns its canonical text. Named values may be in
// any letter case, and in the wide characters of an East Asian keyboard.
func (k *Key) Parse(text string) (string, error) {
	value, ok := k.canon(strings.TrimSpace(width.Fold.String(text)))
	if !ok {
		return "", fmt.Errorf("%s cannot be %q: use %s", k.ID, text, k.Allowed)
	}
	return value, nil
}

// WhyNot returns a clause that says why Parse refuses text, if Allowed leaves
// that unclear.
func (k *Key) WhyNot(text string) string {
	if k.whyNot == nil {
		return ""
	}
	return k.whyNot(strings.TrimSpace(text))
}

// Get returns the key's canonical value in s.
func (k *Key) Get(s *Settings) string { return k.get(s) }

// Line returns the line of a file that sets the key. Values are printable, which Go and TOML quote alike.
func (k *Key) Line(value string) string {
	if k.Kind == Text || k.Kind == Amount && value == k.Default {
		value = strconv.Quote(value)
	}
	_, name := k.ID.Split()
	return name + " = " + value
}

// choice makes a key whose values can be listed.
func choice(id ID, kind Kind, def, help string, choices ...string) *Key {
	last := len(choices) - 1
	return &Key{
		ID: id, Kind: kind, Default: def, Help: help, Choices: choices,
		Allowed: strings.Join(choices[:last], ", ") + " or " + choices[last],
		canon: func(text string) (string, bool) {
			i := slices.IndexFunc(choices, func(choice string) bool { return strings.EqualFold(choice, text) })
			return choices[max(i, 0)], i >= 0
		},
	}
}

var flagWords = map[string]bool{
	"true": true, "yes": true, "on": true, "1": true,
	"false": false, "no": false, "off": false, "0": false,
}

func toggle(id ID, def bool, help string) *Key {
	k := choice(id, Flag, strconv.FormatBool(def), help, "true", "false")
	k.canon = func(text string) (string, bool) {
		on, ok := flagWords[strings.ToLower(text)]
		return strconv.FormatBool(on), ok
	}
	return k
}

// The signs of units. The ordinal º looks like a degree, and is on more keyboards.
const percent, degrees = "%", "°º"

// withUnit lets a number be followed by one of the signs of its unit.
func withUnit(signs string, k *Key) *Key {
	bare := k.canon
	k.canon = func(text string) (string, bool) { return bare(strings.TrimSpace(strings.TrimRight(text, signs))) }
	return k
}

func flag(id ID, def bool, help string, field func(*Settings) *bool) *Key {
	k := toggle(id, def, help)
	k.get = func(s *Settings) string { return strconv.FormatBool(*field(s)) }
	k.set = func(s *Settings, value string) { *field(s) = value == "true" }
	return k
}

// span makes a key for the numbers from low to high, which the menu takes in steps.
func span(id ID, def, low, high, step int, help string) *Key {
	k := &Key{
		ID: id, Kind: Number, Default: strconv.Itoa(def), Help: help,
		Allowed: fmt.Sprintf("%d to %d", low, high),
		canon: func(text string) (string, bool) {
			n, err := strconv.Atoi(text)
			return strconv.Itoa(n), err == nil && low <= n && n <= high
		},
	}
	for n := low; n <= high; n += step {
		k.Choices = append(k.Choices, strconv.Itoa(n))
	}
	return k
}

func number[N ~int](k *Key, field func(*Settings) *N) *Key {
	k.get = func(s *Settings) string { return strconv.Itoa(int(*field(s))) }
	k.set = func(s *Settings, value string) { *field(s) = N(atoi(value)) }
	return k
}

func text[T ~string](k *Key, field func(*Settings) *T) *Key {
	k.get = func(s *Settings) string { return string(*field(s)) }
	k.set = func(s *Settings, value string) { *field(s) = T(value) }
	return k
}

// optionalText is [text] for a field that is empty while its key is none.
func optionalText[T ~string](k *Key, field func(*Settings) *T) *Key {
	k.get = func(s *Settings) string { return cmp.Or(string(*field(s)), none) }
	k.set = func(s *Settings, value string) { *field(s) = T(strings.TrimSuffix(value, none)) }
	return k
}

// parsed makes a key for a type that has its own way to be read and written.
func parsed[T any](k *Key, parse func(string) (T, bool), write func(T) string, field func(*Settings) *T) *Key {
	k.canon = func(text string) (string, bool) {
		value, ok := parse(text)
		return write(value), ok
	}
	k.get = func(s *Settings) string { return write(*field(s)) }
	k.set = func(s *Settings, value string) { *field(s), _ = parse(value) }
	return k
}

// atoi reads a canonical number, which cannot fail.
func atoi(value string) int {
	n, _ := strconv.Atoi(value)
	return n
}
