package store

import (
	"cmp"
	"errors"
	"io/fs"
	"syscall"

	"github.com/kiosk/kiosk/internal/platform/fault"
)

// State says whether what the cabinet shows is safe. The screen, the Health page
// and the doctor all read this.
type State struct {
	// NotSaving is why changes are not reaching the disk, with the cure, or nil. While
	// it is set, a coin is counted, but a power cut would lose it.
	NotSaving error
	// HeldBack says that the folder has credits, which cannot be spent until it can be written.
	HeldBack bool
	// Lost says that both copies of an earlier record were destroyed.
	Lost bool
	// Note is about lesser damage that was found at this start, or empty.
	Note string
}

// ErrLost describes [State.Lost].
var ErrLost error = &fault.Error{
	Reason: "the save was damaged, and its scores and credits are lost",
	Cure:   "in the operator menu, choose Backup, then restore one or dismiss this. Name a Service key in kiosk.toml if none works",
}

// Trouble returns the worst that is wrong, or nil.
func (s State) Trouble() error {
	if s.NotSaving == nil && s.Lost {
		return ErrLost
	}
	return s.NotSaving
}

// Inspect returns what a folder holds, and the state that a keeper would find it in.
// It changes nothing.
func (f Folder) Inspect() (Found, State) {
	copies := f.readCopies()
	found, err := f.choose(copies)
	return found, State{NotSaving: cmp.Or(err, copies.refusal(f), Explain(f, f.Writable())), Lost: found.Record.Lost, Note: found.Note}
}

// Explain adds the cure to an error from writing to a folder, unless it has one. It keeps nil.
func Explain(fsys FS, err error) error {
	if _, hasCure := errors.AsType[*fault.Error](err); hasCure || err == nil {
		return err
	}
	if errno, ok := errors.AsType[syscall.Errno](err); ok {
		err = errno // without the name of a temporary file, so that a lasting fault has one message
	}
	cure := "check the card, and replace it if this lasts"
	switch {
	case errors.Is(err, syscall.ENOSPC), errors.Is(err, syscall.EDQUOT):
		cure = "free some space on it"
	case errors.Is(err, syscall.EROFS):
		cure = "make it writable, or replace the card if it went so by itself"
	case errors.Is(err, fs.ErrPermission), errors.Is(err, syscall.ENOTDIR):
		cure = "make it a folder that this user can write to, or choose another with --state"
	case errors.Is(err, ErrLocked):
		cure = "stop that one, or choose another folder with --state"
	}
	return fault.Explain("cannot save in "+fsys.Path(""), err, cure)
}
