package bench

import (
	"context"
	"runtime"
	"slices"
	"time"

	"github.com/kiosk/kiosk/audio"
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/platform/mono"
)

const (
	// copyEvery interleaves the baseline, so both sides meet the same machine.
	copyEvery = 100
	// soundPerFrame is one tick's 16-bit samples.
	soundPerFrame = 2 * audio.Rate / books.Hz
)

// measureCost steps, draws and scales each frame of a game with no pacing. It
// leaves the screen's buffers spoilt.
func measureCost(ctx context.Context, s *memoryScreen, game Game, limit time.Duration, r *Report) {
	show, sound := game.Show()
	canvas, samples := new(display.Canvas), make([]byte, soundPerFrame)
	frames := make([]time.Duration, 0, game.Ticks)
	copies := make([]time.Duration, 0, game.Ticks/copyEvery+1)

	var before, after runtime.MemStats
	runtime.GC() // one that began earlier would count its own allocations
	runtime.ReadMemStats(&before)
	for deadline := mono.Now() + limit; len(frames) < cap(frames) && mono.Now() < deadline && ctx.Err() == nil; {
		if len(frames)%copyEvery == 0 {
			start := mono.Now()
			copy(s.buffers[0], s.buffers[1])
			copies = append(copies, mono.Now()-start)
		}
		start := mono.Now()
		show.Update(input.State{})
		show.Draw(canvas, 1)
		s.write(canvas, display.Layout{}.Place(canvas, s.Mode()))
		frames = append(frames, mono.Now()-start)
		// Mixing has its own goroutine in the cabinet, so it counts only for allocations.
		_, _ = sound.Read(samples) // never fails
	}
	runtime.ReadMemStats(&after)
	if len(frames) == 0 {
		return
	}

	r.Frames, r.WholeGame = len(frames), len(frames) == game.Ticks
	r.AllocsPerFrame = float64(after.Mallocs-before.Mallocs) / float64(len(frames))
	r.FrameMicroseconds, r.CopyMicroseconds = percentile(frames, 50), percentile(copies, 50)
	r.FrameVsCopyP50 = r.FrameMicroseconds / r.CopyMicroseconds
	r.FrameVsCopyP99 = percentile(frames, 99) / r.CopyMicroseconds
}

// percentile is in microseconds.
func percentile(times []time.Duration, percent int) float64 {
	slices.Sort(times)
	return float64(times[len(times)*percent/100]) / float64(time.Microsecond)
}
