// Package store keeps a cabinet's record and replays in one folder, so that a
// power cut at any moment leaves either the old record or the new one.
package store

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"sync"

	"golang.org/x/sys/unix"

	"github.com/kiosk/kiosk/internal/arcade/cabinet"
	"github.com/kiosk/kiosk/internal/platform/fault"
)

// Store is the one writer of a folder. It is safe for concurrent use. Its methods
// wait for the disk, and their errors give the cure.
type Store struct {
	mu      sync.Mutex
	fs      FS
	lock    io.Closer
	refusal error // why nothing may be written
	blind   bool  // the folder has a record that could not be loaded or set aside

	latest   []byte // the last record loaded or given to Save, even if that failed
	synced   bool   // latest is known to be on the disk
	restored cabinet.Record
}

// Open claims a folder and loads the newest good record in it. It cannot fail: at
// worst the record is empty, and the warning says why.
//
// A damaged file is set aside. If the folder has another writer or a newer
// release's file, or its files may not be read, the store never changes it.
func Open(fsys FS) (*Store, cabinet.Loaded) {
	s := &Store{fs: fsys}
	if err := insist(func() (err error) { s.lock, err = fsys.Lock(); return err }); err != nil {
		s.refusal = Explain(fsys, err)
	}
	found := readCopies(fsys)
	best, ok := found.best()
	s.latest = best.data
	loaded := cabinet.Loaded{Record: best.record, Fresh: found.none()}

	if s.refusal == nil {
		s.refusal = s.clear(found)
	}
	s.blind = s.refusal != nil && !ok && !loaded.Fresh
	trouble := s.refusal
	if trouble == nil {
		s.sweep()
		trouble = Explain(fsys, insist(fsys.Writable))
	}
	loaded.Writable = trouble == nil
	switch {
	case trouble != nil:
		loaded.Warning = trouble.Error()
	case !ok && !loaded.Fresh:
		loaded.Warning = "the save was damaged and has been set aside: restore a backup to get the scores back"
	case found[0].damaged():
		loaded.Warning = "the save was damaged, so the one before it is in use: replace the card if this happens again"
	case found[1].damaged():
		loaded.Warning = "the spare copy of the save was damaged, and nothing is lost: replace the card if this happens again"
	}
	return s, loaded
}

// Read returns the newest good record in a folder, or an empty one if nothing
// was ever saved. It changes nothing, and is safe while a [Store] is saving.
func Read(fsys FS) (cabinet.Record, error) {
	found := readCopies(fsys)
	if best, ok := found.best(); ok || found.none() {
		return best.record, nil
	}
	if found[0].absent() {
		return cabinet.Record{}, found[1].explain(fsys)
	}
	return cabinet.Record{}, found[0].explain(fsys)
}

// Save returns nil once r is on the disk. After an error, either r or the record
// before it will load. Saving what is already saved writes nothing.
func (s *Store) Save(r cabinet.Record) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	data, err := encode(r)
	if err != nil {
		return err
	}
	if s.synced && bytes.Equal(data, s.latest) {
		return nil
	}
	s.latest, s.synced = data, false
	if s.refusal != nil {
		return s.refusal
	}
	// A copy may have gone bad since it was written.
	found := readCopies(s.fs)
	for _, c := range found {
		if c.unreadable() {
			return c.explain(s.fs)
		}
	}
	if err := s.clear(found); err != nil {
		return err
	}
	if found[0].err == nil {
		if err := s.fs.Rename(saveName, previousName); err != nil {
			return Explain(s.fs, err)
		}
	}
	err = s.write(saveName, data)
	s.synced = err == nil
	return err
}

// Close lets another writer have the folder. Later writes fail.
func (s *Store) Close() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	lock := s.lock
	s.lock, s.synced, s.refusal = nil, false, fs.ErrClosed
	if lock == nil {
		return nil
	}
	return lock.Close()
}

// clear sets damaged copies aside, and returns an error if a copy is left that
// must not be overwritten.
func (s *Store) clear(found copies) error {
	for _, c := range found {
		if c.err != nil && !c.absent() && !c.damaged() {
			return c.explain(s.fs)
		}
	}
	for _, c := range found {
		if !c.damaged() {
			continue
		}
		name, err := damagedFiles.next(s.fs)
		if err == nil {
			err = s.fs.Rename(c.name, name)
		}
		if err == nil {
			err = s.fs.Sync()
		}
		if err != nil {
			return Explain(s.fs, err)
		}
		damagedFiles.trim(s.fs)
	}
	return nil
}

func (s *Store) write(name string, data []byte) error {
	if s.refusal != nil {
		return s.refusal
	}
	if err := s.fs.Replace(name, data); err != nil {
		return Explain(s.fs, err)
	}
	return Explain(s.fs, s.fs.Sync())
}

// Explain adds the cure to an error from writing to a folder. It keeps nil.
func Explain(fsys FS, err error) error {
	if err == nil {
		return nil
	}
	if errno, ok := errors.AsType[unix.Errno](err); ok {
		err = errno // without the name of a temporary file, so that a lasting fault has one message
	}
	why, cure := err.Error(), "check the card, and replace it if this lasts"
	switch {
	case errors.Is(err, unix.ENOSPC), errors.Is(err, unix.EDQUOT):
		why, cure = "the disk is full", "free some space on it"
	case errors.Is(err, unix.EROFS):
		why, cure = "the disk is read-only", "make it writable, or replace the card if nobody made it so"
	case errors.Is(err, fs.ErrPermission), errors.Is(err, unix.ENOTDIR):
		cure = "make it a folder that this user owns, or choose another with --state"
	case errors.Is(err, ErrLocked):
		cure = "stop that one, or choose another folder with --state"
	}
	return &fault.Error{Reason: fmt.Sprintf("cannot save in %s (%s)", fsys.Path(""), why), Cure: cure, Err: err}
}
