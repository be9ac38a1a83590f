package store

import (
	"time"

	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/platform/sysname"
)

type jobKind uint8

const (
	load    jobKind = iota // the first claim, and the backups on the card
	claim                  // lock and read the folder
	save                   // the record and its replays
	check                  // that the save is still there, and another would fit
	restore                // a backup
	release                // the folder, on the way out
)

// notYet is the start of a job that began before the frame loop had a clock.
const notYet time.Duration = -1

// job is one piece of disk work, with a copy of all that it needs.
type job struct {
	kind     jobKind
	revision books.Revision
	record   books.Record
	replays  []books.Replay
	choice   Choice
	crash    []byte
}

type outcome struct {
	job
	err      error
	found    Found          // by a claim
	backups  []books.Backup // by a load or a restore
	exported books.Shares   // by a load
	restored books.Record   // by a restore
}

// worker runs one job at a time beside the frame loop. Only jobs use the store.
type worker struct {
	cfg   Config
	store *Store

	busy      bool
	startedAt time.Duration
	current   job
	run       func() // made once, so that starting a job allocates nothing
	outcomes  chan outcome
}

func (w *worker) init(cfg Config) {
	w.cfg, w.store, w.outcomes = cfg, NewStore(cfg.Folder), make(chan outcome, 1)
	w.run = func() { w.outcomes <- w.perform(w.current) }
}

func (w *worker) start(j job, now time.Duration) {
	w.busy, w.startedAt, w.current = true, now, j
	w.cfg.Go(w.run)
}

func (w *worker) poll() (o outcome, done bool) {
	if len(w.outcomes) == 0 {
		return o, false
	}
	return w.wait(nil)
}

func (w *worker) wait(timeout <-chan time.Time) (o outcome, done bool) {
	o, done = receive(w.outcomes, timeout)
	w.busy = !done
	return o, done
}

// receive takes a value that is there already, even if the time is up.
func receive[T any](from chan T, timeout <-chan time.Time) (value T, received bool) {
	if len(from) > 0 {
		timeout = nil
	}
	select {
	case value = <-from:
		return value, true
	case <-timeout:
		return value, false
	}
}

func (w *worker) perform(j job) outcome {
	o := outcome{job: j}
	switch j.kind {
	case load:
		o.found, o.err = w.store.Claim()
		o.backups = w.cfg.Card.Backups()
		o.exported = w.cfg.Card.exported(o.backups)
	case claim:
		o.found, o.err = w.store.Claim()
	case save:
		o.err = w.store.Save(j.record, j.replays...)
	case check:
		o.err = w.store.check(j.record)
	case restore:
		o.restored, o.err = w.store.Restore(w.cfg.Card, j.choice, w.cfg.Reading, j.record, j.replays...)
		o.backups = w.cfg.Card.Backups()
	case release:
		defer w.store.Close() //nolint:errcheck // it only gives up the lock, which exiting does too
	}
	w.saveCrash(j.crash)
	return o
}

func (w *worker) saveCrash(replay []byte) {
	if replay == nil {
		return
	}
	path, err := w.store.SaveCrash(replay)
	if err != nil {
		w.cfg.Log.Error("the replay of the crash could not be kept", "reason", err)
		return
	}
	w.cfg.Log.Error("crashed; to see it again, run "+sysname.Game(w.cfg.Folder.Program).Command()+" replay on the file", "file", path)
}
