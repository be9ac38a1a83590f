package store

import (
	"archive/zip"
	"bytes"
	"errors"
	"slices"
	"time"

	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/replay"
)

// MaxBackup is the size of the largest backup, in bytes. It is made in memory. It has room
// for two top tens of hour-long games by four players with spinners.
const MaxBackup = 21 << 20

// zipEpoch dates every entry, so that equal records give equal backups.
var zipEpoch = time.Date(1980, 1, 1, 0, 0, 0, 0, time.UTC)

// Pack returns a backup: a zip file of a record, and of those replays of its top
// tens that can be read and that fit.
func (f Folder) Pack(r books.Record, unsaved []books.Replay) ([]byte, error) {
	const indexRoom, entryRoom = 1 << 10, 256 // what the zip file adds to the whole, and to each replay
	save, err := encode(f.Program, r)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	errs, size := []error{pack(archive, saveName, save)}, indexRoom+len(save)
	for _, id := range rankedGames(r) {
		data, _ := f.ReadFile(ReplayName(id), replay.MaxSize) // a missing one costs only itself
		if i := slices.IndexFunc(unsaved, func(r books.Replay) bool { return r.Game == id }); i >= 0 {
			data = unsaved[i].Data
		}
		if len(data) > 0 && size+entryRoom+len(data) <= MaxBackup {
			errs, size = append(errs, pack(archive, ReplayName(id), data)), size+entryRoom+len(data)
		}
	}
	if err := errors.Join(append(errs, archive.Close())...); err != nil {
		return nil, err
	}
	return out.Bytes(), nil
}

func pack(archive *zip.Writer, name string, data []byte) error {
	// Stored, since they are small and a compressor takes a megabyte of memory.
	w, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Store, Modified: zipEpoch})
	if err == nil {
		_, err = w.Write(data)
	}
	return err
}

// canDropPrevious reports whether all in the card's older export is also in its newer one, or in the next.
func (c Card) canDropPrevious(next []byte) bool {
	archive, err := zip.NewReader(bytes.NewReader(next), int64(len(next)))
	if err != nil {
		return false
	}
	return c.open(previousBackupName, func(old books.Record, readOld readFile) error {
		check := func(newer books.Record, read readFile) error {
			if !newer.Supersedes(old) || lacksReplay(newer, read, old, readOld) {
				return errNeeded
			}
			return nil
		}
		if c.open(BackupName, check) == nil {
			return nil
		}
		return unpack(c.Program, BackupName, zipContents(archive), check)
	}) == nil
}

var errNeeded = errors.New("the older backup is still needed")

// lacksReplay reports whether a score that is in both backups has its replay only in the old one.
func lacksReplay(newer books.Record, read readFile, old books.Record, readOld readFile) bool {
	has := func(read readFile, s books.Score) bool {
		data, _ := read(ReplayName(s.Game), 1)
		return len(data) > 0
	}
	for id, topTen := range old.TopTens {
		for _, s := range topTen {
			if now, ranked := newer.TopTens[id].Find(s); ranked && has(readOld, s) && !has(read, now) {
				return true
			}
		}
	}
	return false
}
