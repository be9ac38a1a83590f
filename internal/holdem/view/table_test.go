package view

import (
	"testing"

	"github.com/kiosk/kiosk/sim"
)

// Saves hold these names.
func TestATablesNameReadsBack(t *testing.T) {
	for name, table := range map[string]Table{
		"normal":                       {Rules: sim.Rules1},
		"easy":                         {Rules: sim.Rules1, Difficulty: sim.Easy},
		"rules 2, normal":              {Rules: sim.Rules2},
		"rules 2, normal, pairs":       {Rules: sim.Rules2, Pairs: true},
		"rules 2, normal, deal 9999":   {Rules: sim.Rules2, Deal: 9999},
		"rules 2, easy, deal 7, pairs": {Rules: sim.Rules2, Difficulty: sim.Easy, Deal: 7, Pairs: true},
	} {
		if got := table.Name(); got != name {
			t.Errorf("%+v is called %q, want %q", table, got, name)
		}
		var got Table
		if allocations := testing.AllocsPerRun(1, func() { got = ReadTable(name) }); got != table || allocations != 0 {
			t.Errorf("%q reads as %+v with %v allocations, want %+v with none", name, got, allocations, table)
		}
	}
}

// A backup can come from a later release, or from anywhere.
func TestReadTableSkipsWhatItDoesNotKnow(t *testing.T) {
	for name, want := range map[string]Table{
		"":                           {Rules: sim.Rules1},
		"rules 3, hard, pairs, blue": {Rules: 3, Pairs: true},
		"rules 2, easy, deal seven":  {Rules: sim.Rules2, Difficulty: sim.Easy},
	} {
		if got := ReadTable(name); got != want {
			t.Errorf("%q reads as %+v, want %+v", name, got, want)
		}
	}
}
