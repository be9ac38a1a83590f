package store

import (
	"archive/zip"
	"bytes"
	"slices"

	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/platform/fault"
)

// keepReplaced makes a backup of what a restore is about to replace, and returns its name.
func (s *Store) keepReplaced(now books.Record, unsaved []books.Replay) (string, error) {
	data, err := s.folder.Pack(now, unsaved)
	if err != nil {
		return "", err
	}
	name, err := replacedFiles.next(s.folder)
	if err != nil {
		return "", Explain(s.folder, err)
	}
	return name, s.write(name, data)
}

// trimReplaced makes room by removing the oldest that a newer one makes needless, or else the oldest of all.
func (s *Store) trimReplaced() {
	if numbers, _ := replacedFiles.numbers(s.folder); len(numbers) <= keepNewest {
		return
	}
	all := s.folder.Replaced()
	for i, old := range slices.Backward(all) {
		if old.Err == nil && slices.ContainsFunc(all[:i], func(b books.Backup) bool { return b.Err == nil && b.Record.Supersedes(old.Record) }) {
			_ = s.folder.Remove(old.Name) // or the oldest goes
			break
		}
	}
	replacedFiles.trim(s.folder)
}

// Replaced returns the backups that restores have made, newest first.
func (f Folder) Replaced() (backups []books.Backup) {
	numbers, _ := replacedFiles.numbers(f) // a folder in trouble has none to offer
	for _, n := range slices.Backward(numbers) {
		b := look(replacedFiles.name(n), f.openReplaced)
		b.Replaced = true
		backups = append(backups, b)
	}
	return backups
}

func (f Folder) openReplaced(name string, use func(books.Record, readFile) error) error {
	data, err := f.ReadFile(name, MaxBackup)
	var archive *zip.Reader
	if err == nil {
		archive, err = zip.NewReader(bytes.NewReader(data), int64(len(data)))
	}
	if err != nil {
		return &fault.Error{Reason: name + " cannot be read", Cure: "use another backup", Err: err}
	}
	return unpack(f.Program, name, zipContents(archive), use)
}
