package sim

import "github.com/kiosk/kiosk/sim/poker"

// EventKind says what happened. Later releases may add kinds.
type EventKind uint8

// The kinds of event, each with the fields of [Event] that it sets.
const (
	PhaseBegan   EventKind = iota + 1 // Phase; Amount is the wave's number
	CursorMoved                       // Index is the new Snapshot.Cursor
	TimerWarned                       // Amount is the seconds left to choose: 3, 2 or 1
	TimedOut                          // the choice that follows was the timer's
	Refused                           // a redraw or a slam that cannot be had, or a full pad
	CardTaken                         // Card, Hand; Index is the offer's; Amount is the categories gained
	Redrew                            // Amount is the gold paid
	CardLifted                        // in Showdown: Card; Index counts 0 to 4 through Snapshot.Scoring
	HandScored                        // in Showdown, after the fifth card: Hand, Unit; Amount is the score
	UnitPlaced                        // At, Unit as it now stands; Index is the pad's; Amount is its stack
	BugSpawned                        // At, Bug, ID
	MiteShed                          // At, Bug, ID: a queen dropped a mite
	UnitAttacked                      // From the pad, At the target; Unit, Bug, ID; Index is the pad's; Amount is the damage
	ShotHit                           // Player; From the house, At the crosshair; Amount is how many things it hit
	ShotMissed                        // Player; From the house, At the crosshair
	BugKilled                         // At, Bug, ID; Amount is the score, which may be 0; Shot, with its Player, if no unit killed it
	BugLeaked                         // At, Bug, ID; Amount is the lives lost, which may be 0
	MothLaunched                      // At, Card, ID
	MothCaught                        // At, Card, ID; Index is the card's place in the tray
	JokerDropped                      // At the dead boss; Card; Index is its place in the tray
	LifeRebuilt                       // At the house; Amount is the lives now left
	StreakRose                        // Amount is the new Snapshot.Streak
	StreakFell                        // Amount is the new Snapshot.Streak
	SpeedChanged                      // Player; Amount is the new speed, 1 or 2
	GoldEarned                        // Amount
	CleanWave                         // a wave ended with no leak; Amount is the score
	GameWon                           // Amount is the bonus score
	GameLost                          // the house fell

	// The rest never happen in Rules1.

	SealBroken   // Seal; Index is the offer's; GoldEarned or LifeRebuilt may follow
	CharmTaken   // Charm, which is NoCharm if gold was taken instead; Index is the cursor's
	DareChanged  // Player; Amount is the dare that they now ask for
	DareWon      // Amount is the score that the dare added
	DareLost     // a bug got through, and the dare is 1 again
	AlarmRaised  // a bug is near the house, and double speed is off
	TableSlammed // Player; Amount is the gold paid, which is 0 for a game's first
	FlightBegan  // Snapshot.Fleeing is now set
	BugFled      // At, Bug, ID: it has left the table
	PlayerJoined // Player
	TurnPassed   // Player now chooses, since their partner is away
)

// Event is something that happened in a tick, for pictures and sounds to start
// from. Fields that its kind does not name are zero.
type Event struct {
	Kind     EventKind
	Phase    Phase
	Card     poker.Card
	Hand     poker.Category
	Bug      BugKind
	Player   Player
	Seal     Seal
	Charm    Charm
	Shot     bool
	ID       ID
	From, At Point
	Unit     Unit
	Index    int
	Amount   int
}
