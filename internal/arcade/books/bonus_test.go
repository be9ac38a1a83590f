package books

import (
	"testing"

	"github.com/kiosk/kiosk/internal/arcade/settings"
)

// offering takes coins of 0.50, charges 1.00, and gives one more credit at some amount.
func offering(t *testing.T, bonusAt string, coins int) *Books {
	t.Helper()
	b := priced(t, Record{})
	b.Set(settings.BonusAt, bonusAt)
	b.insert(coins)
	return b
}

func (b *Books) insert(coins int) {
	for range coins {
		b.TakeCoins(Pulses{1, 0})
	}
}

func expectPurse(t *testing.T, b *Books, want Purse) {
	t.Helper()
	if got := b.Record().Purse; got != want {
		t.Errorf("the purse is %+v, want %+v", got, want)
	}
}

func TestALoweredBonusIsPaidOnce(t *testing.T) {
	b := offering(t, "5.00", 9)
	b.Set(settings.BonusAt, "2.00")
	b.insert(1)
	expectPurse(t, b, Purse{Credits: 6})
	b.insert(3)
	expectPurse(t, b, Purse{Credits: 7, Balance: 50, TowardsBonus: 1_50})
}

func TestAnOfferTakesAllOfItsMoney(t *testing.T) {
	b := offering(t, "1.50", 3)
	expectPurse(t, b, Purse{Credits: 2})
	b.insert(1)
	expectPurse(t, b, Purse{Credits: 2, Balance: 50, TowardsBonus: 50})
	b.TakeCoins(Pulses{5, 0})
	expectPurse(t, b, Purse{Credits: 6})
}

func TestARefundGivesBackTheWayToABonus(t *testing.T) {
	for coinsInPlay, want := range map[int]Purse{0: {Credits: 1, Balance: 50, TowardsBonus: 1_50}, 1: {Credits: 3}} {
		b := offering(t, "2.00", 3)
		b.StartGame(settings.Home)
		b.insert(coinsInPlay)
		afterACut := priced(t, b.CloseInterruptedGame(b.Record()))
		b.CancelGame()
		for _, b := range []*Books{b, afterACut} {
			b.BuyCredits()
			expectPurse(t, b, want)
		}
	}
}
