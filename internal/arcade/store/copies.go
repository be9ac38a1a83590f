package store

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"syscall"

	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/platform/fault"
)

// A save renames the first to the second and then writes the first, so at every
// moment one of them holds the last record that was acknowledged, or a later one.
const (
	saveName     = "kiosk.save"
	previousName = "kiosk.save.previous"
)

// Folder is the state folder of one game's program.
type Folder struct {
	FS
	Program string
	// Spare is another folder, for a copy of the settings. It may be nil.
	Spare FS
}

// List is that of the [FS], tried again after an I/O error.
func (f Folder) List() (names []string, err error) {
	err = retryIO(func() (err error) {
		names, err = f.FS.List()
		return err
	})
	return names, err
}

// ReadFile is that of the [FS], tried again after an I/O error.
func (f Folder) ReadFile(name string, limit int) (data []byte, err error) {
	err = retryIO(func() (err error) {
		data, err = f.FS.ReadFile(name, limit)
		return err
	})
	return data, err
}

// Found is what a folder holds.
type Found struct {
	Record books.Record
	Fresh  bool   // nothing was ever saved there
	Note   string // damage that cost one change at most, with the cure; or empty

	data        []byte      // the file that Record came from, if one did
	hasSettings bool        // they have been found, though perhaps not the record
	undone      []savedCopy // the files of an undone update
}

// Destroyed reports whether there was a record, and no copy of it is good.
func (f Found) Destroyed() bool { return f.Record.Lost && f.data == nil }

// Read returns the newest good record in a folder. With an error, the record has
// only the settings. It changes nothing, and is safe while a [Keeper] is saving.
func (f Folder) Read() (Found, error) { return f.choose(f.readCopies()) }

func (f Folder) choose(cs copies) (found Found, err error) {
	switch newest, spare := cs[0], cs[1]; {
	case newest.err == nil:
		found = Found{Record: newest.record, data: newest.data}
		if spare.damaged() {
			found.Note = "The spare copy of the save was damaged, and nothing is lost. Replace the card if this happens again."
		}
		return f.withUndone(found)
	case newest.mustStay(): // going behind it would show old scores as if they were current
		err = newest.explain(f)
	case spare.err == nil:
		found = Found{Record: spare.record, data: spare.data}
		if newest.damaged() {
			found.Note = "The save was damaged, so the one before it is in use. Replace the card if this happens again."
		}
	case spare.mustStay():
		err = spare.explain(f)
	default:
		quarantined, _ := damagedFiles.numbers(f) // the folder may not exist yet
		found.Record.Lost = newest.damaged() || spare.damaged() || len(quarantined) > 0
		found.Fresh = !found.Record.Lost
	}
	if found = f.withSettingsFrom(f.FS, found); err != nil {
		return found, err
	}
	return f.withUndone(found)
}

// savedCopy is one save file as it was found.
type savedCopy struct {
	name   string
	data   []byte
	record books.Record
	err    error
}

// copies are the save and the one before it.
type copies [2]savedCopy

// readCopies does not decode a file again that has the bytes of a known copy.
func (f Folder) readCopies(known ...savedCopy) copies {
	return copies{f.readCopy(saveName, known...), f.readCopy(previousName, known...)}
}

// refusal returns why nothing may be saved over these copies, or nil.
func (cs copies) refusal(fsys FS) error {
	if i := slices.IndexFunc(cs[:], savedCopy.mustStay); i >= 0 {
		return cs[i].explain(fsys)
	}
	return nil
}

func (f Folder) readCopy(name string, known ...savedCopy) savedCopy {
	c := savedCopy{name: name}
	if c.data, c.err = f.ReadFile(name, maxSaveBytes); c.err != nil {
		return c
	}
	if i := slices.IndexFunc(known, func(k savedCopy) bool { return k.err == nil && bytes.Equal(k.data, c.data) }); i >= 0 {
		c.record = known[i].record
	} else {
		c.record, c.err = decode(f.Program, c.data)
	}
	return c
}

func (c savedCopy) absent() bool { return errors.Is(c.err, fs.ErrNotExist) }

// damaged includes a file on a bad part of the card.
func (c savedCopy) damaged() bool {
	return errors.Is(c.err, errDamaged) || errors.Is(c.err, syscall.EIO)
}

// mustStay says that the file cannot be used, but may be good: a newer release's,
// another game's, or one that this user may not read.
func (c savedCopy) mustStay() bool { return c.err != nil && !c.absent() && !c.damaged() }

func (c savedCopy) explain(fsys FS) error {
	path := fsys.Path(c.name)
	reason, cure := "cannot read the save ("+fault.Why(c.err)+")", "check the folder and the card"
	switch {
	case errors.Is(c.err, ErrNewer):
		reason, cure = fmt.Sprintf("%s %v", path, c.err), "install that release again; until then nothing is saved"
	case errors.Is(c.err, ErrOtherGame):
		reason, cure = fmt.Sprintf("%s %v", path, c.err), "choose another folder with --state"
	case errors.Is(c.err, fs.ErrPermission):
		reason, cure = "no permission to read "+path, "use sudo, or give the folder to this user"
	}
	return &fault.Error{Reason: reason, Cure: cure, Err: c.err}
}

// retryIO tries again after an I/O error, so that one bad read of the card is not
// taken for damage.
func retryIO(try func() error) error {
	const attempts = 3
	err := try()
	for i := 1; i < attempts && errors.Is(err, syscall.EIO); i++ {
		err = try()
	}
	return err
}
