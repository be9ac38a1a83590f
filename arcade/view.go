package arcade

import (
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/cue"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/arcade/warning"
)

// Stage is what the cabinet is showing.
type Stage uint8

// The stages. The first four are attract mode, in the order shown.
const (
	StageTitle Stage = iota
	StageDemo
	StagePage
	StageTopTen
	StagePlay
	StageGameOver
	StageInitials
	StageOperator
	StageContinue // between StagePlay and StageGameOver, if the Title has a Continue
)

// Attract reports whether the stage is part of attract mode.
func (s Stage) Attract() bool { return s <= StageTopTen }

// hasGame reports whether a game, or the end of one, is on the screen.
func (s Stage) hasGame() bool { return s == StageDemo || !s.Attract() && s != StageOperator }

// inPlay reports whether a game has been paid for, and has not ended.
func (s Stage) inPlay() bool { return s == StagePlay || s == StageContinue }

// obeysAtOnce returns what counts while the cabinet is waiting for a player to stop hammering the buttons.
func (s Stage) obeysAtOnce() input.Buttons {
	if s == StageInitials {
		return input.Directions
	}
	return 0
}

// length returns the most ticks that the stage lasts, or 0 if it has no limit of its own.
func (s Stage) length() int {
	return Hz * [...]int{StageTitle: 5, StageDemo: 24, StageTopTen: 5, StageGameOver: 6, StageInitials: entrySeconds, StageContinue: 10}[s]
}

func (s Stage) String() string {
	return [...]string{"title", "demo", "page", "top ten", "play", "game over", "initials", "operator", "continue"}[s]
}

// View is the cabinet as the last tick left it. It is for reading, and holds
// only until the next tick.
type View struct {
	Stage  Stage
	Page   int    // the index in Title.Pages, in StagePage
	Age    int    // ticks since the stage began; 0 on its first
	Length int    // the most ticks that it lasts, or 0 if it has no limit; a press may add to it
	Name   string // of the cabinet: the game's, unless the operator has changed it
	// GameName is the Name of the game that is showing, which Start would begin. The fields below are that game's.
	GameName string
	Choosing bool // the chooser stands in for its title screen, in StageTitle
	Settings Settings
	Saved    []byte   // as a game would get it in its Setup
	Speaker  *Speaker // for any stage; a game's own music is played in its place

	// Play is set in StageDemo, StagePlay, StageContinue, StageGameOver and StageInitials.
	Play    Play
	Updated bool          // its Update ran in this tick
	Held    input.Buttons // by any player, in a game for several by player one, and in StageDemo by the demonstration

	// Method is what player one last used, in a browser. See [View.Key].
	Method input.Method

	FreePlay bool
	Credits  int
	Price    int // in credits, for one player or one continue
	// CreditText is the credit in hand or what a game costs, such as "CREDIT 2" or "£1 A GO".
	// It is about 70 pixels wide at most. In attract mode it takes turns with any bonus, such as "3 FOR £2".
	CreditText string
	OutOfOrder bool // no coin is taken, until the operator has mended the price or brought back a game
	CoinIn     bool // a coin went in during this tick
	Refused    bool // so did a press that could not be obeyed, such as Start with no credit

	// ShortForTwo says that under Title.Join a Start was pressed for two players, with too few credits.
	ShortForTwo bool

	// These four are for StagePlay, and Replaying also for the StageGameOver that follows.
	Inviting  bool              // another player could join
	FreeSeats [input.Seats]bool // where
	LeavesIn  int               // the ticks until a game that seems left alone is ended, or 0
	Replaying bool              // the game is a recording

	Rematch    bool // B would play the last game's Seed again
	TopTenName string
	TopTen     []Score // best first
	Latest     int     // the index of the last game's score there, or -1
	Entries    []Entry // in StageInitials: one for each player who signs
	Typing     bool    // those are typed, in turn, and Start ends each

	tick           int64 // since the program began
	cues           cue.Set
	effective      *settings.Settings
	keys           keyNames
	ignoresPresses bool   // as the cabinet does for a moment after a game
	barred         bool   // the game cannot be played on this cabinet
	priceText      string // of a play or a continue; empty if that is free
	coinJammed     bool
	unwired        bool // no control has ever been pressed
	notSaving      bool
	notice         warning.Notice // for attract mode to show; several take turns
}

// CanStart reports whether Start would begin a game, or continue one.
func (v *View) CanStart() bool { return !v.barred && (v.FreePlay || v.Credits >= max(v.Price, 1)) }

// Score is one line of a top ten. The saved books hold the same type. It has:
//
//	Initials [3]byte        // capitals, digits and dashes
//	Partners [3][3]byte     // those of the others who signed; the rest are zero
//	Points   int
//	Time     Time           // 0 if it has none
//	Won      bool
//	Rematch  bool           // the game had the seed of the one before
//	Figures  map[string]int // from its Result
//
// Its method AppendNames(text []byte) []byte adds the initials, such as "ANN" or "ANN+BOB",
// and AppendResult adds the time, or with none the points.
type Score = books.Score

// Entry is one player's initials, which begin as three dashes. Up and down, or a spinner,
// change a letter. Until one has been changed, holding B skips them. Then A goes on and B goes back.
type Entry struct {
	Seat     input.Seat
	Initials [3]byte
	Cursor   int  // the letter being changed
	Refused  bool // the last attempt was on the operator's blocked list
	Done     bool // and waiting for the others'
}

// setSettings shows the settings in force for a game.
func (v *View) setSettings(s *settings.Settings, game *runner) {
	v.effective, v.Name, v.GameName, v.Settings, v.Price = s, s.Name, game.title.Name, s.Game(game.key).Own, s.Cost(game.key)
	v.FreePlay, v.OutOfOrder = v.Price == 0, v.Price > 0 && s.Lacks != ""
}
