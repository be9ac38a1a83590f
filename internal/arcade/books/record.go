package books

import (
	"github.com/kiosk/kiosk/internal/arcade/money"
	"github.com/kiosk/kiosk/internal/arcade/settings"
)

// Record is everything that outlives a power cut: the cabinet's part, and then the games'.
// They share one file, so that one write spends a credit and books its play.
//
// Its maps and slices are replaced and never changed, so a copy can be handed to another
// goroutine. Its JSON names are those of the save, and never change. Package store writes
// the fields that have none.
type Record struct {
	Purse
	Waiting Pulses `json:"-"` // are in the count of coins, and have yet to be given their value
	Meter   Meter  `json:"meter,omitzero"`
	// InPlay is the credits taken by a game that has not ended, from its players and for its
	// continues, and Playing says which game it is. The next start of the program closes it.
	InPlay  int              `json:"-"`
	Playing settings.GameKey `json:"playing,omitempty"`
	// BonusAtStart is the way towards a bonus that the start of that game ended.
	BonusAtStart money.Amount `json:"bonus_at_start,omitempty"`
	// LastGame numbers the newest game.
	LastGame GameID `json:"last_game"`
	// Wired says that some control has been pressed, ever.
	Wired bool `json:"wired"`
	// Lost says that the record before this one was destroyed, and that the operator
	// has neither restored a backup nor dismissed the warning.
	Lost bool `json:"lost,omitempty"`
	Declined
	// WrongPINs counts the tries at the menu's PIN since the last right one.
	WrongPINs int     `json:"wrong_pins,omitempty"`
	Audits    Audits  `json:"audits"`
	Uses      Uses    `json:"by_game,omitempty"`
	Lengths   Lengths `json:"game_lengths,omitzero"`
	CashBox   CashBox `json:"-"`
	Lineage
	Settings settings.Stored `json:"-"`

	GamePart `json:"-"`
}

// GameID numbers a cabinet's games from 1, and names their replays.
type GameID int64

// WithoutMoney returns r for use while it cannot be saved. Spending its credits
// could not be saved either, so they would come back at every start.
func (r Record) WithoutMoney() Record {
	r.Purse, r.Waiting, r.Meter = Purse{}, Pulses{}, Meter{}
	r.closeGame()
	return r
}
