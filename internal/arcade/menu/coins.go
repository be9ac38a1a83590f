package menu

import (
	"fmt"

	"github.com/kiosk/kiosk/internal/arcade/cue"
	"github.com/kiosk/kiosk/internal/arcade/settings"
)

func (m *Menu) coinsLink() item {
	link := m.link("Coins", "Free play, prices and credits.", m.coinsPage)
	link.Value = "free play"
	if s := m.books.Settings(); !s.FreePlay {
		link.Value = priceSummary(s)
	}
	return link
}

func priceSummary(s *settings.Settings) string {
	switch unknown, _ := s.Lacking(); {
	case s.Lacks != "":
		return unknown
	case s.HasBonus():
		return fmt.Sprintf("%s a go, %d for %s", s.Short(s.Price), s.CreditsAtBonus(), s.Short(s.BonusAt))
	case s.Priced:
		return s.Short(s.Price) + " a go"
	}
	return count(int(s.Price), "coin") + " a go"
}

func count(n int, thing string) string {
	if n != 1 {
		thing += "s"
	}
	return fmt.Sprint(n, " ", thing)
}

func (m *Menu) coinsPage() page {
	credit := action("Add a service credit", "One credit for nothing, counted apart from the takings.", func() {
		m.books.AddServiceCredit()
		m.cues |= cue.Credit
	})
	unspent := m.confirmed("Clear credits", "Takes away the unspent credits and odd money. The takings stay as they are.", m.books.ClearCredits)
	if r := m.books.Record(); r.Balance > 0 {
		unspent.Value = "and " + m.books.Settings().Exact(r.Balance)
	}
	most := m.setting("Most credits", settings.MaxCredits)
	if m.books.Settings().MaxCredits == 0 {
		most.Value = "no limit"
	}
	return page{title: "Coins", items: []item{
		m.setting("Free play", settings.FreePlay),
		m.link("Prices", "What each coin is worth, the price of a credit, and the bonus.", m.pricesPage).showing(priceSummary(m.books.Settings())),
		most,
		m.setting("Return credits", settings.ReturnCredits),
		m.setting("Normally closed", settings.CoinNormallyClosed),
		credit.showing(fmt.Sprint(m.books.Record().Credits, " in credit")),
		unspent,
	}}
}

// SettingPrices reports whether the price may be only a step on the way to another.
func (m *Menu) SettingPrices() bool { return m.IsOpen() && m.current.setsPrices }

// pricesPage has only the rows that apply, below those that decide which do.
func (m *Menu) pricesPage() page {
	s := m.books.Settings()
	p := page{title: "Prices", setsPrices: true, items: []item{
		m.setting("Currency", settings.Currency),
		m.setting("Coin value", settings.CoinValue),
		m.setting("Coin 2 value", settings.CoinValue2),
		m.setting("Price", settings.Price),
	}}
	if !s.Priced {
		p.items = append(p.items, m.setting("Coins for a credit", settings.CoinsPerCredit))
		return p
	}
	p.items = append(p.items, m.setting("Bonus at", settings.BonusAt))
	if s.HasBonus() {
		p.items = append(p.items, m.setting("Bonus credits", settings.BonusCredits))
	}
	if _, wired := s.Outputs[settings.CoinMeter]; wired {
		p.items = append(p.items, m.setting("Meter unit", settings.MeterUnit))
	}
	p.title += ": " + priceSummary(s)
	return p
}
