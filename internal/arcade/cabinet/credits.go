package cabinet

import (
	"fmt"
	"time"
)

// longestCoin is the longest pulse that input.State counts.
const longestCoin = 600 * time.Millisecond

// resume settles accounts with the program's last run.
func (c *Cabinet) resume(loaded Loaded) {
	r := &c.record
	if !loaded.Fresh {
		r.Audits.Restarts++
	}
	if !loaded.Writable {
		// Their spending could not be saved, so they would come back at every boot.
		r.Credits, r.Coins, r.InPlay = 0, 0, false
	}
	c.refund()
	c.buyCredits() // the file may have lowered the price
	c.saver.touch()
}

func (c *Cabinet) takeCoins(coins int) {
	if coins == 0 {
		return
	}
	c.record.Audits.Coins += coins
	c.record.Coins += coins
	c.cue(CueCoin)
	c.buyCredits()
	if c.view.Stage.Attract() && c.view.Stage != Title {
		c.showTitle()
	}
	c.menu.stale = true
	c.saver.touch()
}

// noteLongPulse speaks up, since an acceptor that is set too slow swallows money.
func (c *Cabinet) noteLongPulse(pulse time.Duration, coins int) {
	if pulse != c.panel.Pulse && pulse > longestCoin && coins == 0 {
		c.remark(fmt.Sprintf("The coin switch closed for %d ms, too long for a coin, and gave no credit. Check the acceptor.", pulse.Milliseconds()))
	}
}

func (c *Cabinet) buyCredits() {
	r, price := &c.record, c.view.Settings.CoinsPerCredit
	if bought := r.Coins / price; bought > 0 {
		r.Coins %= price
		r.Credits += bought
		r.Audits.CreditsBought += bought
		c.cue(CueCredit)
	}
}

func (c *Cabinet) addServiceCredit() {
	c.record.Credits++
	c.record.Audits.ServiceCredits++
	c.cue(CueCredit)
	c.saver.touch()
}

// debit takes a credit and marks the game in one change, so that no power cut
// can come between the two.
func (c *Cabinet) debit() {
	if r := &c.record; !c.view.Settings.FreePlay {
		r.Credits--
		r.Audits.CreditsSpent++
		r.InPlay = true
	}
}

func (c *Cabinet) refund() {
	if r := &c.record; r.InPlay {
		r.InPlay = false
		r.Credits++
		r.Audits.Refunds++
	}
}
