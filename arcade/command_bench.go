//go:build !js

package arcade

import (
	"flag"
	"fmt"
	"io"

	"github.com/kiosk/kiosk/audio"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/bench"
	"github.com/kiosk/kiosk/internal/arcade/cli"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/engine"
)

func (t *Title) benchCommand(f *flag.FlagSet) cli.Action {
	asJSON := cli.JSONFlag(f)
	return func(e *cli.Env) error {
		r, err := bench.Run(e.Ctx, t.benchGame(e.Schema.Defaults()), bench.Standard, func(stage string) { fmt.Fprintln(e.ErrOut, stage) })
		if err != nil {
			return err
		}
		if *asJSON {
			return cli.PrintJSON(e.Out, r)
		}
		fmt.Fprintf(e.Out, `
Button to screen         %5.2f refreshes   (target 0.65 or less)
  in an ordinary loop    %5.2f refreshes   (target twice ours or more)
Missed refreshes         %5.2f %%           (target under 0.3)
Frame against one copy   %5.2f median      (target 0.5 or less)
                         %5.2f at the 99th percentile (target 0.5 or less)
  a frame takes          %5.0f us median, over %d frames; a copy %.0f us
Allocations a frame      %5.3f             (target 0)
Memory, buffers aside    %5.1f MB          (target under 18)
`, r.Latency, r.BaselineLatency, 100*r.MissedFraction, r.FrameVsCopyP50, r.FrameVsCopyP99,
			r.FrameMicroseconds, r.Frames, r.CopyMicroseconds, r.AllocsPerFrame, r.ResidentMB)
		if !r.RealTime {
			fmt.Fprintln(e.Out, "\nThe service has real-time scheduling, and this run had none. On a busy machine, run it with sudo.")
		}
		return nil
	}
}

// benchGame records the whole of the first game's demonstration. With none, nobody plays.
func (t *Title) benchGame(defaults *settings.Settings) bench.Game {
	t = t.games()[0]
	const seed, longest = 2, 15 * 60 * Hz
	r, needs := Replay{Setup: Setup{Seed: seed, Rules: t.Rules}}, t.needs()
	for s := t.start(r.Setup); s.ticks < longest && !s.play.Over(); {
		var held input.Buttons
		if t.Demo.Buttons != nil {
			held = t.Demo.Buttons(s.play)
		}
		in := needs.Filter(input.State{Held: held})
		r.Inputs.Add(in)
		s.step(in)
	}
	return bench.Game{Ticks: r.Inputs.Len(), Show: func() (engine.Game, io.Reader) {
		mixer := audio.NewMixer()
		return newShow(t, r, 1, defaults, mixer), mixer
	}}
}
