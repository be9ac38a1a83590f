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
	credit, bonus string
	age           int // ticks since they were written
}

// text returns the credit, which in attract mode takes turns with the bonus.
func (c *creditTexts) text(s *settings.Settings, p books.Purse, stage Stage) string {
	if s != c.settings || p != c.purse {
		*c = creditTexts{settings: s, purse: p, credit: creditText(s, p), bonus: bonusText(s, p)}
	}
	c.age++
	if c.bonus != "" && stage.Attract() && c.age/offerTicks%2 == 1 {
		return c.bonus
	}
	return c.credit
}

func creditText(s *settings.Settings, p books.Purse) string {
	switch {
	case s.FreePlay:
		return "FREE PLAY"
	case s.Lacks != "" && p.Credits == 0:
		return "OUT OF ORDER"
	case s.Lacks != "":
		return fmt.Sprint("CREDIT ", p.Credits)
	case !s.Priced:
		return coinsText(p.Credits, int(p.Coins), int(s.Price))
	case p.Credits == 0 && p.Balance == 0:
		return s.Short(s.Price) + " A GO"
	case p.Credits == 0:
		return s.Short(max(s.Price-p.Balance, 0)) + " MORE"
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

func coinsText(credits, coins, price int) string {
	switch due := price - coins; {
	case credits == 0 && coins > 0 && due == 1:
		return "1 MORE COIN"
	case credits == 0 && coins > 0:
		return fmt.Sprint(due, " MORE COINS")
	case credits == 0 && price > 1:
		return fmt.Sprint(price, " COINS A GO")
	case coins > 0:
		return fmt.Sprintf("CREDIT %d+%d/%d", credits, coins, price)
	}
	return fmt.Sprint("CREDIT ", credits)
}

// bonusText is for someone who has not paid, or is on the way to a bonus.
func bonusText(s *settings.Settings, p books.Purse) string {
	if s.FreePlay || s.Lacks != "" || !s.HasBonus() || p.Credits > 0 && p.TowardsBonus == 0 {
		return ""
	}
	return fmt.Sprintf("%d FOR %s", s.CreditsAtBonus(), s.Short(s.BonusAt))
}
