package arcade

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"strings"
	"time"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/replay"
)

// Replay is one recorded game, finished or not.
type Replay struct {
	Setup  Setup // without its Speaker
	Inputs Inputs
	Ticks  int // that were played before the game ended
	Result Result
}

// Inputs is what each player holds, tilts and spins in each tick. The zero value has no ticks. It has:
//
//	Add(input.State)               // one more tick
//	Len() int                      // the number of ticks
//	All() iter.Seq[input.State]    // each tick, with no Pressed
type Inputs = replay.Inputs

// replayHeader is the header of a file from format 2 on. Its JSON names never change.
type replayHeader struct {
	Program    string         `json:"program"`
	Rules      int            `json:"rules"`
	Seed       uint64         `json:"seed"`
	TwoPlayers bool           `json:"two_players,omitempty"`
	Players    int            `json:"players,omitempty"` // if there are more than two
	Seat       input.Seat     `json:"seat,omitempty"`
	Settings   Settings       `json:"settings,omitempty"`
	Ticks      int            `json:"ticks"`
	Score      int            `json:"score"`
	Won        bool           `json:"won"`
	Figures    map[string]int `json:"figures,omitempty"`
	Digest     uint64         `json:"digest,string,omitempty"`
}

func (t *Title) headerOf(r Replay) replayHeader {
	s := r.Setup.withPlayers()
	h := replayHeader{
		t.program(), s.Rules, s.Seed, s.TwoPlayers, s.Players, s.Seat, s.Settings,
		r.Ticks, r.Result.Score, r.Result.Won, r.Result.Figures, r.Result.Digest,
	}
	if h.Players <= 2 {
		h.Players = 0
	}
	return h
}

// WriteReplay writes a replay file, which the replay command can show.
func (t Title) WriteReplay(w io.Writer, r Replay) error {
	if err := t.checkRules(r.Setup.Rules); err != nil {
		return err
	}
	header, _ := json.Marshal(t.headerOf(r)) // numbers and strings cannot fail
	data, err := replay.Encode(header, r.Inputs)
	if err == nil {
		_, err = w.Write(data)
	}
	return err
}

// ReadReplay reads a replay file of at most 10 MiB. It checks the file, but does
// not play it: [Title.Verify] does that.
func (t Title) ReadReplay(src io.Reader) (Replay, error) {
	file, err := replay.Read(src)
	if err != nil {
		return Replay{}, err
	}
	r, err := t.readHeader(file)
	if err != nil {
		return Replay{}, err
	}
	r.Setup, r.Inputs = r.Setup.withPlayers(), file.Inputs
	return r, cmp.Or(t.checkRules(r.Setup.Rules), t.checkSeats(r.Setup), t.checkSettings(r.Setup.Settings))
}

func (t *Title) checkRules(version int) error {
	switch {
	case version > t.Rules:
		return fmt.Errorf("%w: it has rules version %d, and this release plays up to %d: upgrade %s", replay.ErrNewer, version, t.Rules, t.program())
	case version < min(t.Rules, 0):
		return fmt.Errorf("%w: no release writes rules version %d; use another copy", replay.ErrDamaged, version)
	}
	return nil
}

// checkSeats keeps a file from giving the game a seat that no cabinet could.
func (t *Title) checkSeats(s Setup) error {
	if s.Players > max(t.Players, 2) || s.Seat < 0 || int(s.Seat) >= s.Players || s.Seat > 0 && t.JoinSeat == nil {
		return fmt.Errorf("the replay was made by another release: it has %d players, and begins with player %d", s.Players, s.Seat+1)
	}
	return nil
}

func (t *Title) readHeader(file replay.File) (Replay, error) {
	if file.Format == replay.Fixed {
		if t.Formats.ReadHeader == nil {
			return Replay{}, fmt.Errorf("the replay is of another game, and not of %s", t.Name)
		}
		return t.Formats.ReadHeader(file.Header)
	}
	var h replayHeader
	if err := json.Unmarshal(file.Header, &h); err != nil {
		return Replay{}, fmt.Errorf("%w: its header cannot be read; use another copy", replay.ErrDamaged)
	}
	if h.Program != t.program() {
		return Replay{}, fmt.Errorf("the replay is of another game: open it with %.40q", h.Program)
	}
	return Replay{
		Setup: Setup{Seed: h.Seed, Rules: h.Rules, TwoPlayers: h.TwoPlayers, Players: h.Players, Seat: h.Seat, Settings: h.Settings},
		Ticks: h.Ticks, Result: Result{h.Score, h.Won, h.Figures, h.Digest},
	}, nil
}

// checkSettings keeps a file from giving the game a value that no menu could.
func (t *Title) checkSettings(values Settings) error {
	for _, setting := range t.Settings {
		k := setting.key()
		_, name := k.ID.Split()
		if text, set := values[name]; set {
			value, err := k.Parse(text)
			if err != nil {
				return fmt.Errorf("the replay was made by another release: %w", err)
			}
			values[name] = value
		}
	}
	return nil
}

// Verify plays a replay again, and returns an error unless it comes to the recorded result.
func (t Title) Verify(r Replay) error {
	if err := cmp.Or(t.checkRules(r.Setup.Rules), t.checkSeats(r.Setup.withPlayers())); err != nil {
		return err
	}
	s := t.start(r.Setup)
	for inputs := replay.NewCursor(r.Inputs); !inputs.Done() && !s.play.Over(); {
		s.step(inputs.Next())
	}
	got, want := s.play.Result(), r.Result
	if s.ticks == r.Ticks && got.Score == want.Score && got.Won == want.Won && got.Digest == want.Digest && maps.Equal(got.Figures, want.Figures) {
		return nil
	}
	return fmt.Errorf("the replay does not match its record: it plays to %s, but the record says %s. "+
		"Either the file was altered, or the game uses a clock or chance that is not from its seed", describe(got, s.ticks), describe(want, r.Ticks))
}

func describe(r Result, ticks int) string {
	figures, _ := json.Marshal(r.Figures) // a map of numbers cannot fail
	return fmt.Sprintf("score %d, won %t, figures %s after %d ticks (digest %016x)", r.Score, r.Won, figures, ticks, r.Digest)
}

// summary gives a replay's result in a sentence.
func (t *Title) summary(r Replay) string {
	note := t.note(Score{Points: r.Result.Score, Won: r.Result.Won, Figures: r.Result.Figures})
	return strings.TrimSuffix(fmt.Sprintf("Score %d in %v, %s", r.Result.Score, time.Duration(r.Ticks/Hz)*time.Second, note), ", ") + "."
}
