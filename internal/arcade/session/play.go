package session

import (
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/cue"
)

// A player is still hammering A when the game ends. These pauses keep that from
// skipping the ending, entering initials or spending the next credit.
const (
	gameOverPause = 3 * books.Hz
	stagePause    = books.Hz * 3 / 4
	hammerPause   = books.Hz / 2 // without A, before either of the others can end
)

const (
	// playTimeStep is the most play time that a power cut can lose. Each step is a save.
	playTimeStep = 15 * books.Hz
	// exhibitIdleTicks ends a game with no score that has been left alone.
	exhibitIdleTicks = 60 * books.Hz
)

// nextSeed walks by a large odd step, so that no seed repeats.
func (s *Session) nextSeed() uint64 {
	s.seed = (s.seed + 0x9e3779b97f4a7c15) % (1 << 53) // any reader of JSON can hold that
	return s.seed
}

func (s *Session) startGame() {
	s.chooseTopTen()
	s.game.Start(s.nextSeed(), s.books.Settings())
	s.books.StartGame()
	s.playTicks, s.idleTicks, s.showLatest, s.joined = 0, 0, false, false
	s.cue(cue.Start)
	s.enter(Play)
}

func (s *Session) stepGame(in input.State) {
	held := in.Held &^ input.Of(input.Coin, input.Service)
	s.idleTicks++
	if held|in.P2.Held != 0 {
		s.idleTicks = 0
	}
	switch {
	case s.game.Over(): // a tick late, so that the last step is seen and heard
		s.endGame()
	case s.idleTicks >= exhibitIdleTicks && !s.scored():
		s.endGame()
		s.showTitle()
		s.ignoreInputTicks = 0
	default:
		s.playTicks += 1 / max(s.game.Speed(), 1.0/64)
		if s.playTicks >= playTimeStep {
			s.bookPlayTime()
		}
		s.game.Step(held, s.secondPlayer(in.P2))
		s.state.Stepped = true
	}
}

func (s *Session) bookPlayTime() {
	whole := int64(s.playTicks)
	s.books.AddPlayTime(whole)
	s.playTicks -= float64(whole)
}

// endGame books the score before its initials are asked for.
func (s *Session) endGame() {
	score := s.game.Score()
	s.books.EndGame(score.Won)
	if s.scored() {
		s.books.AddScore(s.state.TopTenName, score)
		s.showLatest = true
	}
	s.fileGame()
	s.enter(GameOver)
	s.ignoreInputTicks = gameOverPause
}

// interruptGame clears the way for the operator, at no cost to the player.
func (s *Session) interruptGame() {
	switch stage := s.state.Stage; {
	case stage == Initials:
		s.abandonEntry()
	case stage == Play && s.game.Over():
		s.endGame()
	case stage == Play:
		s.books.CancelGame()
		s.fileGame()
	}
}

func (s *Session) fileGame() {
	s.bookPlayTime()
	if replay := s.game.Replay(); replay != nil {
		s.books.AddReplay(replay)
	}
}

func (s *Session) stepGameOver(pressed input.Buttons) {
	switch {
	case pressed&startButtons == 0 && !s.stageOver():
	case s.state.Latest == books.Unranked:
		s.leaveGame()
	default:
		s.startEntry()
	}
}

func (s *Session) leaveGame() {
	if s.scored() {
		s.enter(TopTen)
	} else {
		s.showTitle()
	}
	s.ignoreInputTicks = stagePause
}
