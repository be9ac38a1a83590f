package scene

import (
	"image"
	"strings"
	"time"

	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/internal/holdem/art"
	"github.com/kiosk/kiosk/internal/holdem/view"
	"github.com/kiosk/kiosk/sim"
	"github.com/kiosk/kiosk/sim/poker"
)

// startPage clears the screen for a page of attract mode, under a heading.
func (f *frame) startPage(heading string, backdrop *art.Backdrop) {
	f.c.Pix = *backdrop
	f.banner(1, heading, art.Golden)
	f.footer()
}

// slideIn is how far below its place the nth thing on a page still is, as they
// come in one after another. It reports false until that one has started.
func (f *frame) slideIn(n int) (int, bool) {
	t := f.stageProgress(time.Duration(n)*40*ms, 250*ms)
	return scale(10, 1-easeOut(t)), t > 0
}

// handExamples shows each hand by the ranks that make it, in the order of the
// units. Those that depend on suit are drawn in one colour.
var handExamples = [...]struct {
	name, ranks string
	suited      bool
}{
	{"High card", "K", false}, {"Pair", "88", false}, {"Two pair", "8833", false}, {"3 of a kind", "777", false},
	{"Straight", "45678", false}, {"Flush", "259JK", true}, {"Full house", "99944", false}, {"4 of a kind", "QQQQ", false},
	{"Str. flush", "56789", true}, {"Royal flush", "TJQKA", true},
}

// handsPage shows the unit that each hand makes, and what each suit does.
func (f *frame) handsPage() {
	f.startPage("HANDS MAKE UNITS", f.art.Cloth)
	featured := poker.Suit(f.age()/(1750*ms)) % (poker.Clubs + 1)
	for i, example := range handExamples {
		drop, shown := f.slideIn(i)
		if !shown {
			continue
		}
		x, y := 34+63*(i%5), 30+55*(i/5)+drop
		u := sim.UnitFor(poker.Category(i), featured)
		f.stand(image.Pt(x-10, y+20), f.idleSprite(u.Kind, i), art.Suits[featured].Style)
		f.art.Bold.Number(f.c, x+2, y+8, "", u.Power, display.Left, art.Golden)
		for n, letter := range example.ranks {
			rank := poker.Two + poker.Rank(strings.IndexRune("23456789TJQKA", letter))
			card := poker.NewCard(rank, ifElse(example.suited, featured, poker.Suit(n%4)))
			f.put(x-11*len(example.ranks)/2+11*n-1, y+21, f.art.Deck.Small[card])
		}
		f.label(x, y+43, example.name, display.Center, art.Cream)
	}
	for suit := range poker.Clubs + 1 {
		x := 14 + 78*int(suit)
		f.put(x, 147, f.art.Badges[suit])
		f.art.Bold.Text(f.c, x+11, 146, suitRoles[suit], display.Left, ifElse(suit == featured, art.Silver, art.Faded))
	}
}

// bugsPage introduces the bugs, the moth and the bosses.
func (f *frame) bugsPage() {
	f.startPage("KNOW YOUR BUGS", f.art.BugsPage)
	for kind := sim.Ant; kind <= sim.King; kind++ {
		drop, shown := f.slideIn(int(kind))
		if !shown {
			continue
		}
		foot := image.Pt(32+64*int(kind-sim.Ant), art.BugsRow+6+drop)
		if kind.Boss() {
			foot = image.Pt(centreX+90*(int(kind)-int(sim.Queen)), art.BossesRow+6+drop)
		}
		f.stand(foot, f.art.LargeBugs[kind].Loop(f.periods(200*ms)), display.Style{})
		f.caption(foot, kind.String(), traits[kind], ifElse(kind.Boss(), art.Rosy, art.Silver))
	}
	if drop, shown := f.slideIn(int(sim.Mite) + 1); shown {
		f.moth(image.Pt(288, 45+drop), logoCards[4], false, 0)
		f.caption(image.Pt(288, art.BugsRow+6+drop), "moth", "Has a card", art.Silver)
	}
}

func (f *frame) caption(foot image.Point, name, trait string, r *art.Ramp) {
	f.bold(foot.X, foot.Y+3, name, r)
	f.label(foot.X, foot.Y+15, trait, display.Center, art.Paper)
}

// topTen lists the best scores, with the newest picked out.
func (f *frame) topTen() {
	f.startPage(ifElse(view.ReadTable(f.v.TopTenName).Difficulty == sim.Easy, "TOP TEN - EASY", "TOP TEN"), f.art.Cloth)
	if len(f.v.TopTen) == 0 {
		f.centre(image.Pt(centreX, 84), f.art.Rays, art.Suits[poker.Diamonds].Style)
		f.centre(image.Pt(centreX, 80+f.sway(2*time.Second, 2, 0)), f.art.LargeUnits[sim.Crown], art.Suits[poker.Hearts].Style)
		f.bold(centreX, 132, "NO SCORES YET. BE THE FIRST!", art.Creamy)
		return
	}
	const ranks = 10
	for i := range ranks {
		if drop, shown := f.slideIn(i); shown {
			f.scoreLine(30+13*i+drop, i)
		}
	}
}

// scoreAt returns a line of the top ten, which has no points if it is empty.
func (f *frame) scoreAt(rank int) arcade.Score {
	if rank < len(f.v.TopTen) {
		return f.v.TopTen[rank]
	}
	return arcade.Score{}
}

func (f *frame) scoreLine(y, rank int) {
	s, bold := f.scoreAt(rank), f.art.Bold
	wave, bestHand := view.ReadFigures(s.Figures)
	ramp := ifElse(s.Points == 0, art.Faded, ifElse(rank == 0, art.Golden, art.Silver))
	if rank == f.v.Latest {
		ramp = f.blinkingRamp()
		f.put(6+f.sway(time.Second, 1, 0), y+1, f.art.Modifiers[sim.Rush])
	}
	bold.Number(f.c, 44, y, "", rank+1, display.Right, ramp)
	if s.Points == 0 {
		bold.Text(f.c, 54, y, "...", display.Left, ramp)
		return
	}
	if rank < len(f.art.Medals) {
		f.put(24, y+1, f.art.Medals[rank])
	}
	bold.Text(f.c, 54, y, string(s.Initials[:]), display.Left, ramp)
	bold.Number(f.c, 144, y, "", s.Points, display.Right, ramp)
	if s.Won {
		f.label(156, y+2, "WON!", display.Left, art.Gold)
	} else {
		f.c.Number(f.label(156, y+2, "Wave ", display.Left, art.Steel), y+2, wave, display.Pen{Color: art.Mist})
	}
	bold.Text(f.c, 208, y, bestHand.String(), display.Left, art.Creamy)
}
