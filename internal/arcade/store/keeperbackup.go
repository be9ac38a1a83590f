package store

import (
	"cmp"
	"encoding/json"

	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/platform/fault"
)

// Export is a new backup.
type Export struct {
	Backup []byte
	Counts []byte // for [CountsName]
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
	exported := k.exported
	switch {
	case record.Lost:
		refusal = &fault.Error{Reason: "the scores are lost, so the last backup was kept", Cure: "restore it, or dismiss the warning"}
	case !k.everRead:
		refusal = cmp.Or(k.state.NotSaving, k.hung)
	case k.Offer() != "" && record.Audits.Tally() == k.base.Audits.Tally(): // unsaved takings need their copy
		refusal = &fault.Error{Reason: "a backup on the card has not been restored, so it was kept", Cure: "restore it, or dismiss the warning"}
	}
	return func() (Export, error) {
		if refusal != nil {
			return Export{}, refusal
		}
		backup, err := k.Folder.Pack(record, unsaved)
		if err != nil {
			return Export{}, err
		}
		counts, err := json.Marshal(exported.With(record))
		return Export{backup, counts, k.Card.canDropPrevious(backup)}, err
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
		k.base, k.state.Note = o.restored, ""
		k.offerMissing(o.backups)
		if o.choice.Source == books.OtherCabinet && o.choice.Name == k.offer.only {
			k.books.DismissLoss(k.offer.dismissal)
		}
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
