package books

import "github.com/kiosk/kiosk/internal/arcade/settings"

// CanPayFor reports whether a game is free, or there is a credit for each of so many players.
func (b *Books) CanPayFor(players int) bool {
	return b.settings.FreePlay || b.record.Credits >= players
}

// StartGame takes the credit and marks the game in one change, so that no power
// cut can come between the two.
func (b *Books) StartGame() {
	r := b.change()
	r.LastGame++
	r.BonusAtStart, r.TowardsBonus = r.TowardsBonus, 0
	b.game, b.gameTicks = r.LastGame, 0
	b.AddPlayer()
}

// AddPlayer takes the credit of one more player in the game. It counts as a play.
func (b *Books) AddPlayer() {
	r := b.change()
	r.Audits.Plays++
	if !b.settings.FreePlay {
		r.Credits--
		r.Audits.CreditsSpent++
		r.InPlay++
	}
}

// AddPlayTime counts ticks of play.
func (b *Books) AddPlayTime(ticks int64) {
	b.change().Audits.PlayTicks += ticks
	b.gameTicks += ticks
}

// EndGame closes a game that was played to its end, and whose play time has all been added.
func (b *Books) EndGame(won bool) {
	r := b.change()
	r.InPlay, r.BonusAtStart = 0, 0
	r.Lengths.add(b.gameTicks)
	if won {
		r.Audits.Wins++
	}
}

// CancelGame closes a game that the operator has cut short, and returns its credits.
func (b *Books) CancelGame() { b.change().Refund(b.settings.Tariff) }

// CloseInterruptedGame returns a saved record with no game in play. If there was one, its
// credits are returned, unless that record's settings say not.
func (b *Books) CloseInterruptedGame(saved Record) Record {
	if saved.InPlay > 0 {
		stored, _ := b.schema.Update(saved.Settings, b.reading)
		if s := b.schema.Effective(stored); s.ReturnCredits {
			saved.Refund(s.Tariff)
		}
	}
	saved.InPlay, saved.BonusAtStart = 0, 0
	return saved
}

// Refund gives back all that a game which was cut short had taken, if there was one.
func (r *Record) Refund(s settings.Tariff) {
	r.Credits += r.InPlay
	r.Audits.Refunds += r.InPlay
	since := r.TowardsBonus
	if r.TowardsBonus = r.BonusAtStart; since > 0 {
		r.addTowardsBonus(since, s)
	}
	r.InPlay, r.BonusAtStart = 0, 0
}
