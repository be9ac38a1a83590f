package scene

import (
	"strconv"

	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/sim"
)

// ranks is the length of a top ten.
const ranks = 10

// cause names what felled the house, and the answer to it.
func cause(culprit sim.BugKind, modifier sim.Modifier) string {
	if modifier != sim.NoModifier && !culprit.Armoured() {
		return modifierCauses[modifier]
	}
	return bugCauses[culprit]
}

var (
	modifierCauses = [...]string{
		sim.Rush: "A RUSH: DIAMONDS SLOW THEM",
		sim.Mend: "THEY HEALED: HEARTS STOP THAT",
		sim.Fog:  "FOG: SPADES REACH FURTHER",
	}
	bugCauses = [...]string{
		sim.Ant:        "ANTS: STACK UNITS OF ONE SUIT",
		sim.Silverfish: "SILVERFISH: DIAMONDS SLOW THEM",
		sim.Beetle:     "BEETLES: SPADES PIERCE ARMOUR",
		sim.Mite:       "MITES: BIG HANDS SPLASH A SWARM",
		sim.Jack:       "THE JACK: SHOOT HIM TO MARK HIM",
		sim.Queen:      "THE QUEEN: SHOOT HER TO MARK HER",
		sim.King:       "THE KING: SPADES PIERCE ARMOUR",
	}
)

// appendGoal adds to text the next rank to aim for, such as "1200 SHORT OF 7TH".
// rank is the score's own index in the top ten, or -1.
func appendGoal(text []byte, score int, topTen []arcade.Score, rank int) []byte {
	switch {
	case rank == 0:
		return append(text, "NEW HIGH SCORE!"...)
	case rank < 0 && len(topTen) < ranks: // a score of nothing
		return text
	case rank < 0:
		rank = ranks
	}
	if short := topTen[rank-1].Points - score; short > 0 {
		text = append(strconv.AppendInt(text, int64(short), 10), " SHORT OF "...)
	} else {
		text = append(text, "LEVEL WITH "...)
	}
	return append(strconv.AppendInt(text, int64(rank), 10), [...]string{1: "ST", 2: "ND", 3: "RD", 4: "TH"}[min(rank, 4)]...)
}
