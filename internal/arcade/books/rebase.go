package books

import (
	"maps"
	"slices"

	"github.com/kiosk/kiosk/internal/arcade/settings"
)

// Rebase moves the books on to another record, and adds to it all that has
// happened since they were at base. That is how a save that could not be loaded
// at the start, or that another program has written since, loses nothing.
func (b *Books) Rebase(onto, base Record) {
	now, next := b.record, onto
	next.addPurseDelta(base, now)
	next.InPlay, next.Playing, next.BonusAtStart = now.InPlay, now.Playing, now.BonusAtStart
	next.Wired = onto.Wired || now.Wired
	next.Lost = onto.Lost && (now.Lost || !base.Lost)
	if now.Declined != base.Declined {
		next.Declined = now.Declined
	}
	next.Audits.addDelta(base.Audits, now.Audits)
	next.Uses = next.Uses.moved(base.Uses, now.Uses)
	next.Lengths.addDelta(base.Lengths, now.Lengths)
	next.rebaseCashBox(base, now)

	// Both sides numbered their games on from base, so ours move to after theirs.
	shared := base.LastGame
	renumber := func(id GameID) GameID {
		if id > shared {
			return id + onto.LastGame - shared
		}
		return id
	}
	next.LastGame += now.LastGame - shared
	next.rebase(base.GamePart, now.GamePart, renumber)
	b.unsaved = slices.Clone(b.unsaved)
	for i := range b.unsaved {
		b.unsaved[i].Game = renumber(b.unsaved[i].Game)
	}

	b.record, b.game = next, renumber(b.game)
	b.rebaseSettings(onto.Settings, base.Settings, now.Settings)
}

// addPurseDelta adds what has changed between two records in all that is owed to players and the meter.
func (r *Record) addPurseDelta(from, to Record) {
	move(&r.Credits, from.Credits, to.Credits)
	move(&r.Coins, from.Coins, to.Coins)
	move(&r.Balance, from.Balance, to.Balance)
	move(&r.TowardsBonus, from.TowardsBonus, to.TowardsBonus)
	move(&r.BonusDue, from.BonusDue, to.BonusDue)
	for i := range r.Waiting {
		move(&r.Waiting[i], from.Waiting[i], to.Waiting[i])
	}
	move(&r.Meter.Due, from.Meter.Due, to.Meter.Due)
	move(&r.Meter.Part, from.Meter.Part, to.Meter.Part)
	move(&r.WrongPINs, from.WrongPINs, to.WrongPINs)
}

// move changes a count by as much as another has changed.
func move[N ~int | ~int64](count *N, from, to N) { *count = max(*count+to-from, 0) }

// rebaseCashBox adds the collections made since base. They emptied the box of the other side's coins too.
func (r *Record) rebaseCashBox(base, now Record) {
	for _, c := range slices.Backward(now.CashBox.Collections) {
		if c.Number > base.CashBox.lastNumber() {
			r.CashBox.add(c)
			r.markCollected(now.SinceCollection())
		}
	}
}

func (b *Books) rebaseSettings(onto, base, now settings.Stored) {
	next, notes := b.schema.Update(onto, b.reading)
	before, _ := b.schema.Update(base, b.reading)
	maps.DeleteFunc(next.Menu, func(id settings.ID, _ settings.Override) bool {
		_, was := before.Menu[id]
		_, is := now.Menu[id]
		return was && !is
	})
	for id, o := range now.Menu {
		if before.Menu[id] != o {
			next.Menu[id] = o
		}
	}
	b.notes = notes
	b.storeSettings(next)
}
