package arcade

import (
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/cue"
)

// obeyed is the controls that a stage acts on.
type obeyed struct {
	input.State
	joining  seatSet      // outsiders who have pressed Start
	browsing input.Player // any seat's, whether or not the game that is showing has it
}

// seats returns those that count. The menu, and a game for one, take any set of controls.
func (s *session) seats() seatSet {
	seats := s.books.Settings().Players
	if s.title.Players > 1 && s.view.Stage != StageOperator {
		seats = min(seats, s.title.Players)
	}
	return firstSeats(seats)
}

// outsiders returns the seats that must pay before they count.
func (s *session) outsiders() seatSet {
	switch stage := s.view.Stage; {
	case stage == StageOperator:
		return 0
	case !stage.Attract():
		return s.seats() &^ s.paid
	case s.title.Join != nil:
		return s.seats() &^ seatSetOf(0)
	}
	return 0
}

// obey leaves an outsider only Start, so that they can neither spend a credit for
// another player nor spoil that player's initials.
func (s *session) obey(in input.State) obeyed {
	outsiders := s.outsiders()
	players, insiders := in.BySeat(), s.seats()&^outsiders
	o := obeyed{State: in, joining: pressing(in, input.Of(input.Start)) & outsiders, browsing: in.Anyone()}
	for seat, p := range players {
		if !insiders.has(input.Seat(seat)) { // Coin and Service come with player one's
			players[seat] = input.Player{Held: p.Held &^ input.PlayerButtons, Pressed: p.Pressed &^ input.PlayerButtons}
		} else if seat > 0 && s.title.JoinSeat != nil && s.view.Stage.Attract() { // or a newcomer who tries the key A would be player two
			players[seat].Pressed &^= input.Of(input.A)
		}
	}
	o.SetPlayers(players[:])
	return o
}

// startWithPlayerOne is an outsider's Start in attract mode, which pays for both.
func (s *session) startWithPlayerOne(joining seatSet) {
	if !s.canPayFor(2) {
		s.refuseStart()
		s.view.ShortForTwo, s.view.Age = s.game.playable(), 0 // time to read why
		return
	}
	s.startGame()
	s.joinDue = joining
}

// forGame returns what the game gets of the controls, and lets players join. Their
// first tick has Start held, which is how a replay knows of it.
func (s *session) forGame(in obeyed) (given input.State) {
	players := in.BySeat()
	if s.title.Players <= 1 {
		players = [input.Seats]input.Player{in.Anyone()}
	}
	players[0].Held &= input.PlayerButtons
	for seat := range ((s.joinDue | in.joining) &^ s.paid).all() {
		if s.join(seat) {
			players[seat] = input.Player{Held: input.Of(input.Start)}
		}
	}
	s.joinDue = 0
	given.SetPlayers(players[:])
	return given
}

func (s *session) join(seat input.Seat) bool {
	if !s.canPayFor(1) || !s.game.join(seat) {
		s.cue(cue.Refuse)
		return false
	}
	s.books.AddPlayer()
	s.paid, s.idleTicks = s.paid|seatSetOf(seat), 0
	s.playForTopTen(s.paid.count())
	s.cue(cue.Start)
	return true
}

// signers returns the seats that enter initials. If that is one, any who played can do it.
func (s *session) signers() seatSet {
	t := s.title
	pairShares := t.Join != nil && t.Players == 2 && s.view.TopTenName == s.game.topTens[0]
	if !t.paysToJoin() || pairShares {
		return seatSetOf(0)
	}
	return s.paid
}
