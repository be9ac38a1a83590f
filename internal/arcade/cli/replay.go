package cli

import (
	"fmt"
	"os"

	"github.com/kiosk/kiosk/internal/arcade/app"
	"github.com/kiosk/kiosk/internal/arcade/replay"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/engine/host"
)

type replayCommand struct {
	File   string `arg:"" help:"The replay."`
	Speed  int    `enum:"1,2,4,8" default:"1" help:"1, 2, 4 or 8 times as fast."`
	Verify bool   `help:"Rerun it with no screen, and fail if the result differs. --json implies this."`
	jsonFlag
	screenFlags
	configFlag
}

func (c *replayCommand) Run(e *env) error {
	game, err := readReplay(c.File)
	if err != nil {
		return err
	}
	if !c.Verify && !c.JSON {
		return c.watch(e, game)
	}
	result, err := game.Verify()
	if err != nil {
		return fmt.Errorf("%s: %w", c.File, err)
	}
	return printJSON(e, summarise(game.Seed, result))
}

func (c *replayCommand) watch(e *env, game replay.Replay) error {
	log := host.NewLog(e.errOut)
	s := settings.Resolve(c.load(log).Values, nil)
	show := app.NewShow(game, c.Speed, s)
	rig, err := c.openRig(e, s, host.Options{Sound: show.Sound(), Log: log}, func(string) {})
	if err != nil {
		return err
	}
	printResult(e.out, game.Result)
	rig.Arrange(s.Layout, s.Overlay)
	rig.Route(s.Output, rig.Status().Mode.Port)
	return rig.Run(e.ctx, show)
}

func readReplay(path string) (replay.Replay, error) {
	file, err := os.Open(path)
	if err != nil {
		return replay.Replay{}, err
	}
	defer func() { _ = file.Close() }() // it was only read
	game, err := replay.Read(file)
	if err != nil {
		return replay.Replay{}, fmt.Errorf("%s: %w", path, err)
	}
	return game, nil
}
