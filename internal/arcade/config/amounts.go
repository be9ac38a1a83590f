package config

import (
	"fmt"
	"strconv"

	"github.com/kiosk/kiosk/internal/arcade/money"
	"github.com/kiosk/kiosk/internal/arcade/settings"
)

// checkAmounts finds those that could mean two things beside the other lines. It takes
// price = £1 at its word, if no line names a currency.
func (p *parser) checkAmounts() {
	var keys []*settings.Key
	var units []money.Unit
	for _, k := range p.schema.Keys {
		if _, unit, _ := money.Parse(p.Typed[k.ID]); k.Kind == settings.Amount && unit != "" {
			keys, units = append(keys, k), append(units, unit)
		}
	}
	key := p.schema.Find(settings.Currency)
	currency, named := p.Values[key.ID]
	if !named || currency == key.Default {
		if currency = string(money.CurrencyOf(units)); currency != "" && accepts(key, currency) {
			p.Values[key.ID] = currency
		}
	}
	for i, k := range keys {
		if !units[i].In(money.Unit(currency)) {
			p.drop(k.ID, fmt.Sprintf("%s is %s, but the currency is %s", k.ID, quote(p.Typed[k.ID]), currency),
				"write every amount in one currency, or as a plain number such as 0.50")
		}
	}
	p.checkCoinValue(settings.CoinValue)
	p.checkCoinValue(settings.CoinValue2)
}

// checkCoinValue catches value = 20 for a coin of 20p, which would buy a handful of games or more.
// A 1 or a 2 is seldom in pence, so it must buy more than that.
func (p *parser) checkCoinValue(id settings.ID) {
	const largestCoin = 200
	price, _, _ := money.Parse(p.Values[settings.Price])
	n, err := strconv.Atoi(p.Typed[id])
	if err != nil || n > largestCoin || price == 0 {
		return
	}
	small := money.Amount(n)
	if games := 100 * small / price; games >= 10 || games >= 3 && n > 2 {
		p.Guesses[id] = p.Values[id]
		p.drop(id, fmt.Sprintf("%s is %d, which could mean %v or %v", id, n, small, 100*small), "write it with its decimals")
	}
}
