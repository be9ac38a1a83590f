package sim

import "github.com/kiosk/kiosk/sim/poker"

// Player is one of a game's two players.
type Player uint8

// The players. Each is an index into [Snapshot.Seats].
const (
	PlayerOne Player = iota
	PlayerTwo
)

func (p Player) other() Player { return PlayerTwo - p }

// Seat is what a player does not share.
type Seat struct {
	// Crosshair is where A shoots in Fight; CrosshairWas is that a tick ago.
	Crosshair, CrosshairWas Point
	// Cooldown is the time until the next shot, of CooldownLength in all.
	Cooldown, CooldownLength int
	// Dare and Fast are what this player has asked for. Both players must ask, so
	// that neither can make the game harder for the other.
	Dare int
	Fast bool
	// Away says that they let a choice run out untouched. Until their next press,
	// their partner chooses and decides for both.
	Away bool
}

// player is the hidden state of a seat.
type player struct {
	controls controls
	gun      gun
	hits     int // since the second player joined
}

const (
	unequalHealth = -15 // the percentage added to the bugs' health at no teamwork
	// maxLuck is the percentage added to the units of a player who hits nothing, so that
	// a child's turn costs a parent nothing.
	maxLuck = 350
	// teamworkScore is added to a clean wave's for each percent of the game's mean teamwork.
	// Without it a pair would score most if one of them held fire, for the luck.
	teamworkScore = 25
)

// Seats returns a seat for each player, of whom there are one or two.
func (s *Snapshot) Seats() []Seat { return s.seats[:s.seated] }

func (s *Snapshot) paired() bool { return s.seated > PlayerTwo }

// Join adds a second player from the next step on. It returns false, and changes
// nothing, in [Rules1], if there are two already, or if the game is over.
func (g *Game) Join() bool {
	if !g.now.rules().pairs || g.now.paired() || g.joining || g.Over() {
		return false
	}
	g.joining = true
	return true
}

func (g *Game) seat(p Player) {
	g.players[p].gun.aim = firstAims[p]
	at := g.players[p].gun.crosshair()
	// A newcomer goes along with the dare that is in force.
	g.now.seats[p] = Seat{Crosshair: at, CrosshairWas: at, Dare: g.now.Dare}
	g.now.seated++
}

func (g *Game) admitPartner() {
	if !g.joining {
		return
	}
	g.joining, g.joinedIn = false, g.now.Wave.Number // so the next hand is the newcomer's
	g.players[PlayerOne].hits = 0
	g.timeouts = 0 // someone has just paid, so the game is not abandoned
	g.seat(PlayerTwo)
	g.emit(Event{Kind: PlayerJoined, Player: PlayerTwo})
}

// agree sets the dare and the speed to the least that a present player has asked for.
func (g *Game) agree() {
	s := &g.now
	one, two := s.seats[PlayerOne], s.seats[PlayerTwo]
	switch {
	case !s.paired() || two.Away && !one.Away:
		two = one
	case one.Away && !two.Away:
		one = two
	}
	s.Fast = one.Fast && two.Fast
	if s.Phase != Fight { // the dare that a wave began with holds to its end
		s.Dare = min(one.Dare, two.Dare)
	}
}

// giveTurn gives the even turns to the first player and the odd ones to the second.
func (g *Game) giveTurn(turn int) {
	s := &g.now
	s.Chooser = Player(turn % int(s.seated))
	if g.partnerShouldChoose() {
		s.Chooser = s.Chooser.other()
	}
	s.Luck = g.luck(s.Chooser)
}

func (g *Game) partnerShouldChoose() bool {
	s := &g.now
	return s.paired() && s.seats[s.Chooser].Away && !s.seats[s.Chooser.other()].Away
}

// noticeAbsence is called when a choice has run out.
func (g *Game) noticeAbsence() {
	if s := &g.now; s.paired() && !g.players[s.Chooser].controls.touched {
		s.seats[s.Chooser].Away = true
		g.agree()
	}
}

// passTurn hands the choice of a player who is away to one who is not.
func (g *Game) passTurn() bool {
	s := &g.now
	if !g.partnerShouldChoose() {
		return false
	}
	g.giveTurn(int(s.Chooser.other()))
	g.restartTimer()
	s.PhaseTicks = 0 // the guard again: they may be pressing A from impatience
	// The luck was the other player's.
	s.Unit = s.luckyUnit(poker.Category(s.Unit.Kind), s.Unit.Suit)
	for i := range s.Offers() {
		seal := s.offers[i].Seal
		s.offers[i] = g.offer(s.offers[i].Card)
		s.offers[i].Seal = seal
	}
	g.emit(Event{Kind: TurnPassed, Player: s.Chooser})
	return true
}

// share returns a player's hits as a percentage of their partner's, up to 100.
func (g *Game) share(p Player) int {
	own, partner := g.players[p].hits, g.players[p.other()].hits
	if own >= partner {
		return 100
	}
	return 100 * own / partner
}

func (g *Game) luck(p Player) int {
	until := g.now.rules().luckUntil
	return maxLuck * max(until-g.share(p), 0) / max(until, 1)
}

func (s *Snapshot) luckyUnit(hand poker.Category, suit poker.Suit) Unit {
	u := UnitFor(hand, suit)
	u.Power = raised(u.Power, s.Luck)
	return u
}

// teamwork returns the weaker player's share, or 0 unless two are present and the newcomer has hit.
func (g *Game) teamwork() int {
	if g.players[PlayerTwo].hits == 0 || g.now.anyoneAway() {
		return 0
	}
	return min(g.share(PlayerOne), g.share(PlayerTwo))
}

// pairHealth returns the percentage that having two players adds to the bugs' health. Taking turns
// costs something, so it is below 0 until the weaker player hits nearly as often as the stronger.
func (g *Game) pairHealth() int {
	switch s, r := &g.now, g.now.rules(); {
	case !s.paired():
		return 0
	case s.anyoneAway():
		return r.awayHealth
	default:
		return unequalHealth + (r.equalHealth-unequalHealth)*g.teamwork()/100
	}
}

func (s *Snapshot) anyoneAway() bool { return s.seats[PlayerOne].Away || s.seats[PlayerTwo].Away }
