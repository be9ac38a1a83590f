package arcade

import (
	"fmt"
	"strconv"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/settings"
)

// offerTicks is how long the credit and the bonus are each shown.
const offerTicks = 2 * Hz

// creditTexts are written only after a change, since writing allocates.
type creditTexts struct {
	settings      *settings.Settings
	purse         books.Purse
	price         int
	credit, bonus string
	age           int // ticks since they were written
}

// text returns the credit, which in attract mode takes turns with the bonus.
func (c *creditTexts) text(v *View, p books.Purse) string {
	if s := v.effective; s != c.settings || p != c.purse || v.Price != c.price {
		*c = creditTexts{settings: s, purse: p, price: v.Price, credit: creditText(s, p, v.Price), bonus: bonusText(s, p, v.Price)}
	}
	c.age++
	if c.bonus != "" && v.Stage.Attract() && c.age/offerTicks%2 == 1 {
		return c.bonus
	}
	return c.credit
}

// priceText is empty for a game that is free.
func priceText(s *settings.Settings, game settings.GameKey) string {
	switch credits := s.Cost(game); {
	case credits == 0:
		return ""
	case s.Priced && s.Lacks == "":
		return s.Short(books.Purse{}.Due(s.Tariff, credits))
	case credits == 1:
		return "1 CREDIT"
	default:
		return fmt.Sprint(credits, " CREDITS")
	}
}

// creditText says what is in hand, or while that is too little for a game that takes so many credits, what is not.
func creditText(s *settings.Settings, p books.Purse, credits int) string {
	due := p.Due(s.Tariff, credits)
	switch {
	case s.FreePlay:
		return "FREE PLAY"
	case credits == 0 && p == books.Purse{}:
		return "FREE GAME"
	case s.Lacks != "" && p.Credits == 0 && credits > 0:
		return "OUT OF ORDER"
	case s.Lacks != "":
		return fmt.Sprint("CREDIT ", p.Credits)
	case !s.Priced:
		return coinsText(p, int(due), int(s.Price))
	case p.Credits == 0 && p.Balance == 0 && due > 0:
		return s.Short(due) + " A GO"
	case p.Credits < credits:
		return s.Short(due) + " MORE"
	case p.Balance > 0:
		return withExtra(p.Credits, s.Short(p.Balance), p.Balance.String())
	case p.BonusDue > 0:
		return withExtra(p.Credits, strconv.Itoa(p.BonusDue))
	}
	return fmt.Sprint("CREDIT ", p.Credits)
}

// widestText is as much as a game need leave room for.
const widestText = "CREDIT 8+£0.80"

// withExtra adds the first way of writing what is in hand that fits.
func withExtra(credits int, ways ...string) string {
	text, pen := fmt.Sprintf("CREDIT %d+", credits), display.Pen{}
	for _, extra := range ways {
		if pen.Width(text+extra) <= pen.Width(widestText) {
			return text + extra
		}
	}
	return text
}

func coinsText(p books.Purse, due, perCredit int) string {
	switch begun := p.Credits > 0 || p.Coins > 0; {
	case begun && due == 1:
		return "1 MORE COIN"
	case begun && due > 1:
		return fmt.Sprint(due, " MORE COINS")
	case due > 1:
		return fmt.Sprint(due, " COINS A GO")
	case int(p.Coins) >= perCredit: // the limit on credits keeps them waiting
		return fmt.Sprintf("CREDIT %d+%d", p.Credits, int(p.Coins)/perCredit)
	case p.Coins > 0:
		return fmt.Sprintf("CREDIT %d+%d/%d", p.Credits, p.Coins, perCredit)
	}
	return fmt.Sprint("CREDIT ", p.Credits)
}

// bonusText is for someone who has not paid, or is on the way to a bonus.
func bonusText(s *settings.Settings, p books.Purse, credits int) string {
	if s.FreePlay || s.Lacks != "" || !s.HasBonus() || p.Credits > 0 && p.TowardsBonus == 0 {
		return ""
	}
	if credits != 1 { // or it would be taken for so many goes
		return fmt.Sprintf("%d CREDITS %s", s.CreditsAtBonus(), s.Short(s.BonusAt))
	}
	return fmt.Sprintf("%d FOR %s", s.CreditsAtBonus(), s.Short(s.BonusAt))
}
