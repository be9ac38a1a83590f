package scene

import (
	"fmt"
	"image"
	"strings"
	"time"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/internal/holdem/art"
	"github.com/kiosk/kiosk/internal/holdem/view"
	"github.com/kiosk/kiosk/sim"
	"github.com/kiosk/kiosk/sim/poker"
)

// charmFormats says in two short lines what each charm does. %d is its strength.
var charmFormats = [...][2]string{
	sim.Underdog:  {"Two pair or less", "+%d%% power"},
	sim.Whetstone: {"Spades get", "+%d%% power"},
	sim.Bellows:   {"Hearts' fire", "burns +%d%%"},
	sim.Icicle:    {"Slowed bugs take", "+%d%% damage"},
	sim.Clover:    {"Clubs boost", "by %d%% more"},
	sim.Swatter:   {"Your shot hits", "a wider patch"},
	sim.Lens:      {"Bugs you shoot", "take +%d%% more"},
	sim.Sleeve:    {"%d free redraws", "in every hand"},
	sim.Glue:      {"Stack one suit", "for +%d%% power"},
	sim.Spyglass:  {"Every unit gets", "+%d range"},
	sim.PiggyBank: {"+%d%% power for", "each gold held"},
	sim.LastStand: {"+%d%% power for", "each life lost"},
}

// charmWords has those lines for each version of the rules.
var charmWords = func() (words [view.Rules + 1][len(charmFormats)][2]string) {
	for rules := range words {
		for charm, lines := range charmFormats {
			for n, line := range lines {
				if strings.Contains(line, "%d") {
					line = fmt.Sprintf(line, sim.Charm(charm).Strength(sim.RulesVersion(rules)))
				}
				words[rules][charm][n] = line
			}
		}
	}
	return words
}()

// locketCentre returns where the nth charm hangs.
func locketCentre(n int) image.Point { return image.Pt(11+19*n, skyTop+11) }

const (
	charmFlightTime = 400 * ms
	// litTicks outlasts the slowest unit's reload, so a charm at work does not flicker.
	litTicks = 90
)

// heldCharms hangs the charms from the pelmet, each lit while it is at work.
func (f *frame) heldCharms() {
	for n, held := range f.g.Charms() {
		at, lit := locketCentre(n), f.g.Tick-held.Acted < litTicks
		f.c.Fill(at.X, skyTop-1, 1, 4, ifElse(lit, art.Gold, art.Tan))
		f.centre(at, f.art.Lockets[ifElse(lit, 1, 0)], display.Style{})
		f.centre(at, f.art.Charms[held.Charm], display.Style{})
	}
}

var suitCharms = [...]sim.Charm{poker.Spades: sim.Whetstone, poker.Hearts: sim.Bellows, poker.Diamonds: sim.Icicle, poker.Clubs: sim.Clover}

// favouringCharms shows the held charms that would help an offer.
func (f *frame) favouringCharms(at image.Point, o sim.Offer) {
	for _, charm := range [...]sim.Charm{
		ifElse(o.Makes <= poker.TwoPair, sim.Underdog, sim.NoCharm),
		ifElse(f.g.Phase == sim.River, suitCharms[o.Unit.Suit], sim.NoCharm),
	} {
		if f.g.Has(charm) {
			f.centre(at, f.art.Lockets[1], display.Style{})
			f.centre(at, f.art.Charms[charm], display.Style{})
			at.Y += 21
		}
	}
}

// draft draws the three charms on offer.
func (f *frame) draft() {
	if len(f.g.Seats()) == 1 {
		f.bold(centreX, skyTop+6, "TAKE A CHARM", art.Golden)
	}
	for i, charm := range f.g.CharmOffers() {
		at, chosen := offerCentre(i), i == f.g.Cursor
		f.centre(f.offerSpot(i), f.art.LargeCharms[charm], display.Style{})
		f.bold(at.X, 86, charm.String(), ifElse(chosen, art.Golden, art.Silver))
		for n, line := range charmWords[f.g.Rules][charm] {
			f.label(at.X, 101+10*n, line, display.Center, ifElse(chosen, art.Cream, art.Steel))
		}
	}
}

// charmsPage shows every charm, and explains them in turn from a different one each time.
func (f *frame) charmsPage() {
	const all, columns = int(sim.LastStand), 4
	f.startPage("COLLECT CHARMS", f.art.Cloth)
	featured := sim.Underdog + sim.Charm(f.periods(1750*ms)%all)
	for i := range all {
		drop, shown := f.slideIn(i)
		if !shown {
			continue
		}
		charm, at := sim.Underdog+sim.Charm(i), image.Pt(43+78*(i%columns), 40+38*(i/columns)+drop)
		f.centre(at.Add(image.Pt(0, ifElse(charm == featured, f.sway(time.Second, 1, 0), 0))), f.art.LargeCharms[charm], display.Style{})
		f.bold(at.X, at.Y+13, charm.String(), ifElse(charm == featured, art.Golden, art.Silver))
	}
	var buf [40]byte
	words := append(append(append(buf[:0], charmWords[view.Rules][featured][0]...), ' '), charmWords[view.Rules][featured][1]...)
	f.label(centreX, 149, string(words), display.Center, art.Gold)
}
