package sim_test

import (
	"fmt"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/sim"
	"github.com/kiosk/kiosk/sim/poker"
)

// Nobody plays this game, so the timers make every choice.
func Example() {
	game := sim.New(sim.Options{Rules: sim.Rules1}, 1)
	for !game.Over() {
		game.Step(0)
		for _, e := range game.Events() {
			if e.Kind == sim.HandScored {
				fmt.Printf("%v: %v of %v\n", e.Hand, e.Unit.Kind, e.Unit.Suit)
			}
		}
	}
	fmt.Println("lost in wave", game.Result().Wave)
	// Output:
	// two pair: quartet of diamonds
	// pair: twins of diamonds
	// pair: twins of diamonds
	// lost in wave 3
}

// Both players tap A once a second, until the second walks away in wave 3.
func ExampleGame_Join() {
	game := sim.New(sim.Options{Rules: sim.Rules2}, 1)
	game.Join()
	for s := game.Snapshot(); s.Wave.Number <= 4 && !game.Over(); {
		var first, second input.Buttons
		if s.Tick%sim.Hz == 0 {
			first = input.Of(input.A)
		}
		if s.Wave.Number < 3 {
			second = first
		}
		game.StepPair(first, second)
		for _, e := range game.Events() {
			if e.Kind == sim.TurnPassed {
				fmt.Printf("the turn passes to player %d\n", e.Player+1)
			}
			if e.Kind == sim.UnitPlaced {
				fmt.Printf("wave %d: player %d places\n", s.Wave.Number, s.Chooser+1)
			}
		}
	}
	// Output:
	// wave 1: player 1 places
	// wave 2: player 2 places
	// wave 3: player 1 places
	// the turn passes to player 1
	// wave 4: player 1 places
}

func ExampleSnapshot_Preview() {
	game := sim.New(sim.Options{Rules: sim.Rules1}, 1)
	twins := sim.UnitFor(poker.Pair, poker.Hearts)
	for _, pad := range []int{0, 1} {
		p := game.Snapshot().Preview(twins, pad)
		fmt.Println(p.Pad.At, "covers", p.Pad.Cover, "pixels of lane")
	}
	// Output:
	// {24 68} covers 66 pixels of lane
	// {88 68} covers 130 pixels of lane
}
