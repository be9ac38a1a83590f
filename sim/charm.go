package sim

import "github.com/kiosk/kiosk/sim/poker"

// Charm bends a rule for the rest of a game, from [Rules2] on.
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

var charmNames = [...]string{
	"no charm", "underdog", "whetstone", "bellows", "icicle", "clover", "swatter", "lens", "sleeve", "glue", "spyglass", "piggy bank", "last stand",
}

// String returns the charm's name in lower case, such as "piggy bank".
func (c Charm) String() string {
	if c > LastStand {
		return "unknown charm"
	}
	return charmNames[c]
}

// Strength returns how much the charm adds in a version of the rules, or 0 if either is unknown.
func (c Charm) Strength(v RulesVersion) int {
	if c > LastStand || v > newestRules {
		return 0
	}
	return ruleSets[v].charms[c]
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
		return s.rules().charms[c]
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

// PowerOf returns the power that a unit would have on a pad of its own, with the charms that are held.
func (s *Snapshot) PowerOf(u Unit) int { return s.charmedPower(&Pad{Unit: u}) }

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
	acts := [LastStand + 1]bool{
		Underdog: p.Unit.Kind <= Quartet, Whetstone: p.Unit.Suit == poker.Spades, Bellows: p.Unit.Suit == poker.Hearts,
		Icicle: b.Slowed > 0, Clover: p.Links != 0, Lens: b.Marked > 0, Glue: p.suited > 0,
		Spyglass: !p.At.Within(p.Range-s.bonus(Spyglass), b.At), PiggyBank: s.Gold > 0, LastStand: s.Lives < MaxLives,
	}
	for _, held := range s.Charms() {
		if acts[held.Charm] {
			s.light(held.Charm)
		}
	}
}
