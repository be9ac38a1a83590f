package store

import (
	"bytes"
	"slices"

	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/replay"
	"github.com/kiosk/kiosk/internal/arcade/settings"
)

// Choice is the backup that is to be restored.
type Choice struct {
	Name     string
	Replaced bool // as in [books.Backup]
	Source   books.Source
}

// Restore saves now with the scores and settings of a backup, and returns that record. It
// happens wholly or not at all: a backup of now is kept, the backup's replays are written
// under numbers that are not in use, and then one save makes them count. A damaged
// replay costs only itself.
func (s *Store) Restore(card Card, c Choice, file settings.Reading, now books.Record, unsaved ...books.Replay) (restored books.Record, err error) {
	open := card.open
	if c.Replaced {
		open = s.folder.openReplaced
	}
	err = open(c.Name, func(backup books.Record, read readFile) error {
		saved, err := s.prepare()
		if err != nil {
			return err
		}
		after, err := s.folder.lastGame(now)
		if err != nil {
			return err
		}
		games := rankedGames(backup)
		if after > 0 {
			backup = withoutGaps(backup, games)
		}
		restored = now.Restored(backup, c.Source, after, file)
		data, err := encode(s.folder.Program, restored)
		if err != nil {
			return err
		}

		written, err := s.copyReplays(read, games, rankedGames(restored))
		if err == nil && now.Used() {
			var kept string
			kept, err = s.keepReplaced(now, unsaved)
			written = append(written, kept)
		}
		if err == nil {
			err = s.replaceSave(data, saved)
		}
		if err == nil {
			s.trimReplaced()
			s.pruneGames(restored.LastGame, restored, saved)
		} else if !s.mayHold(data) {
			for _, name := range slices.DeleteFunc(written, func(name string) bool { return name == "" }) {
				_ = s.folder.Remove(name) // one that stays does no harm
			}
		}
		return err
	})
	return restored, err
}

// withoutGaps numbers a backup's ranked games from 1. Otherwise the numbers would
// double each time that a cabinet restored its own backup.
func withoutGaps(backup books.Record, games []books.GameID) books.Record {
	backup.GamePart = backup.Renumbered(func(id books.GameID) books.GameID {
		i, _ := slices.BinarySearch(games, id)
		return books.GameID(i + 1)
	})
	backup.LastGame = books.GameID(len(games))
	return backup
}

// copyReplays writes the backup's replay from[i] as that of the game to[i].
func (s *Store) copyReplays(read readFile, from, to []books.GameID) (written []string, err error) {
	for i, id := range to {
		data, _ := read(ReplayName(from[i]), replay.MaxSize)
		if _, damage := replay.Decode(data); damage != nil {
			continue
		}
		written = append(written, ReplayName(id))
		if err := s.write(ReplayName(id), data); err != nil {
			return written, err
		}
	}
	return written, nil
}

// mayHold reports whether a save that failed may have reached the disk all the same.
func (s *Store) mayHold(data []byte) bool {
	if !bytes.Equal(s.lastTried, data) {
		return false
	}
	c := s.folder.readCopy(saveName)
	return bytes.Equal(c.data, data) || c.err != nil && !c.absent()
}
