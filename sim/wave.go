package sim

// Waves is the number of waves in a game.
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
	Number   int // from 1 to Waves
	Act      int // from 1 to 6; a boss ends each
	Modifier Modifier
	Boss     BugKind // NoBug if there is none
	Moths    bool    // moths fly in it

	kinds     [4]BugKind
	kindCount int
	base      int // an ant's health, in points
}

// Bugs returns the kinds of bug that take turns to spawn, the boss aside.
func (w *Wave) Bugs() []BugKind { return w.kinds[:w.kindCount] }

const (
	wavesPerAct = 4
	maxSpawns   = 60
	easyPercent = 70 // of normal health
)

// waves is tuned so that the danger rises smoothly, which health does not: a
// fast wave needs far less of it. Check any change with internal/holdem/balance.
var waves = [Waves]struct {
	kinds      []BugKind
	modifier   Modifier
	base       int // an ant's health, in points
	boss       BugKind
	bossTenths int // the boss's health, in tenths of the base
}{
	{kinds: []BugKind{Ant}, base: 16},
	{kinds: []BugKind{Ant}, base: 32},
	{kinds: []BugKind{Silverfish}, base: 56},
	{kinds: []BugKind{Ant}, base: 80, boss: Jack, bossTenths: 70},

	{kinds: []BugKind{Beetle}, base: 200},
	{kinds: []BugKind{Mite}, base: 230},
	{kinds: []BugKind{Ant, Silverfish}, modifier: Rush, base: 260},
	{kinds: []BugKind{Ant}, base: 380, boss: Queen, bossTenths: 110},

	{kinds: []BugKind{Ant, Beetle}, modifier: Mend, base: 540},
	{kinds: []BugKind{Silverfish, Mite}, base: 620},
	{kinds: []BugKind{Beetle, Silverfish}, modifier: Fog, base: 920},
	{kinds: []BugKind{Beetle}, base: 1050, boss: King, bossTenths: 120},

	{kinds: []BugKind{Ant}, modifier: Rush, base: 950},
	{kinds: []BugKind{Mite}, modifier: Mend, base: 1450},
	{kinds: []BugKind{Silverfish}, modifier: Fog, base: 1100},
	{kinds: []BugKind{Silverfish}, base: 1600, boss: Jack, bossTenths: 95},

	{kinds: []BugKind{Beetle}, modifier: Rush, base: 1750},
	{kinds: []BugKind{Ant, Mite}, modifier: Fog, base: 2050},
	{kinds: []BugKind{Silverfish, Beetle}, modifier: Mend, base: 1850},
	{kinds: []BugKind{Mite}, base: 2250, boss: Queen, bossTenths: 100},

	{kinds: []BugKind{Ant, Beetle}, modifier: Fog, base: 3000},
	{kinds: []BugKind{Silverfish, Mite}, modifier: Mend, base: 1850},
	{kinds: []BugKind{Ant, Silverfish, Beetle, Mite}, modifier: Rush, base: 2800},
	{kinds: []BugKind{Ant, Silverfish, Beetle}, base: 3300, boss: King, bossTenths: 100},
}

func newWave(number int, d Difficulty) Wave {
	plan := &waves[number-1]
	w := Wave{
		Number:   number,
		Act:      (number-1)/wavesPerAct + 1,
		Modifier: plan.modifier,
		Boss:     plan.boss,
		Moths:    number > 1 && plan.boss == NoBug,
		base:     plan.base,
	}
	w.kindCount = copy(w.kinds[:], plan.kinds)
	if d == Easy {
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

// health returns what a bug of the wave starts with.
func (w *Wave) health(kind BugKind) int {
	tenths := species[kind].tenths
	if kind.Boss() {
		tenths = waves[w.Number-1].bossTenths
	}
	return w.base * point * tenths / 10
}
