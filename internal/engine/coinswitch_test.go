package engine_test

import (
	"testing"
	"time"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/testutil/fake"
)

// acceptor is a rig whose coin switch rests closed, and which counts coins.
func acceptor(t *testing.T) (*rig, *int) {
	t.Helper()
	r, coins := newRig(t, hd, false), new(int)
	r.Remap(input.DefaultMap(), 0)
	r.switches.Add(input.Event{Switch: fake.Pin(input.Coin), Down: true, Found: true})
	r.onUpdate = func(in input.State) { *coins += in.Coins }
	return r, coins
}

func (r *rig) openCoin(at, width time.Duration, found bool) {
	r.switches.Add(input.Event{Switch: fake.Pin(input.Coin), At: at})
	r.switches.Add(input.Event{Switch: fake.Pin(input.Coin), Down: true, Found: found, At: at + width})
}

func TestANormallyClosedAcceptorIsCountedRight(t *testing.T) {
	for _, setAt := range []time.Duration{0, time.Second} {
		r, coins := acceptor(t)
		r.InvertCoins(setAt == 0)
		r.onPulse = func() { r.InvertCoins(r.clock.Time >= setAt) }
		for i := range time.Duration(5) {
			r.openCoin(2*time.Second+i*100*ms, 30*ms, false)
		}
		r.openCoin(3*time.Second, ms, false)     // static
		r.openCoin(4*time.Second, 100*ms, true)  // the pin was lost, and taken again
		r.openCoin(5*time.Second, 900*ms, false) // a jam
		r.switches.Pulse(input.Switch{Source: input.Keys, Code: input.Key5}, 7*time.Second, 50*ms)
		r.mustRun(t, 8*time.Second)
		if *coins != 6 || len(r.Panel().Closed) != 0 {
			t.Errorf("set at %v: %d coins, want five and the key's; closed: %v", setAt, *coins, r.Panel().Closed)
		}
	}
}

func TestTurningNormallyClosedOffMakesItStuckAgain(t *testing.T) {
	r, coins := acceptor(t)
	r.onPulse = func() { r.InvertCoins(r.clock.Time < time.Second) }
	r.mustRun(t, 2*time.Second)
	if *coins != 0 || len(r.Panel().Stuck) != 1 {
		t.Errorf("%d coins; stuck: %v", *coins, r.Panel().Stuck)
	}
}
