package sim

import "github.com/kiosk/kiosk/sim/poker"

const (
	// MaxStack is how many hands a pad holds.
	MaxStack = 3

	padColumns = 5
	padCount   = 2 * padColumns

	clubPercent = 20 // added to a pad's power by each club beside it

	blockedPads   = 2
	gildedPercent = 50
	gildedReach   = 16
)

// Pad is a place for a unit. An empty pad has only At, Links, Blocked and Gilded.
type Pad struct {
	At    Point // its centre
	Stack int   // the hands on it, from 0 to MaxStack
	Unit  Unit  // with the stack's power added up
	// Power and Range are the unit's with clubs, fog, gilding and charms counted in.
	Power, Range int
	Cover        int    // the pixels of lane within Range
	Links        PadSet // the clubs beside this pad, which strengthen it
	// Attacked is the Snapshot.Tick of the unit's last attack, or 0, and Target
	// is where that attack landed.
	Attacked int
	Target   Point

	// From Rules2 on, a Blocked pad has clutter on it and takes no unit, and a Gilded one
	// gives its unit more power and range.
	Blocked, Gilded bool

	reload int // ticks until it may attack
	suited int // the power of the hands that were stacked on their own suit
}

func (p *Pad) full() bool { return p.Blocked || p.Stack == MaxStack }

// PadSet is a set of indexes into [Snapshot.Pads].
type PadSet uint32

// Has reports whether a pad is in the set.
func (s PadSet) Has(pad int) bool { return s>>uint(pad)&1 != 0 }

// Placement is what would come of putting a unit on a pad.
type Placement struct {
	Allowed bool   // false for a full or blocked pad, which Pad then shows as it is
	Pad     Pad    // the pad afterwards
	Boosts  PadSet // the units that it would strengthen, as a club
	Gain    int    // the rise in the Power of all pads together
}

// Preview returns what would come of putting a unit on the pad with that index
// in [Snapshot.Pads]. In Place, Preview(s.Unit, s.Cursor) is what A would do.
func (s *Snapshot) Preview(u Unit, pad int) Placement {
	if s.pads[pad].full() {
		return Placement{Pad: s.pads[pad]}
	}
	after := s.padsWith(u, pad)
	p := Placement{Allowed: true, Pad: after[pad]}
	for i := range after {
		p.Gain += after[i].Power - s.pads[i].Power
		if after[i].Stack > 0 && after[i].Links.Has(pad) {
			p.Boosts |= 1 << i
		}
	}
	return p
}

func emptyPads() (pads [padCount]Pad) {
	for i := range pads {
		pads[i].At = Point{24 + 64*(i%padColumns), 68 + 32*(i/padColumns)}
	}
	return pads
}

// dealTable blocks two of the inner pads, and gilds an outer one.
func (g *Game) dealTable() {
	if !g.now.rules().dealtTable {
		return
	}
	d := newDice(g.seed, tableDice, 0)
	inner, outer := [...]int{1, 2, 3, 6, 7, 8}, [...]int{0, 4, 5, 9}
	shuffle(&d, inner[:])
	for _, i := range inner[:blockedPads] {
		g.now.pads[i].Blocked = true
	}
	g.now.pads[outer[d.roll(len(outer))]].Gilded = true
}

// padsWith returns the pads as they would be with one more unit.
func (s *Snapshot) padsWith(u Unit, pad int) [padCount]Pad {
	pads := s.pads
	p := &pads[pad]
	if p.Stack > 0 {
		if p.Unit.Suit == u.Suit {
			p.suited += u.Power
		}
		u = p.Unit.stackedWith(u)
	}
	p.Unit = u
	p.Stack++
	s.survey(p)
	s.ratePads(&pads)
	return pads
}

func (s *Snapshot) surveyPads() {
	for i := range s.pads {
		s.survey(&s.pads[i])
	}
}

// survey works out how far a pad reaches in this wave.
func (s *Snapshot) survey(p *Pad) {
	p.Range = p.Unit.Range
	if p.Stack > 0 {
		p.Range += s.bonus(Spyglass)
		if p.Gilded {
			p.Range += gildedReach
		}
	}
	if s.Wave.Modifier == Fog {
		p.Range -= p.Range / 8
	}
	p.Cover = laneCover(p.At, p.Range)
}

// ratePads works out each pad's links to clubs, and its power with everything counted in.
func (s *Snapshot) ratePads(pads *[padCount]Pad) {
	for i := range pads {
		p := &pads[i]
		p.Links = 0
		percent := 0
		for j := range pads {
			if beside(i, j) && pads[j].Stack > 0 && pads[j].Unit.Suit == poker.Clubs {
				p.Links |= 1 << j
				percent += clubPercent + s.bonus(Clover)
			}
		}
		if p.Gilded {
			percent += gildedPercent
		}
		p.Power = raised(s.charmedPower(p), percent)
	}
}

// beside reports whether pad j is left of, right of, above or below pad i.
func beside(i, j int) bool {
	dx, dy := i%padColumns-j%padColumns, i/padColumns-j/padColumns
	return dx*dx+dy*dy == 1
}
