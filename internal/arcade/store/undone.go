package store

// When the updater undoes an update, it puts back the saves from before, and leaves
// those of the failed version beside them under these names.
var undoneNames = []string{"undone." + saveName, "undone." + previousName}

// withUndone adds what happened under an undone update. Its files go at the next save.
func (f Folder) withUndone(found Found) Found {
	taken := false
	for _, name := range undoneNames {
		c := f.readCopy(name)
		if c.absent() {
			continue
		}
		// A newer format still has these names for what this release knows.
		_, body, err := unseal(c.data)
		if err == nil {
			c.record, err = decodeBody(f.Program, body)
		}
		if err == nil && !taken {
			found.Record, found.Fresh, found.hasSettings, taken = found.Record.AfterTrial(c.record), false, true, true
		}
		c.err = err
		found.undone = append(found.undone, c)
	}
	return found
}

// clearUndone sets aside a file that could not be read, and leaves one that it cannot move for the next start.
func (s *Store) clearUndone() {
	for _, c := range s.undone {
		if c.err == nil {
			_ = s.folder.Remove(c.name)
		} else {
			_ = s.setAsideFile(c.name)
		}
	}
	s.undone = nil
}
