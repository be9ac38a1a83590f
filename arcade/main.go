package arcade

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"os"
	"runtime/debug"
	"strings"

	"github.com/kiosk/kiosk/audio"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/app"
	"github.com/kiosk/kiosk/internal/arcade/bench"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/cli"
	"github.com/kiosk/kiosk/internal/arcade/replay"
	"github.com/kiosk/kiosk/internal/arcade/session"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/engine"
	"github.com/kiosk/kiosk/internal/engine/page"
)

// Main runs the command line, and exits: with 0 for success, 1 for a failure and 2
// for wrong usage. With no arguments it plays. Call it from the main goroutine.
// In a site that kiosk-site has made, it plays in the page.
func Main(t Title) {
	p, err := t.describe()
	if err != nil {
		fmt.Fprintln(os.Stderr, "arcade:", err)
		os.Exit(1)
	}
	os.Exit(p.Main())
}

// packageVersion is set by the linker, for kiosk-deb and the Makefile.
var packageVersion string

// describe checks the title, and puts it in the terms of the packages that know no game.
func (t *Title) describe() (*cli.Program, error) {
	schema, err := t.schema()
	if err != nil {
		return nil, err
	}
	p := &cli.Program{
		Schema: schema, Name: t.Name, Tagline: t.Tagline, Version: packageVersion, GPU: t.GPU,
		LongHold: t.LongHold, Legend: t.legend(),
		Shape: t.shape(), NewGame: t.newGame, PrintScores: t.printScores,
		Bench: func() bench.Game { return t.benchGame(schema.Defaults()) },
	}
	if info, ok := debug.ReadBuildInfo(); ok {
		p.Version = cmp.Or(p.Version, info.Main.Version)
	}
	for _, c := range t.Commands {
		p.Commands = append(p.Commands, cli.Command(c))
	}
	if t.Replays {
		p.ReadReplay = func(src io.Reader) (cli.Replay, error) {
			r, err := t.ReadReplay(src)
			return openReplay{t, r}, err
		}
	}
	return p, nil
}

func (t *Title) shape() session.Shape {
	shape := session.Shape{Demo: t.Demo.Buttons != nil, WalkAway: t.WalkAway}
	if t.Join != nil {
		shape.Seating = session.DropIn
	} else if t.Players == 2 {
		shape.Seating = session.Together
	}
	for _, p := range t.Pages {
		shape.Pages = append(shape.Pages, cmp.Or(p.Ticks, 5*Hz))
	}
	if t.Unscored {
		shape.WalkAway = cmp.Or(t.WalkAway, 60*Hz)
		return shape
	}
	shape.TopTen, shape.Note = t.topTen, t.note
	if t.Rematch != nil {
		shape.Rematch = func(s *settings.Settings) bool { return t.Rematch(s.Game) }
	}
	if t.PastTopTens != nil {
		shape.PastTopTens = func(s *settings.Settings) []string { return t.PastTopTens(s.Game) }
	}
	return shape
}

// legend adds the buttons that the cabinet itself needs.
func (t *Title) legend() map[input.Button]string {
	if t.Legend == nil {
		return page.PlainLabels()
	}
	legend := map[input.Button]string{input.Start: "Start", input.Coin: "Coin"}
	if !t.Unscored { // for the initials
		legend[input.A] = "Button A"
		if t.Legend[input.Down]+t.Legend[input.Left]+t.Legend[input.Right] == "" {
			legend[input.Up] = "Stick"
		}
	}
	maps.Copy(legend, t.Legend)
	return legend
}

func (t *Title) topTen(s *settings.Settings, players int) string {
	if t.TopTen == nil {
		return ""
	}
	return strings.ToValidUTF8(t.TopTen(s.Game, players), "?") // as a save holds it
}

func (t *Title) note(s books.Score) string {
	if t.Note == nil {
		return ""
	}
	return t.Note(scoreOf(s))
}

func (t *Title) newGame(mixer *audio.Mixer) app.Game {
	r := newRunner(t, mixer)
	if t.Replays {
		r.recorder = replay.NewRecorder()
	}
	return r
}

// benchGame records the demonstration's whole game. With none, nobody plays.
func (t *Title) benchGame(defaults *settings.Settings) bench.Game {
	const seed, longest = 2, 15 * 60 * Hz
	r := Replay{Setup: Setup{Seed: seed, Rules: t.Rules}}
	for s := t.start(r.Setup); s.ticks < longest && !s.play.Over(); {
		var held input.Buttons
		if t.Demo.Buttons != nil {
			held = t.Demo.Buttons(s.play)
		}
		r.Held = append(r.Held, held)
		s.step(held, 0)
	}
	return bench.Game{Ticks: len(r.Held), Show: func() (engine.Game, io.Reader) {
		mixer := audio.NewMixer()
		return newShow(t, r, 1, session.State{Settings: defaults}, mixer), mixer
	}}
}

// openReplay is a [cli.Replay].
type openReplay struct {
	title  *Title
	replay Replay
}

func (o openReplay) Verify() error { return o.title.Verify(o.replay) }

func (o openReplay) Print(w io.Writer, asJSON bool) error {
	return o.title.printReplay(w, o.replay, asJSON)
}

func (o openReplay) Show(speed float64, s *settings.Settings, mixer *audio.Mixer) cli.Show {
	return newShow(o.title, o.replay, speed, session.State{Settings: s, Replaying: true}, mixer)
}
