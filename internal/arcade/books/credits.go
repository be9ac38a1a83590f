package books

// TakeCoins counts coins, and reports whether they bought a credit. On free play
// they buy nothing, or they would turn up as credits on the day that it ends.
func (b *Books) TakeCoins(coins int) (bought bool) {
	r := b.change()
	r.Audits.Coins += coins
	if !b.settings.FreePlay {
		r.Coins += coins
	}
	return b.BuyCredits()
}

// BuyCredits turns odd coins into credits if the price has fallen that far, and
// reports whether it has.
func (b *Books) BuyCredits() bool {
	price := b.settings.CoinsPerCredit
	if b.record.Coins < price || b.settings.FreePlay {
		return false
	}
	r := b.change()
	r.Credits += r.Coins / price
	r.Audits.CreditsBought += r.Coins / price
	r.Coins %= price
	return true
}

// AddServiceCredit gives one game for nothing.
func (b *Books) AddServiceCredit() {
	r := b.change()
	r.Credits++
	r.Audits.ServiceCredits++
}

// ClearCredits takes away the unspent credits and odd coins.
func (b *Books) ClearCredits() {
	r := b.change()
	r.Audits.CreditsCleared += r.Credits
	r.Credits, r.Coins = 0, 0
}

// CanPayFor reports whether a game is free, or there is a credit for each of so many players.
func (b *Books) CanPayFor(players int) bool {
	return b.settings.FreePlay || b.record.Credits >= players
}

// StartGame takes the credit and marks the game in one change, so that no power
// cut can come between the two.
func (b *Books) StartGame() {
	b.change().LastGame++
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
func (b *Books) AddPlayTime(ticks int64) { b.change().Audits.PlayTicks += ticks }

// EndGame closes a game that was played to its end.
func (b *Books) EndGame(won bool) {
	r := b.change()
	r.InPlay = 0
	if won {
		r.Audits.Wins++
	}
}

// CancelGame closes a game that was cut short, and returns its credits.
func (b *Books) CancelGame() { b.change().ReturnCredit() }
