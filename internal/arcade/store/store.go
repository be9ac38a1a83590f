package store

import (
	"bytes"
	"cmp"
	"errors"
	"io/fs"
	"slices"
	"syscall"

	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/platform/fault"
)

// errChanged says that the folder is not as the store left it, and must be claimed again.
var errChanged error = &fault.Error{Reason: "something else has changed the folder of the saves", Cure: "stop whatever is doing that"}

// Store writes to a folder, so that a power cut at any moment leaves either the
// old record or the new one. Its methods wait for the disk, one call at a time,
// and their errors give the cure.
type Store struct {
	folder  Folder
	lock    Lock
	claimed bool

	// The save file is one of these two, unless someone else has written it.
	lastSeen, lastTried []byte
	synced              bool // lastSeen is known to be on the disk

	known  []savedCopy // what the next save expects to find, since decoding is most of a save's work
	undone []savedCopy // files whose contents are in the next save
}

// NewStore returns a store that has not yet touched its folder.
func NewStore(f Folder) *Store { return &Store{folder: f} }

// Claim locks the folder, reads it, sets damaged files aside and checks that it
// can be written. After an error, it returns what could be read, and nothing can
// be saved until a later Claim succeeds.
func (s *Store) Claim() (Found, error) {
	s.claimed, s.synced = false, false
	lockErr := s.takeLock()
	copies := s.folder.readCopies()
	found, readErr := s.folder.choose(copies)
	err := cmp.Or(readErr, lockErr)
	if found.data == nil {
		found = s.folder.withSettingsFrom(s.folder.Spare, found)
	}
	if err != nil {
		return found, err
	}
	if err := s.quarantine(copies); err != nil {
		return found, err
	}
	if found.Record.LastGame, err = s.folder.lastGame(found.Record); err != nil {
		return found, err
	}
	sweep(s.folder)
	if err := s.checkRoom(found.Record); err != nil {
		return found, err
	}
	s.claimed, s.undone = true, found.undone
	if s.isOwn(found.data) {
		found.data = nil
	} else {
		s.lastSeen, s.lastTried = found.data, nil
	}
	return found, nil
}

// isNew reports whether a claim found a record that this store had not seen.
func (f Found) isNew() bool { return f.data != nil }

func (s *Store) isOwn(data []byte) bool {
	return bytes.Equal(data, s.lastSeen) || bytes.Equal(data, s.lastTried)
}

func (s *Store) takeLock() error {
	if s.lock != nil && s.lock.Held() {
		return nil
	}
	_ = s.Close() // the folder that it locked is gone
	return Explain(s.folder, retryIO(func() (err error) {
		s.lock, err = s.folder.Lock()
		return err
	}))
}

// checkRoom tries a real write on a disk that looks full, since a save may still fit.
func (s *Store) checkRoom(r books.Record) error {
	err := retryIO(s.folder.Writable)
	if !errors.Is(err, syscall.ENOSPC) {
		return Explain(s.folder, err)
	}
	data, err := encode(s.folder.Program, r)
	if err != nil {
		return err
	}
	const probe = "." + saveName + "0" // which sweep removes, if the power goes now
	if err := s.folder.Replace(probe, data); err != nil {
		return Explain(s.folder, err)
	}
	return Explain(s.folder, s.folder.Remove(probe))
}

// Save returns nil once r and the replays are on the disk. After an error, either
// r or the record before it will load. Saving what is already saved writes nothing.
func (s *Store) Save(r books.Record, replays ...books.Replay) error {
	data, err := encode(s.folder.Program, r)
	if err != nil {
		return err
	}
	copies, err := s.prepare()
	if err != nil {
		return err
	}
	s.known = []savedCopy{{data: data, record: r}, copies[0]}
	// These go first, so that no saved score lacks its replay. The record matters
	// more, and is written even if they fail.
	lesserErr := s.saveSettings(r)
	for _, replay := range replays {
		s.pruneGames(replay.Game, r, copies) // which makes room on a full disk
		lesserErr = cmp.Or(lesserErr, s.write(ReplayName(replay.Game), replay.Data))
	}
	if err := s.replaceSave(data, copies); err != nil {
		return err
	}
	s.clearUndone()
	if copies[0].record.Settings.HasClearPIN() && !r.Settings.HasClearPIN() { // or its digits would stay in the copy before
		lesserErr = cmp.Or(lesserErr, s.write(previousName, data))
	}
	return lesserErr
}

// prepare makes sure that the folder is still this store's to write to.
func (s *Store) prepare() (copies, error) {
	if !s.claimed || !s.lock.Held() {
		return copies{}, errChanged
	}
	found := s.folder.readCopies(s.known...)
	if newest := found[0]; newest.err == nil && !s.isOwn(newest.data) {
		return copies{}, errChanged
	} else if !bytes.Equal(newest.data, s.lastSeen) {
		s.synced = false
		if newest.err == nil {
			s.lastSeen = newest.data // a save that seemed to fail
		}
	}
	if found[0].err == nil && errors.Is(found[1].err, syscall.EIO) {
		found[1].err = fs.ErrNotExist // a bad spare must not stop the save that replaces it
	}
	// A copy may have gone bad since it was written. An I/O error now is more likely
	// to be the whole card than that file, so the file stays.
	if i := slices.IndexFunc(found[:], func(c savedCopy) bool { return errors.Is(c.err, syscall.EIO) }); i >= 0 {
		return copies{}, found[i].explain(s.folder)
	}
	return found, s.quarantine(found)
}

func (s *Store) replaceSave(data []byte, found copies) error {
	if s.synced && bytes.Equal(data, s.lastSeen) {
		return nil
	}
	s.lastTried, s.synced = data, false
	if found[0].err == nil {
		if err := s.folder.Rename(saveName, previousName); err != nil {
			return Explain(s.folder, err)
		}
	}
	if err := s.write(saveName, data); err != nil {
		return err
	}
	s.lastSeen, s.synced = data, true
	return nil
}

// check returns nil if the last save is still where it was put, and r could be saved
// again. So a disk that fills up is found before a coin goes in. It writes only to one that looks full.
func (s *Store) check(r books.Record) error {
	data, err := s.folder.ReadFile(saveName, maxSaveBytes)
	if err != nil || !s.claimed || !s.lock.Held() || !bytes.Equal(data, s.lastSeen) {
		return errChanged
	}
	return s.checkRoom(r)
}

// Close lets another writer have the folder.
func (s *Store) Close() error {
	lock := s.lock
	s.lock, s.claimed = nil, false
	if lock == nil {
		return nil
	}
	return lock.Close()
}

// quarantine renames damaged copies, and returns an error if a copy is left that
// must not be overwritten.
func (s *Store) quarantine(found copies) error {
	if err := found.refusal(s.folder); err != nil {
		return err
	}
	for _, c := range found {
		if !c.damaged() {
			continue
		}
		if err := s.quarantineFile(c.name); err != nil {
			return err
		}
	}
	return nil
}

func (s *Store) quarantineFile(damaged string) error {
	name, err := damagedFiles.next(s.folder)
	if err == nil {
		err = s.folder.Rename(damaged, name)
	}
	if err == nil {
		err = s.folder.Sync()
	}
	if err == nil {
		damagedFiles.trim(s.folder)
	}
	return Explain(s.folder, err)
}

func (s *Store) write(name string, data []byte) error {
	if err := s.folder.Replace(name, data); err != nil {
		return Explain(s.folder, err)
	}
	return Explain(s.folder, s.folder.Sync())
}
