package replay

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/kiosk/kiosk/input"
)

func inputsOf(ticks int, tick func(int) input.State) (in Inputs) {
	for i := range ticks {
		in.Add(tick(i))
	}
	return in
}

// thrashing has every control of four players anywhere at all, with spins of up to so many counts.
func thrashing(spin int) func(int) input.State {
	r := rand.New(rand.NewPCG(3, 3))
	point := func(most int) image.Point { return image.Pt(r.IntN(2*most+1)-most, r.IntN(2*most+1)-most) }
	player := func() input.Player {
		return input.Player{Held: input.Buttons(r.Uint32()) & input.AllButtons, Tilt: point(input.MaxTilt), Spin: point(spin)}
	}
	return func(int) input.State {
		first := player()
		return input.State{Held: first.Held, Tilt: first.Tilt, Spin: first.Spin, P2: player(), P3: player(), P4: player()}
	}
}

// spinning has four players who turn their spinners to and fro, and press A twice a second.
func spinning() func(int) input.State {
	r := rand.New(rand.NewPCG(4, 4))
	player := func(tick, seat int) input.Player {
		speed := 25*math.Sin(float64(tick)/float64(11+seat)) + 2*r.NormFloat64()
		return input.Player{Held: input.Buttons((tick+7*seat)/15%2) << input.A, Spin: image.Pt(int(speed), 0)}
	}
	return func(tick int) input.State {
		first := player(tick, 0)
		return input.State{Held: first.Held, Spin: first.Spin, P2: player(tick, 1), P3: player(tick, 2), P4: player(tick, 3)}
	}
}

func TestInputsGiveBackEveryTick(t *testing.T) {
	var want []input.State
	for tick, next := 0, thrashing(math.MaxInt32); tick < 40; tick++ {
		want = append(want, slices.Repeat([]input.State{next(tick)}, 1+tick%3*100)...)
	}
	in := inputsOf(len(want), func(i int) input.State { return want[i] })
	if got := slices.Collect(in.All()); !slices.Equal(got, want) || in.Len() != len(want) {
		t.Errorf("%d ticks came back as %d others", len(want), len(got))
	}
}

func TestAnHourOfFourPlayersFits(t *testing.T) {
	for name, c := range map[string]struct {
		tick func(int) input.State
		most int
	}{"on spinners": {spinning(), 1 << 20}, "thrashing every control": {thrashing(4095), MaxSize}} {
		want := File{Format: Deflated, Header: []byte("{}"), Inputs: inputsOf(MaxTicks, c.tick)}
		data := encode(t, want)
		t.Logf("%s: %d bytes", name, len(data))
		if got, err := Decode(data); err != nil || !equal(got, want) || len(data) > c.most {
			t.Errorf("%s: %d bytes: %v", name, len(data), err)
		}
	}
}

func TestRecordingAndPlayingAllocateNothing(t *testing.T) {
	in, tick := NewInputs(input.Seats, true), spinning()
	allocations := testing.AllocsPerRun(1, func() {
		in.Reset()
		for i := range MaxTicks + 100 {
			in.Add(tick(i))
		}
		for c := NewCursor(*in); !c.Done(); {
			c.Next()
		}
	})
	if allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}
