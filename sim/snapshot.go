package sim

import "github.com/kiosk/kiosk/sim/poker"

// Phase says what the game is doing. Cards and combat never run together.
type Phase uint8

// The phases, in the order in which each wave goes through them.
const (
	Deal     Phase = iota // the hole cards and the flop arrive; takes no input
	Turn                  // the player takes one of three cards
	River                 // the player takes one of three more, or pays to redraw them
	Showdown              // the hand becomes a unit; takes no input
	Place                 // the player puts the unit on a pad
	Fight                 // the bugs march and the player shoots
	Cleared               // a pause after the wave; takes no input
	Over                  // the game is won or lost

	// Draft is not in Rules1. It is between some waves' Cleared and the next Deal. The
	// player takes one of three charms, or with B some gold.
	Draft
)

// The places in [Snapshot.Cards].
const (
	HoleSlot  = 0 // the first of two
	FlopSlot  = 2 // the first of three
	TurnSlot  = 5
	RiverSlot = 6
)

var phaseNames = [...]string{"deal", "turn card", "river card", "showdown", "place", "fight", "cleared", "over", "charm"}

// String returns the phase's name in lower case, such as "river card".
func (p Phase) String() string {
	if p > Draft {
		return "unknown phase"
	}
	return phaseNames[p]
}

func (p Phase) choice() bool { return p == Turn || p == River || p == Place || p == Draft }

// Snapshot is everything that a player can see after one tick. It is a value:
// assignment copies all of it, and changing it does not change the game.
// Times are in ticks.
type Snapshot struct {
	Rules RulesVersion // never 0
	Waves int          // how many the game has

	Tick       int // steps taken so far
	Phase      Phase
	PhaseTicks int // steps taken since the phase began
	// Timer is the time until the phase ends by itself, and TimerLength is what
	// it began with. Both are 0 in Fight and Over.
	Timer, TimerLength int

	// Wave is the coming wave from Deal to Place, and then the one being fought
	// or just fought. Next is the one after it, or after the last the zero Wave.
	Wave, Next Wave
	Score      int
	Streak     int // what kills are multiplied by, from 1 to MaxStreak
	Lives      int // from 0 to MaxLives
	Gold       int
	Won        bool

	// Cards is the tray, with poker.NoCard in the places not yet filled. From
	// Fight on it holds the next hand: its flop, and the hole cards won so far.
	Cards [7]poker.Card
	// Hand is what Cards make as they lie.
	Hand poker.Category
	// Cursor is the highlighted index: of Offers in Turn and River, of Pads
	// in Place, and of CharmOffers in Draft.
	Cursor int
	// RedrawPrice is what B costs in River. It may be more than Gold.
	RedrawPrice int
	// Scoring has the places in Cards of the five that make the hand, with any
	// kickers last, and Unit is what they make. Both hold in Showdown and Place.
	Scoring [5]int
	Unit    Unit

	// Crosshair is where A shoots in Fight; CrosshairWas is that a tick ago.
	// These and the cooldown are the first player's; Seats has both players'.
	Crosshair, CrosshairWas Point
	// Cooldown is the time until the next shot, of CooldownLength in all.
	Cooldown, CooldownLength int
	// Fast says that double speed is switched on. It applies in Fight alone.
	Fast bool
	// Waiting counts the bugs of this wave that have yet to appear.
	Waiting int

	// The rest of the fields never change in Rules1.

	// Chooser is who picks and places now, and Luck is the percentage that is added to
	// their unit's power for being much the weaker shot.
	Chooser Player
	Luck    int
	// ShotBonus is the percentage that seals have added to the shot's damage.
	ShotBonus int
	// Dare, from 1 to MaxDare, makes the bugs tougher and multiplies a clean wave's score.
	Dare int
	// Alarm says that a bug is near the house, and Slammed that this wave has had its slam.
	Alarm, Slammed bool
	// Fleeing says that the bugs have taken all that one wave may, and are running off.
	Fleeing bool
	// Unlit says that the timer of the first choice is waiting for a touch, in Rules3.
	Unlit bool

	seats       [2]Seat
	seated      Player // how many
	charms      [maxCharms]HeldCharm
	charmsHeld  int
	charmSet    uint16 // bit 1<<c for each charm held
	charmOffers [offerCount]Charm

	offers    [offerCount]Offer
	pads      [padCount]Pad
	bugs      [maxBugs]Bug
	moths     [mothCount]Moth
	bugsAlive int
	mothsUp   int
}

// Offers returns the cards to choose from, left to right. There are none
// outside Turn and River.
func (s *Snapshot) Offers() []Offer {
	if s.Phase != Turn && s.Phase != River {
		return nil
	}
	return s.offers[:]
}

// Pads returns every pad, empty or not: the top row from left to right, and
// then the bottom row.
func (s *Snapshot) Pads() []Pad { return s.pads[:] }

// Bugs returns the bugs on the lane, oldest first.
func (s *Snapshot) Bugs() []Bug { return s.bugs[:s.bugsAlive] }

// Moths returns the moths in the sky, oldest first.
func (s *Snapshot) Moths() []Moth { return s.moths[:s.mothsUp] }

// Offer is a card that the player may take.
type Offer struct {
	Card     poker.Card
	Makes    poker.Category // the hand with this card in it
	Improves bool           // Makes beats Snapshot.Hand
	Opens    Draw           // for a turn card: a better hand that is one card away
	Unit     Unit           // for a river card: the unit that results
	Seal     Seal           // what comes with the card
}

// Draw is a hand that lacks one card.
type Draw uint8

// The draws. A hand that has both counts as a FlushDraw.
const (
	NoDraw Draw = iota
	StraightDraw
	FlushDraw
)

// Moth carries a card across the sky. Shooting it wins the card, while the tray
// has a hole free.
type Moth struct {
	ID      ID
	Card    poker.Card
	Matches bool  // the tray has a card of the same rank
	At, Was Point // the middle of its card, now and a tick ago
	Heading Heading

	launched int // Snapshot.PhaseTicks when it set out
}
