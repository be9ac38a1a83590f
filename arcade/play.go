package arcade

import (
	"fmt"
	"maps"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/kiosk/kiosk/audio"
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
)

// Play is one game, from its first tick to its last.
//
// After a panic the players' credits are returned. A cabinet of several games goes back
// to its chooser. With one game the program ends, and systemd starts it again.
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
	// Saved is the game's own data, as the last [Result] left it. A demonstration has none, and
	// a replay has what its game began with. It may be from any version of the game.
	Saved   []byte
	Speaker *Speaker // heard only while this game is on the screen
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
	Score int // a game needs 1 or more, or a Time, to enter the top ten
	// Time, unless it is 0, ranks the game and is shown in place of its Score. The lowest
	// comes first, and any comes before a game that has none.
	Time Time
	Won  bool
	// Final says that a lost game cannot be continued.
	Final bool
	// TopTen chooses the top ten, such as by the course played. It has up to 32 bytes, and a game
	// up to 256 of them. After a name from [Title.TopTen] it makes one such as "easy: forest".
	TopTen string
	// Saved, unless it is nil, is kept for the next game's [Setup]. It has up to 4 KiB, and more is
	// a panic. A game whose credits are returned saves nothing.
	Saved []byte
	// Figures are kept with the score, such as the level reached. There may be 16,
	// with names of up to 32 bytes. More is a panic, since every save must hold them.
	Figures map[string]int
	// Digest, if the game has one, is a fingerprint of its state. A replay must match it.
	Digest uint64
}

// The limits of a [Result].
const maxFigures, maxName, maxTopTens = 16, 32, 256

// check panics past those limits, which keep every save small enough.
func (r Result) check() {
	for name := range r.Figures {
		if len(r.Figures) > maxFigures || len(name) > maxName {
			panic(fmt.Sprintf("arcade: Result.Figures may have %d names of up to %d bytes, but has %d, with %.40q", maxFigures, maxName, len(r.Figures), name))
		}
	}
	if len(r.TopTen) > maxName || !utf8.ValidString(r.TopTen) || strings.ContainsFunc(r.TopTen, unicode.IsControl) {
		panic(fmt.Sprintf("arcade: Result.TopTen may have %d bytes of text on one line, but is %.40q", maxName, r.TopTen))
	}
	if len(r.Saved) > books.MaxSaved {
		panic(fmt.Sprintf("arcade: Result.Saved may have %d bytes, but has %d", books.MaxSaved, len(r.Saved)))
	}
}

// line returns the result as a top ten has it.
func (r Result) line() Score {
	s := Score{Points: r.Score, Won: r.Won, Figures: maps.Clone(r.Figures)}
	if r.Time > 0 {
		s.Points, s.Time = max(r.Score, 0), r.Time
	}
	return s
}

// Time is a number of ticks. Its methods String() string and Append([]byte) []byte write it as 1:07.25.
type Time = books.Time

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
