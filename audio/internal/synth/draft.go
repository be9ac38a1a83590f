package synth

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
)

// draft is a piece as it is written: a grid of steps for each instrument.
type draft struct {
	line             int // where it starts, for errors
	step, bar, swing float64
	level            float64
	loop             bool
	parts            []*part
}

type part struct {
	name       string
	instrument *instrument
	steps      []step
}

// step strikes pitches, holds the ones before, or is a rest.
type step struct {
	pitches  []int
	loudness float64
	hold     bool
}

// add continues an instrument's part with one line of steps.
func (d *draft) add(name string, in *instrument, words []string, chords map[string][]int) error {
	i := slices.IndexFunc(d.parts, func(p *part) bool { return p.name == name })
	if i < 0 {
		i, d.parts = len(d.parts), append(d.parts, &part{name: name, instrument: in})
	}
	d.parts[i].steps = slices.Grow(d.parts[i].steps, len(words))
	for n, text := range strings.Split(strings.Join(words, " "), "|") {
		bar := strings.Fields(text)
		if d.bar > 0 && float64(len(bar)) != d.bar {
			return fmt.Errorf("bar %d of this line has %d steps and needs %g", n+1, len(bar), d.bar)
		}
		for _, word := range bar {
			s, err := parseStep(word, chords)
			if err != nil {
				return err
			}
			d.parts[i].steps = append(d.parts[i].steps, s)
		}
	}
	return nil
}

func parseStep(word string, chords map[string][]int) (step, error) {
	if word == "." || word == "-" {
		return step{hold: word == "-"}, nil
	}
	name, loudness := word, 1.0
	if loud, ok := strings.CutSuffix(word, "!"); ok {
		name, loudness = loud, 1.4
	} else if soft, ok := strings.CutSuffix(word, "?"); ok {
		name, loudness = soft, 0.55
	}
	if pitches, ok := chords[name]; ok {
		return step{pitches: pitches, loudness: loudness}, nil
	}
	pitches, err := parsePitches(strings.Split(name, "+"))
	return step{pitches: pitches, loudness: loudness}, err
}

// finish lays the parts out in time. In a loop, short parts repeat.
func (d *draft) finish() (*Piece, error) {
	steps := 0
	for _, p := range d.parts {
		steps = max(steps, len(p.steps))
	}
	piece := &Piece{blocks: d.blockOf(steps), bars: 1, loop: d.loop}
	if d.bar > 0 {
		piece.bars = steps / int(d.bar)
	}
	notes := 0
	for _, p := range d.parts {
		if d.loop && (len(p.steps) == 0 || steps%len(p.steps) != 0) {
			return nil, fmt.Errorf("%s has %d steps, which do not repeat evenly in the loop's %d", p.name, len(p.steps), steps)
		}
		for i := range d.length(p, steps) {
			notes += len(p.at(i).pitches)
		}
	}
	piece.notes = make([]note, 0, notes) // growing it would leave garbage, which stays resident
	for _, p := range d.parts {
		piece.notes = d.appendNotes(piece.notes, p, d.length(p, steps))
	}
	if len(piece.notes) == 0 {
		return nil, errors.New("this piece has no notes")
	}
	slices.SortStableFunc(piece.notes, func(a, b note) int { return cmp.Compare(a.at, b.at) })
	return piece, nil
}

// length returns how many steps a part lasts, in a piece of so many.
func (d *draft) length(p *part, steps int) int {
	if d.loop {
		return steps
	}
	return len(p.steps)
}

// at returns step i of the part played over and over.
func (p *part) at(i int) step { return p.steps[i%len(p.steps)] }

func (d *draft) appendNotes(notes []note, p *part, length int) []note {
	for i := range length {
		s, end := p.at(i), i+1
		for end < length && p.at(end).hold {
			end++
		}
		for _, pitch := range s.pitches {
			at := d.blockOf(i)
			notes = append(notes, note{instrument: p.instrument, at: at, blocks: d.blockOf(end) - at, pitch: pitch, loudness: s.loudness * d.level})
		}
	}
	return notes
}

// blockOf returns when a step starts. Swing makes every second step late.
func (d *draft) blockOf(step int) int {
	return int(math.Round((float64(step) + d.swing*float64(step%2)) * d.step / blockMillis))
}
