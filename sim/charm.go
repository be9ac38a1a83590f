package sim

import "github.com/kiosk/kiosk/sim/poker"

// Charm bends a rule for the rest of a game of [Rules2].
type Charm uint8

// The charms, each with what its [Charm.Strength] is added to.
const (
	NoCharm   Charm = iota
	Underdog        // percent, to the power of two pair and below
	Whetstone       // percent, to the power of spades
	Bellows         // percent, to burns
	Icicle          // percent, to the damage that slowed bugs take from units
	Clover          // percent, to what each club gives its neighbours
	Swatter         // pixels, to the shot's radius
	Lens            // percent, to what a mark adds
	Sleeve          // free redraws, in each hand
	Glue            // percent, to a hand that is stacked on its own suit
	Spyglass        // pixels, to every unit's range
	PiggyBank       // percent, to every unit's power for each gold held
	LastStand       // percent, to every unit's power for each life that is missing
)

var charms = [...]struct {
	name     string
	strength int
}{
	NoCharm:   {"no charm", 0},
	Underdog:  {"underdog", 250},
	Whetstone: {"whetstone", 150},
	Bellows:   {"bellows", 300},
	Icicle:    {"icicle", 60},
	Clover:    {"clover", 50},
	Swatter:   {"swatter", 3},
	Lens:      {"lens", 120},
	Sleeve:    {"sleeve", 5},
	Glue:      {"glue", 75},
	Spyglass:  {"spyglass", 14},
	PiggyBank: {"piggy bank", 6},
	LastStand: {"last stand", 20},
}

// String returns the charm's name in lower case, such as "piggy bank".
func (c Charm) String() string {
	if c > LastStand {
		return "unknown charm"
	}
	return charms[c].name
}

// Strength returns how much the charm adds, or 0 for an unknown one.
func (c Charm) Strength() int {
	if c > LastStand {
		return 0
	}
	return charms[c].strength
}

// HeldCharm is a charm that has been taken.
type HeldCharm struct {
	Charm Charm
	Acted int // the Snapshot.Tick at which it last made a difference, or was taken
}

// Charms returns the charms that have been taken, oldest first.
func (s *Snapshot) Charms() []HeldCharm { return s.charms[:s.charmsHeld] }

// Has reports whether a charm has been taken.
func (s *Snapshot) Has(c Charm) bool { return s.charmSet>>c&1 != 0 }

// bonus returns a charm's strength, or 0 if it has not been taken.
func (s *Snapshot) bonus(c Charm) int {
	if s.Has(c) {
		return charms[c].strength
	}
	return 0
}

// light notes that a charm, if it is held, has just acted.
func (s *Snapshot) light(c Charm) {
	for i := range s.charmsHeld {
		if s.charms[i].Charm == c {
			s.charms[i].Acted = s.Tick
		}
	}
}

// charmedPower returns the power of a pad's unit, with the charms that raise it.
func (s *Snapshot) charmedPower(p *Pad) int {
	percent := s.bonus(PiggyBank)*s.Gold + s.bonus(LastStand)*(MaxLives-s.Lives)
	if p.Unit.Kind <= Quartet {
		percent += s.bonus(Underdog)
	}
	if p.Unit.Suit == poker.Spades {
		percent += s.bonus(Whetstone)
	}
	return raised(p.Unit.Power+p.suited*s.bonus(Glue)/100, percent)
}

// lightCharms notes which charms have a part in a pad's attack on a bug.
func (s *Snapshot) lightCharms(p *Pad, b *Bug) {
	acts := [len(charms)]bool{
		Underdog: p.Unit.Kind <= Quartet, Whetstone: p.Unit.Suit == poker.Spades, Bellows: p.Unit.Suit == poker.Hearts,
		Icicle: b.Slowed > 0, Clover: p.Links != 0, Lens: b.Marked > 0, Glue: p.suited > 0,
		Spyglass: !p.At.Within(p.Range-Spyglass.Strength(), b.At), PiggyBank: s.Gold > 0, LastStand: s.Lives < MaxLives,
	}
	for _, held := range s.Charms() {
		if acts[held.Charm] {
			s.light(held.Charm)
		}
	}
}
