package holdem_test

import (
	"math"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/holdem"
	"github.com/kiosk/kiosk/internal/testutil/golden"
)

// attractTicks is one round of attract mode.
const attractTicks = 53 * arcade.Hz

// openCabinet starts a cabinet with the given kiosk.toml.
func openCabinet(t *testing.T, settings string) *arcade.Cabinet {
	t.Helper()
	return openWith(t, "kiosk.toml", settings)
}

// openWarned starts a cabinet with a warning that never goes away.
func openWarned(t *testing.T) *arcade.Cabinet {
	t.Helper()
	return openWith(t, "kiosk-backup.zip", "damaged")
}

func openWith(t *testing.T, file, text string) *arcade.Cabinet {
	t.Helper()
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, file), []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	c, err := arcade.Open(holdem.Title(), folder)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := c.Close(); err != nil {
			t.Error(err)
		}
	})
	return c
}

// No lit pixel may keep its colour through a whole attract loop, even with a
// warning that never goes away.
func TestNothingBurnsIn(t *testing.T) {
	var canvas, unwarned display.Canvas
	c := openWarned(t)
	c.Draw(&canvas, 1)
	openCabinet(t, "").Draw(&unwarned, 1)
	if canvas == unwarned {
		t.Fatal("the warning is not shown")
	}
	var burn golden.BurnIn
	for range attractTicks / 20 {
		c.Wait(20)
		c.Draw(&canvas, 1)
		burn.See(&canvas)
	}
	if err := burn.Err(); err != nil {
		t.Error(err)
	}
}

func TestTheCabinetsFramesAllocateNothing(t *testing.T) {
	defer func(rate int) { runtime.MemProfileRate = rate }(runtime.MemProfileRate)
	runtime.MemProfileRate = 1
	for name, presses := range map[string][]input.Button{
		"attract mode": nil, "a game": {input.Start}, "a pair's game": {p2Start}, "the menu": {input.Service},
	} {
		c, canvas, pcm := openWarned(t), new(display.Canvas), make([]byte, golden.TickBytes)
		c.Tap(presses...)
		c.Wait(arcade.Hz)
		c.Draw(canvas, 1)
		before := frameAllocations()
		runFrames(c, canvas, pcm)
		for place, count := range frameAllocations() {
			if count > before[place] {
				t.Errorf("%s: %d allocations in %s", name, count-before[place], place)
			}
		}
	}
}

func runFrames(c *arcade.Cabinet, canvas *display.Canvas, pcm []byte) {
	for tick := range attractTicks {
		var in input.State
		if c.View().LeavesIn == arcade.Hz { // the end of a game writes its replay
			in.Held = input.Of(input.Left)
		}
		c.Update(in)
		if tick%5 == 0 {
			c.Draw(canvas, 0.5)
			_, _ = c.Sound().Read(pcm)
		}
	}
}

// notOfAFrame reports whether a function may allocate. A test cabinet runs the
// disk's jobs inside a tick, but a real one runs them beside the frame loop. Go
// caches each type assertion once, at a random moment.
func notOfAFrame(function string) bool {
	return function == "store.(*worker).perform" || function == "runtime.buildTypeAssertCache"
}

// frameAllocations counts what runFrames has allocated so far, by call stack.
func frameAllocations() map[string]int64 {
	runtime.GC() // brings the profile up to date
	var records []runtime.MemProfileRecord
	n, fits := runtime.MemProfile(nil, true)
	for !fits {
		records = make([]runtime.MemProfileRecord, 2*n)
		n, fits = runtime.MemProfile(records, true)
	}
	counts := map[string]int64{}
	for _, record := range records[:n] {
		var names []string
		frames := runtime.CallersFrames(record.Stack())
		for frame, more := frames.Next(); more; frame, more = frames.Next() {
			names = append(names, path.Base(frame.Function))
		}
		if slices.Contains(names, "holdem_test.runFrames") && !slices.ContainsFunc(names, notOfAFrame) {
			counts[strings.Join(names, " < ")] += record.AllocObjects
		}
	}
	return counts
}

// listen returns the sound of the next ticks.
func listen(c *arcade.Cabinet, ticks int) []byte {
	pcm := make([]byte, ticks*golden.TickBytes)
	for part := range slices.Chunk(pcm, golden.TickBytes) {
		c.Wait(1)
		_, _ = c.Sound().Read(part)
	}
	return pcm
}

func TestAttractSoundSilencesAllButTheCoin(t *testing.T) {
	for _, test := range []struct {
		settings    string
		coin, heard bool
	}{
		{"attract = false", false, false},
		{"attract = true", false, true},
		{"attract = false", true, true},
		{"attract = true\nvolume = 0", true, false},
		{"attract = true\noutput = \"off\"", true, false},
	} {
		c := openCabinet(t, "[audio]\n"+test.settings)
		for c.View().Stage != arcade.StageDemo {
			c.Wait(1)
		}
		if test.coin {
			c.Tap(input.Coin)
		}
		// The demonstration's bot has picked a card and fired by then.
		if peak := golden.Measure(listen(c, 15*arcade.Hz)).Peak; (peak > 0) != test.heard {
			t.Errorf("%+v: peak %g", test, peak)
		}
	}
}

func TestTheVolumeSettingScalesTheSound(t *testing.T) {
	coin := func(volume string) float64 {
		c := openCabinet(t, "[audio]\nattract = false\nvolume = "+volume)
		listen(c, 4) // the volume slides up
		c.Tap(input.Coin)
		return golden.Measure(listen(c, 12)).RMS
	}
	if full, half := coin("100"), coin("50"); full == 0 || math.Abs(half/full-0.25) > 0.01 {
		t.Errorf("RMS %.3f at 100 and %.3f at 50", full, half)
	}
}
