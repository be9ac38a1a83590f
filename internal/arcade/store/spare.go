package store

import (
	"bytes"

	"github.com/kiosk/kiosk/internal/arcade/books"
)

// The settings are saved twice more, beside the record and in the folder Spare. So a cabinet that
// loses both saves or their folder, or cannot read it, still charges and still has its PIN and Service key.
const settingsName = "kiosk.save.settings"

// readSettings returns the settings that a folder has a copy of, as an otherwise empty record.
func (f Folder) readSettings(from FS) (r books.Record, found bool) {
	if from == nil {
		return r, false
	}
	c := Folder{FS: from, Program: f.Program}.readCopy(settingsName)
	return c.record, c.err == nil
}

// withSettingsFrom is for a folder whose newest record is not good.
func (f Folder) withSettingsFrom(from FS, found Found) Found {
	if found.hasSettings {
		return found
	}
	if spare, ok := f.readSettings(from); ok {
		r := &found.Record
		r.Settings, r.Wired, found.hasSettings = spare.Settings, r.Wired || spare.Wired, true
	}
	return found
}

func (s *Store) saveSettings(r books.Record) error {
	data, err := encode(s.folder.Program, r.Spare())
	if err != nil {
		return err
	}
	if s.folder.Spare != nil {
		s.saveSpare(data, len(r.Settings.File)+len(r.Settings.Menu) > 0)
	}
	if onDisk, _ := s.folder.ReadFile(settingsName, maxSaveBytes); bytes.Equal(data, onDisk) {
		return nil
	}
	return s.write(settingsName, data)
}

// saveSpare makes no folder for a cabinet that has only the defaults. After a failure the next save tries again.
func (s *Store) saveSpare(data []byte, needed bool) {
	spare := Folder{FS: s.folder.Spare}
	if onDisk, err := spare.ReadFile(settingsName, maxSaveBytes); bytes.Equal(data, onDisk) || err != nil && !needed {
		return
	}
	lock, err := spare.Lock()
	if err != nil {
		return
	}
	defer lock.Close() //nolint:errcheck // exiting gives it up too
	sweep(spare)
	if spare.Replace(settingsName, data) == nil {
		_ = spare.Sync()
	}
}
