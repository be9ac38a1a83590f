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

func TestAHeldCoinKeyIsNotTakenForASecondAcceptor(t *testing.T) {
	r, coins := acceptor(t)
	r.InvertCoins(true)
	five := input.Switch{Source: input.Keys, Code: input.Key5}
	r.switches.Pulse(five, time.Second, 800*ms)
	r.switches.Pulse(five, 3*time.Second, 50*ms)
	r.mustRun(t, 5*time.Second)
	if *coins != 1 || len(r.Panel().Closed) != 0 {
		t.Errorf("%d coins, want the tap's; closed: %v", *coins, r.Panel().Closed)
	}
}

func TestANewlyLearntAcceptorLosesNoCoin(t *testing.T) {
	r, coins := acceptor(t)
	r.Remap(input.Map{}, 0)
	r.onPulse = func() {
		if r.clock.Time >= time.Second {
			r.InvertCoins(true)
			r.Remap(input.DefaultMap(), 0)
		}
	}
	r.openCoin(2*time.Second, 30*ms, false)
	r.mustRun(t, 4*time.Second)
	if *coins != 1 {
		t.Errorf("%d coins, want 1", *coins)
	}
}

func TestAnAcceptorThatGetsItsPowerLateIsNoJam(t *testing.T) {
	r := newRig(t, hd, false)
	r.Remap(input.DefaultMap(), 0)
	r.InvertCoins(true)
	r.switches.Add(input.Event{Switch: fake.Pin(input.Coin), Down: true, At: time.Second})
	r.mustRun(t, 3*time.Second)
	if p := r.Panel(); p.Pulse != 0 || len(p.Closed) != 0 {
		t.Errorf("the switches are %+v", p)
	}
}
