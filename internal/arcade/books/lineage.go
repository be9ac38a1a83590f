package books

import (
	"maps"
	"reflect"
)

// CardID names one run of books, from a new card or a loss onwards. Books from
// before there were IDs have the empty one.
type CardID string

// Totals is all in the books that only grows.
type Totals struct {
	Audits      Audits  `json:"audits,omitzero"`
	Uses        Uses    `json:"by_game,omitempty"`
	Lengths     Lengths `json:"game_lengths,omitzero"`
	Collected   Tally   `json:"collected,omitzero"`
	Collections int     `json:"collections,omitempty"`
}

// Lineage says on which card each part of the totals was counted. With it two records
// can be merged so that nothing is lost, and nothing counts twice.
type Lineage struct {
	Card CardID `json:"card,omitempty"`
	// Inherited is the part of each earlier card. The rest is this one's.
	Inherited Shares `json:"inherited,omitempty"`
}

// IsZero reports whether nothing has been counted.
func (t Totals) IsZero() bool { return reflect.ValueOf(t).IsZero() }

func (t *Totals) addDelta(from, to Totals) {
	t.Audits.addDelta(from.Audits, to.Audits)
	t.Uses = t.Uses.moved(from.Uses, to.Uses)
	t.Lengths.addDelta(from.Lengths, to.Lengths)
	t.Collected.addDelta(from.Collected, to.Collected)
	move(&t.Collections, from.Collections, to.Collections)
}

func (t Totals) plus(o Totals) Totals {
	t.addDelta(Totals{}, o)
	return t
}

// beyond returns by how much each of the totals is above the other's.
func (t Totals) beyond(o Totals) Totals {
	t.addDelta(o, Totals{})
	return t
}

// Totals returns the record's.
func (r Record) Totals() Totals {
	return Totals{r.Audits, r.Uses, r.Lengths, r.CashBox.Collected, r.CashBox.lastNumber()}
}

// Shares has each card's part of some totals.
type Shares map[CardID]Totals

func (r Record) shares() Shares {
	all, own := Shares{}, r.Totals()
	for id, share := range r.Inherited {
		all[id], own = share, own.beyond(share)
	}
	if r.Card != "" || !own.IsZero() {
		all[r.Card] = all[r.Card].plus(own)
	}
	return all
}

// OnCard returns r as the start of another card's books.
func (r Record) OnCard(id CardID) Record {
	shares := r.shares()
	r.Card = id
	return r.inheriting(shares)
}

// With returns the larger of each share in s and in a record.
func (s Shares) With(r Record) Shares {
	most := r.shares()
	for id, share := range s {
		most[id] = most[id].plus(share.beyond(most[id]))
	}
	return most
}

// NeedsNewCard reports whether r has no ID, or one under which an export has counted further, as when a power cut
// took what was exported but not saved. To go on under it would count different coins as the same ones.
func (r Record) NeedsNewCard(exported Shares) bool {
	return r.Card == "" || !exported[r.Card].beyond(r.shares()[r.Card]).IsZero()
}

func (r Record) inheriting(shares Shares) Record {
	if delete(shares, r.Card); len(shares) > 0 {
		r.Inherited = shares
	}
	return r
}

// Spare returns what must outlive the record.
func (r Record) Spare() Record { return Record{Settings: r.Settings, Wired: r.Wired} }

// Used reports whether the cabinet has anything that a restore could replace.
func (r Record) Used() bool { return r.Audits.Tally() != Tally{} || len(r.TopTens)+len(r.Saved) > 0 }

// markCollected leaves only so much in the cash box, and nothing of any earlier card.
func (r *Record) markCollected(left Tally) {
	r.CashBox.Collected, r.Inherited = r.Audits.Tally().minus(left), maps.Clone(r.Inherited)
	for id, share := range r.Inherited {
		share.Collected = share.Audits.Tally()
		r.Inherited[id] = share
	}
}

// merge returns the larger of each card's shares in two records, and by how much those exceed r's.
func (r Record) merge(other Record) (shares Shares, gain Totals) {
	shares = r.shares()
	for id, share := range other.shares() {
		more := share.beyond(shares[id])
		more.Uses = more.Uses.within(more.Audits.Use()) // one of the two may have lost its counts by game, or be a copy of the card
		shares[id], gain = shares[id].plus(more), gain.plus(more)
	}
	return shares, gain
}

// Lacks returns what another record has counted, and r has not.
func (r Record) Lacks(other Record) Totals {
	_, gain := r.merge(other)
	return gain
}

// WithBooksOf returns r with the audits and collections that it lacks of another record of the cabinet.
func (r Record) WithBooksOf(other Record) Record {
	shares, gain := r.merge(other)
	sum := r.Totals().plus(gain)
	if ours := r.CashBox.Collections; gain.Collections > 0 {
		r.CashBox = other.CashBox.followedBy(ours[:min(max(sum.Collections-other.CashBox.lastNumber(), 0), len(ours))], sum)
	}
	r.Audits, r.Uses, r.Lengths, r.CashBox.Collected = sum.Audits, sum.Uses, sum.Lengths, sum.Collected
	return r.inheriting(shares)
}
