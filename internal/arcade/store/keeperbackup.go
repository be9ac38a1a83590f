package store

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/platform/fault"
)

// Export is a new backup.
type Export struct {
	Backup []byte
	// ReplacesPrevious says that the older of the card's two exports has nothing that the others lack.
	ReplacesPrevious bool
}

// Export returns a function that makes a backup of the books as they are now,
// saved or not. The function reads the disk, and may run on any goroutine.
//
// It makes none while the books do not stand for the cabinet's real record, so
// that asking for a report does not replace the only good backup.
func (k *Keeper) Export() func() (Export, error) {
	record, unsaved, refusal := k.books.Record(), k.books.Unsaved(), error(nil)
	switch {
	case record.Lost:
		refusal = &fault.Error{Reason: "the scores are lost, so the last backup was kept", Cure: "restore it, or dismiss the warning"}
	case !k.everRead:
		refusal = cmp.Or(k.state.NotSaving, k.hung)
	case k.Offer() != "":
		refusal = &fault.Error{Reason: "a backup on the card has not been restored, so it was kept", Cure: "restore it, or dismiss the warning"}
	}
	return func() (Export, error) {
		if refusal != nil {
			return Export{}, refusal
		}
		backup, err := k.Folder.Pack(record, unsaved)
		return Export{backup, err == nil && k.Card.canDropPrevious(backup)}, err
	}
}

type restoreRequest struct {
	Choice
	done     func(error)
	byItself bool // on a new card
}

// Restore starts restoring a backup. A later
// [Keeper.Tick] calls done. Until then, Restore must not be called again.
func (k *Keeper) Restore(c Choice, done func(error)) {
	if k.Loading() {
		done(k.hung)
		return
	}
	k.restore = &restoreRequest{Choice: c, done: done}
}

func (k *Keeper) finishRestore(o outcome) {
	if o.err == nil {
		k.books.Rebase(o.restored, o.record)
		k.base, k.state.Note, k.offer = o.restored, "", offer{}
	}
	k.saved, k.tried = 0, 0 // after a failure, this puts back whatever was half replaced
	k.endRestore(o.err)
}

func (k *Keeper) endRestore(err error) {
	if request := k.restore; request != nil {
		k.restore = nil
		request.done(err)
	}
}

// Restored reports whether a new card has restored a backup by itself.
func (k *Keeper) Restored() bool { return k.restored }

// offer is about a backup on the card that was not restored.
type offer struct {
	text  string
	plays int // it stands while the books have fewer
}

// Offer returns a sentence about a backup that is on the card and was not restored, or "".
func (k *Keeper) Offer() string {
	// Until the record has been read, nobody knows how many games it has.
	if r := k.books.Record(); !k.everRead || r.Audits.Plays >= k.offer.plays || r.Declined == k.offer.plays {
		return ""
	}
	return k.offer.text
}

// lookForBackup restores a backup on a new card, if it is clear which is meant.
// Otherwise it offers the one that knows of the most games.
func (k *Keeper) lookForBackup(backups []books.Backup, fresh bool) {
	named := slices.DeleteFunc(slices.Clone(backups), func(b books.Backup) bool { return !hasBackupName(b.Name) || b.Name == previousBackupName })
	if !fresh || !k.claimed || len(named) == 0 || len(named) > 1 && named[0].Name != BackupName {
		k.offerFullest(backups)
		return
	}
	k.restore = &restoreRequest{Choice: Choice{Name: named[0].Name}, byItself: true, done: func(err error) {
		if err != nil {
			k.offer = offer{"The backup was not restored: " + err.Error(), math.MaxInt32}
			return
		}
		k.restored = true
		k.Log.Info("restored the backup on the boot partition", "name", named[0].Name)
		k.offerFullest(backups)
	}}
}

func (k *Keeper) offerFullest(backups []books.Backup) {
	hasExport := len(backups) > 0 && backups[0].Name == BackupName && backups[0].Err == nil
	for _, b := range backups {
		// The operator chose to export over that one, so a warning about it would only nag.
		if b.Name == previousBackupName && hasExport {
			continue
		}
		if plays := b.Record.Audits.Plays; plays > k.offer.plays {
			k.offer = offer{fmt.Sprintf("%s on the card has more games than this cabinet. Restore it or dismiss this, under Backup in the operator menu.", b.Name), plays}
		}
	}
}
