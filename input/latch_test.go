package input_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/kiosk/kiosk/input"
)

const (
	ms   = time.Millisecond
	tick = time.Second / 60
)

var (
	pinA    = input.Switch{Source: input.GPIO, Code: 24}
	pinCoin = input.Switch{Source: input.GPIO, Code: 6}
	keyZ    = input.Switch{Source: input.Keys, Code: input.KeyZ}

	windowZ    = input.Switch{Source: input.Window, Code: input.KeyZ}
	windowCoin = input.Switch{Source: input.Window, Code: input.Key5}
)

func ExampleLatch() {
	latch := input.NewLatch(input.DefaultMap())
	z := input.Switch{Source: input.Keys, Code: input.KeyZ}
	latch.Feed(input.Event{Switch: z, Down: true, At: 1 * time.Millisecond})
	latch.Feed(input.Event{Switch: z, Down: false, At: 3 * time.Millisecond})

	fmt.Printf("%q\n", latch.Tick(16*time.Millisecond).Pressed)
	fmt.Printf("%q\n", latch.Tick(33*time.Millisecond).Held)
	// Output:
	// "a"
	// ""
}

// edges feeds a switch closing and opening by turns at the given times.
func edges(l *input.Latch, s input.Switch, times ...time.Duration) {
	for i, at := range times {
		l.Feed(input.Event{Switch: s, Down: i%2 == 0, At: at})
	}
}

// trace shows A over ticks at the given times: P pressed, H held, . up.
func trace(l *input.Latch, times ...time.Duration) string {
	var marks []byte
	for _, now := range times {
		switch s := l.Tick(now); {
		case s.Pressed.Has(input.A):
			marks = append(marks, 'P')
		case s.Held.Has(input.A):
			marks = append(marks, 'H')
		default:
			marks = append(marks, '.')
		}
	}
	return string(marks)
}

