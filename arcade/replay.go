package arcade

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/replay"
)

// Replay is one recorded game, finished or not.
type Replay struct {
	Program   string // of its game, for a Title with Games. Empty means the first
	Setup     Setup  // without its Speaker
	Inputs    Inputs
	Continues int // each came as soon as the game was over
	Ticks     int // that were played before the game ended
	Result    Result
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
	Saved      []byte         `json:"saved,omitempty"`
	Continues  int            `json:"continues,omitempty"`
	Ticks      int            `json:"ticks"`
	Score      int            `json:"score"`
	Time       Time           `json:"time_ticks,omitempty"`
	Won        bool           `json:"won"`
	TopTen     string         `json:"top_ten,omitempty"`
	Figures    map[string]int `json:"figures,omitempty"`
	Digest     uint64         `json:"digest,string,omitempty"`
}

func (t *Title) headerOf(r Replay) replayHeader {
	s := r.Setup.withPlayers()
	h := replayHeader{
		t.program(), s.Rules, s.Seed, s.TwoPlayers, s.Players, s.Seat, s.Settings, s.Saved, r.Continues,
		r.Ticks, r.Result.Score, r.Result.Time, r.Result.Won, r.Result.TopTen, r.Result.Figures, r.Result.Digest,
	}
	if h.Players <= 2 {
		h.Players = 0
	}
	return h
}

// gameOf returns the game that a replay names, or else the first.
func (t *Title) gameOf(r Replay) *Title {
	games := t.games()
	return games[max(slices.IndexFunc(games, func(g *Title) bool { return g.program() == r.Program }), 0)]
}

// WriteReplay writes a replay file, which the replay command can show.
func (t Title) WriteReplay(w io.Writer, r Replay) error {
	t = *t.gameOf(r)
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
	t, r.Setup, r.Inputs = *t.gameOf(r), r.Setup.withPlayers(), file.Inputs
	return r, cmp.Or(t.checkRules(r.Setup.Rules), t.checkSetup(r), t.checkSettings(r.Setup.Settings))
}

func (t *Title) checkRules(version int) error {
	switch {
	case version > t.Rules:
		return fmt.Errorf("%w: it has rules version %d, and this release plays up to %d: upgrade", replay.ErrNewer, version, t.Rules)
	case version < min(t.Rules, 0):
		return fmt.Errorf("%w: no release writes rules version %d; use another copy", replay.ErrDamaged, version)
	}
	return nil
}

// checkSetup keeps a file from giving the game what no cabinet could.
func (t *Title) checkSetup(r Replay) error {
	switch s := r.Setup.withPlayers(); {
	case s.Players > max(t.Players, 2) || s.Seat < 0 || int(s.Seat) >= s.Players || s.Seat > 0 && t.JoinSeat == nil:
		return fmt.Errorf("the replay was made by another release: it has %d players, and begins with player %d", s.Players, s.Seat+1)
	case r.Continues > 0 && t.Continue == nil:
		return errors.New("the replay was made by another release: it has a continue")
	case len(s.Saved) > books.MaxSaved:
		return fmt.Errorf("%w: it has too much saved data; use another copy", replay.ErrDamaged)
	}
	return nil
}

func (t *Title) readHeader(file replay.File) (Replay, error) {
	if file.Format == replay.Fixed {
		for _, g := range t.games() {
			if g.Formats.ReadHeader != nil {
				r, err := g.Formats.ReadHeader(file.Header)
				r.Program = g.program()
				return r, err
			}
		}
		return Replay{}, fmt.Errorf("the replay is of another game, and not of %s", t.Name)
	}
	var h replayHeader
	if err := json.Unmarshal(file.Header, &h); err != nil {
		return Replay{}, fmt.Errorf("%w: its header cannot be read; use another copy", replay.ErrDamaged)
	}
	if !t.anyGame(func(g *Title) bool { return g.program() == h.Program }) {
		return Replay{}, fmt.Errorf("the replay is of another game: open it with %.40q", h.Program)
	}
	return Replay{
		Setup:   Setup{Seed: h.Seed, Rules: h.Rules, TwoPlayers: h.TwoPlayers, Players: h.Players, Seat: h.Seat, Settings: h.Settings, Saved: h.Saved},
		Program: h.Program, Continues: h.Continues, Ticks: h.Ticks,
		Result: Result{Score: h.Score, Time: h.Time, Won: h.Won, TopTen: h.TopTen, Figures: h.Figures, Digest: h.Digest},
	}, nil
}

// checkSettings keeps a file from giving the game a value that no menu could.
func (t *Title) checkSettings(values Settings) error {
	for _, setting := range t.Settings {
		k := setting.key()
		name := string(k.ID)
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
	t = *t.gameOf(r)
	if err := cmp.Or(t.checkRules(r.Setup.Rules), t.checkSetup(r)); err != nil {
		return err
	}
	s := t.start(r.Setup)
	for inputs := replay.NewCursor(r.Inputs); s.goesOn(r.Continues) && !inputs.Done(); {
		s.step(inputs.Next())
	}
	got, want := describe(s.play.Result(), s.ticks, s.continues), describe(r.Result, r.Ticks, r.Continues)
	if got == want {
		return nil
	}
	return fmt.Errorf("the replay does not match its record: it plays to %s, but the record says %s. "+
		"Either the file was altered, or the game uses a clock, chance that is not from its seed, or something that an earlier game changed, such as a map that it did not Clone", got, want)
}

// describe gives all of a game's end that a replay records.
func describe(r Result, ticks, continues int) string {
	figures := []byte("null")
	if len(r.Figures) > 0 {
		figures, _ = json.Marshal(r.Figures) // a map of numbers cannot fail
	}
	text := fmt.Sprintf("score %d, won %t, figures %s after %d ticks (digest %016x)", r.Score, r.Won, figures, ticks, r.Digest)
	if r.Time != 0 || r.TopTen != "" || continues != 0 {
		text += fmt.Sprintf(", with the time %v, the top ten %q and %d continues", r.Time, r.TopTen, continues)
	}
	return text
}

// summary gives a replay's result in a sentence.
func (t *Title) summary(r Replay) string {
	score, kind := r.Result.line(), "Score"
	if score.Time > 0 {
		kind = "Time"
	}
	text := fmt.Sprintf("%s %s in %v, %s", kind, score.AppendResult(nil), time.Duration(r.Ticks/Hz)*time.Second, t.gameOf(r).note(score))
	return strings.TrimSuffix(text, ", ") + "."
}
