package store_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/store"
)

type files map[string][]byte

// backup holds record(3), and the replays of its three scores.
func backup() []byte {
	disk, s := saved(0)
	play(s, record(3), 7, 12, 41, 42)
	return must(folder(disk).Pack(record(3), nil))
}

// unzipped returns the files of a backup, with a prefix before each name.
func unzipped(data []byte, prefix string) files {
	archive, all := must(zip.NewReader(bytes.NewReader(data), int64(len(data)))), files{}
	for _, f := range archive.File {
		all[prefix+f.Name] = must(fs.ReadFile(archive, f.Name))
	}
	return all
}

func zipOf(all files) []byte {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for name, data := range all {
		must(must(w.Create(name)).Write(data))
	}
	check(w.Close())
	return out.Bytes()
}

func cardWith(all files) store.Card {
	card := fstest.MapFS{}
	for name, data := range all {
		card[name] = &fstest.MapFile{Data: data}
	}
	return store.Card{FS: card, Program: program}
}

func cardOf(backup []byte) store.Card { return cardWith(files{store.BackupName: backup}) }

func TestABackupIsFoundHoweverItWasCopied(t *testing.T) {
	good := backup()
	for how, all := range map[string]files{
		"as exported":             {store.BackupName: good},
		"downloaded twice":        {"kiosk-backup (1).zip": good},
		"renamed":                 {"Scores from May.ZIP": good},
		"with another ending":     {"kiosk-backup.zip.bak": good},
		"unzipped":                unzipped(good, "kiosk-backup/"),
		"unzipped into a folder":  unzipped(good, "May/kiosk-backup/"),
		"unzipped on to the card": unzipped(good, ""),
		"zipped again":            {store.BackupName: zipOf(unzipped(good, "kiosk-backup/"))},
		"with backslashes":        {store.BackupName: zipOf(unzipped(good, `kiosk-backup\`))},
	} {
		t.Run(how, func(t *testing.T) {
			all["kiosk.toml"], all["overlays/README"], all["zoo.zip"], all["._kiosk-backup.zip"] = nil, nil, zipOf(files{"a.jpg": nil}), nil
			card := cardWith(all)
			found := card.Backups()
			if len(found) != 2 || found[0].Err != nil {
				t.Fatalf("found %+v", found)
			}
			expectError(t, found[1].Err, "zoo.zip has no kiosk.save") // it may be a renamed backup that has gone wrong
			expectRecord(t, found[0].Record, record(3))
			disk, s := saved(0)
			must(restore(s, card, found[0].Name, books.Record{}))
			expectGames(t, disk, 7, 12, 41)
		})
	}
}

func TestABadBackupSaysWhyAndChangesNothing(t *testing.T) {
	for want, data := range map[string][]byte{
		"is not a whole zip file: copy it": []byte("hello"),
		"is larger than 21 MiB":            make([]byte, store.MaxBackup+1),
		"has no kiosk.save":                zipOf(files{"holiday.jpg": nil}),
		"is damaged":                       zipOf(files{saveName: make([]byte, 1<<20)}),
		"newer release of kiosk: update":   zipOf(files{saveName: sealed("kiosk save 2\n")}),
		`belongs to another game, "duel"`:  zipOf(files{saveName: sealed("kiosk save 1\n" + `{"program": "duel"}` + "\n")}),
	} {
		disk, s := saved(0)
		_, err := restore(s, cardOf(data), store.BackupName, books.Record{})
		if expectError(t, err, want); disk.Writes() != 0 {
			t.Errorf("%s: %d writes", want, disk.Writes())
		}
		found := cardOf(data).Backups()
		if len(found) != 1 {
			t.Fatalf("%s: found %+v", want, found)
		}
		expectError(t, found[0].Err, want)
	}
}

func TestTheLastExportComesFirstHoweverManyCopiesThereAre(t *testing.T) {
	all := files{store.BackupName: backup()}
	for n := range 30 {
		all[fmt.Sprintf("kiosk-backup (%d).zip", n)] = all[store.BackupName]
	}
	if found := cardWith(all).Backups(); len(found) != 20 || found[0].Name != store.BackupName {
		t.Errorf("found %d, and %s first", len(found), found[0].Name)
	}
}

// privateFolders is a card whose folders are another user's.
type privateFolders struct{ fs.FS }

func (p privateFolders) Open(name string) (fs.File, error) {
	if strings.Contains(name, "/") {
		return nil, fs.ErrPermission
	}
	return p.FS.Open(name)
}

func TestOtherFoldersAreNotTakenForBackups(t *testing.T) {
	disk, _ := saved(2)
	private := store.Card{FS: privateFolders{cardWith(files{"private/notes": nil}).FS}, Program: program}
	for name, card := range map[string]store.Card{"the state folder": cardWith(disk.Files()), "a private one": private} {
		if found := card.Backups(); len(found) != 0 {
			t.Errorf("%s: found %+v", name, found)
		}
	}
}
