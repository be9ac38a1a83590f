package arcade

import (
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/cue"
)

// A player is still hammering the buttons when the game ends. These pauses keep that
// from skipping the ending or spending the next credit.
const (
	gameOverPause = 3 * Hz
	stagePause    = Hz * 3 / 4
	hammerPause   = Hz / 2 // without a button, before either of the others can end
)

var hammeredButtons = input.Of(input.A, input.B, input.Start)

const (
	// playTimeStep is the most play time that a power cut can lose. Each step is a save.
	playTimeStep = 15 * Hz
	// rematchTicks is how long the top ten offers a rematch: time to find a coin.
	rematchTicks = 12 * Hz
)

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
	s.gameSeed, s.rematch, s.hasPlayed = seed, s.hasPlayed && seed == s.gameSeed, true
	s.beginPlay()
}

// startRematch plays the last game's seed again, for one credit.
func (s *session) startRematch() {
	if !s.books.CanPayFor(1) {
		s.cue(cue.Refuse)
		s.view.Length = s.view.Age + rematchTicks
		return
	}
	s.rematch = true
	s.beginPlay()
}

func (s *session) beginPlay() {
	s.playTicks, s.idleTicks, s.showLatest, s.joinDue, s.signing = 0, 0, false, 0, nil
	s.chooseTopTen()
	s.game.startGame(s.gameSeed, s.starter, s.books.Settings())
	s.paid = s.game.inGame
	s.books.StartGame()
	s.onStart(s.gameSeed)
	s.cue(cue.Start)
	s.enter(StagePlay)
}

func (s *session) stepGame(in obeyed) {
	ticks := 1 / max(s.game.speed(), 1.0/64)
	s.watchForPlayers(in.Anyone(), ticks)
	switch {
	case s.isAbandoned(in.State):
		s.endAbandonedGame(in.State)
	case s.game.over(): // a tick late, so that the last step is seen and heard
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

func (s *session) bookPlayTime() {
	whole := int64(s.playTicks)
	s.books.AddPlayTime(whole)
	s.playTicks -= float64(whole)
}

// endGame books the score before its initials are asked for.
func (s *session) endGame() {
	score := s.game.score()
	s.bookPlayTime()
	s.books.EndGame(score.Won)
	s.unclaimed = !score.Won
	if !s.title.Unscored {
		score.Rematch = s.rematch
		s.awaitInitials()
		for i := range s.signing[1:] {
			score.Partners[i] = books.Anonymous
		}
		s.books.AddScore(s.view.TopTenName, score)
		s.showLatest = true
	}
	s.queueReplay()
	s.enter(StageGameOver)
	s.view.Rematch = s.offersRematch() && !s.needsInitials() // initials come first
	s.ignoreInputTicks = gameOverPause
}

// interruptGame clears the way for the operator, at no cost to the player.
func (s *session) interruptGame() {
	switch stage := s.view.Stage; {
	case stage == StagePlay && s.game.over():
		s.endGame()
	case stage == StagePlay:
		s.bookPlayTime()
		s.books.CancelGame()
		s.queueReplay()
	}
}

func (s *session) queueReplay() {
	if file := s.game.replay(); file != nil {
		s.books.AddReplay(file)
		s.onReplay(file)
	}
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
	s.signing = nil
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
	return !s.title.Unscored && s.title.Rematch != nil && s.title.Rematch(s.books.Settings().Game)
}
