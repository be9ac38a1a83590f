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
	for _, p := range d.parts {
		grid := p.steps
		if d.loop {
			if len(grid) == 0 || steps%len(grid) != 0 {
				return nil, fmt.Errorf("%s has %d steps, which do not repeat evenly in the loop's %d", p.name, len(grid), steps)
			}
			grid = slices.Repeat(grid, steps/len(grid))
		}
		piece.notes = append(piece.notes, d.notes(p.instrument, grid)...)
	}
	if len(piece.notes) == 0 {
		return nil, errors.New("this piece has no notes")
	}
	slices.SortStableFunc(piece.notes, func(a, b note) int { return cmp.Compare(a.at, b.at) })
	return piece, nil
}

func (d *draft) notes(in *instrument, grid []step) []note {
	var notes []note
	for i, s := range grid {
		end := i + 1
		for end < len(grid) && grid[end].hold {
			end++
		}
		for _, pitch := range s.pitches {
			at := d.blockOf(i)
			notes = append(notes, note{instrument: in, at: at, blocks: d.blockOf(end) - at, pitch: pitch, loudness: s.loudness * d.level})
		}
	}
	return notes
}

// blockOf returns when a step starts. Swing makes every second step late.
func (d *draft) blockOf(step int) int {
	return int(math.Round((float64(step) + d.swing*float64(step%2)) * d.step / blockMillis))
}
