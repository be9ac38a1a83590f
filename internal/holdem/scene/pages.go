package scene

import (
	"image"
	"strings"
	"time"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/internal/holdem/art"
	"github.com/kiosk/kiosk/internal/holdem/view"
	"github.com/kiosk/kiosk/sim"
	"github.com/kiosk/kiosk/sim/poker"
)

func (f *frame) page() {
	switch f.v.Page {
	case view.HandsPage:
		f.handsPage()
	case view.BugsPage:
		f.bugsPage()
	case view.CharmsPage:
		f.charmsPage()
	}
}

// startPage clears the screen for a page of attract mode, under a heading.
func (f *frame) startPage(heading string, backdrop *art.Backdrop) {
	art.Paste(f.c, 0, backdrop[:])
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
