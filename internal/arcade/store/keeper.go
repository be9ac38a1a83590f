// Package store owns what a cabinet keeps on disk: its record, its replays and
// its backups.
//
// The [Keeper] is the one component that answers "is this saved?". It keeps
// these rules:
//
//  1. What is on disk is never replaced by something that was not derived from
//     it. A folder that could not be used at the start is loaded when it can be,
//     and what has happened since is added.
//  2. Saving is retried until it works, and once more on a clean stop. A save that
//     has failed or hung is shown.
//  3. Credits found in a folder that cannot be written are held back until it can
//     be, or they could be spent again at every start.
//  4. The books only grow. No restore, export or undone update loses the last copy of
//     anything, and a restore happens wholly or not at all.
//  5. Trouble never makes a paid cabinet free: the settings outlive the settings
//     file, the record and its folder.
package store

import (
	"errors"
	"log/slog"
	"time"

	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/settings"
)

const (
	// RetryEvery is how often a failed save is tried again, and how often an idle
	// keeper looks whether its save is still there, and another could be made.
	RetryEvery = 10 * time.Second
	// HangLimit is how long a change may wait for the disk before the save is shown as hung.
	HangLimit = 4 * time.Second
	// StopLimit is how long a hung disk may hold up the exit. It is well inside the
	// unit's TimeoutStopSec.
	StopLimit = 5 * time.Second
)

// Config is what a [Keeper] starts from.
type Config struct {
	Folder  Folder
	Card    Card
	Schema  *settings.Schema
	Reading settings.Reading
	Log     *slog.Logger
	// Go runs a job beside the frame loop.
	Go func(func())
	// Patience is how long the disk may hold up [Open], and then the spare folder.
	Patience time.Duration
}

// A Keeper watches the books and keeps them saved. It belongs to the frame loop,
// and only [Open] and [Keeper.Close] wait for the disk.
type Keeper struct {
	Config
	books *books.Books
	state State
	offer offer
	// restored says that a backup was restored at the start.
	restored bool
	backups  []books.Backup // on the card, until they have been compared with the record
	exported books.Shares   // before this start
	newCard  books.CardID   // one for the whole run, since an export may have it before the disk does

	// base is the record that the books were last known to share with the disk.
	base     books.Record
	claimed  bool
	loaded   bool // the first look at the folder has ended, well or not
	everRead bool // the folder's record has been read, so the books stand for it
	counted  bool // this start has been counted

	opened, saved, tried books.Revision
	nextTry              time.Duration
	queued               bool // a change is waiting for the running job to end
	queuedAt             time.Duration
	restore              *restoreRequest // waiting for its turn
	crash                []byte          // a replay that goes with the next job
	worker               worker
	hung                 error
}

// Books returns the books that the keeper saves.
func (k *Keeper) Books() *books.Books { return k.books }

// State returns whether the books are safe.
func (k *Keeper) State() State {
	s := k.state
	s.Lost = k.books.Record().Lost
	return s
}

// Saved reports whether all that the books hold is on the disk.
func (k *Keeper) Saved() bool { return k.claimed && k.saved == k.books.Revision() }

// Writable reports whether the folder is this keeper's to save in.
func (k *Keeper) Writable() bool { return k.claimed }

// Unsaved reports whether something has happened since the start that is not on the disk.
func (k *Keeper) Unsaved() bool { return !k.Saved() && k.books.Revision() != k.opened }

// DismissDamage ends the warnings about damage.
func (k *Keeper) DismissDamage() {
	k.state.Note = ""
	k.books.DismissLoss(k.offer.dismissal)
}

// Tick collects a finished job and starts the next: at once after a change, and
// otherwise every [RetryEvery]. It allocates nothing.
func (k *Keeper) Tick(now time.Duration) {
	if o, done := k.worker.poll(); done {
		k.finish(o)
	}
	switch {
	case k.worker.busy:
		if k.worker.startedAt == notYet {
			k.worker.startedAt = now
		}
		if !k.queued && k.tried != k.books.Revision() {
			k.queued, k.queuedAt = true, now
		}
		if now-k.worker.startedAt >= HangLimit {
			k.setNotSaving(k.hung)
		}
	case k.restore != nil || k.crash != nil || k.tried != k.books.Revision() || now >= k.nextTry:
		k.nextTry = now + RetryEvery
		if k.queued { // its wait counts towards the hang
			k.queued, now = false, k.queuedAt
		}
		k.worker.start(k.nextJob(), now)
	}
}

func (k *Keeper) nextJob() job {
	j := job{revision: k.books.Revision(), record: k.books.Record(), replays: k.books.Unsaved(), crash: k.crash}
	k.tried, k.crash = j.revision, nil
	switch {
	case !k.claimed:
		j.kind = claim
	case k.restore != nil:
		j.kind, j.choice = restore, k.restore.Choice
	case k.Saved():
		j.kind = check
	default:
		j.kind = save
	}
	return j
}

func (k *Keeper) finish(o outcome) {
	changed := errors.Is(o.err, errChanged)
	switch {
	case o.kind == load:
		k.finishLoad(o)
	case o.kind == claim:
		k.finishClaim(o)
		k.lookForBackup(false)
	case changed && o.kind == check:
		k.saved, k.tried = 0, 0 // a save mends it, or finds that it must claim again
	case changed:
		k.claimed, k.tried = false, 0
		k.setNotSaving(o.err)
	case o.kind == restore:
		k.finishRestore(o)
	case o.err != nil:
		k.setNotSaving(o.err)
	default:
		k.base, k.saved = o.record, o.revision
		if len(o.replays) > 0 {
			k.books.ReplaysSaved(o.replays[len(o.replays)-1].Game)
		}
		if k.Saved() { // a late save does not have what came after it
			k.setNotSaving(nil)
		}
	}
	k.books.AwaitSettings(k.Loading())
}

// setNotSaving logs only a change, since a failing save is retried for ever.
func (k *Keeper) setNotSaving(err error) {
	switch was := k.state.NotSaving; {
	case err != nil && was == nil:
		k.Log.Error("cannot save", "reason", err)
	case err == nil && was != nil:
		k.Log.Info("saving again")
	}
	k.state.NotSaving = err
}

// KeepCrash saves the replay of a game that has ended in a panic, if it has one.
func (k *Keeper) KeepCrash(replay []byte) {
	if replay != nil {
		k.crash = replay
	}
}

// Close saves what is unsaved, and gives the folder up. It waits for [StopLimit] at most.
func (k *Keeper) Close() error {
	timeout := time.After(StopLimit)
	k.restore, k.tried = nil, 0 // one more try, whatever became of the last
	for k.worker.busy || k.tried != k.books.Revision() {
		if !k.worker.busy {
			k.worker.start(k.nextJob(), 0)
		}
		o, done := k.worker.wait(timeout)
		if !done {
			return k.hung
		}
		k.finish(o)
	}
	k.worker.start(job{kind: release, crash: k.crash}, 0)
	if _, done := k.worker.wait(timeout); !done {
		return k.hung
	}
	return k.state.NotSaving
}
