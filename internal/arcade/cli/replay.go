package cli

import (
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/kiosk/kiosk"
	"github.com/kiosk/kiosk/audio"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/engine/host"
	"github.com/kiosk/kiosk/internal/platform/video"
)

// Replay is a recorded game that has been read.
type Replay interface {
	Verify() error
	Print(w io.Writer, asJSON bool) error
	Show(speed float64, s *settings.Settings, mixer *audio.Mixer) Show
}

// Show is a recorded game that plays itself.
type Show interface {
	kiosk.Game
	Speed() float64
}

type replayCommand struct {
	File   string `arg:"" help:"The replay."`
	Speed  int    `enum:"1,2,4,8" default:"1" help:"1, 2, 4 or 8 times as fast."`
	Verify bool   `help:"Rerun it with no screen, and fail if the result differs. --json implies this."`
	jsonFlag
	screenFlags
	configFlag
}

func (c *replayCommand) Run(e *env) error {
	file, err := os.Open(c.File)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }() // it was only read
	game, err := e.ReadReplay(file)
	if _, named := errors.AsType[*os.PathError](err); named {
		return err
	} else if err != nil {
		return fmt.Errorf("%s: %w", c.File, err)
	}
	if !c.Verify && !c.JSON {
		return c.watch(e, game)
	}
	if err := game.Verify(); err != nil {
		return fmt.Errorf("%s: %w", c.File, err)
	}
	return game.Print(e.out, true)
}

func (c *replayCommand) watch(e *env, game Replay) error {
	log, mixer := host.NewLog(e.errOut), audio.NewMixer()
	s := e.Schema.Resolve(readSettings(e.Schema, c.Config, log).Values, nil)
	video.Want(s.Picture)
	o := kiosk.Options{Layout: s.Layout, Overlay: s.Overlay, Sound: mixer, SoundOutput: s.Output, Log: log}
	_ = c.complete(&o, e, s) // it has logged why
	return kiosk.Run(e.ctx, o, &announced{Show: game.Show(float64(c.Speed), s, mixer), print: func() { _ = game.Print(e.out, false) }})
}

// announced prints at its first tick. That is after the web screen has printed its
// address, which scripts take from the first line.
type announced struct {
	Show
	print func()
}

func (a *announced) Update(in input.State) {
	if a.print != nil {
		a.print()
		a.print = nil
	}
	a.Show.Update(in)
}
