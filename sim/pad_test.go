package sim

import (
	"testing"

	"github.com/kiosk/kiosk/sim/poker"
)

func TestABetterHandNeverMakesAWorseUnit(t *testing.T) {
	for hand := poker.Pair; hand <= poker.FiveOfAKind; hand++ {
		worse, better := UnitFor(hand-1, poker.Hearts), UnitFor(hand, poker.Hearts)
		if better.Power < worse.Power || better.Range < worse.Range || better.Splash < worse.Splash {
			t.Errorf("%v makes %+v, which is worse than %+v", hand, better, worse)
		}
		want(t, "a spade's range", UnitFor(hand, poker.Spades).Range, better.Range+8)
	}
	want(t, "five of a kind", UnitFor(poker.FiveOfAKind, poker.Clubs).Kind, Crown)
}

func TestStacking(t *testing.T) {
	twins, keep := UnitFor(poker.Pair, poker.Hearts), UnitFor(poker.FullHouse, poker.Clubs)
	want(t, "better on worse", twins.stackedWith(keep), Unit{Keep, poker.Clubs, 52 + 7, 52, 16})
	want(t, "worse on better", keep.stackedWith(twins), Unit{Keep, poker.Clubs, 52 + 7, 52, 16})
	want(t, "same suit", keep.stackedWith(UnitFor(poker.Pair, poker.Clubs)).Power, 52+14)
	want(t, "a tie", twins.stackedWith(UnitFor(poker.Pair, poker.Spades)), Unit{Twins, poker.Hearts, 14 + 7, 36, 0})
}

func TestClubsStrengthenTheirNeighbours(t *testing.T) {
	r := newRig(t, Options{Rules: Rules1})
	for _, pad := range []int{3, 5, 9} {
		r.put(pad, poker.TwoPair, poker.Hearts)
	}
	r.put(8, poker.TwoPair, poker.Clubs)
	club := UnitFor(poker.HighCard, poker.Clubs)
	preview := r.now.Preview(club, 4)
	want(t, "boosts", preview.Boosts, 1<<3|1<<9)
	want(t, "gain", preview.Gain, 10+4+4)

	r.put(4, poker.HighCard, poker.Clubs)
	want(t, "the pad as previewed", r.now.pads[4], preview.Pad)
	want(t, "links", r.now.pads[9].Links, 1<<4|1<<8)
	var powers []int
	for _, p := range r.now.Pads() {
		powers = append(powers, p.Power)
	}
	// Pad 5 follows pad 4 in the list, but is at the other end of the table.
	wantAll(t, "powers", powers, 0, 0, 0, 28, 10, 20, 0, 0, 20, 28)
}

func TestFogCutsRangeForOneWave(t *testing.T) {
	r := rigWave(t, 10)
	r.put(1, poker.TwoPair, poker.Hearts)
	r.beginDeal()
	want(t, "range in fog", r.now.pads[1].Range, 35)
	r.openHand()
	r.beginDeal()
	want(t, "range afterwards", r.now.pads[1].Range, 40)
}

func TestLane(t *testing.T) {
	for distance, spot := range map[int]laneSpot{
		-5: {Point{-8, 52}, East}, 255: {Point{247, 52}, East}, 256: {Point{248, 52}, South},
		300: {Point{236, 84}, West}, LaneLength + 5: {Point{296, 116}, East},
	} {
		at, heading := LaneAt(distance)
		want(t, "spot", laneSpot{at, heading}, spot)
	}
	LaneCorners()[0] = Point{}
	want(t, "first corner", LaneCorners()[0], Point{-8, 52})

	var covers []int
	for _, p := range emptyPads() {
		covers = append(covers, laneCover(p.At, 40))
	}
	wantAll(t, "cover at range 40", covers, 82, 150, 146, 169, 41, 41, 169, 146, 150, 65)
}
