package store_test

import (
	"archive/zip"
	"bytes"
	"os"
	"testing"

	"github.com/kiosk/kiosk/internal/arcade/cabinet"
	"github.com/kiosk/kiosk/internal/arcade/store"
)

func backup() []byte {
	_, s := saved(3)
	play(s, 7, 12, 41, 42)
	return must(s.Backup())
}

func zipOf(files map[string][]byte) []byte {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for name, data := range files {
		must(must(w.Create(name)).Write(data))
	}
	check(w.Close())
	return out.Bytes()
}

func TestABackupRestoresOnANewCard(t *testing.T) {
	for _, data := range [][]byte{backup(), must(os.ReadFile("testdata/first-release-backup.zip"))} {
		disk, s := saved(0)
		expectRecord(t, must(s.Restore(data)), record(3))
		// A save of the record before may still be on its way.
		check(s.Save(cabinet.Record{LastGame: 90}))
		play(s, span(80, 90)...)
		disk.PowerCut(seeded(0))
		expectGames(t, disk, append([]cabinet.GameID{7, 12, 41}, span(81, 90)...)...)
	}
}

func TestABackupHoldsWhatAFailingCardCouldNotSave(t *testing.T) {
	disk, s := saved(0)
	_, err := s.Backup()
	expectError(t, err, "nothing to back up")
	disk.SetReadOnly(true)
	expectError(t, s.Save(record(5)), "read-only")
	_, other := saved(0)
	expectRecord(t, must(other.Restore(must(s.Backup()))), record(5))
	_, err = s.Restore(backup())
	expectError(t, err, "read-only")
}

func TestABackupThatWasPackedAgain(t *testing.T) {
	from, _ := saved(3)
	disk, s := saved(0)
	expectRecord(t, must(s.Restore(zipOf(map[string][]byte{
		"kiosk-backup/kiosk.save":            from.Files()[saveName],
		"__MACOSX/kiosk-backup/._kiosk.save": {1},
		"../" + store.ReplayName(7):          must(game(7).MarshalBinary()),
		store.ReplayName(12):                 []byte("damaged"),
		store.ReplayName(13):                 must(game(13).MarshalBinary()),
	}))), record(3))
	if got := names(disk); got != store.ReplayName(7) {
		t.Errorf("the folder has %s", got)
	}
}

func TestABadBackupChangesNothing(t *testing.T) {
	for want, data := range map[string][]byte{
		"is not a whole zip file: copy it": []byte("hello"),
		"is larger than 21 MiB":            make([]byte, store.MaxBackup+1),
		"has no kiosk.save":                zipOf(map[string][]byte{"holiday.jpg": nil}),
		"is damaged":                       zipOf(map[string][]byte{saveName: make([]byte, 1<<20)}),
		"newer release of kiosk: update":   zipOf(map[string][]byte{saveName: sealed("kiosk save 2\n")}),
	} {
		disk, s := saved(0)
		_, err := s.Restore(data)
		if expectError(t, err, want); disk.Writes() != 0 {
			t.Errorf("%s: %d writes", want, disk.Writes())
		}
	}
}

func TestABackupCutOrAlteredAtEveryByteGivesItsRecordOrNone(t *testing.T) {
	good := backup()
	for i := range good {
		altered := bytes.Clone(good)
		altered[i] ^= 1 << (i % 8)
		for _, data := range [][]byte{good[:i], altered} {
			disk, s := saved(0)
			if got, err := s.Restore(data); err == nil {
				expectRecord(t, got, record(3))
			} else if disk.Writes() != 0 {
				t.Fatalf("byte %d: %v, after %d writes", i, err, disk.Writes())
			}
		}
	}
}
