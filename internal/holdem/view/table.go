package view

import (
	"strconv"
	"strings"

	"github.com/kiosk/kiosk/sim"
)

// Table says which games a top ten is for.
type Table struct {
	Rules      sim.RulesVersion
	Difficulty sim.Difficulty
	Deal       int // the operator's tournament deal, or 0
	Pairs      bool
}

// Name returns a name such as "rules 2, easy, deal 7, pairs", or for rules 1 "easy".
// Saves hold these names, so they never change.
func (t Table) Name() string {
	name := t.Difficulty.String()
	if t.Rules > sim.Rules1 {
		name = "rules " + strconv.Itoa(int(t.Rules)) + ", " + name
	}
	if t.Deal > 0 {
		name += ", deal " + strconv.Itoa(t.Deal)
	}
	if t.Pairs {
		name += ", pairs"
	}
	return name
}

// ReadTable undoes [Table.Name]. It does not allocate.
func ReadTable(name string) Table {
	t := Table{Rules: sim.Rules1}
	for part := range strings.SplitSeq(name, ", ") {
		switch word, digits, _ := strings.Cut(part, " "); word {
		case "rules":
			version, _ := strconv.Atoi(digits)
			t.Rules = sim.RulesVersion(version)
		case "deal":
			t.Deal, _ = strconv.Atoi(digits)
		case "pairs":
			t.Pairs = true
		case sim.Easy.String():
			t.Difficulty = sim.Easy
		}
	}
	return t
}

// AppendHeading adds what players and the operator see of a top ten's name, such as "TOP TEN PAIRS - EASY".
func (t Table) AppendHeading(text []byte) []byte {
	switch t.Rules {
	case sim.Rules1:
		text = append(text, "CLASSIC "...)
	case sim.Rules2:
		text = append(text, "OLD "...)
	default:
	}
	if t.Deal > 0 {
		text = append(strconv.AppendInt(append(text, "DEAL "...), int64(t.Deal), 10), ' ')
	}
	switch {
	case !t.Pairs:
		text = append(text, "TOP TEN"...)
	case t.Deal > 0 || t.Rules == sim.Rules2:
		text = append(text, "PAIRS"...)
	default:
		text = append(text, "TOP TEN PAIRS"...)
	}
	if t.Difficulty == sim.Easy {
		text = append(text, " - EASY"...)
	}
	return text
}
