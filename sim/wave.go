package sim

// Waves is the number of waves in a game of [Rules1], and the most in any. See
// Snapshot.Waves.
const Waves = 24

// Modifier is a twist that lasts for one wave.
type Modifier uint8

// The modifiers.
const (
	NoModifier Modifier = iota
	Rush                // bugs are faster
	Mend                // bugs heal unless they burn
	Fog                 // units have less range
)

var modifierNames = [...]string{"", "rush", "mend", "fog"}

// String returns the modifier's name in lower case, which is "" for NoModifier.
func (m Modifier) String() string {
	if m > Fog {
		return "unknown modifier"
	}
	return modifierNames[m]
}

// Wave describes one wave.
type Wave struct {
	Number   int // from 1 to Snapshot.Waves
	Act      int // from 1; each has four waves, and ends with a boss
	Modifier Modifier
	Boss     BugKind // NoBug if there is none
	Moths    bool    // moths fly in it

	kinds      bugKinds
	kindCount  int
	base       int // an ant's health, in points
	bossTenths int
}

// bugKinds lists species, with NoBug in the places left over.
type bugKinds [4]BugKind

// wavePlan is a wave as a version of the rules describes it.
type wavePlan struct {
	kinds      bugKinds
	modifier   Modifier
	base       int // an ant's health, in points
	boss       BugKind
	bossTenths int // the boss's health, in tenths of the base
}

// Bugs returns the kinds of bug that take turns to spawn, the boss aside.
func (w *Wave) Bugs() []BugKind { return w.kinds[:w.kindCount] }

const (
	wavesPerAct = 4
	maxSpawns   = 60
	easyPercent = 70 // of normal health
)

func actOf(wave int) int { return (wave-1)/wavesPerAct + 1 }

// newWave returns the game's wave with that number, or past the last the zero Wave.
func (g *Game) newWave(number int) Wave {
	if number > g.now.Waves {
		return Wave{}
	}
	plan := g.now.rules().plan(g.seed, number)
	w := Wave{
		Number: number, Act: actOf(number), Modifier: plan.modifier, Boss: plan.boss,
		Moths: number > 1 && plan.boss == NoBug,
		kinds: plan.kinds, base: plan.base, bossTenths: plan.bossTenths,
	}
	for w.kindCount < len(w.kinds) && w.kinds[w.kindCount] != NoBug {
		w.kindCount++
	}
	if g.options.Difficulty == Easy {
		w.base = w.base * easyPercent / 100
	}
	return w
}

// spawn returns the wave's nth bug, counting from 0, and the ticks from it to
// the next.
func (w *Wave) spawn(n int) (kind BugKind, gap int) {
	switch {
	case w.Boss == NoBug:
		kind = w.kinds[n%w.kindCount]
		return kind, species[kind].gap
	case n == 0:
		return w.Boss, species[w.Boss].gap
	}
	kind = w.kinds[(n-1)%w.kindCount]
	return kind, 2 * species[kind].gap
}

// size returns how many bugs spawn in the wave.
func (w *Wave) size() int {
	n := 0
	for left := min(3+w.Number, 10) * Hz; left > 0 && n < maxSpawns; n++ {
		_, gap := w.spawn(n)
		left -= gap
	}
	return n
}

// health returns what a bug of this wave starts with.
func (g *Game) health(kind BugKind) int {
	w, rules := &g.now.Wave, g.now.rules()
	tenths := species[kind].tenths
	if kind.Boss() {
		tenths = w.bossTenths
	}
	health := w.base * point * tenths / 10
	for _, more := range [...]int{
		rules.speciesHealth[kind], rules.modifierHealth[w.Modifier], dareHealth[g.now.Dare], g.battle.pairHealth,
	} {
		health = raised(health, more)
	}
	return health
}

// raised returns a value with a percentage added. It stays within 32 bits on the way.
func raised(value, percent int) int { return value + value/100*percent + value%100*percent/100 }
