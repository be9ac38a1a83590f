package cabinet

import (
	"slices"

	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/sim"
	"github.com/kiosk/kiosk/sim/poker"
)

// Record is everything that outlives a power cut. A copy shares nothing that
// the cabinet goes on to change.
type Record struct {
	Credits int
	Coins   int // put in towards the next credit
	// InPlay marks a game that took a credit and has not ended. The next start
	// of the program returns that credit.
	InPlay bool
	// LastGame numbers the newest game.
	LastGame GameID
	// Wired says that some control has been pressed, ever.
	Wired     bool
	Tables    [sim.Easy + 1]Table // by difficulty
	Audits    Audits
	Overrides settings.Overrides
}

// GameID numbers a cabinet's games from 1, and names their replays.
type GameID int64

// Audits are the operator's counters. They only grow.
type Audits struct {
	Plays          int
	Wins           int
	PlayTicks      int64 // time spent in games, at sim.Hz
	Coins          int
	CreditsBought  int
	ServiceCredits int
	CreditsSpent   int
	Refunds        int
	Restarts       int // starts of the program after the first
}

// Initials are three characters, each a capital letter, a digit or a dash.
type Initials [3]byte

// Anonymous stands for a player who has not yet entered initials.
var Anonymous = Initials{'-', '-', '-'}

func (i Initials) String() string { return string(i[:]) }

// Score is one line of a top ten. The zero Score is an empty line.
type Score struct {
	Initials Initials
	Points   int
	Wave     int
	Won      bool
	BestHand poker.Category
	Game     GameID
}

// Table is a top ten, best first, with the empty lines last.
type Table [10]Score

// Scores returns the lines that are not empty.
func (t *Table) Scores() []Score {
	if n := slices.IndexFunc(t[:], func(s Score) bool { return s.Points == 0 }); n >= 0 {
		return t[:n]
	}
	return t[:]
}

// Rank is a line of a [Table], counted from 0.
type Rank int

// Unranked is no line.
const Unranked Rank = -1

// insert places a score below those that it only equals.
func (t *Table) insert(s Score) Rank {
	i := slices.IndexFunc(t[:], func(old Score) bool { return s.Points > old.Points })
	if i < 0 {
		return Unranked
	}
	copy(t[i+1:], t[i:])
	t[i] = s
	return Rank(i)
}

func (t *Table) remove(r Rank) {
	copy(t[r:], t[r+1:])
	t[len(t)-1] = Score{}
}

// Loaded is what the store found at start.
type Loaded struct {
	Record   Record
	Fresh    bool   // there was no save at all
	Writable bool   // a save can be expected to succeed
	Warning  string // for the operator, in a sentence; empty if all was well
}