func TestButtons(t *testing.T) {
	steady := []time.Duration{tick, 2 * tick, 3 * tick, 4 * tick, 5 * tick}
	oneFrame := slices.Repeat([]time.Duration{time.Second}, 6)
	for name, c := range map[string]struct {
		edges, ticks []time.Duration
		want         string
	}{
		"6 ms of chatter is one press":    {[]time.Duration{0, ms, 2 * ms, 3 * ms, 4 * ms, 5 * ms, 6 * ms}, steady, "PHHHH"},
		"the first edge counts at once":   {[]time.Duration{0, ms}, []time.Duration{ms, 8*ms - 1, 8 * ms}, "PH."},
		"a tap reaches one tick":          {[]time.Duration{ms, 2 * ms}, steady, "P...."},
		"and one tick of a long frame":    {[]time.Duration{ms, 2 * ms}, oneFrame, "P....."},
		"chatter on release is no press":  {[]time.Duration{0, 50 * ms, 51 * ms, 52 * ms, 54 * ms, 56 * ms}, oneFrame, "P....."},
		"two taps in a stall are two":     {[]time.Duration{0, 30 * ms, 60 * ms, 90 * ms}, oneFrame, "P.P..."},
		"many taps leave no long echo":    {[]time.Duration{0, 30 * ms, 60 * ms, 90 * ms, 120 * ms, 150 * ms, 180 * ms}, oneFrame, "P.PHHH"},
		"a minute's hold counts as a jam": {[]time.Duration{0}, []time.Duration{0, time.Minute, time.Minute + 1}, "PH."},
	} {
		l := input.NewLatch(input.DefaultMap())
		edges(l, pinA, c.edges...)
		if got := trace(l, c.ticks...); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestTwoSwitchesShareAButton(t *testing.T) {
	l := input.NewLatch(input.DefaultMap())
	edges(l, pinA, 0)
	edges(l, keyZ, ms, 20*ms)
	if got := trace(l, 30*ms, 50*ms); got != "PH" {
		t.Errorf("got %s", got)
	}
}

func TestASwitchFoundClosedIsNamedAndIgnoredUntilItOpens(t *testing.T) {
	l := input.NewLatch(input.DefaultMap())
	l.Feed(input.Event{Switch: pinA, Down: true, Found: true})
	if got, p := trace(l, tick), l.Panel(); got != "." || !slices.Equal(p.Stuck, []input.Switch{pinA}) || p.Touched == pinA {
		t.Fatalf("got %s with %+v", got, p)
	}
	l.Feed(input.Event{Switch: pinA, At: time.Second})
	edges(l, pinA, 2*time.Second)
	if got, p := trace(l, 2*time.Second+tick), l.Panel(); got != "P" || len(p.Stuck) != 0 || p.Touched != pinA {
		t.Errorf("got %s with %+v", got, p)
	}
}

func TestStaticNeitherWorksServiceNorCountsAsATouch(t *testing.T) {
	service := input.Switch{Source: input.GPIO, Code: 16}
	for width, counts := range map[time.Duration]bool{ms: false, 15*ms - 1: false, 15 * ms: true, 100 * ms: true} {
		l := input.NewLatch(input.DefaultMap())
		edges(l, service, 0, width)
		if s := l.Tick(time.Second); s.Pressed.Has(input.Service) != counts || (l.Panel().Touched == service) != counts {
			t.Errorf("a closing of %v gives %+v and %+v", width, s, l.Panel())
		}
	}
}

func TestTwoTouchesInOneTickComeInTurn(t *testing.T) {
	l, keyX := input.NewLatch(nil), input.Switch{Source: input.Keys, Code: input.KeyX}
	edges(l, keyZ, 0, ms)
	edges(l, keyX, 2*ms)
	for _, want := range []input.Switch{keyZ, keyX, {}} {
		if l.Tick(tick); l.Panel().Touched != want {
			t.Errorf("touched %v, want %v", l.Panel().Touched, want)
		}
	}
}

func TestRemapDoesNotPressWhatIsHeld(t *testing.T) {
	l := input.NewLatch(input.Map{pinA: input.B})
	edges(l, pinA, 0)
	l.Tick(0)
	l.Remap(input.Map{pinA: input.A})
	if s := l.Tick(tick); s.Held != 0 {
		t.Fatalf("%v is held", s.Held)
	}
	l.Feed(input.Event{Switch: pinA, At: 2 * tick})
	edges(l, pinA, 3*tick)
	if got := trace(l, 3*tick); got != "P" {
		t.Errorf("got %s", got)
	}
}

func TestReleaseOpensOneSource(t *testing.T) {
	l := input.NewLatch(input.DefaultMap())
	edges(l, pinA, 0)
	edges(l, input.Switch{Source: input.Window, Code: input.KeyUp}, 0)
	if s := l.Tick(0); s.Held.String() != "up+a" {
		t.Fatalf("%v is held", s.Held)
	}
	l.Release(input.Window, tick)
	if s := l.Tick(tick); s.Held != input.Of(input.A) {
		t.Errorf("%v is held", s.Held)
	}
}

func TestCoins(t *testing.T) {
	train := func(count int, width, gap time.Duration) (times []time.Duration) {
		for i := range time.Duration(count) {
			times = append(times, i*(width+gap), i*(width+gap)+width)
		}
		return times
	}
	for name, c := range map[string]struct {
		edges []time.Duration
		want  int
	}{
		"ten of 20 ms":            {train(10, 20*ms, 20*ms), 10},
		"the shortest":            {train(1, 15*ms, 0), 1},
		"too short":               {train(1, 15*ms-1, 0), 0},
		"the longest":             {train(1, 600*ms, 0), 1},
		"a jam":                   {train(1, 600*ms+1, 0), 0},
		"1,000 spikes":            {train(1000, ms, 9*ms), 0},
		"1,000 spikes, close":     {train(1000, ms, ms), 0},
		"a short burst of spikes": {train(20, ms, ms), 0},
		"chatter at both ends":    {[]time.Duration{0, ms, 2 * ms, 30 * ms, 31 * ms, 32 * ms}, 1},
		"a break in the middle":   {[]time.Duration{0, 30 * ms, 32 * ms, 60 * ms}, 1},
	} {
		// The count must not depend on how often the frames come.
		for _, frame := range []time.Duration{ms, tick, 200 * ms, time.Minute} {
			l, coins, next := input.NewLatch(input.DefaultMap()), 0, 0
			for now := frame; now <= time.Minute; now += frame {
				for ; next < len(c.edges) && c.edges[next] <= now; next++ {
					l.Feed(input.Event{Switch: pinCoin, Down: next%2 == 0, At: c.edges[next]})
				}
				coins += l.Tick(now).Coins
			}
			if coins != c.want {
				t.Errorf("%s, frames of %v: %d coins, want %d", name, frame, coins, c.want)
			}
		}
	}
}

func TestACoinWhoseEndIsReadLateStillCounts(t *testing.T) {
	l := input.NewLatch(input.DefaultMap())
	edges(l, pinCoin, 0)
	if l.Tick(time.Second); !slices.Contains(l.Panel().Stuck, pinCoin) {
		t.Error("a coin line closed for a second is not named as stuck")
	}
	l.Feed(input.Event{Switch: pinCoin, At: 40 * ms})
	if s := l.Tick(time.Second + tick); s.Coins != 1 || l.Panel().Pulse != 40*ms {
		t.Errorf("%d coins, pulse %v", s.Coins, l.Panel().Pulse)
	}
}

func TestACoinLineFoundClosedGivesNothing(t *testing.T) {
	l := input.NewLatch(input.DefaultMap())
	l.Feed(input.Event{Switch: pinCoin, Down: true, Found: true})
	l.Feed(input.Event{Switch: pinCoin, At: 50 * ms})
	edges(l, windowCoin, 0, 0)
	if s := l.Tick(time.Second); s.Coins != 1 {
		t.Errorf("%d coins, want only the window's", s.Coins)
	}
}

// A window stamps its keys when it reads them. After a stall, many taps have
// the same time, or nearly.
func TestWindowTapsReadLateDoNotMerge(t *testing.T) {
	for _, gap := range []time.Duration{0, 20 * time.Microsecond, 3 * ms} {
		var times []time.Duration
		for i := range time.Duration(10) {
			times = append(times, i*gap)
		}
		l := input.NewLatch(input.DefaultMap())
		edges(l, windowCoin, times...)
		if got := l.Tick(time.Second).Coins; got != 5 {
			t.Errorf("edges %v apart: %d coins, want 5", gap, got)
		}
		l = input.NewLatch(input.DefaultMap())
		edges(l, windowZ, times...)
		if got, want := trace(l, slices.Repeat([]time.Duration{time.Second}, 12)...), "P.P.P.P.P..."; got != want {
			t.Errorf("edges %v apart: got %s, want %s", gap, got, want)
		}
	}
}

func TestAWindowCoinWhoseReleaseIsReadLateCounts(t *testing.T) {
	l := input.NewLatch(input.DefaultMap())
	edges(l, windowCoin, 0)
	l.Tick(2 * time.Second)
	if stuck := l.Panel().Stuck; len(stuck) != 0 {
		t.Errorf("%v is stuck", stuck)
	}
	l.Feed(input.Event{Switch: windowCoin, At: 2 * time.Second})
	if got := l.Tick(2*time.Second + tick).Coins; got != 1 {
		t.Errorf("%d coins, want 1", got)
	}
}

// raylib reports a second press of a held key as a release and a press at once.
func TestAWindowKeyReleasedAndPressedAtOnceIsANewPress(t *testing.T) {
	l := input.NewLatch(input.DefaultMap())
	edges(l, windowZ, 0, time.Second, time.Second)
	if got := trace(l, slices.Repeat([]time.Duration{time.Second}, 4)...); got != "P.PH" {
		t.Errorf("got %s, want P.PH", got)
	}
}

func TestAtMost16WindowTapsWait(t *testing.T) {
	l := input.NewLatch(input.DefaultMap())
	edges(l, windowZ, make([]time.Duration, 1000)...)
	if got, want := trace(l, make([]time.Duration, 34)...), strings.Repeat("P.", 16)+".."; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAnEncodersKeysAreDebounced(t *testing.T) {
	l := input.NewLatch(input.DefaultMap())
	edges(l, keyZ, 0, ms, 2*ms)
	if got := trace(l, tick, 2*tick, 3*tick); got != "PHH" {
		t.Errorf("got %s, want PHH", got)
	}
}

func TestNoButtonSticksAndNothingIsAllocated(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	l := input.NewLatch(input.DefaultMap())
	var now time.Duration
	allocations := testing.AllocsPerRun(200, func() {
		for range 300 {
			now += time.Duration(rng.Int64N(int64(ms)))
			l.Feed(input.Event{Switch: input.Switch{Source: input.Keys, Code: input.Code(rng.IntN(110))}, Down: rng.IntN(4) > 0, At: now})
			if rng.IntN(20) == 0 {
				l.Tick(now)
			}
		}
		for code := range input.Code(110) {
			l.Feed(input.Event{Switch: input.Switch{Source: input.Keys, Code: code}, At: now})
		}
		var last input.State
		for range 5 {
			now += tick
			last = l.Tick(now)
		}
		if last.Held != 0 || len(l.Panel().Closed) != 0 {
			t.Fatalf("%v stuck", last.Held)
		}
	})
	if allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func TestStick(t *testing.T) {
	if x, y := input.Of(input.Left, input.Down, input.A).Stick(); x != -1 || y != 1 {
		t.Errorf("down and left is %d, %d", x, y)
	}
	if x, y := input.AllButtons.Stick(); x != 0 || y != 0 {
		t.Errorf("opposites give %d, %d", x, y)
	}
}

func TestNoKeyWorksServiceByDefault(t *testing.T) {
	for s, b := range input.DefaultMap() {
		if b == input.Service && s != (input.Switch{Source: input.GPIO, Code: 16}) {
			t.Errorf("%v does", s)
		}
	}
}
