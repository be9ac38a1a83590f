package input_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/kiosk/kiosk/input"
)

func ExampleState_Players() {
	pin12 := input.Switch{Source: input.GPIO, Code: 12}
	controls := input.DefaultMap()
	controls[pin12] = input.P2 + input.Left

	latch := input.NewLatch(controls)
	latch.Feed(input.Event{Switch: pin12, Down: true})
	for i, player := range latch.Tick(time.Millisecond).Players() {
		fmt.Printf("player %d holds %q\n", i+1, player.Held)
	}
	// Output:
	// player 1 holds ""
	// player 2 holds "left"
}

func TestEachPlayersTapReachesOnlyThatPlayer(t *testing.T) {
	l := input.NewLatch(input.Map{pinA: input.A, keyZ: input.P2 + input.A})
	a := input.Of(input.A)
	edges(l, pinA, 0)
	edges(l, keyZ, ms, 10*ms)
	for i, want := range []input.State{{Held: a, Pressed: a, P2: input.Player{Held: a, Pressed: a}}, {Held: a}} {
		if got := l.Tick(time.Duration(i+1) * tick); got != want {
			t.Errorf("tick %d is %+v, want %+v", i, got, want)
		}
	}
}

func TestOnlyRealButtonsAreWorked(t *testing.T) {
	for n := range 256 {
		b := input.Button(n)
		l := input.NewLatch(input.Map{keyZ: b})
		edges(l, keyZ, 0)
		exists := b <= input.Service || b == input.Coin2 || input.P2 <= b && b <= input.P2+input.Start
		if got := l.Tick(tick); (got != input.State{}) != exists {
			t.Errorf("%v gives %+v", b, got)
		}
	}
}

func TestTheSecondCoinInputIsACoinAndIsCountedApart(t *testing.T) {
	first, second := input.Switch{Source: input.GPIO, Code: 6}, input.Switch{Source: input.GPIO, Code: 26}
	l := input.NewLatch(input.Map{first: input.Coin, second: input.Coin2})
	edges(l, first, 0, 30*ms)
	edges(l, second, 10*ms, 40*ms, 60*ms, 90*ms)
	if got := l.Tick(time.Second); got.Coins != 3 || got.Coins2 != 2 || got.Held&^input.Of(input.Coin) != 0 {
		t.Errorf("got %+v", got)
	}
}

func TestALongHoldIsNoJamWhereItIsAllowed(t *testing.T) {
	keyX := input.Switch{Source: input.Keys, Code: input.KeyX}
	l := input.NewLatch(input.Map{pinA: input.A, keyZ: input.P2 + input.A, keyX: input.B, pinCoin: input.Coin})
	l.AllowLongHold(input.Of(input.A, input.Coin))
	for _, s := range []input.Switch{pinA, keyZ, keyX, pinCoin} {
		edges(l, s, 0)
	}
	l.Tick(tick)
	a := input.Of(input.A)
	if got := l.Tick(time.Hour); got.Held != a || got.P2.Held != a || len(l.Panel().Stuck) != 2 {
		t.Errorf("after an hour: %+v, with %v stuck", got, l.Panel().Stuck)
	}
	l.AllowLongHold(0)
	if got := l.Tick(time.Hour + tick); got != (input.State{}) {
		t.Errorf("once it is not allowed: %+v", got)
	}
}
