package sim

// ruleSet is all that differs between the versions of the rules. What a version
// lacks is left at zero.
type ruleSet struct {
	waves int
	plan  func(seed Seed, number int) wavePlan
	// Each adds a percentage to a bug's health, so that no dealt wave is unfair.
	speciesHealth  [King + 1]int
	modifierHealth [Fog + 1]int

	maxWaveCost int // lives; so that one bad wave never ends a healthy game
	// With bugsFlee they run off once they have taken that many. They take nothing
	// in the first wave, which is for practice, and all they can in the last.
	bugsFlee bool

	dealtTable bool
	guided     bool // the first hand has a plainly best card, and the cursor starts on a good pad
	heldAFires bool // with no new press after placing
	pairs      bool

	shotDivisor int // a shot does this fraction of the base health, as well as shotPoints
	slowPercent int // of its speed, that a slowed bug keeps unless it is a boss

	sealsFrom, slamFrom, dareFrom int   // the first wave with each
	draftsAfter                   []int // the waves that a charm follows
}

var ruleSets = [...]ruleSet{
	Rules1: {waves: Waves, plan: fixedPlan, maxWaveCost: 3, shotDivisor: 10, slowPercent: 70},
	Rules2: {
		waves: len(dealtHealth), plan: dealtPlan,
		speciesHealth:  [King + 1]int{Ant: 10, Silverfish: -10, Beetle: -5, Mite: -5},
		modifierHealth: [Fog + 1]int{Rush: -20, Mend: -15, Fog: -8},
		maxWaveCost:    2, bugsFlee: true, shotDivisor: 18, slowPercent: 75,
		dealtTable: true, guided: true, heldAFires: true, pairs: true,
		sealsFrom: 2, slamFrom: 2, dareFrom: 5, draftsAfter: []int{2, 4, 8, 12},
	},
}

func (s *Snapshot) rules() *ruleSet { return &ruleSets[s.Rules] }

// reached reports whether the game has come to the wave that something starts in.
func (s *Snapshot) reached(first int) bool { return first > 0 && s.Wave.Number >= first }

func (s *Snapshot) inLastWave() bool { return s.Wave.Number == s.Waves }
