package arcade

import (
	"cmp"
	"image"
	"math"

	"github.com/kiosk/kiosk/input"
)

// watchForPlayers counts the real time since the controls were last worked. Start counts
// once it is let go, since the next player may be holding it.
func (s *session) watchForPlayers(p input.Player, ticks float64) {
	s.idleTicks += ticks
	switch start := input.Of(input.Start); {
	case p.Held&start != 0 && s.seemsAbandoned():
		s.startTicks += ticks
	case s.startTicks > 0 || p.Pressed&start != 0 || s.isWorked(p, input.PlayerButtons&^start):
		s.idleTicks, s.startTicks = 0, 0
	}
}

// isWorked reports whether one of some buttons is held, or an analogue control of the game's is not at rest.
// A worn stick may rest with a little tilt.
func (s *session) isWorked(p input.Player, buttons input.Buttons) bool {
	const slack = input.MaxTilt / 4
	return p.Held&buttons != 0 || s.title.Analog && cmp.Or(p.Spin, p.Tilt.Div(slack)) != image.Point{}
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
		return !s.game.finish().Won
	}
	return s.idleTicks >= float64(s.title.walkAway()) || s.startsAnother(in)
}

// startsAnother reports a player's long Start that can pay for a new game. An outsider's is for this one.
func (s *session) startsAnother(in input.State) bool {
	players := 1
	if s.title.Join != nil && !in.Held.Has(input.Start) {
		players = 2
	}
	return s.startTicks >= longPressTicks && s.canPayFor(players)
}

// endAbandonedGame books the game with no score, and begins another for whoever holds Start.
func (s *session) endAbandonedGame(in input.State) {
	players := in.BySeat()
	for seat, p := range players {
		if players[seat].Pressed = 0; s.startsAnother(in) {
			players[seat].Pressed = p.Held & input.Of(input.Start)
		}
	}
	in.SetPlayers(players[:])
	s.closeGame(Result{Saved: s.game.finish().Saved})
	s.showTitle()
	s.stepAttract(s.obey(in))
}

// watchEnding goes on counting after a game, which may be lost before it seems left.
func (s *session) watchEnding(in input.Player) {
	s.idleTicks++
	if s.isWorked(in, ^input.Of(input.Coin)) {
		s.unclaimed = false
	}
}

// wasAbandoned reports whether a lost game has had no touch since well before its end.
func (s *session) wasAbandoned() bool {
	return s.unclaimed && s.title.walkAway() > 0 && s.idleTicks >= float64(s.title.walkAway())
}
