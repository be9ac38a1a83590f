package arcade

import (
	"github.com/kiosk/kiosk/audio"
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
)

// Play is one game, from its first tick to its last.
//
// A panic ends the program, which systemd starts again. The books are saved
// first, and the players' credits are returned.
//
// A Play may have two more methods. Speed() float64 makes its ticks run faster or
// slower, from 1/64 to 64 times [Hz]. AppendStatus(line []byte) []byte adds a few
// words, such as "level 3", to what systemctl status shows; it is called every frame.
type Play interface {
	// Update advances the game by one tick. It gets the controls that the Title asks
	// for. The press that began the game, or joined it, is held in that tick but not pressed.
	Update(in input.State)
	// Draw paints the whole canvas and sets its palette, possibly before the first
	// Update and after the last. alpha, from 0 to 1, is how far to draw moving things
	// from the previous tick towards the newest.
	Draw(c *display.Canvas, alpha float64)
	// Over reports whether the game has ended. After that, Update is not called.
	Over() bool
	// Result sums the game up, when it is over or has been cut short. It must change nothing.
	Result() Result
}

// Setup is what a game starts from.
type Setup struct {
	Seed  uint64 // differs for each game, and is below 2^53
	Rules int    // [Title.Rules], or in a replay the version that it was recorded with
	// Players is the seats that both the game and the cabinet have, and TwoPlayers says that there are at least two.
	Players    int
	TwoPlayers bool
	// Seat is that of the player who began the game. It is 0 unless the Title has a JoinSeat.
	Seat     input.Seat
	Settings Settings
	Speaker  *Speaker // heard only while this game is on the screen
}

// withPlayers returns s with Players and TwoPlayers in agreement, whichever was set.
func (s Setup) withPlayers() Setup {
	if s.Players = max(s.Players, 1); s.TwoPlayers {
		s.Players = max(s.Players, 2)
	}
	s.TwoPlayers = s.Players > 1
	return s
}

// Result sums up a game.
type Result struct {
	Score int // a game needs 1 or more to enter the top ten
	Won   bool
	// Figures are kept with the score, such as the level reached. There may be 16,
	// with names of up to 32 bytes. More is a panic, since every save must hold them.
	Figures map[string]int
	// Digest, if the game has one, is a fingerprint of its state. A replay must match it.
	Digest uint64
}

// A Speaker plays a game's sound, at the volume that the operator has set. A nil
// Speaker is silent, so a test can leave it out.
type Speaker struct {
	mixer *audio.Mixer
	on    bool
	music audio.Sound
}

// Play starts an effect.
func (s *Speaker) Play(effect audio.Sound) {
	if s != nil && s.on {
		s.mixer.Play(effect)
	}
}

// SetMusic fades to a tune, or with the zero Sound to silence. Asking for the
// tune that is playing changes nothing. A game's tune lasts until its game over
// screen ends.
func (s *Speaker) SetMusic(tune audio.Sound) {
	if s != nil {
		s.music = tune
	}
}
