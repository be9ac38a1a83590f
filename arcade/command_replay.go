//go:build !js

package arcade

import (
	"errors"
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
	File   string `arg:"" help:"The replay."`
	Speed  int    `enum:"1,2,4,8" default:"1" help:"1, 2, 4 or 8 times as fast."`
	Verify bool   `help:"Rerun it with no screen, and fail if the result differs. --json implies this."`
	cli.JSONFlag
	cli.ScreenFlags
	cli.ConfigFlag
}

func (c *replayCommand) Run(e *cli.Env, t *Title) error {
	file, err := os.Open(c.File)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }() // it was only read
	game, err := t.ReadReplay(file)
	if _, named := errors.AsType[*os.PathError](err); named {
		return err
	} else if err != nil {
		return fmt.Errorf("%s: %w", c.File, err)
	}
	if !c.Verify && !c.JSON {
		return c.watch(e, t, game)
	}
	t = t.gameOf(game)
	if err := t.Verify(game); err != nil {
		return fmt.Errorf("%s: %w", c.File, err)
	}
	if t.Formats.ReplayJSON != nil {
		return cli.PrintJSON(e.Out, t.Formats.ReplayJSON(game))
	}
	return cli.PrintJSON(e.Out, t.headerOf(game))
}

func (c *replayCommand) watch(e *cli.Env, t *Title, game Replay) error {
	log, mixer := host.NewLog(e.ErrOut), audio.NewMixer()
	s := e.Schema.Resolve(cli.ReadSettings(e.Schema, c.Config, log).Values, nil)
	o := kiosk.Options{Size: t.gameOf(game).Size, GPU: t.GPU, Picture: s.Picture, Layout: s.Layout, Overlay: s.Overlay, Sound: mixer, SoundOutput: s.Output, Log: log}
	_ = c.Complete(&o, s) // it has logged why
	recording := newShow(t, game, float64(c.Speed), s, mixer)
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
