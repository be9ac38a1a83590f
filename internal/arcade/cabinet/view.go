package cabinet

import (
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/sim"
)

// Stage is what the cabinet is showing.
type Stage uint8

// The stages. Title to Scores are attract mode, in the order shown.
const (
	Title Stage = iota
	Demo
	Hands
	Bugs
	Scores
	Play
	GameOver
	Entry // of initials
	Operator
)

// Attract reports whether the stage is part of attract mode.
func (s Stage) Attract() bool { return s <= Scores }

// Length returns the most ticks that the stage lasts, or 0 if it has no limit.
func (s Stage) Length() int {
	return sim.Hz * [...]int{Title: 5, Demo: 24, Hands: 7, Bugs: 5, Scores: 5, GameOver: 6, Entry: 20, Operator: 0}[s]
}

func (s Stage) String() string {
	if s.Attract() {
		return "attract mode"
	}
	return [...]string{Play: "playing", GameOver: "game over", Entry: "entering initials", Operator: "operator menu"}[s]
}

// Cues is the set of things that happened in one tick outside the game, for
// the scene and the sound to mark.
type Cues uint16

// The cues.
const (
	CueCoin     Cues = 1 << iota // a coin went in
	CueCredit                    // it made up a credit
	CueStart                     // a game began
	CueMove                      // a cursor or letter moved
	CueAccept                    // something was chosen
	CueBack                      // something was left
	CueRefuse                    // no credit, or blocked initials
	CueRanked                    // a score entered the top ten
	CueTestTone                  // the operator asked for one
)

// Has reports whether any of the given cues is in the set.
func (c Cues) Has(cues Cues) bool { return c&cues != 0 }

// View is all that the scene and the sound know of the cabinet. It describes
// the last tick and is theirs only to read.
type View struct {
	Stage    Stage
	Age      int   // ticks since the stage began; 0 on its first
	Tick     int64 // ticks since the program began
	Cues     Cues
	Settings settings.Settings

	// Game is set in Demo, Play, GameOver and Entry, and Events is what its last
	// step emitted. In GameOver and Entry the game is still and Events is empty.
	Game   *sim.Snapshot
	Events []sim.Event
	// Buttons is what the player holds, or in Demo what the bot does.
	Buttons input.Buttons

	Credits int
	Coins   int // towards the next credit, of Settings.CoinsPerCredit

	Table  Table // for the difficulty in force
	Latest Rank  // the line that the last game earned, until the next attract loop
	Entry  EntryView

	// Unwired says that no control has ever been pressed.
	Unwired bool
	// Notice is a warning for the operator, for attract mode to show: a sentence
	// or two in mixed case, up to 200 characters. Several take turns.
	Notice string

	Page Page // in Operator
}

// CanStart reports whether Start would begin a game.
func (v *View) CanStart() bool { return v.Settings.FreePlay || v.Credits > 0 }

// EntryView is the state of the initials. Up and down change the letter, A
// goes on and B back, and the stage's Length is the time allowed.
type EntryView struct {
	Initials Initials
	Cursor   int  // the letter being changed
	Refused  bool // the last attempt was on the blocked list
}
