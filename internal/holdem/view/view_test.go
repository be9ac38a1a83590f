package view

import (
	"testing"

	"github.com/kiosk/kiosk/sim/poker"
)

func TestFiguresComeBackAndStayInRange(t *testing.T) {
	for hand := range poker.FiveOfAKind + 1 {
		if wave, best := ReadFigures(Figures(7, hand)); wave != 7 || best != hand {
			t.Errorf("%v came back as wave %d, %v", hand, wave, best)
		}
	}
	if wave, best := ReadFigures(map[string]int{"wave": -1, "best_hand": 11}); wave != 0 || best != poker.FiveOfAKind {
		t.Errorf("got wave %d, %v", wave, best)
	}
}
