package sim

// BugKind is a species of bug.
type BugKind uint8

// The kinds of bug. The last three are bosses.
const (
	NoBug      BugKind = iota
	Ant                // plain
	Silverfish         // fast
	Beetle             // armoured
	Mite               // comes in swarms
	Jack               // dashes
	Queen              // sheds mites
	King               // armoured
)

var species = [...]struct {
	name   string
	tenths int // health, in tenths of the wave's base; each wave sets its boss's
	speed  int // subpixels a tick
	gap    int // ticks until the next bug spawns
	score  int
	armour bool
}{
	NoBug:      {name: "no bug"},
	Ant:        {"ant", 10, 192, 30, 10, false},
	Silverfish: {"silverfish", 7, 320, 24, 10, false},
	Beetle:     {"beetle", 10, 160, 42, 20, true},
	Mite:       {"mite", 5, 224, 10, 5, false},
	Jack:       {"jack", 0, 128, 60, 500, false},
	Queen:      {"queen", 0, 128, 60, 500, false},
	King:       {"king", 0, 128, 60, 500, true},
}

// String returns the kind's name in lower case, such as "beetle".
func (k BugKind) String() string {
	if k > King {
		return "unknown bug"
	}
	return species[k].name
}

// Boss reports whether the kind is a boss.
func (k BugKind) Boss() bool { return k >= Jack && k <= King }

// Armoured reports whether the kind takes half damage from all units but spades.
func (k BugKind) Armoured() bool { return k <= King && species[k].armour }

// ID names one bug or moth. It is never 0, and never used twice in a game.
type ID uint32

// Bug is an enemy on the lane.
type Bug struct {
	ID      ID
	Kind    BugKind
	Heading Heading
	Dashing bool  // a jack at double speed
	At, Was Point // its centre, now and a tick ago
	// Distance is how far along the lane it has come, in pixels.
	Distance int
	// Health runs from FullHealth down to 1. Only their ratio has a meaning.
	Health, FullHealth int
	// Burning, Slowed and Marked are the ticks left of each condition.
	Burning, Slowed, Marked int
	// Thrown is the ticks left of its flight back along the lane, after a slam.
	Thrown int
	// Hurt is the Snapshot.Tick at which a unit or shot last hit it, or 0.
	Hurt int

	along int  // Distance in subpixels
	age   int  // ticks on the lane
	burn  int  // health lost each tick while Burning
	shed  bool // dropped by a queen, and so worth no score
}
