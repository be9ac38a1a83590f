package session

import (
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/cue"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/arcade/warning"
)

// Stage is what the cabinet is showing.
type Stage uint8

// The stages. Title to TopTen are attract mode, in the order shown.
const (
	Title Stage = iota
	Demo
	Page // one of the game's own
	TopTen
	Play
	GameOver
	Initials
	Operator
)

// Attract reports whether the stage is part of attract mode.
func (s Stage) Attract() bool { return s <= TopTen }

// HasGame reports whether a game, or the end of one, is on the screen.
func (s Stage) HasGame() bool { return s == Demo || Play <= s && s <= Initials }

// Length returns the most ticks that the stage lasts, or 0 if it has no limit of its own.
func (s Stage) Length() int {
	return books.Hz * [...]int{Title: 5, Demo: 24, TopTen: 5, GameOver: 6, Initials: entrySeconds, Operator: 0}[s]
}

func (s Stage) String() string {
	if s.Attract() {
		return "attract mode"
	}
	return [...]string{Play: "playing", GameOver: "game over", Initials: "entering initials", Operator: "operator menu"}[s]
}

// State is all that the picture and the sound know of the cabinet. It describes
// the last tick, and is theirs only to read.
type State struct {
	Stage  Stage
	Page   int   // which of the game's pages, in that stage
	Age    int   // ticks since the stage began; 0 on its first
	Length int   // the most that it lasts, or 0; a press may add to it
	Tick   int64 // ticks since the program began
	Cues   cue.Set

	Settings       *settings.Settings
	Held           input.Buttons // by the player, or in Demo by the game's own
	IgnoresPresses bool          // as it does for a moment after a game
	Stepped        bool          // the game on the screen ran in this tick

	Credits int
	// CreditText is the credit in hand or what a game still costs, such as "CREDIT 2" or "£1 A GO".
	CreditText string
	CoinJammed bool
	// OutOfOrder says that games cost money, and that no coin is taken.
	OutOfOrder bool
	// Inviting says that a second player could join the game that is being played.
	Inviting bool
	// LeavesIn is the ticks until a game that seems to have been left alone is ended, or 0.
	LeavesIn int
	// Rematch says that B would play the last game's seed again.
	Rematch bool
	// Replaying says that the game is a recording.
	Replaying bool
	// ShortForTwo says that player two has pressed Start on this title, with too few credits for both.
	ShortForTwo bool

	TopTenName string
	TopTen     books.TopTen
	Latest     books.Rank // the line that the last game earned, until the next attract loop
	Entries    []Entry    // in Initials: one, or a pair's two

	Unwired   bool // no control has ever been pressed
	NotSaving bool
	Notice    warning.Notice // for attract mode to show; several take turns
}

// CanStart reports whether Start would begin a game.
func (s *State) CanStart() bool { return s.Settings.FreePlay || s.Credits > 0 }

// Entry is the state of one player's initials. Up and down change the letter, A goes on
// and B goes back.
type Entry struct {
	Initials [3]byte
	Cursor   int  // the letter being changed
	Refused  bool // the last attempt was on the blocked list
	Done     bool // and waiting for the partner's
}
