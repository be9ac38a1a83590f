package input

import (
	"time"
)

// A pulse on the Coin switch counts if its width is within these limits. Coin
// acceptors pulse for 20 to 500 ms. Static is shorter, and a jam is longer.
const (
	MinCoinPulse = 15 * time.Millisecond
	MaxCoinPulse = 600 * time.Millisecond
)

const (
	// bounceTime is how long a contact may chatter after it moves.
	bounceTime = 8 * time.Millisecond
	// jamTime is longer than a player of most games has a reason to hold a button.
	jamTime = time.Minute
	// firmTime tells a real closing from static, which makes spikes of 1 ms.
	firmTime = MinCoinPulse
)

// contact follows one switch from its first closing until it is open and still.
type contact struct {
	id Switch
	target

	raw   bool // the level last reported, chatter and all
	rawAt time.Duration

	closed   bool // the level after debouncing
	closedAt time.Duration

	// A pulse runs from the first closing to the last opening.
	pulseAt time.Duration
	solid   time.Duration // the longest unbroken closing in it

	found bool // closed when its device was opened
	stuck bool
	felt  bool // it has been reported as touched
}

// target is what a switch works.
type target struct {
	seat      Seat
	button    Buttons // one, or none
	coinInput int     // which, if the button is Coin
}

// report takes in a new raw level.
func (c *contact) report(down bool, at time.Duration) {
	if c.raw && !down {
		c.solid = max(c.solid, at-c.rawAt)
	}
	c.raw, c.rawAt = down, at
}

// debounceTime is zero for a window's keys. They do not bounce, and they are
// stamped when read, so separate taps that are read late have the same time.
func (c *contact) debounceTime() time.Duration {
	if c.id.Source == Window {
		return 0
	}
	return bounceTime
}

// edgeLimit is how many edges may wait for a tick when this contact adds one.
func (c *contact) edgeLimit() uint8 {
	if c.id.Source == Window {
		return maxWindowEdges
	}
	return maxEdges
}

// debounce follows the raw level unless the contact moved a moment ago, and
// reports whether it did.
func (c *contact) debounce(now time.Duration) bool {
	if c.closed == c.raw || now < c.closedAt+c.debounceTime() {
		return false
	}
	// A spike costs a player a shot, but on Service it would open the menu.
	if c.raw && c.button.Has(Service) && !c.firm(now) {
		return false
	}
	c.closed, c.closedAt = c.raw, max(c.rawAt, c.closedAt+c.debounceTime())
	return true
}

// firm reports whether the contact is closed, and not by static on a pin.
func (c *contact) firm(now time.Duration) bool {
	return c.raw && (c.id.Source != GPIO || now-c.rawAt >= firmTime)
}

func (c *contact) jammed(now time.Duration, longHold Buttons) bool {
	if c.button&longHold != 0 {
		return false
	}
	limit := jamTime
	if c.button.Has(Coin) && c.id.Source != Window {
		limit = MaxCoinPulse
	}
	return c.raw && now-c.pulseAt > limit
}

// atRest reports whether the pulse is over.
func (c *contact) atRest(now time.Duration) bool {
	return !c.raw && !c.closed && now >= c.rawAt+c.debounceTime()
}

func (c *contact) width() time.Duration { return c.rawAt - c.pulseAt }

// isCoin judges a finished pulse by its timestamps alone, so that a late frame
// cannot change the verdict. A window's key is stamped when it is read, so a
// stall changes its width: only the jam limit of any other button applies.
func (c *contact) isCoin() bool {
	if c.id.Source == Window {
		return !c.found && c.width() <= jamTime
	}
	return !c.found && c.width() <= MaxCoinPulse && c.solid >= firmTime
}
