package arcade

import (
	"math"

	"github.com/kiosk/kiosk/input"
)

// watchForPlayers counts the real time since the controls were last held. Start does
// not count: it is what the next player presses.
func (s *session) watchForPlayers(held input.Buttons, ticks float64) {
	s.idleTicks += ticks
	if held&^input.Of(input.Start) != 0 {
		s.idleTicks = 0
	}
}

// seemsAbandoned reports whether half of the time is gone, from when the screen asks if anyone is there.
func (s *session) seemsAbandoned() bool {
	return s.title.walkAway() > 0 && s.idleTicks >= float64(s.title.walkAway())/2
}

func (s *session) leavesIn() int {
	if s.view.Stage != StagePlay || !s.seemsAbandoned() {
		return 0
	}
	return max(int(math.Ceil(float64(s.title.walkAway())-s.idleTicks)), 1)
}

// isAbandoned reports whether a game that seems left alone should end now. One that its
// players have stood back and watched to a win keeps its rank.
func (s *session) isAbandoned(in input.State) bool {
	switch {
	case !s.seemsAbandoned():
		return false
	case s.game.over():
		return !s.game.score().Won
	}
	return s.idleTicks >= float64(s.title.walkAway()) || s.startsAnother(in)
}

// startsAnother reports a Start that can pay for a new game. That of a second player who could join is for this one.
func (s *session) startsAnother(in input.State) bool {
	players := 1
	switch {
	case in.Pressed.Has(input.Start):
	case !in.P2.Pressed.Has(input.Start) || s.seatIsFree():
		return false
	case s.title.Join != nil:
		players = 2
	}
	return s.books.CanPayFor(players)
}

// endAbandonedGame books the game with no score, and begins another for whoever pressed Start.
func (s *session) endAbandonedGame(in input.State) {
	s.bookPlayTime()
	s.books.EndGame(false)
	s.queueReplay()
	s.showTitle()
	s.stepAttract(s.counted(in))
}

// watchEnding goes on counting after a game, which may be lost before it seems left.
func (s *session) watchEnding(in input.State) {
	s.idleTicks++
	if in.Anyone().Held&^input.Of(input.Coin) != 0 {
		s.unclaimed = false
	}
}

// wasAbandoned reports whether a lost game has had no touch since well before its end.
func (s *session) wasAbandoned() bool {
	return s.unclaimed && s.title.walkAway() > 0 && s.idleTicks >= float64(s.title.walkAway())
}
