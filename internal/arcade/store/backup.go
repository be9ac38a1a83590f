package store

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"time"

	"github.com/kiosk/kiosk/internal/arcade/cabinet"
	"github.com/kiosk/kiosk/internal/arcade/replay"
	"github.com/kiosk/kiosk/internal/platform/fault"
)

// MaxBackup is the largest backup that [Store.Restore] takes, in bytes. It has
// room for two top tens of the largest replays.
const MaxBackup = 21 * replay.MaxSize

// zipEpoch dates every entry, so that equal records give equal backups.
var zipEpoch = time.Date(1980, 1, 1, 0, 0, 0, 0, time.UTC)

// Backup returns a zip file of the latest record, even one that could not be
// saved, and of those replays of its top tens that can be read.
func (s *Store) Backup() ([]byte, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.blind { // the record in hand must not replace a backup of the real one
		return nil, s.refusal
	}
	record, err := decode(s.latest)
	if err != nil {
		return nil, &fault.Error{Reason: "there is nothing to back up yet", Cure: "play a game first"}
	}
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	errs := []error{pack(archive, saveName, s.latest)}
	for _, id := range rankedGames(record) {
		if data, err := s.fs.ReadFile(ReplayName(id), replay.MaxSize); err == nil {
			errs = append(errs, pack(archive, ReplayName(id), data))
		}
	}
	if err := errors.Join(append(errs, archive.Close())...); err != nil {
		return nil, err
	}
	return out.Bytes(), nil
}

// Restore checks a backup, writes its replays, and returns its record for the
// caller to adopt and save. A backup that is refused changes nothing. A damaged
// replay costs only itself.
func (s *Store) Restore(backup []byte) (cabinet.Record, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.refusal != nil {
		return cabinet.Record{}, s.refusal
	}
	archive, record, err := openBackup(backup)
	if err != nil {
		cure := "copy it to the card again, or use another backup"
		if errors.Is(err, ErrNewer) {
			cure = "update kiosk first"
		}
		return cabinet.Record{}, &fault.Error{Reason: "the backup " + err.Error(), Cure: cure, Err: err}
	}
	s.restored = record
	for _, id := range rankedGames(record) {
		data, err := unpack(archive, ReplayName(id), replay.MaxSize)
		if err == nil {
			_, err = replay.Read(bytes.NewReader(data))
		}
		if err != nil {
			continue
		}
		if err := s.write(ReplayName(id), data); err != nil {
			return cabinet.Record{}, err
		}
	}
	return record, nil
}

// openBackup returns errors that go on from the words "the backup".
func openBackup(backup []byte) (*zip.Reader, cabinet.Record, error) {
	if len(backup) > MaxBackup {
		return nil, cabinet.Record{}, fmt.Errorf("is larger than %d MiB", MaxBackup>>20)
	}
	archive, err := zip.NewReader(bytes.NewReader(backup), int64(len(backup)))
	if err != nil {
		return nil, cabinet.Record{}, errors.New("is not a whole zip file")
	}
	data, err := unpack(archive, saveName, maxSaveBytes)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, cabinet.Record{}, errors.New("has no " + saveName + " in it")
	case err != nil:
		return nil, cabinet.Record{}, errDamaged
	}
	record, err := decode(data)
	return archive, record, err
}

func pack(archive *zip.Writer, name string, data []byte) error {
	// Stored, since they are small and a compressor takes a megabyte of memory.
	w, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Store, Modified: zipEpoch})
	if err == nil {
		_, err = w.Write(data)
	}
	return err
}

// unpack finds a file in any folder of the archive, since one that was unpacked
// and packed again gains a folder. The archive's own names never reach the disk.
func unpack(archive *zip.Reader, name string, limit uint64) ([]byte, error) {
	i := slices.IndexFunc(archive.File, func(f *zip.File) bool { return path.Base(f.Name) == name })
	if i < 0 {
		return nil, fs.ErrNotExist
	}
	// The reader fails if an entry runs past the size that it states.
	if archive.File[i].UncompressedSize64 > limit {
		return nil, errDamaged
	}
	r, err := archive.File[i].Open()
	if err != nil {
		return nil, err
	}
	defer r.Close() //nolint:errcheck // nothing was written
	return io.ReadAll(r)
}
