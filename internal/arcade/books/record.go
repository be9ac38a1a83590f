package books

import (
	"github.com/kiosk/kiosk/internal/arcade/settings"
)

// Record is everything that outlives a power cut. Its maps and slices are
// replaced and never changed, so a copy can be handed to another goroutine.
type Record struct {
	Purse
	Meter Meter
	// InPlay is the credits taken by a game that has not ended, one for each player
	// who paid. The next start of the program closes that game.
	InPlay int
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
	Settings  settings.Stored
}

// GameID numbers a cabinet's games from 1, and names their replays.
type GameID int64

// Restored returns r with the scores, audits, collections and menu settings of a backup.
// Credits stay as they are, or one backup could be spent again and again. The
// backup's games are numbered on from after, so that no replay is overwritten.
func (r Record) Restored(backup Record, after GameID) Record {
	r.TopTens = nil
	for name, topTen := range backup.TopTens {
		moved := make(TopTen, len(topTen))
		for i, score := range topTen {
			score.Game += after
			moved[i] = score
		}
		r.setTopTen(name, moved)
	}
	r.LastGame, r.Lost = after+backup.LastGame, false
	r.Audits, r.Lengths, r.CashBox = backup.Audits, backup.Lengths, backup.CashBox
	r.Settings = r.Settings.Restored(backup.Settings)
	r.Wired = r.Wired || backup.Wired
	return r
}

// WithMoneyOf returns r with the credits, audits and collections of a later record,
// if that one has taken coins since. A game in play there gets its credits back.
func (r Record) WithMoneyOf(later Record) Record {
	since := later.Audits.Tally().minus(r.Audits.Tally())
	if since.Coins <= 0 || since.Takings < 0 {
		return r
	}
	r.Purse, r.Meter, r.InPlay = later.Purse, later.Meter, later.InPlay
	r.Audits, r.Lengths, r.CashBox = later.Audits, later.Lengths, later.CashBox
	r.ReturnCredit()
	return r
}

// WithoutMoney returns r for use while it cannot be saved. Spending its credits
// could not be saved either, so they would come back at every start.
func (r Record) WithoutMoney() Record {
	r.Purse, r.Meter, r.InPlay = Purse{}, Meter{}, 0
	return r
}

// ReturnCredit gives back the credits of a game that was cut short, if there was one.
func (r *Record) ReturnCredit() {
	r.Credits += r.InPlay
	r.Audits.Refunds += r.InPlay
	r.InPlay = 0
}
