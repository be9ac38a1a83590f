package input_test

import (
	"fmt"
	"image"
	"math/rand/v2"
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
		own := b % input.P2
		exists := b <= input.F || b == input.Coin2 || b <= input.P4+input.F && (own <= input.Start || input.C <= own && own <= input.F)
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

func TestPlayersHasTheGamesSeatsAndAnyInUse(t *testing.T) {
	var forThree input.State
	forThree.SetPlayers(make([]input.Player, 3))
	for want, in := range map[int]input.State{2: {}, 3: forThree, 4: {P4: input.Player{Spin: image.Pt(1, 0)}}} {
		var got int
		if allocations := testing.AllocsPerRun(1, func() { got = len(in.Players()) }); got != want || allocations != 0 {
			t.Errorf("it has %d seats, want %d, after %v allocations", got, want, allocations)
		}
	}
}

func TestEachCountReachesExactlyOneTick(t *testing.T) {
	left, right := input.Switch{Source: input.Keys, Code: input.SpinLeft}, input.Switch{Source: input.Keys, Code: input.SpinRight}
	l, r := input.NewLatch(input.Map{left: input.P3 + input.Left, right: input.P3 + input.Right}), rand.New(rand.NewPCG(1, 1))
	var unseen int
	for frame := range time.Duration(1000) {
		for range r.IntN(20) {
			forwards, back := r.Int32N(9000), r.Int32N(9000)
			l.Feed(input.Event{Switch: right, Motion: input.Spun, Amount: forwards})
			l.Feed(input.Event{Switch: left, Motion: input.Spun, Amount: back})
			unseen += int(forwards - back)
		}
		for range r.IntN(6) { // the steps of this frame
			if got := l.Tick(frame * tick); got != (input.State{P3: input.Player{Spin: image.Pt(unseen, 0)}}) {
				t.Fatalf("frame %d has %+v, want a spin of %d", frame, got, unseen)
			}
			unseen = 0
		}
	}
}

func TestAStickStandsInOnlyForWhatIsAtRest(t *testing.T) {
	upLeft := input.Of(input.Up, input.Left)
	for given, want := range map[input.Player][2]image.Point{
		{}:                                     {},
		{Held: upLeft}:                         {{-127, -127}, {-8, -8}},
		{Held: upLeft, Tilt: image.Pt(-64, 0)}: {{-64, -127}, {-4, -8}},
		{Held: upLeft, Spin: image.Pt(3, 0)}:   {{-127, -127}, {3, 0}},
		{Tilt: image.Pt(500, 0)}:               {{127, 0}, {8, 0}},
	} {
		if got := given.WithStandIns(); [2]image.Point{got.Tilt, got.Spin} != want {
			t.Errorf("%+v gives %+v", given, got)
		}
	}
}
