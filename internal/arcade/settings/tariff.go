package settings

import (
	"cmp"

	"github.com/kiosk/kiosk/internal/arcade/money"
)

// CoinInputs is how many a cabinet can have.
const CoinInputs = 2

// Tariff is what coins buy.
type Tariff struct {
	// Priced says that the amounts are money. With no price they are numbers of coins.
	Priced       bool
	Currency     money.Currency
	Values       [CoinInputs]money.Amount // of one pulse
	Price        money.Amount             // of one credit
	BonusAt      money.Amount             // 0 if there is no bonus
	BonusCredits int
	MeterUnit    money.Amount
}

func (p Prices) tariff() Tariff {
	if p.Price == 0 {
		p = Prices{Currency: p.Currency, Values: [CoinInputs]money.Amount{1}, CoinsPerCredit: p.CoinsPerCredit}
	}
	for i, value := range p.Values {
		p.Values[i] = cmp.Or(value, p.Values[0])
	}
	return Tariff{p.Price > 0, p.Currency, p.Values, cmp.Or(p.Price, money.Amount(p.CoinsPerCredit)), p.BonusAt, p.BonusCredits, cmp.Or(p.MeterUnit, p.Values[0])}
}

// HasBonus reports whether more money buys credits more cheaply.
func (t Tariff) HasBonus() bool { return t.BonusAt > 0 }

// CreditsAtBonus returns all the credits that BonusAt buys, if there is a bonus.
func (t Tariff) CreditsAtBonus() int { return int(t.BonusAt/t.Price) + t.BonusCredits }

// Exact writes money for the books, such as "£12.00".
func (t Tariff) Exact(a money.Amount) string { return t.Currency.Mark(a.String()) }

// Short writes money for a player, such as "£12". With no currency, only its decimals say that it is money.
func (t Tariff) Short(a money.Amount) string {
	if t.Currency == "" {
		return a.String()
	}
	return t.Currency.Mark(a.Short())
}
