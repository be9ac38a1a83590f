package books

import (
	"github.com/kiosk/kiosk/internal/arcade/money"
	"github.com/kiosk/kiosk/internal/arcade/settings"
)

// Record is everything that outlives a power cut. Its maps and slices are
// replaced and never changed, so a copy can be handed to another goroutine.
type Record struct {
	Purse
	Waiting Pulses // are in the count of coins, and have yet to be given their value
	Meter   Meter
	// InPlay is the credits taken by a game that has not ended, one for each player
	// who paid. The next start of the program closes that game.
	InPlay int
	// BonusAtStart is the way towards a bonus that the start of that game ended.
	BonusAtStart money.Amount
	// LastGame numbers the newest game.
	LastGame GameID
	// Wired says that some control has been pressed, ever.
	Wired bool
	// Lost says that the record before this one was destroyed, and that the operator
	// has neither restored a backup nor dismissed the warning.
	Lost bool
	// Declined is the plays of the backup that the operator last chose not to restore.
	Declined int
	// WrongPINs counts the tries at the menu's PIN since the last right one.
	WrongPINs int
	TopTens   map[string]TopTen // by the names that the game gives them; none is empty
	Audits    Audits
	Lengths   Lengths
	CashBox   CashBox
	Lineage
	Settings settings.Stored
}

// GameID numbers a cabinet's games from 1, and names their replays.
type GameID int64

// WithoutMoney returns r for use while it cannot be saved. Spending its credits
// could not be saved either, so they would come back at every start.
func (r Record) WithoutMoney() Record {
	r.Purse, r.Waiting, r.Meter, r.InPlay, r.BonusAtStart = Purse{}, Pulses{}, Meter{}, 0, 0
	return r
}
