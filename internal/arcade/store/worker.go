package store

import (
	"time"

	"github.com/kiosk/kiosk/internal/arcade/books"
)

type jobKind uint8

const (
	claim   jobKind = iota // lock and read the folder
	save                   // the record and its replays
	check                  // that the save is still there, and another would fit
	restore                // a backup
	release                // the folder, on the way out
)

// job is one piece of disk work, with a copy of all that it needs.
type job struct {
	kind     jobKind
	revision books.Revision
	record   books.Record
	replays  []books.Replay
	backup   string // its name on the card
	crash    []byte
}

type outcome struct {
	job
	err      error
	found    Found        // by a claim
	restored books.Record // by a restore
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
	select {
	case o = <-w.outcomes:
		w.busy = false
		return o, true
	case <-timeout:
		return o, false
	}
}

func (w *worker) perform(j job) outcome {
	o := outcome{job: j}
	switch j.kind {
	case claim:
		o.found, o.err = w.store.Claim()
	case save:
		o.err = w.store.Save(j.record, j.replays...)
	case check:
		o.err = w.store.check(j.record)
	case restore:
		o.restored, o.err = w.store.Restore(w.cfg.Card, j.backup, j.record)
	case release:
		w.saveCrash(j.crash)
		_ = w.store.Close() // only gives up the lock, which exiting does too
	}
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
	w.cfg.Log.Error("crashed; to see it again, run "+w.cfg.Folder.Program+" replay on the file", "file", path)
}
