package store

import (
	"errors"
	"fmt"
	"io/fs"

	"golang.org/x/sys/unix"

	"github.com/kiosk/kiosk/internal/arcade/cabinet"
	"github.com/kiosk/kiosk/internal/platform/fault"
)

// A save renames the first to the second and then writes the first, so at every
// moment one of them holds the last record that was acknowledged, or a later one.
const (
	saveName     = "kiosk.save"
	previousName = "kiosk.save.previous"
)

// savedCopy is one of the two save files as it was found.
type savedCopy struct {
	name   string
	data   []byte
	record cabinet.Record
	err    error
}

// copies are the save and the one before it.
type copies [2]savedCopy

func readCopies(fsys FS) copies {
	return copies{readCopy(fsys, saveName), readCopy(fsys, previousName)}
}

func readCopy(fsys FS, name string) savedCopy {
	c := savedCopy{name: name}
	c.err = insist(func() (err error) { c.data, err = fsys.ReadFile(name, maxSaveBytes); return err })
	if c.err == nil {
		c.record, c.err = decode(c.data)
	}
	return c
}

// best returns the newest good copy. It never goes behind a newer release's
// file or a forbidden one, which would show stale scores as if they were current.
func (cs copies) best() (savedCopy, bool) {
	for _, c := range cs {
		if c.err == nil {
			return c, true
		}
		if !c.absent() && !c.damaged() {
			break
		}
	}
	return savedCopy{}, false
}

func (cs copies) none() bool { return cs[0].absent() && cs[1].absent() }

func (c savedCopy) absent() bool { return errors.Is(c.err, fs.ErrNotExist) }

// damaged includes a file on a bad part of the card.
func (c savedCopy) damaged() bool { return errors.Is(c.err, errDamaged) || errors.Is(c.err, unix.EIO) }

// unreadable says that nothing is known of the file's contents.
func (c savedCopy) unreadable() bool {
	return c.err != nil && !c.absent() && !errors.Is(c.err, errDamaged) && !errors.Is(c.err, ErrNewer)
}

func (c savedCopy) explain(fsys FS) error {
	path := fsys.Path(c.name)
	switch {
	case errors.Is(c.err, ErrNewer):
		return &fault.Error{Reason: fmt.Sprintf("%s %v", path, c.err), Cure: "install that release again; until then nothing is saved", Err: c.err}
	case errors.Is(c.err, errDamaged):
		return &fault.Error{Reason: fmt.Sprintf("%s %v", path, c.err), Cure: "restore a backup from the operator menu", Err: c.err}
	case errors.Is(c.err, fs.ErrPermission):
		return &fault.Error{Reason: "no permission to read " + path, Cure: "use sudo, or give the folder to this user", Err: c.err}
	}
	return &fault.Error{Reason: fmt.Sprintf("cannot read the save (%v)", c.err), Cure: "check the folder and the card, then restart", Err: c.err}
}

// insist tries again after an I/O error, so that one hiccup of the card is not
// taken for damage.
func insist(try func() error) error {
	const attempts = 3
	err := try()
	for i := 1; i < attempts && errors.Is(err, unix.EIO); i++ {
		err = try()
	}
	return err
}
