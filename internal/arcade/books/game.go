package books

import "github.com/kiosk/kiosk/internal/arcade/settings"

// CanPayFor reports whether there are the credits for so many players of a game.
func (b *Books) CanPayFor(game settings.GameKey, players int) bool {
	return b.record.Credits >= players*b.settings.Cost(game)
}

// StartGame takes the credits and marks the game in one change, so that no power
// cut can come between the two.
func (b *Books) StartGame(game settings.GameKey) {
	r := b.change()
	r.LastGame++
	r.Playing, r.BonusAtStart, r.TowardsBonus = game, r.TowardsBonus, 0
	b.game, b.gameTicks = r.LastGame, 0
	b.AddPlayer()
}

// AddPlayer takes the credits of one more player in the game. It counts as a play.
func (b *Books) AddPlayer() { b.charge(Use{Plays: 1}) }

// Continue takes the credits for going on with the game.
func (b *Books) Continue() { b.charge(Use{Continues: 1}) }

func (b *Books) charge(u Use) {
	r := b.change()
	u.CreditsSpent = b.settings.Cost(r.Playing)
	r.Credits -= u.CreditsSpent
	r.InPlay += u.CreditsSpent
	r.count(u)
}

// AddPlayTime counts ticks of play.
func (b *Books) AddPlayTime(ticks int64) {
	b.change().count(Use{PlayTicks: ticks})
	b.gameTicks += ticks
}

// EndGame closes a game that was played to its end, and whose play time has all been added.
func (b *Books) EndGame(won bool) {
	r := b.change()
	r.closeGame()
	r.Lengths.add(b.gameTicks)
	if won {
		r.Audits.Wins++
	}
}

func (r *Record) closeGame() { r.InPlay, r.Playing, r.BonusAtStart = 0, settings.Home, 0 }

// CancelGame closes a game that the operator or a fault has cut short, and returns its credits.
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
	saved.closeGame()
	return saved
}

// Refund gives back all that a game which was cut short had taken, if there was one.
func (r *Record) Refund(s settings.Tariff) {
	r.Credits += r.InPlay
	r.count(Use{Refunds: r.InPlay})
	since := r.TowardsBonus
	if r.TowardsBonus = r.BonusAtStart; since > 0 {
		r.addTowardsBonus(since, s)
	}
	r.closeGame()
}
