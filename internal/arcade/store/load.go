package store

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"time"

	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/platform/fault"
)

// Open loads the books. It cannot fail: at worst they are empty, and the state
// says why. On a card that has never run, it restores the backup if there is one.
// What the disk has not done within [Config.Patience] is finished by [Keeper.Tick].
func Open(cfg Config) *Keeper {
	k := &Keeper{Config: cfg, newCard: books.CardID(rand.Text()[:12]), hung: &fault.Error{
		Reason: fmt.Sprintf("cannot save in %s (the disk is not answering)", cfg.Folder.Path("")),
		Cure:   "switch off and on, and replace the card if this happens again",
	}}
	k.worker.init(cfg)
	patience := time.After(cfg.Patience)
	k.worker.start(job{kind: load}, notYet)
	first, done := k.worker.wait(patience)
	if !done {
		k.startWithSpare()
		return k
	}
	k.base = first.found.Record.WithoutMoney()
	k.books = books.New(cfg.Schema, cfg.Reading, k.base)
	k.finish(first)
	if k.restore != nil {
		k.worker.start(k.nextJob(), notYet)
		if o, done := k.worker.wait(patience); done {
			k.finish(o)
		}
	}
	k.opened = k.books.Revision()
	return k
}

// startWithSpare opens empty books, which have the settings if the spare folder answers.
func (k *Keeper) startWithSpare() {
	spare := make(chan books.Record, 1)
	k.Go(func() {
		r, _ := k.Folder.readSettings(k.Folder.Spare)
		spare <- r
	})
	var answered bool
	k.base, answered = receive(spare, time.After(k.Patience))
	k.books = books.New(k.Schema, k.Reading, k.base)
	k.books.AwaitSettings(!answered)
	k.opened = k.books.Revision()
}

// Loading reports whether the work of [Open] is still going on.
func (k *Keeper) Loading() bool { return !k.loaded || k.restore != nil && k.restore.byItself }

// finishLoad shows what could be read, even of a folder that cannot be written.
func (k *Keeper) finishLoad(o outcome) {
	k.backups, k.exported = o.backups, o.exported
	found, untouched := k.identified(o.found.Record.WithoutMoney(), o.found), k.books.Revision() == k.opened
	k.books.Rebase(found, k.base)
	k.base, k.loaded = found, true
	k.state.HeldBack = o.found.Record.Credits > 0 || o.found.Record.InPlay > 0
	k.everRead = o.found.data != nil || o.found.Fresh
	k.finishClaim(o)
	k.lookForBackup(o.found.Fresh)
	if untouched {
		k.opened = k.books.Revision()
	}
}

// identified returns r with the ID under which the record that was found can go on counting.
func (k *Keeper) identified(r books.Record, found Found) books.Record {
	if found.Record.NeedsNewCard(k.exported) {
		return r.OnCard(k.newCard)
	}
	return r
}

func (k *Keeper) finishClaim(o outcome) {
	k.state.Note = cmp.Or(k.state.Note, o.found.Note)
	if o.err != nil {
		k.setNotSaving(o.err)
		k.endRestore(o.err)
		return
	}
	disk := k.base // if the folder was emptied or destroyed, the books are the best record there is
	if o.found.isNew() || !k.counted && !k.everRead {
		// The refund goes under the old ID, where a backup may have it already.
		disk = k.identified(k.books.CloseInterruptedGame(o.found.Record), o.found)
		if !k.counted && !o.found.Fresh {
			disk.Audits.Restarts++
		}
	}
	k.books.Rebase(disk, k.base)
	k.base = disk
	k.claimed, k.counted, k.everRead, k.state.HeldBack = true, true, true, false
	k.saved, k.tried = 0, 0
}
