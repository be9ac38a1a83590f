package scene

import (
	"image"

	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/internal/holdem/art"
	"github.com/kiosk/kiosk/internal/holdem/view"
	"github.com/kiosk/kiosk/sim/poker"
)

// fuse remembers the whole of a wait that each press starts afresh.
type fuse struct{ ends, length int }

func (u *fuse) follow(v *view.View) {
	if v.Age == 0 || v.Length != u.ends {
		*u = fuse{v.Length, v.Length - v.Age}
	}
}

// initials has each player spell a name on three cards.
func (f *frame) initials() {
	entries := f.v.Entries
	art.Paste(f.c, 0, f.art.Cloth[:])
	f.banner(1, ifElse(f.v.Latest == 0, "NEW HIGH SCORE!", "TOP TEN!"), art.Golden)
	f.art.Bold.Number(f.c, centreX-12, 29, "RANK ", f.v.Latest+1, display.Right, art.Creamy)
	f.art.Bold.Number(f.c, centreX+2, 29, "", f.g.Score, display.Left, art.Golden)
	if len(entries) == 1 {
		f.entry(centreX, &entries[0], true)
		f.sideFigures(f.art.LargeUnits[f.best.unit.Kind], 112)
	} else {
		for player := range entries {
			x := centreX/2 + centreX*player
			f.bold(x, 43, ifElse(entries[player].Done, "READY", playerNames[player]), art.Players[player])
			f.entry(x, &entries[player], !f.v.Typing || player == 0 || entries[0].Done)
		}
	}
	advice := initialsHints(entries, f.v.Typing)
	f.prompt(140, advice[0])
	f.prompt(156, advice[1])
	f.timerFuse(175, f.v.Length-f.v.Age, f.fuse.length)
}

// entry draws one player's three cards, centred on x.
func (f *frame) entry(x int, e *arcade.Entry, hasCursor bool) {
	for i := range e.Initials {
		at := image.Pt(x+46*(i-1)+ifElse(e.Done, 0, f.refusalShake()), 94)
		f.centre(at, f.art.Deck.Blank, display.Style{})
		suit := poker.Suit(i + 1)
		f.put(at.X-14, at.Y-20, f.art.Badges[suit])
		f.put(at.X+4, at.Y+10, f.art.Badges[suit])
		f.art.Print.Text(f.c, at.X, at.Y-9, string(e.Initials[i:i+1]), display.Center, art.Suits[suit])
		if i == e.Cursor && !e.Done && hasCursor {
			bob := f.periods(400*ms) % 2
			f.selectionCorners(image.Rect(-17, -23, 17, 23).Add(at))
			f.centre(at.Sub(image.Pt(0, 33+bob)), f.art.Pointer, display.Style{FlipY: true})
			f.centre(at.Add(image.Pt(0, 32+bob)), f.art.Pointer, display.Style{})
		}
	}
}

// initialsHints names the buttons only once they do something.
func initialsHints(entries []arcade.Entry, typing bool) [2]hint {
	advice := [2]hint{{{stick, "Push up to spell your initials"}}, {{buttonB, "Hold to skip"}}}
	for _, e := range entries {
		if e.Done {
			continue
		}
		switch blank := e.Initials == [...]byte{'-', '-', '-'}; {
		case typing:
			advice = [2]hint{say("Type your initials"), say(ifElse(blank, "Or press Enter to skip", "Then press Enter"))}
		case !blank:
			last := e.Cursor == len(e.Initials)-1
			advice = [2]hint{{{stick, "Hold up or down to go faster"}}, {{buttonA, ifElse(last, "Done", "Next")}, {buttonB, "Back"}}}
		}
		if e.Refused {
			advice[0] = say("Please choose other letters")
		}
		if e.Refused || typing {
			break
		}
	}
	return advice
}
