//go:build !js

package arcade

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"sync"

	"github.com/kiosk/kiosk"
	"github.com/kiosk/kiosk/audio"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/cli"
	"github.com/kiosk/kiosk/internal/engine/host"
)

type replayCommand struct {
	speed  float64
	verify bool
	asJSON *bool
	screen *cli.Screen
	config *string
}

func (t *Title) replayCommand(f *flag.FlagSet) cli.Action {
	c := &replayCommand{speed: 1, asJSON: cli.JSONFlag(f), screen: cli.ScreenFlags(f), config: cli.ConfigFlag(f)}
	cli.ChoiceFlag(f, &c.speed, "speed", "Show it `N` times as fast: %s (default: 1).", 1, 2, 4, 8)
	f.BoolVar(&c.verify, "verify", false, "Rerun it with no screen, and fail if the result differs. --json implies this.")
	return func(e *cli.Env) error { return c.run(e, t, f.Arg(0)) }
}

func (c *replayCommand) run(e *cli.Env, t *Title, path string) error {
	if path == "" {
		return cli.UsageError("say which replay FILE")
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }() // it was only read
	game, err := t.ReadReplay(file)
	if _, named := errors.AsType[*os.PathError](err); named {
		return err
	} else if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	if !c.verify && !*c.asJSON {
		return c.watch(e, t, game)
	}
	t = t.gameOf(game)
	if err := t.Verify(game); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	if t.Formats.ReplayJSON != nil {
		return cli.PrintJSON(e.Out, t.Formats.ReplayJSON(game))
	}
	return cli.PrintJSON(e.Out, t.headerOf(game))
}

func (c *replayCommand) watch(e *cli.Env, t *Title, game Replay) error {
	log, mixer := host.NewLog(e.ErrOut), audio.NewMixer()
	e.Schema = e.WithGuests(*c.config)
	s := e.Schema.Resolve(cli.ReadSettings(e.Schema, *c.config, log).Values, nil)
	o := kiosk.Options{Size: t.gameOf(game).Size, GPU: t.GPU, Picture: s.Picture, Layout: s.Layout, Overlay: s.Overlay, Sound: mixer, SoundOutput: s.Output, Log: log}
	_ = c.screen.Complete(&o, s) // it has logged why
	recording := newShow(t, game, c.speed, s, mixer)
	recording.view.Replaying = true
	return kiosk.Run(e.Ctx, o, &announced{recording, sync.OnceFunc(func() { fmt.Fprintln(e.Out, t.summary(game)) })})
}

// announced prints at its first tick. That is after the web screen has printed its
// address, which scripts take from the first line.
type announced struct {
	*show
	print func()
}

func (a *announced) Update(in input.State) {
	a.print()
	a.show.Update(in)
}
