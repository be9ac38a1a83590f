package store

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/kiosk/kiosk/internal/arcade/books"
)

// offer is about backups on the card that were not restored.
type offer struct {
	only      string // the backup's name, unless the offer is of several
	text      string
	dismissal books.Declined
}

// Offer returns a sentence about a backup that is on the card and was not restored, or "".
func (k *Keeper) Offer() string {
	if k.books.Record().Declined == k.offer.dismissal {
		return ""
	}
	return k.offer.text
}

// Restored reports whether a new card has restored a backup by itself.
func (k *Keeper) Restored() bool { return k.restored }

// lookForBackup restores a backup on a new card, if it is clear which is meant. Otherwise it offers one.
// It acts once, when the record has been read, since until then nobody knows what that lacks.
func (k *Keeper) lookForBackup(fresh bool) {
	if !k.everRead || k.backups == nil {
		return
	}
	backups := k.backups
	k.backups = nil
	named := slices.DeleteFunc(slices.Clone(backups), func(b books.Backup) bool { return !hasBackupName(b.Name) || b.Name == previousBackupName })
	if !fresh || !k.claimed || len(named) == 0 || len(named) > 1 && named[0].Name != BackupName {
		k.offerMissing(backups)
		return
	}
	k.restore = &restoreRequest{Choice: Choice{Name: named[0].Name}, byItself: true, done: func(err error) {
		if err != nil {
			k.offer = offer{named[0].Name, "The backup was not restored: " + err.Error(), books.Declined{BackupPlays: math.MaxInt32}}
			return
		}
		k.restored = true
		k.Log.Info("restored the backup on the boot partition", "name", named[0].Name)
	}}
}

// offerMissing names the backup to restore next. The last one restored sets the scores, so earlier exports
// come before the last export, or before the backup with the most games if the books have all of that.
func (k *Keeper) offerMissing(backups []books.Backup) {
	record := k.books.Record()
	missing, dismissal := record.Missing(backups)
	if k.offer = (offer{dismissal: dismissal}); len(missing) == 0 {
		return
	}
	next := missing[0]
	if next.Name != BackupName {
		next = slices.MaxFunc(missing, func(a, b books.Backup) int { return cmp.Compare(a.Record.Audits.Plays, b.Record.Audits.Plays) })
	}
	others, _ := record.WithBooksOf(next.Record).Missing(missing)
	if len(others) == 0 {
		k.offer.only = next.Name
		k.offer.text = next.Name + " on the card has takings or games that the books lack. Restore it or dismiss this, under Backup in the operator menu."
		return
	}
	if i := slices.IndexFunc(others, func(b books.Backup) bool { return hasBackupName(b.Name) }); i >= 0 {
		next = others[i]
	}
	k.offer.text = fmt.Sprintf("%d backups have takings or games that the books lack. Restore %s first, or dismiss all, under Backup in the operator menu.", len(others)+1, next.Name)
}
