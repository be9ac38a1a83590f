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
	// These percentages are added to a pair's bugs' health: while one is away, and at full teamwork.
	awayHealth, equalHealth int
	luckUntil               int // the percentage of their partner's hits at which a player's luck has faded out

	shotPoints    int // of damage
	shotDivisor   int // and this fraction of the base health
	shotThrow     int // ticks for which a shot throws back a bug that is no boss
	shotKillBonus int // the percentage added to the score of a bug that a shot kills
	slowPercent   int // of its speed, that a slowed bug keeps unless it is a boss

	sealsFrom, slamFrom, dareFrom int                // the first wave with each
	draftsAfter                   []int              // the waves that a charm follows
	charms                        [LastStand + 1]int // the strength of each

	firstWait    int  // ticks for which the first fuse waits for a touch
	safeDistance int  // along the lane, before which units hold fire, so that no bug dies unseen
	sealsByHand  bool // a card that the timer takes comes without its seal
	redrawPrice  int  // of a hand's first; each costs 1 more
	sureRedraw   bool // one of the new cards improves the hand
	matchGold    int  // for catching a moth that matches the tray
	skipMustPay  bool // a charm cannot be given up for gold that would not fit
	// With brisk a wave does not wait for its moths, and any hit kills its last bug, unless that is a boss.
	brisk bool
}

// Check any change to the newest with internal/holdem/balance.
var ruleSets = [...]ruleSet{Rules1: rules1, Rules2: rules2, Rules3: rules3()}

var rules1 = ruleSet{waves: Waves, plan: fixedPlan, maxWaveCost: 3, redrawPrice: 1, shotPoints: 8, shotDivisor: 10, slowPercent: 70}

var rules2 = ruleSet{
	waves: wavesDealt,
	plan: waveHealths{
		12, 26, 55, 100,
		270, 460, 700, 1050,
		1700, 2550, 3650, 5000,
		7100, 9400, 12300, 17500,
	}.plan,
	speciesHealth:  [King + 1]int{Ant: 10, Silverfish: -10, Beetle: -5, Mite: -5},
	modifierHealth: [Fog + 1]int{Rush: -20, Mend: -15, Fog: -8},
	maxWaveCost:    2, redrawPrice: 1, bugsFlee: true, shotPoints: 8, shotDivisor: 18, slowPercent: 75,
	dealtTable: true, guided: true, heldAFires: true,
	pairs: true, awayHealth: -15, equalHealth: 35, luckUntil: 45,
	sealsFrom: 2, slamFrom: 2, dareFrom: 5, draftsAfter: []int{2, 4, 8, 12},
	charms: [...]int{
		Underdog: 250, Whetstone: 150, Bellows: 300, Icicle: 60, Clover: 50, Swatter: 3,
		Lens: 120, Sleeve: 5, Glue: 75, Spyglass: 14, PiggyBank: 6, LastStand: 20,
	},
}

func rules3() ruleSet {
	r := rules2
	r.plan = waveHealths{
		22, 56, 110, 190,
		360, 660, 1050, 1650,
		2800, 4000, 5500, 7200,
		9800, 12200, 15000, 19500,
	}.plan
	r.shotPoints, r.shotDivisor, r.shotThrow, r.shotKillBonus = 54, 22, 1, 100
	r.awayHealth, r.equalHealth, r.luckUntil = 0, 90, 70
	r.firstWait, r.safeDistance, r.slowPercent = 60*Hz, 24, 80
	r.redrawPrice, r.matchGold = 2, 1
	r.sealsByHand, r.sureRedraw, r.skipMustPay, r.brisk = true, true, true, true
	r.charms = [...]int{
		Underdog: 400, Whetstone: 240, Bellows: 350, Icicle: 70, Clover: 50, Swatter: 2,
		Lens: 120, Sleeve: 8, Glue: 90, Spyglass: 20, PiggyBank: 9, LastStand: 22,
	}
	return r
}

func (s *Snapshot) rules() *ruleSet { return &ruleSets[s.Rules] }

// reached reports whether the game has come to the wave that something starts in.
func (s *Snapshot) reached(first int) bool { return first > 0 && s.Wave.Number >= first }

func (s *Snapshot) inLastWave() bool { return s.Wave.Number == s.Waves }
