package store

import (
	"bytes"
	"slices"

	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/replay"
)

// Restore saves now with the scores, audits and settings of a backup, and returns
// that record. It happens wholly or not at all: the backup's replays are written
// under numbers that are not in use, and then one save makes them count. A
// damaged replay costs only itself.
func (s *Store) Restore(card Card, name string, now books.Record) (restored books.Record, err error) {
	err = card.open(name, func(backup books.Record, read readFile) error {
		saved, err := s.prepare()
		if err != nil {
			return err
		}
		inUse, err := gameFiles.numbers(s.folder)
		if err != nil {
			return Explain(s.folder, err)
		}
		after := books.GameID(slices.Max(append(inUse, int64(now.LastGame))))
		restored = now.Restored(backup, after)
		data, err := encode(s.folder.Program, restored)
		if err != nil {
			return err
		}

		written, err := s.copyReplays(backup, read, after)
		if err == nil {
			err = s.replaceSave(data, saved)
		}
		// A save can fail after it has reached the disk, and then it needs its replays.
		if err != nil && !bytes.Equal(s.folder.readCopy(saveName).data, data) {
			gameFiles.remove(s.folder, written)
		}
		return err
	})
	return restored, err
}

func (s *Store) copyReplays(backup books.Record, read readFile, after books.GameID) (written []int64, err error) {
	for _, id := range rankedGames(backup) {
		data, _ := read(ReplayName(id), replay.MaxSize)
		if _, damage := replay.Decode(data); damage != nil {
			continue
		}
		written = append(written, int64(id+after))
		if err := s.write(ReplayName(id+after), data); err != nil {
			return written, err
		}
	}
	return written, nil
}
