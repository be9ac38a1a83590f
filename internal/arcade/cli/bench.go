package cli

import (
	"fmt"

	"github.com/kiosk/kiosk/internal/arcade/bench"
)

type benchCommand struct{ jsonFlag }

func (c *benchCommand) Run(e *env) error {
	r, err := bench.Run(e.ctx, e.Bench(), bench.Standard, func(stage string) { fmt.Fprintln(e.errOut, stage) })
	if err != nil {
		return err
	}
	if c.JSON {
		return PrintJSON(e.out, r)
	}
	fmt.Fprintf(e.out, `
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
		fmt.Fprintln(e.out, "\nThe service has real-time scheduling, and this run had none. On a busy machine, run it with sudo.")
	}
	return nil
}
