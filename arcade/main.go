package arcade

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"regexp"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"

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
)

// Main runs the command line, and exits: with 0 for success, 1 for a failure and 2
// for wrong usage. With no arguments it plays. Call it from the main goroutine.
func Main(t Title) {
	p, err := t.describe()
	if err != nil {
		fmt.Fprintln(os.Stderr, "arcade:", err)
		os.Exit(1)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	// A second signal ends a program that has not heeded the first.
	context.AfterFunc(ctx, stop)
	os.Exit(p.Execute(ctx, os.Args[1:], os.Stdout, os.Stderr))
}

// describe checks the title, and puts it in the terms of the packages that know no game.
func (t *Title) describe() (*cli.Program, error) {
	schema, err := t.schema()
	if err != nil {
		return nil, err
	}
	p := &cli.Program{
		Schema: schema, Description: strings.TrimSuffix(t.Name+": "+t.Tagline, ": "), Version: t.Version, GPU: t.GPU,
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

var (
	validProgram = regexp.MustCompile(`^[a-z0-9][a-z0-9-]{0,31}$`)
	notInProgram = regexp.MustCompile(`[^a-z0-9]+`)
)

func (t *Title) program() string {
	words := notInProgram.ReplaceAllString(strings.ToLower(strings.ReplaceAll(settings.PlainSpelling(t.Name), "'", "")), "-")
	return cmp.Or(t.Program, strings.Trim(words, "-"))
}

// schema checks the title, and returns its settings.
func (t *Title) schema() (*settings.Schema, error) {
	var keys []*settings.Key
	for _, s := range t.Settings {
		if s == nil {
			return nil, errors.New("one of the Settings is nil")
		}
		keys = append(keys, s.key())
	}
	schema, err := settings.NewSchema(t.program(), t.Name, keys...)
	if err != nil {
		return nil, err
	}
	switch {
	case t.New == nil:
		return nil, errors.New("the Title has no New: give it the function that begins a game")
	case !validProgram.MatchString(t.program()):
		return nil, fmt.Errorf("the program cannot be named %q: set Program to at most 32 small letters, digits and dashes", t.program())
	case t.Demo.Ready != nil && t.Demo.Buttons == nil:
		return nil, errors.New("the Demo has no Buttons: give it the function that plays")
	case slices.ContainsFunc(t.Pages, func(p Page) bool { return p.Draw == nil }):
		return nil, errors.New("one of the Pages has no Draw")
	}
	taken := slices.Clone(cli.BuiltIn)
	for _, c := range t.Commands {
		switch {
		case !validProgram.MatchString(c.Name):
			return nil, fmt.Errorf("a command cannot be named %q: use small letters, digits and dashes", c.Name)
		case slices.Contains(taken, c.Name):
			return nil, fmt.Errorf("there is already a command %q: choose another name", c.Name)
		case c.Flags == nil || c.Flags(flag.NewFlagSet(c.Name, flag.ContinueOnError)) == nil:
			return nil, fmt.Errorf("the command %q has nothing to run: its Flags must return a function", c.Name)
		}
		taken = append(taken, c.Name)
	}
	return schema, nil
}

func (t *Title) shape() session.Shape {
	shape := session.Shape{Demo: t.Demo.Buttons != nil}
	for _, p := range t.Pages {
		shape.Pages = append(shape.Pages, cmp.Or(p.Ticks, 5*Hz))
	}
	if !t.Unscored {
		shape.TopTen, shape.Note = t.topTen, t.note
	}
	return shape
}

func (t *Title) topTen(s *settings.Settings) string {
	if t.TopTen == nil {
		return ""
	}
	return strings.ToValidUTF8(t.TopTen(s.Game), "?") // as a save holds it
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
		s.step(held)
	}
	return bench.Game{Ticks: len(r.Held), Show: func() (engine.Game, io.Reader) {
		mixer := audio.NewMixer()
		return newShow(t, r, 1, defaults, mixer), mixer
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
	return newShow(o.title, o.replay, speed, s, mixer)
}
