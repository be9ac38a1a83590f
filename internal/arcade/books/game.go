package books

// CanPayFor reports whether a game is free, or there is a credit for each of so many players.
func (b *Books) CanPayFor(players int) bool {
	return b.settings.FreePlay || b.record.Credits >= players
}

// StartGame takes the credit and marks the game in one change, so that no power
// cut can come between the two.
func (b *Books) StartGame() {
	r := b.change()
	r.LastGame++
	r.TowardsBonus = 0
	b.gameTicks = 0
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
	r.InPlay = 0
	r.Lengths.add(b.gameTicks)
	if won {
		r.Audits.Wins++
	}
}

// CancelGame closes a game that the operator has cut short, and returns its credits.
func (b *Books) CancelGame() { b.change().ReturnCredit() }

// CloseCutGame returns a saved record with no game in play. If there was one, its
// credits are returned, unless that record's settings say not.
func (b *Books) CloseCutGame(saved Record) Record {
	if stored, _ := b.schema.Update(saved.Settings, b.reading); b.schema.InForce(stored).ReturnCredits {
		saved.ReturnCredit()
	}
	saved.InPlay = 0
	return saved
}
