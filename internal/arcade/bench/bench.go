// Package bench measures what a frame costs and how soon a button shows, with
// the real engine, game and scaler, against a 1080p screen simulated in memory.
// Each figure is set against a baseline taken in the same run.
package bench

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"runtime/debug"
	"time"

	"github.com/kiosk/kiosk/internal/engine"
	"github.com/kiosk/kiosk/internal/platform/mono"
	"github.com/kiosk/kiosk/internal/platform/realtime"
)

// Game is a recorded game to measure.
type Game struct {
	Ticks int
	// Show returns the game at its start, ready to play itself, with its sound.
	Show func() (engine.Game, io.Reader)
}

// Size is how much to measure.
type Size struct {
	PacedFrames int           // for each of the two latencies
	GameTime    time.Duration // after which a slow machine gives the game up
}

// Standard takes under 45 seconds on any machine.
var Standard = Size{PacedFrames: 1020, GameTime: 8 * time.Second}

// Report is the figures. Its JSON keys are part of the command line's promise.
type Report struct {
	Latency           float64 `json:"latency_refreshes"`
	BaselineLatency   float64 `json:"baseline_latency_refreshes"`
	MissedFraction    float64 `json:"missed_fraction"`
	FrameVsCopyP50    float64 `json:"frame_vs_copy_p50"`
	FrameVsCopyP99    float64 `json:"frame_vs_copy_p99"`
	AllocsPerFrame    float64 `json:"allocs_per_frame"`
	FrameMicroseconds float64 `json:"frame_us_p50"`
	CopyMicroseconds  float64 `json:"copy_us"`
	Frames            int     `json:"frames"`
	WholeGame         bool    `json:"whole_game"`
	RealTime          bool    `json:"real_time"`
	ResidentMB        float64 `json:"resident_mb"`
}

// Run measures, and tells progress of each stage as it begins.
func Run(ctx context.Context, game Game, size Size, progress func(string)) (Report, error) {
	ctx, stopButtons := context.WithCancel(ctx)
	defer stopButtons()
	realTime := realtime.Enable() == nil
	r, err := run(ctx, mono.Clock{}, func() button { return startButton(ctx) }, game, size, progress)
	r.RealTime = realTime
	return r, err
}

// run measures the latencies on the given clock. A frame's cost is always in real time.
func run(ctx context.Context, clock engine.Clock, newButton func() button, game Game, size Size, progress func(string)) (Report, error) {
	var r Report
	screen := newMemoryScreen(clock)
	paced := (time.Duration(size.PacedFrames) * refresh).Round(time.Second)

	// A cabinet loads its game once. Each stage loads it again, so the one before is freed.
	begin := func(stage string) {
		debug.FreeOSMemory()
		progress(stage)
	}

	begin(fmt.Sprintf("1/3 button to screen, about %v", paced))
	late, err := measureLatency(ctx, screen, newButton(), game, size.PacedFrames, false)
	if err != nil {
		return r, err
	}
	begin(fmt.Sprintf("2/3 the same in an ordinary loop, about %v", paced))
	early, err := measureLatency(ctx, screen, newButton(), game, size.PacedFrames, true)
	if err != nil {
		return r, err
	}
	r.Latency, r.MissedFraction, r.BaselineLatency = late.mean, late.missed, early.mean

	begin(fmt.Sprintf("3/3 a game at full speed, at most %v", size.GameTime))
	measureCost(ctx, screen, game, size.GameTime, &r)

	peak, err := peakMemory()
	r.ResidentMB = float64(peak-2*bufferSize) / 1e6
	return r, cmp.Or(ctx.Err(), err)
}
