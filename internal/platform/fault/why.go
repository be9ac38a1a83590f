package fault

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"runtime"
	"slices"
	"strings"
	"syscall"
)

// meaning is what some of the system's errors mean, and what most often cures them.
type meaning struct {
	why, cure string
	causes    []error
}

const (
	checkName = "check the name"
	restart   = "restart the machine"
)

var meanings = []meaning{
	{"the disk is full", "free some space on it", []error{syscall.ENOSPC, syscall.EDQUOT, windows(39), windows(112)}},
	{"the disk is read-only", "make it writable, or use another", []error{syscall.EROFS, windows(19)}},
	{"the card or device gave a read or write error", "check it, and replace it if this lasts", []error{syscall.EIO}},
	{"it is not there", "check the name, and that its folder exists", []error{fs.ErrNotExist}},
	{"permission is refused", "choose one that this user may use, or change its permissions", []error{fs.ErrPermission}},
	{"it is a folder, not a file", "give the name of a file", []error{syscall.EISDIR, windows(1)}},
	{"a part of its path is a file, not a folder", checkName, []error{syscall.ENOTDIR}},
	{"its name is too long or not allowed", checkName, []error{syscall.ENAMETOOLONG, windows(123)}},
	{"its links go round in a circle", checkName, []error{syscall.ELOOP}},
	{"something of that name is there already", "choose another name", []error{fs.ErrExist}},
	{"the file is too large", "use another disk", []error{syscall.EFBIG}},
	{"another program is using it", "stop that program", []error{syscall.EBUSY, syscall.EADDRINUSE, windows(32), windows(10048)}},
	{"this machine has no such address", checkName, []error{syscall.EADDRNOTAVAIL, windows(10049)}},
	{"the device is not connected", "plug it in again", []error{syscall.ENODEV, syscall.ENXIO}},
	{"the system cannot do that with it", restart, []error{syscall.ENOTTY, syscall.EINVAL, errors.ErrUnsupported}},
	{"the machine has too little memory", restart, []error{syscall.ENOMEM}},
	{"too many files are open", restart, []error{syscall.EMFILE, syscall.ENFILE}},
	{"it is busy", "try again", []error{syscall.EAGAIN}},
	{"it is not running", restart, []error{syscall.ECONNREFUSED}},
	{"it was closed too soon", "try again", []error{syscall.EPIPE, syscall.ECONNRESET, fs.ErrClosed}},
	{"it did not answer in time", restart, []error{context.DeadlineExceeded, os.ErrDeadlineExceeded, syscall.ETIMEDOUT}},
	{"it was interrupted", "try again", []error{context.Canceled, syscall.EINTR}},
	{"it is cut short", "try again", []error{io.ErrUnexpectedEOF, io.EOF, io.ErrShortWrite}},
}

// windows returns one of Windows' own errors, which Go does not match with those of Unix.
func windows(number syscall.Errno) error {
	if runtime.GOOS != "windows" {
		return nil
	}
	return number
}

// Why gives the cause of an error in a short plain clause, such as "the disk is
// full", with no operation, path or cure. An error of our own keeps its words.
func Why(err error) string {
	if e, ok := errors.AsType[*Error](err); ok {
		return e.Reason
	}
	m, _ := meaningOf(err)
	return m.why
}

// exit is an exec.ExitError. Importing that would make the site larger.
type exit interface {
	error
	ExitCode() int
}

// meaningOf also reports whether the error is the system's.
func meaningOf(err error) (meaning, bool) {
	if err == nil {
		return meaning{why: "it gave no reason", cure: restart}, false
	}
	errno := Errno(err)
	for _, m := range meanings {
		if slices.ContainsFunc(m.causes, func(cause error) bool { return errors.Is(err, cause) || errors.Is(errno, cause) }) {
			return m, true
		}
	}
	if errno != 0 {
		return meaning{why: fmt.Sprintf("the system gave error number %d", uintptr(errno)), cure: restart}, true
	}
	if e, ok := errors.AsType[exit](err); ok && e.ExitCode() < 0 {
		return meaning{why: "it was stopped by force", cure: restart}, true
	} else if ok {
		return meaning{why: fmt.Sprintf("it stopped with code %d", e.ExitCode()), cure: restart}, true
	}
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		err = e.Err
	}
	return meaning{why: err.Error(), cure: restart}, false
}

// lastErrno is past the numbers that Linux keeps for itself, and yet lets out.
const lastErrno = 531

// Errno returns the system's number for err, or 0. Shell tools, aplay and periph
// pass on only its text, at the end of their own.
func Errno(err error) syscall.Errno {
	if errno, ok := errors.AsType[syscall.Errno](err); ok {
		return errno
	}
	text := ": " + strings.Replace(strings.ToLower(err.Error()), "unknown error", "errno", 1)
	for errno := syscall.Errno(1); errno <= lastErrno; errno++ {
		if strings.HasSuffix(text, ": "+strings.ToLower(errno.Error())) {
			return errno
		}
	}
	return 0
}

// Plain is the last net before a person reads err. It rewords each of the system's
// errors that has no cure yet, and adds the usual cure. The other words stay.
func Plain(err error) error {
	if err == nil {
		return nil
	}
	text, cures := err.Error(), []string(nil)
	walk(err, func(part error) (done bool) {
		if _, ours := part.(*Error); ours { //nolint:errorlint // walk unwraps
			return true
		}
		m, system := meaningOf(part)
		raw, plain := part.Error(), m.why
		switch part := part.(type) { //nolint:errorlint // walk unwraps
		case *fs.PathError:
			plain = "cannot use " + part.Path + " (" + m.why + ")"
		case *os.LinkError, exit, interface{ Timeout() bool }: // all of their words are Go's
		case interface{ Unwrap() error }, interface{ Unwrap() []error }:
			return false
		default:
			if i := strings.LastIndex(raw, ": "); i >= 0 {
				raw = raw[i+len(": "):]
			}
		}
		if system && strings.Contains(text, raw) {
			text, cures = strings.Replace(text, raw, plain, 1), withCure(cures, m.cure)
		}
		return true
	})
	if cures == nil {
		return err
	}
	return &Error{text, strings.Join(cures, "; "), err}
}
