package arcade

import (
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/cue"
	"github.com/kiosk/kiosk/internal/arcade/session"
)

// Stage is what the cabinet is showing.
type Stage uint8

// The stages. The first four are attract mode, in the order shown.
const (
	StageTitle    = Stage(session.Title)
	StageDemo     = Stage(session.Demo)
	StagePage     = Stage(session.Page)
	StageTopTen   = Stage(session.TopTen)
	StagePlay     = Stage(session.Play)
	StageGameOver = Stage(session.GameOver)
	StageInitials = Stage(session.Initials)
	StageOperator = Stage(session.Operator)
)

// Attract reports whether the stage is part of attract mode.
func (s Stage) Attract() bool { return session.Stage(s).Attract() }

func (s Stage) String() string {
	return [...]string{"title", "demo", "page", "top ten", "play", "game over", "initials", "operator"}[s]
}

// View is the cabinet as the last tick left it. It is for reading, and holds
// only until the next tick.
type View struct {
	Stage    Stage
	Page     int    // the index in Title.Pages, in StagePage
	Age      int    // ticks since the stage began; 0 on its first
	Length   int    // the most ticks that it lasts, or 0 if it has no limit; a press may add to it
	Name     string // of the cabinet: the game's, unless the operator has changed it
	Settings Settings
	Speaker  *Speaker // for any stage; a game's own music is played in its place

	// Play is set in StageDemo, StagePlay, StageGameOver and StageInitials.
	Play    Play
	Updated bool          // its Update ran in this tick
	Held    input.Buttons // by the player, or in StageDemo by the demonstration

	FreePlay bool
	Credits  int
	// CreditText is the credit in hand or what a game costs, such as "CREDIT 2" or "£1 A GO".
	// It is about 70 pixels wide at most. In attract mode it takes turns with any bonus, such as "3 FOR £2".
	CreditText string
	OutOfOrder bool // no coin is taken, until the operator has mended the price
	CoinIn     bool // a coin went in during this tick
	Refused    bool // so did a press that could not be obeyed, such as Start with no credit

	// ShortForTwo says that player two has pressed Start, with too few credits for both.
	ShortForTwo bool

	// These three are for StagePlay, and Replaying also for the StageGameOver that follows.
	Inviting  bool // a second player could join
	LeavesIn  int  // the ticks until a game that seems left alone is ended, or 0
	Replaying bool // the game is a recording

	Rematch    bool // B would play the last game's Seed again
	TopTenName string
	TopTen     []Score // best first
	Latest     int     // the index of the last game's score there, or -1
	Entries    []Entry // in StageInitials: one, or a pair's two
}

// CanStart reports whether Start would begin a game.
func (v *View) CanStart() bool { return v.FreePlay || v.Credits > 0 }

// Score is one line of a top ten.
type Score struct {
	Initials [3]byte // capitals, digits and dashes
	Partner  [3]byte // the second player's in a pair's top ten, and otherwise zero
	Points   int
	Won      bool
	Rematch  bool
	Figures  map[string]int
}

func scoreOf(s books.Score) Score {
	return Score{s.Initials, s.Partner, s.Points, s.Won, s.Rematch, s.Figures}
}

// AppendNames adds the initials to text, such as "ANN" or "ANN+BOB".
func (s Score) AppendNames(text []byte) []byte {
	return books.Score{Initials: s.Initials, Partner: s.Partner}.AppendNames(text)
}

// Entry is one player's initials, which begin as three dashes. Up and down change a
// letter. Once one has been changed, A goes on and B goes back.
type Entry struct {
	Initials [3]byte
	Cursor   int  // the letter being changed
	Refused  bool // the last attempt was on the operator's blocked list
	Done     bool // and waiting for the partner's
}

// follow copies the cabinet's state, reusing the view's memory.
func (v *View) follow(s *session.State) {
	v.Stage, v.Page, v.Age, v.Length = Stage(s.Stage), s.Page, s.Age, s.Length
	v.Name, v.Settings = s.Settings.Name, s.Settings.Game
	v.Updated, v.Held = s.Stepped, s.Held
	v.FreePlay, v.Credits, v.CreditText = s.Settings.FreePlay, s.Credits, s.CreditText
	v.OutOfOrder, v.CoinIn, v.Refused = s.OutOfOrder, s.Cues.Has(cue.Coin), s.Cues.Has(cue.Refuse)
	v.ShortForTwo, v.Inviting, v.LeavesIn, v.Replaying, v.Rematch = s.ShortForTwo, s.Inviting, s.LeavesIn, s.Replaying, s.Rematch
	v.TopTenName, v.TopTen, v.Latest, v.Entries = s.TopTenName, v.TopTen[:0], int(s.Latest), v.Entries[:0]
	for _, e := range s.Entries {
		v.Entries = append(v.Entries, Entry(e))
	}
	for _, score := range s.TopTen {
		v.TopTen = append(v.TopTen, scoreOf(score))
	}
}
