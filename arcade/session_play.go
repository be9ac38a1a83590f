package arcade

import (
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/cue"
)

// A player is still hammering the buttons when the game ends. These pauses keep that
// from skipping the ending or spending the next credit.
const (
	gameOverPause = 3 * Hz
	stagePause    = Hz * 3 / 4
	hammerPause   = Hz / 2 // without a button, before either of the others can end
	// longPressTicks is for what cannot be undone, and so must not follow from a tap.
	longPressTicks = Hz
)

var hammeredButtons = input.Of(input.A, input.B, input.Start)

const (
	// playTimeStep is the most play time that a power cut can lose. Each step is a save.
	playTimeStep = 15 * Hz
	// rematchTicks is how long the top ten offers a rematch: time to find a coin.
	rematchTicks = 12 * Hz
)

// canPayFor reports whether so many players can begin, join or continue the game that is showing.
func (s *session) canPayFor(players int) bool {
	return s.books.CanPayFor(s.game.key, players) && (s.view.Stage.inPlay() || s.game.playable())
}

// nextSeed walks by a large odd step, so that no seed repeats.
func (s *session) nextSeed() uint64 {
	s.seed = (s.seed + 0x9e3779b97f4a7c15) % (1 << 53) // any reader of JSON can hold that
	return s.seed
}

func (s *session) startGame() {
	seed := s.nextSeed()
	if s.deal != nil {
		seed = *s.deal
	}
	g := s.game
	g.lastSeed, s.rematch, g.hasPlayed = seed, g.hasPlayed && seed == g.lastSeed, true
	s.beginPlay()
}

// startRematch plays the last game's seed again, for the price of a game.
func (s *session) startRematch() {
	if !s.canPayFor(1) {
		s.cue(cue.Refuse)
		s.view.Length = s.view.Age + rematchTicks
		return
	}
	s.rematch = true
	s.beginPlay()
}

func (s *session) beginPlay() {
	s.playTicks, s.idleTicks, s.startTicks, s.showLatest, s.joinDue, s.signing = 0, 0, 0, false, 0, nil
	s.chooseTopTen()
	s.playForTopTen(1)
	s.enter(StagePlay)
	s.game.startGame(s.game.lastSeed, s.starter, s.books.Settings(), s.books.Record().Saved[s.game.key])
	s.paid = s.game.inGame
	s.books.StartGame(s.game.key)
	s.onStart(s.game.lastSeed)
	s.cue(cue.Start)
}

func (s *session) stepGame(in obeyed) {
	ticks := 1 / max(s.game.speed(), 1.0/64)
	s.watchForPlayers(in.Anyone(), ticks)
	switch {
	case s.isAbandoned(in.State):
		s.endAbandonedGame(in.State)
	case s.game.over() && s.offersContinue(): // a tick late, so that the last step is seen and heard
		s.bookPlayTime()
		s.enter(StageContinue)
		s.ignoreInputTicks = stagePause
	case s.game.over():
		s.endGame()
	default:
		s.playTicks += ticks
		if s.playTicks >= playTimeStep {
			s.bookPlayTime()
		}
		s.game.step(s.forGame(in))
		s.view.Updated = true
	}
}

func (s *session) offersContinue() bool {
	if s.title.Continue == nil {
		return false
	}
	result := s.game.finish()
	return !result.Won && !result.Final
}

// stepContinue takes Start even from a player who is still hammering, once there has been time to see the offer.
func (s *session) stepContinue(in input.Player, start bool) {
	s.watchForPlayers(in, 1)
	switch v := &s.view; {
	case start && v.Age > hammerPause && s.canPayFor(1):
		s.books.Continue()
		s.game.resume()
		s.idleTicks, s.ignoreInputTicks = 0, 0
		s.cue(cue.Start)
		s.enter(StagePlay)
	case s.stageOver(), in.Pressed.Has(input.B):
		s.endGame()
	case start && v.Age > hammerPause:
		s.cue(cue.Refuse)
	case (v.Length-v.Age)%Hz == 0:
		s.cue(cue.Move)
	}
}

func (s *session) bookPlayTime() {
	whole := int64(s.playTicks)
	s.books.AddPlayTime(whole)
	s.playTicks -= float64(whole)
}

// closeGame books a game that keeps its credits, and what it has saved. It returns its replay, or nil.
func (s *session) closeGame(result Result) []byte {
	s.bookPlayTime()
	s.books.EndGame(result.Won)
	if result.Saved != nil {
		s.books.SetSaved(s.game.key, string(result.Saved))
	}
	return s.queueReplay()
}

func (s *session) endGame() {
	result := s.game.finish()
	if file := s.closeGame(result); file != nil {
		s.onReplay(file)
	}
	if s.unclaimed = !result.Won; !s.title.Unscored {
		s.rank(result)
	}
	s.enter(StageGameOver)
	s.view.Rematch = s.offersRematch() && !s.needsInitials() // initials come first
	s.ignoreInputTicks = gameOverPause
}

// interruptGame clears the way for the operator, at no cost to the player.
func (s *session) interruptGame() {
	switch stage := s.view.Stage; {
	case stage.inPlay() && s.game.over():
		s.endGame()
	case stage == StagePlay:
		s.cancelGame()
		s.queueReplay()
	}
}

func (s *session) cancelGame() {
	s.bookPlayTime()
	s.books.CancelGame()
}

func (s *session) queueReplay() []byte {
	file := s.game.replay()
	if file != nil {
		s.books.AddReplay(file)
	}
	return file
}

func (s *session) stepGameOver(pressed input.Buttons) {
	switch {
	case s.view.Rematch && pressed.Has(input.B):
		s.startRematch()
	case pressed&startButtons == 0 && !s.stageOver():
	case !s.needsInitials():
		s.leaveGame()
	default:
		s.startEntry()
	}
}

func (s *session) leaveGame() {
	s.signing, s.game.failures = nil, 0
	if !s.title.Unscored {
		s.enter(StageTopTen)
	} else {
		s.showTitle()
	}
	if s.offersRematch() {
		s.view.Rematch, s.view.Length = true, rematchTicks
	}
	s.ignoreInputTicks = stagePause
}

func (s *session) offersRematch() bool {
	return s.game.playable() && !s.title.Unscored && s.title.Rematch != nil && s.title.Rematch(s.books.Settings().Game(s.game.key).Own)
}
