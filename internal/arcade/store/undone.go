package store

import (
	"errors"
	"io/fs"
	"slices"
	"strings"
)

// When the updater undoes an update, it puts back the saves from before, and leaves those
// of the failed version beside them. An undo that is repeated leaves numbered copies too.
const undonePrefix = "undone."

// undoneNames returns those files, with each record before any that it had replaced.
func (f Folder) undoneNames() ([]string, error) {
	names, err := f.List()
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, Explain(f, err)
	}
	var newest, previous []string
	for _, name := range slices.Sorted(slices.Values(names)) {
		if strings.HasPrefix(name, undonePrefix+previousName) {
			previous = append(previous, name)
		} else if strings.HasPrefix(name, undonePrefix+saveName) {
			newest = append(newest, name)
		}
	}
	return append(newest, previous...), nil
}

// withUndone adds what happened under an undone update. Its files go at the next save.
func (f Folder) withUndone(found Found) (Found, error) {
	names, listErr := f.undoneNames()
	taken := false
	for _, name := range names {
		c := f.readCopy(name)
		// A newer format still has these names for what this release knows.
		_, body, err := checkEnvelope(c.data)
		if err == nil {
			c.record, err = decodeBody(f.Program, body)
		}
		if err == nil && (!taken || !found.Record.Lacks(c.record).IsZero()) {
			found.Record, found.Fresh, found.hasSettings, taken = found.Record.MergeUndoneUpdate(c.record), false, true, true
		}
		c.err = err
		found.undone = append(found.undone, c)
	}
	return found, listErr
}

// clearUndone sets aside a file that could not be read, and leaves one that it cannot move for the next start.
func (s *Store) clearUndone() {
	for _, c := range s.undone {
		if c.err == nil {
			_ = s.folder.Remove(c.name)
		} else {
			_ = s.quarantineFile(c.name)
		}
	}
	s.undone = nil
}
