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

// MaxBackup is the size of the largest backup, in bytes. It has room for two top
// tens of the largest replays.
const MaxBackup = 21 * replay.MaxSize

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
