package books

import (
	"cmp"

	"github.com/kiosk/kiosk/internal/arcade/settings"
)

// Backup is a backup on the card, or one that a restore has made of what it replaced.
type Backup struct {
	Name     string // of its zip file or folder
	Replaced bool   // it is the second kind
	Record   Record
	Err      error // why it cannot be restored, with the cure
}

// Declined tells the offer of backups that the operator last dismissed from any other.
type Declined struct {
	BackupPlays int `json:"declined,omitempty"`       // of the fullest
	CoinsLacked int `json:"declined_coins,omitempty"` // of them all
}

// Missing returns those of the backups that have coins or games which r lacks, and what a dismissal of them records.
func (r Record) Missing(backups []Backup) (missing []Backup, offer Declined) {
	all := r
	for _, b := range backups {
		if gain := r.Lacks(b.Record).Audits; gain.Coins+gain.Plays > 0 {
			missing, all = append(missing, b), all.WithBooksOf(b.Record)
			offer = Declined{max(offer.BackupPlays, b.Record.Audits.Plays), all.Audits.Coins - r.Audits.Coins}
		}
	}
	return missing, offer
}

// Source says whose a backup is, which decides what becomes of the takings in it.
type Source uint8

// The sources.
const (
	ThisCabinet  Source = iota // perhaps from an earlier card; what the books lack of it is added
	OtherCabinet               // the books stay as they are
)

// Restored returns r with the scores, games' data and menu settings of a backup. The books only grow,
// and credits stay as they are, or one backup could be spent again and again. The
// backup's games are numbered on from after, so that no replay is overwritten.
func (r Record) Restored(backup Record, source Source, after GameID, file settings.Reading) Record {
	r.Settings, r.GamePart = r.restoredSettings(backup, file), backup.after(after)
	r.LastGame, r.Lost = after+backup.LastGame, false
	if source == ThisCabinet {
		r = r.WithBooksOf(backup)
		r.Declined = cmp.Or(r.Declined, backup.Declined)
	}
	r.Wired = r.Wired || backup.Wired
	return r
}

func (r Record) restoredSettings(backup Record, file settings.Reading) settings.Stored {
	next := r.Settings.Restored(backup.Settings, file)
	if r.Audits.ValuedCoins > 0 { // so its own values are those of its acceptor and its books
		next.KeepCoinsOf(r.Settings)
	}
	return next
}

// Supersedes reports whether an older backup has nothing that r lacks, but for scores that have been beaten.
func (r Record) Supersedes(older Record) bool {
	return r.supersedes(older.GamePart) && r.Lacks(older).IsZero()
}

// MergeUndoneUpdate returns r with what happened under an update that was undone. Once that
// has been saved with the next start counted, it adds nothing again.
func (r Record) MergeUndoneUpdate(trial Record) Record {
	if trial.Card == "" && r.Totals().beyond(trial.Totals()).IsZero() { // a version that wrote no ID
		trial.Lineage = r.Lineage
	}
	gain := r.Lacks(trial)
	if gain.IsZero() && !trial.Lacks(r).IsZero() {
		return r
	}
	// A version that lost the save began with no credits, and numbered its games from 1.
	_, knewOurs := trial.shares()[r.Card]
	base, afresh := r, r.Used() && trial.Card != r.Card && !knewOurs
	var after GameID
	if afresh {
		base, after = Record{}, max(r.LastGame, trial.LastGame)
	}
	next := r.WithBooksOf(trial)
	next.addPurseDelta(base, trial)
	if a := gain.Audits; a.CreditsSpent+a.CreditsCleared == 0 { // so any that are missing were lost
		next.Credits = max(next.Credits, r.Credits)
	}
	next.InPlay, next.BonusAtStart = r.InPlay-base.InPlay+trial.InPlay, trial.BonusAtStart
	if trial.InPlay > 0 {
		next.Playing = trial.Playing
	}
	next.LastGame, next.Wired = max(r.LastGame, after+trial.LastGame), r.Wired || trial.Wired
	next.takeTrial(trial.after(after), afresh)
	next.Settings = r.Settings.MergeUndoneUpdate(trial.Settings, afresh)
	return next
}
