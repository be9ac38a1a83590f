package synth

import (
	"cmp"
	_ "embed"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"
)

//go:embed voices.txt
var voicesText string

// builtIn returns the instruments that a score can use without defining them.
var builtIn = sync.OnceValue(func() map[string]*instrument {
	p, err := read(voicesText, nil)
	if err != nil {
		panic(err) // the text is part of the program, and the tests read it
	}
	return p.instruments
})

// Parse reads a score and returns its pieces by name. An error gives the line
// of the first mistake. docs/sound.md describes the notation.
func Parse(text string) (map[string]*Piece, error) {
	p, err := read(text, builtIn())
	if err != nil {
		return nil, err
	}
	pieces := map[string]*Piece{}
	for _, name := range slices.Sorted(maps.Keys(p.drafts)) {
		piece, err := p.drafts[name].finish()
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", p.drafts[name].line, err)
		}
		pieces[name] = piece
	}
	return pieces, nil
}

func read(text string, builtIn map[string]*instrument) (*parser, error) {
	p := &parser{builtIn: builtIn, instruments: map[string]*instrument{}, chords: map[string][]int{}, drafts: map[string]*draft{}}
	for line := range strings.Lines(text) {
		p.lineNumber++
		line, _, _ = strings.Cut(line, "//")
		if err := p.line(strings.Fields(line)); err != nil {
			return nil, fmt.Errorf("line %d: %w", p.lineNumber, err)
		}
	}
	return p, nil
}

type parser struct {
	builtIn     map[string]*instrument // the score's own win, so that a new voice breaks no score
	instruments map[string]*instrument
	chords      map[string][]int
	drafts      map[string]*draft
	current     *draft
	lineNumber  int
}

func (p *parser) line(words []string) error {
	if len(words) == 0 {
		return nil
	}
	if len(words) == 1 {
		return fmt.Errorf("%q needs something after it", words[0])
	}
	switch kind, name, rest := words[0], words[1], words[2:]; kind {
	case "instrument":
		in, err := parseInstrument(rest)
		return errors.Join(err, define(p.instruments, name, in))
	case "chord":
		if _, err := parsePitch(name); err == nil {
			return fmt.Errorf("%s is a note: give the chord another name", name)
		}
		pitches, err := parsePitches(rest)
		return errors.Join(err, define(p.chords, name, pitches))
	case "piece", "loop":
		d := &draft{line: p.lineNumber, loop: kind == "loop", step: 100, level: 1}
		p.current = d
		err := parseNumbers(rest, map[string]number{
			"step": {&d.step, 5, 5000}, "bar": {&d.bar, 1, 64}, "swing": {&d.swing, 0, 0.5}, "level": {&d.level, 0, 4},
		})
		return errors.Join(err, define(p.drafts, name, d))
	default:
		in := cmp.Or(p.instruments[kind], p.builtIn[kind])
		if in == nil {
			return fmt.Errorf("there is no instrument called %q", kind)
		}
		if p.current == nil {
			return errors.New(`notes need a "piece" or "loop" line above them`)
		}
		return p.current.add(kind, in, words[1:], p.chords)
	}
}

func define[T any](known map[string]T, name string, value T) error {
	if _, taken := known[name]; taken {
		return fmt.Errorf("%q is defined twice", name)
	}
	known[name] = value
	return nil
}

func parseInstrument(words []string) (*instrument, error) {
	const longest = 20000
	in := &instrument{level: 0.2, attack: 2, release: 60, ratio: 1, focus: 1}
	return in, parseNumbers(words, map[string]number{
		"level": {&in.level, 0, 1}, "room": {&in.room, 0, 1},
		"attack": {&in.attack, 1, longest}, "decay": {&in.decay, 10, longest}, "release": {&in.release, 10, longest},
		"ratio": {&in.ratio, 0.1, 16}, "edge": {&in.edge, 0, 12},
		"bite": {&in.bite, 0, 12}, "mellow": {&in.mellow, 10, longest},
		"bend": {&in.bend, -48, 48}, "glide": {&in.glide, 10, longest},
		"vibrato": {&in.vibrato, 0, 12}, "tremolo": {&in.tremolo, 0, 0.9},
		"noise": {&in.noise, 0, 1}, "focus": {&in.focus, 0.5, 50},
	})
}

// number is where a setting goes, and its range.
type number struct {
	value       *float64
	least, most float64
}

// parseNumbers reads words such as "decay=300".
func parseNumbers(words []string, known map[string]number) error {
	for _, word := range words {
		name, text, _ := strings.Cut(word, "=")
		n, ok := known[name]
		if !ok {
			return fmt.Errorf("%q is not one of %s", name, strings.Join(slices.Sorted(maps.Keys(known)), ", "))
		}
		value, err := strconv.ParseFloat(text, 64)
		if inRange := n.least <= value && value <= n.most; err != nil || !inRange {
			return fmt.Errorf("%q: %s takes a number from %g to %g", word, name, n.least, n.most)
		}
		*n.value = value
	}
	return nil
}

func parsePitches(words []string) ([]int, error) {
	pitches := make([]int, len(words))
	for i, word := range words {
		var err error
		if pitches[i], err = parsePitch(word); err != nil {
			return nil, err
		}
	}
	return pitches, nil
}

// parsePitch returns the MIDI number of a note such as C4 (60), F#3 or Bb5.
func parsePitch(word string) (int, error) {
	if len(word) >= 2 {
		letter := strings.IndexByte("C D EF G A B", word[0])
		shift, ok := map[string]int{"": 0, "#": 1, "b": -1}[word[1:len(word)-1]]
		octave := strings.IndexByte("0123456789", word[len(word)-1])
		if letter >= 0 && ok && octave >= 0 {
			return 12*(octave+1) + letter + shift, nil
		}
	}
	return 0, fmt.Errorf("%q is neither a note (such as C4, F#3 or Bb5) nor a known chord", word)
}
