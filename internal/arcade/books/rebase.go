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
	next.Credits = max(onto.Credits+now.Credits-base.Credits, 0)
	next.Coins = max(onto.Coins+now.Coins-base.Coins, 0)
	next.InPlay = now.InPlay
	next.Wired = onto.Wired || now.Wired
	next.Lost = onto.Lost && (now.Lost || !base.Lost)
	if now.Declined != base.Declined {
		next.Declined = now.Declined
	}
	next.Audits.addGrowth(base.Audits, now.Audits)

	// Both sides numbered their games on from base, so ours move to after theirs.
	renumber := func(id GameID) GameID {
		if id > base.LastGame {
			return id + onto.LastGame - base.LastGame
		}
		return id
	}
	next.LastGame += now.LastGame - base.LastGame
	next.rebaseScores(base, now, renumber)
	b.unsaved = slices.Clone(b.unsaved)
	for i := range b.unsaved {
		b.unsaved[i].Game = renumber(b.unsaved[i].Game)
	}

	b.record = next
	b.rebaseSettings(onto.Settings, base.Settings, now.Settings)
}

func (r *Record) rebaseScores(base, now Record, renumber func(GameID) GameID) {
	for name, before := range base.TopTens {
		for _, score := range before {
			if !slices.ContainsFunc(now.TopTens[name], score.sameLine) {
				r.setTopTen(name, r.TopTens[name].without(score))
			}
		}
	}
	for name, after := range now.TopTens {
		for _, score := range after {
			if !slices.ContainsFunc(base.TopTens[name], score.sameLine) {
				score.Game = renumber(score.Game)
				r.setTopTen(name, r.TopTens[name].with(score))
			}
		}
	}
}

func (b *Books) rebaseSettings(onto, base, now settings.Stored) {
	if onto.Path != now.Path {
		onto.Path, onto.File = now.Path, now.File
	}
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
