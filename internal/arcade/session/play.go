package session

import (
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/cue"
)

// A player is still hammering the buttons when the game ends. These pauses keep that
// from skipping the ending or spending the next credit.
const (
	gameOverPause = 3 * books.Hz
	stagePause    = books.Hz * 3 / 4
	hammerPause   = books.Hz / 2 // without a button, before either of the others can end
)

var hammeredButtons = input.Of(input.A, input.B, input.Start)

const (
	// playTimeStep is the most play time that a power cut can lose. Each step is a save.
	playTimeStep = 15 * books.Hz
	// rematchTicks is how long the top ten offers a rematch: time to find a coin.
	rematchTicks = 12 * books.Hz
)

// nextSeed walks by a large odd step, so that no seed repeats.
func (s *Session) nextSeed() uint64 {
	s.seed = (s.seed + 0x9e3779b97f4a7c15) % (1 << 53) // any reader of JSON can hold that
	return s.seed
}

func (s *Session) startGame() {
	seed := s.nextSeed()
	if s.deal != nil {
		seed = *s.deal
	}
	s.gameSeed, s.rematch, s.hasPlayed = seed, s.hasPlayed && seed == s.gameSeed, true
	s.beginPlay()
}

// startRematch plays the last game's seed again, for one credit.
func (s *Session) startRematch() {
	if !s.books.CanPayFor(1) {
		s.cue(cue.Refuse)
		s.state.Length = s.state.Age + rematchTicks
		return
	}
	s.rematch = true
	s.beginPlay()
}

func (s *Session) beginPlay() {
	s.playTicks, s.idleTicks, s.showLatest, s.joined, s.signing = 0, 0, false, false, nil
	s.chooseTopTen()
	s.game.Start(s.gameSeed, s.books.Settings())
	s.books.StartGame()
	s.cue(cue.Start)
	s.enter(Play)
}

func (s *Session) stepGame(in input.State) {
	held, ticks := in.Held&^input.Of(input.Coin, input.Service), 1/max(s.game.Speed(), 1.0/64)
	s.watchForPlayers(held|in.P2.Held, ticks)
	switch {
	case s.isLeft(in):
		s.endLeftGame(in)
	case s.game.Over(): // a tick late, so that the last step is seen and heard
		s.endGame()
	default:
		s.playTicks += ticks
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
	s.bookPlayTime()
	s.books.EndGame(score.Won)
	s.unclaimed = !score.Won
	if s.scored() {
		score.Rematch = s.rematch
		if s.hasPairsTopTen() {
			score.Partner = books.Anonymous
		}
		s.books.AddScore(s.state.TopTenName, score)
		s.showLatest = true
		s.awaitInitials()
	}
	s.fileGame()
	s.enter(GameOver)
	s.state.Rematch = s.offersRematch() && !s.needsInitials() // initials come first
	s.ignoreInputTicks = gameOverPause
}

// interruptGame clears the way for the operator, at no cost to the player.
func (s *Session) interruptGame() {
	switch stage := s.state.Stage; {
	case stage == Play && s.game.Over():
		s.endGame()
	case stage == Play:
		s.bookPlayTime()
		s.books.CancelGame()
		s.fileGame()
	}
}

func (s *Session) fileGame() {
	if replay := s.game.Replay(); replay != nil {
		s.books.AddReplay(replay)
	}
}

func (s *Session) stepGameOver(pressed input.Buttons) {
	switch {
	case s.state.Rematch && pressed.Has(input.B):
		s.startRematch()
	case pressed&startButtons == 0 && !s.stageOver():
	case !s.needsInitials():
		s.leaveGame()
	default:
		s.startEntry()
	}
}

func (s *Session) leaveGame() {
	s.signing = nil
	if s.scored() {
		s.enter(TopTen)
	} else {
		s.showTitle()
	}
	if s.offersRematch() {
		s.state.Rematch, s.state.Length = true, rematchTicks
	}
	s.ignoreInputTicks = stagePause
}

func (s *Session) offersRematch() bool {
	return s.scored() && s.shape.Rematch != nil && s.shape.Rematch(s.books.Settings())
}
