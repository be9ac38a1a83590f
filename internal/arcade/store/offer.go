package store

import (
	"cmp"
	"math"
	"slices"

	"github.com/kiosk/kiosk/internal/arcade/books"
)

// offer is about backups on the card that were not restored.
type offer struct {
	name, text string
	dismissal  books.Declined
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

// offerMissing names the last export if the books lack some of it, and else the backup with the most games.
func (k *Keeper) offerMissing(backups []books.Backup) {
	k.offer = offer{}
	missing, dismissal := k.books.Record().Missing(backups)
	if len(missing) == 0 {
		return
	}
	best := missing[0]
	if best.Name != BackupName {
		best = slices.MaxFunc(missing, func(a, b books.Backup) int { return cmp.Compare(a.Record.Audits.Plays, b.Record.Audits.Plays) })
	}
	k.offer = offer{best.Name, best.Name + " on the card has takings or games that the books lack. Restore it or dismiss this, under Backup in the operator menu.", dismissal}
}
