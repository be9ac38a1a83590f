package gpioout

import (
	"errors"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"periph.io/x/conn/v3/gpio"

	"github.com/kiosk/kiosk/input"
)

const lamp, meter, enable input.Code = 9, 10, 11

var all = Pins(0).With(lamp).With(meter).With(enable)

// fakeBoard is a Pi's: a line that is given back keeps its level.
type fakeBoard struct {
	mu          sync.Mutex
	high, taken Pins
	busy        Pins
	broken      bool
	edges       []time.Time // of the meter
	trouble     error
}

type fakeLine struct {
	*fakeBoard
	pin input.Code
}

func (b *fakeBoard) do(f func()) { b.mu.Lock(); defer b.mu.Unlock(); f() }

func (b *fakeBoard) take(pin input.Code) (l line, err error) {
	b.do(func() {
		if (b.busy | b.taken).Has(pin) {
			err = errors.New("busy")
			return
		}
		b.taken, b.high, l = b.taken.With(pin), b.high&^(1<<pin), fakeLine{b, pin}
	})
	return l, err
}

func (l fakeLine) Out(bits, _ gpio.GPIOValue) (err error) {
	l.do(func() {
		if l.broken {
			err = errors.New("broken")
			return
		}
		l.high = l.high&^(1<<l.pin) | Pins(bits)<<l.pin
		if l.pin == meter {
			l.edges = append(l.edges, time.Now())
		}
	})
	return err
}

func (l fakeLine) Close() error {
	l.do(func() { l.taken &^= 1 << l.pin })
	return nil
}

type rig struct {
	*Device
	*fakeBoard
	t *testing.T
}

func withRig(t *testing.T, busy Pins, test func(rig)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		b := &fakeBoard{busy: busy}
		d := open(b.take, all, func(err error) { b.do(func() { b.trouble = err }) })
		test(rig{d, b, t})
		if err := d.Close(); err != nil || b.high != 0 || b.taken != 0 {
			t.Errorf("after closing (%v), %v are high and %v taken", err, b.high.List(), b.taken.List())
		}
	})
}

// frames sets a state as the frame loop does.
func (r rig) frames(d time.Duration, s State) {
	for end := time.Now().Add(d); time.Now().Before(end); time.Sleep(time.Second / 60) {
		r.Set(s)
	}
	synctest.Wait()
}

func (r rig) expect(trouble string, high ...input.Code) {
	r.t.Helper()
	r.do(func() {
		if !slices.Equal(r.high.List(), high) || (r.trouble == nil) != (trouble == "") || r.trouble != nil && !strings.Contains(r.trouble.Error(), trouble) {
			r.t.Errorf("%v are high, with %v; want %v, with %q", r.high.List(), r.trouble, high, trouble)
		}
	})
}

func TestABurstLosesNoPulse(t *testing.T) {
	withRig(t, 0, func(r rig) {
		r.frames(100*time.Millisecond, State{Wired: all, Meter: meter, Pulses: 3})
		r.frames(10*time.Second, State{Wired: all, On: Pins(0).With(enable), Meter: meter, Pulses: 50})
		r.expect("", enable)
		if len(r.edges) != 100 || r.Pulses() != 50 {
			t.Fatalf("%d edges, counted as %d pulses", len(r.edges), r.Pulses())
		}
		for i := range r.edges[1:] {
			if gap := r.edges[i+1].Sub(r.edges[i]); gap < MeterPulse {
				t.Errorf("edge %d came after %v", i+1, gap)
			}
		}
	})
}

func TestAHungGameTakesNoCoins(t *testing.T) {
	for _, pulses := range []int64{0, 1000} {
		withRig(t, 0, func(r rig) {
			on := State{Wired: all, On: Pins(0).With(enable), Meter: meter, Pulses: pulses}
			isOn := func() (high bool) {
				r.do(func() { high = r.high.Has(enable) })
				return high
			}
			r.frames(5*time.Second, on)
			before := isOn()
			time.Sleep(2*patience + 3*MeterPulse)
			hung := isOn()
			r.frames(3*MeterPulse, on)
			if !before || hung || !isOn() {
				t.Errorf("with %d pulses due, coin enable was %t, %t while hung, and then %t", pulses, before, hung, isOn())
			}
		})
	}
}

func TestABusyPinCostsNoOtherAndItsPulsesWait(t *testing.T) {
	withRig(t, Pins(0).With(meter), func(r rig) {
		s := State{Wired: all, On: Pins(0).With(lamp), Meter: meter, Pulses: 2}
		r.frames(3*time.Second, s)
		r.expect("busy", lamp)
		waiting := r.Pulses()
		r.do(func() { r.busy = 0 })
		r.frames(2*time.Second, s)
		r.expect("", lamp)
		if waiting != 0 || r.Pulses() != 2 {
			t.Errorf("%d pulses while the pin was busy, and then %d", waiting, r.Pulses())
		}
	})
}

func TestAPinThatFailsIsTakenAgain(t *testing.T) {
	withRig(t, 0, func(r rig) {
		r.frames(patience/4, State{Wired: all, On: Pins(0).With(enable)})
		r.do(func() { r.broken = true })
		r.frames(patience/4, State{Wired: all})
		r.expect("cannot drive GPIO 11", enable)
		r.do(func() { r.broken = false })
		r.frames(patience, State{Wired: all})
		r.expect("")
	})
}

func TestAPinThatIsNoLongerWiredIsLeftOff(t *testing.T) {
	withRig(t, 0, func(r rig) {
		r.frames(patience, State{Wired: all, On: Pins(0).With(lamp).With(enable)})
		r.frames(patience, State{Wired: Pins(0).With(lamp), On: Pins(0).With(lamp).With(enable)})
		r.expect("", lamp)
	})
}
