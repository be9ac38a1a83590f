package arcade

import (
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/cue"
)

// seatIsFree reports whether a second player has controls, and has not paid.
func (s *session) seatIsFree() bool {
	stage := s.view.Stage
	return s.title.Join != nil && s.books.Settings().Players == 2 && (!s.joined || stage.Attract()) && stage != StageOperator
}

// counted returns the buttons that the stage obeys. A second player who has not
// paid has only Start, so that they can neither spend a credit for player one nor
// spoil that player's initials.
func (s *session) counted(in input.State) input.State {
	players := in.Players()
	clear(players[s.books.Settings().Players:])
	in.SetPlayers(players)
	switch stage := s.view.Stage; {
	case s.seatIsFree():
		players[1].Held &= input.Of(input.Start)
		players[1].Pressed &= input.Of(input.Start)
	case stage == StagePlay && s.title.Players > 1, stage == StageInitials && s.hasPairsTopTen():
	default: // the cabinet's own screens, and a game for one, take any set of controls
		players = [input.Seats]input.Player{in.Anyone()}
	}
	in.SetPlayers(players)
	return in
}

// startForTwo is player two's Start in attract mode, which takes a credit for each player.
func (s *session) startForTwo() {
	if !s.books.CanPayFor(2) {
		s.refuseStart()
		s.view.ShortForTwo, s.view.Age = true, 0 // time to read why
		return
	}
	s.startGame()
	s.joinDue = true
}

// secondPlayer returns what the game gets of player two's buttons, and lets them
// join. Their first tick has Start held, which is how a replay knows of it.
func (s *session) secondPlayer(p2 input.Player) input.Buttons {
	if !s.seatIsFree() {
		return p2.Held
	}
	wanted := s.joinDue || p2.Pressed.Has(input.Start)
	s.joinDue = false
	switch {
	case !wanted:
		return 0
	case !s.books.CanPayFor(1) || !s.game.join():
		s.cue(cue.Refuse)
		return 0
	}
	s.books.AddPlayer()
	s.joined, s.idleTicks = true, 0
	s.view.TopTenName = s.pairsTopTen // as it was named when the game began
	s.cue(cue.Start)
	return input.Of(input.Start)
}
