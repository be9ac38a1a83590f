package settings

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/kiosk/kiosk/internal/arcade/money"
)

// The keys under [coins].
const (
	Currency      ID = "coins.currency"
	CoinValue     ID = "coins.value"
	CoinValue2    ID = "coins.value_2"
	Price         ID = "coins.price"
	BonusAt       ID = "coins.bonus_at"
	BonusCredits  ID = "coins.bonus_credits"
	MaxCredits    ID = "coins.max_credits"
	ReturnCredits ID = "coins.return_credits"
	MeterUnit     ID = "coins.meter_unit"
)

// none is the value of a key that is not in use.
const none = "none"

// Prices are the settings that a [Tariff] is made from, as the operator gave them. An amount of 0 is none.
type Prices struct {
	CoinsPerCredit int
	Currency       money.Currency
	Values         [CoinInputs]money.Amount
	Price          money.Amount
	BonusAt        money.Amount
	BonusCredits   int
	MeterUnit      money.Amount
}

// findLacking sees to it that the cabinet never trades at a guess.
func (s *Settings) findLacking(unread func(ID) bool) {
	for _, id := range []ID{CoinValue2, CoinValue, Price} {
		if unread(id) || id == CoinValue && s.Priced && s.Values[0] == 0 {
			s.Lacks = id
		}
	}
	switch {
	case unread(FreePlay) && (s.Priced || s.Lacks != "" || s.Price > 1): // a cabinet with no price stays playable
		s.FreePlay, s.Lacks = false, FreePlay
	case unread(CoinsPerCredit) && !s.Priced:
		s.Lacks = cmp.Or(s.Lacks, CoinsPerCredit)
	}
}

func coinKeys() []*Key {
	price := amount(Price, "The price of one credit. With none, coins have no value, and a credit takes a number of them.",
		func(s *Settings) *money.Amount { return &s.Prices.Price })
	usual := price.whyNot
	price.whyNot = func(text string) string {
		if _, _, err := money.Parse(text); errors.Is(err, money.ErrZero) {
			return "since free games are set with free_play = true"
		}
		return usual(text)
	}
	return []*Key{
		currencyKey(),
		amount(CoinValue, "What one pulse on the first coin input is worth. A price needs it.", func(s *Settings) *money.Amount { return &s.Prices.Values[0] }),
		amount(CoinValue2, "What one pulse on the second coin input is worth. With none, the same as on the first.",
			func(s *Settings) *money.Amount { return &s.Prices.Values[1] }),
		price,
		amount(BonusAt, "Each time this much is put in before a game starts, the bonus is given.", func(s *Settings) *money.Amount { return &s.Prices.BonusAt }),
		number(span(BonusCredits, 1, 1, 20, 1, "The extra credits of one bonus."), func(s *Settings) *int { return &s.Prices.BonusCredits }),
		number(span(MaxCredits, 0, 0, 99, 1, "The most credits that can be bought at once; 0 is no limit. Any more money waits its turn."),
			func(s *Settings) *int { return &s.MaxCredits }),
		flag(ReturnCredits, true, "Gives back the credits of a game that a power cut, crash or restart has cut short.",
			func(s *Settings) *bool { return &s.ReturnCredits }),
		amount(MeterUnit, "The money that moves the coin meter on by one. With none, the first coin input's value.",
			func(s *Settings) *money.Amount { return &s.Prices.MeterUnit }),
	}
}

// usualAmounts are those that the menu steps through.
var usualAmounts = strings.Fields(none + ` 0.01 0.02 0.05 0.10 0.20 0.25 0.30 0.40 0.50 0.60 0.70 0.75 0.80 0.90
	1.00 1.20 1.25 1.50 2.00 2.50 3.00 4.00 5.00 6.00 8.00 10.00 15.00 20.00 25.00 30.00 40.00 50.00
	100.00 200.00 250.00 300.00 500.00 1000.00 2000.00 5000.00`)

func isOff(text string) bool { return strings.EqualFold(text, none) || strings.EqualFold(text, "off") }

func amount(id ID, help string, field func(*Settings) *money.Amount) *Key {
	write := func(a money.Amount) string {
		if a == 0 {
			return none
		}
		return a.String()
	}
	parse := func(text string) (money.Amount, bool) {
		a, _, err := money.Parse(text)
		// Zero is a natural way to turn these two off. For any other it would give games or money away.
		return a, err == nil || isOff(text) || errors.Is(err, money.ErrZero) && (id == BonusAt || id == MeterUnit)
	}
	return parsed(&Key{
		ID: id, Kind: Amount, Default: none, Help: help, Choices: usualAmounts, Allowed: "an amount such as 0.50 or 2, or none",
		whyNot: func(text string) string {
			_, _, err := money.Parse(text)
			return fmt.Sprint(err)
		},
	}, parse, write, field)
}

var currencyName = regexp.MustCompile(`^(\pL{1,3}\.?|\pL{0,2}\p{Sc})$`)

// IsCurrency reports whether the setting could have this value.
func IsCurrency(c money.Currency) bool {
	return currencyName.MatchString(string(c)) && !strings.ContainsFunc(string(c), notInFont)
}

func currencyKey() *Key {
	return optionalText(&Key{
		ID: Currency, Default: none, Choices: strings.Fields(none + " £ $ € ¥ R$ kr Fr zl Kc Ft Rs TL RM"),
		Allowed: "a sign such as £, up to three letters such as kr, or none",
		Help:    "Shown with prices and takings. Changing it converts nothing.",
		canon: func(text string) (string, bool) {
			if isOff(text) || text == "" {
				return none, true
			}
			name := ScreenSpelling(string(money.Unit(text).Currency()))
			return name, IsCurrency(money.Currency(name))
		},
		whyNot: missingFromFont,
	}, func(s *Settings) *money.Currency { return &s.Prices.Currency })
}
