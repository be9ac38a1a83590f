package arcade

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/replay"
)

// Replay is one recorded game, finished or not.
type Replay struct {
	Setup  Setup           // without its Speaker
	Held   []input.Buttons // in each tick
	HeldP2 []input.Buttons // the same for the second player, or nil if they pressed nothing
	Ticks  int             // that were played before the game ended
	Result Result
}

// input returns what was held in a tick.
func (r *Replay) input(tick int) replay.Held {
	if tick < len(r.HeldP2) {
		return replay.Held{r.Held[tick], r.HeldP2[tick]}
	}
	return replay.Held{r.Held[tick]}
}

func (r *Replay) setInputs(inputs []replay.Input) {
	r.Held, r.HeldP2 = nil, nil
	for _, in := range inputs {
		held := in.Held()
		r.Held, r.HeldP2 = append(r.Held, held[0]), append(r.HeldP2, held[1])
	}
	if !slices.ContainsFunc(r.HeldP2, func(b input.Buttons) bool { return b != 0 }) {
		r.HeldP2 = nil
	}
}

// replayHeader is the header of a file in format 2. Its JSON names never change.
type replayHeader struct {
	Program    string         `json:"program"`
	Rules      int            `json:"rules"`
	Seed       uint64         `json:"seed"`
	TwoPlayers bool           `json:"two_players,omitempty"`
	Settings   Settings       `json:"settings,omitempty"`
	Ticks      int            `json:"ticks"`
	Score      int            `json:"score"`
	Won        bool           `json:"won"`
	Figures    map[string]int `json:"figures,omitempty"`
	Digest     uint64         `json:"digest,string,omitempty"`
}

func (t *Title) headerOf(r Replay) replayHeader {
	return replayHeader{
		t.program(), r.Setup.Rules, r.Setup.Seed, r.Setup.TwoPlayers, r.Setup.Settings,
		r.Ticks, r.Result.Score, r.Result.Won, r.Result.Figures, r.Result.Digest,
	}
}

// WriteReplay writes a replay file, which the replay command can show.
func (t Title) WriteReplay(w io.Writer, r Replay) error {
	if err := t.checkRules(r.Setup.Rules); err != nil {
		return err
	}
	var inputs []replay.Input
	for tick := range r.Held {
		inputs = append(inputs, replay.InputOf(r.input(tick)))
	}
	header, _ := json.Marshal(t.headerOf(r)) // numbers and strings cannot fail
	data, err := replay.Encode(header, inputs)
	if err == nil {
		_, err = w.Write(data)
	}
	return err
}

// ReadReplay reads a replay file of at most 1 MiB. It checks the file, but does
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
	r.setInputs(file.Inputs)
	return r, cmp.Or(t.checkRules(r.Setup.Rules), t.checkSettings(r.Setup.Settings))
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
		Setup: Setup{Seed: h.Seed, Rules: h.Rules, TwoPlayers: h.TwoPlayers, Settings: h.Settings},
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
	if err := t.checkRules(r.Setup.Rules); err != nil {
		return err
	}
	s := t.start(r.Setup)
	for s.ticks < len(r.Held) && !s.play.Over() {
		s.step(r.input(s.ticks))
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
