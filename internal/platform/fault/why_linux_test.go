package fault

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"net"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
)

func TestWhyIsPlain(t *testing.T) {
	onFile := func(err error) error { return &fs.PathError{Op: "open", Path: "/x", Err: err} }
	for _, c := range []struct {
		err  error
		want string
	}{
		{onFile(syscall.ENOSPC), "the disk is full"},
		{onFile(syscall.ENOENT), "it is not there"},
		{onFile(syscall.EACCES), "permission is refused"},
		{onFile(syscall.EISDIR), "it is a folder, not a file"},
		{onFile(errors.New("is damaged")), "is damaged"},
		{&os.LinkError{Op: "rename", Old: "a", New: "b", Err: syscall.EIO}, "the card or device gave a read or write error"},
		{&net.OpError{Op: "dial", Net: "unix", Err: os.NewSyscallError("connect", syscall.ECONNREFUSED)}, "it is not running"},
		{os.NewSyscallError("ioctl", syscall.ENOTTY), "the system cannot do that with it"},
		{fmt.Errorf("export: %w", context.DeadlineExceeded), "it did not answer in time"},
		{io.ErrUnexpectedEOF, "it is cut short"},
		{syscall.Errno(524), "the system gave error number 524"},
		{exec.Command("false").Run(), "it stopped with code 1"},
		{exec.Command("sh", "-c", "kill -9 $$").Run(), "it was stopped by force"},
		{errors.New("head: error writing 'standard output': No space left on device"), "the disk is full"},
		{errors.New("Read-only file system"), "the disk is read-only"},
		{errors.New("audio open error: Unknown error 524"), "the system gave error number 524"},
		{errors.New("another kiosk is using it"), "another kiosk is using it"},
		{&Error{"a is shut", "open it", fs.ErrPermission}, "a is shut"},
		{nil, "it gave no reason"},
	} {
		if got := Why(c.err); got != c.want {
			t.Errorf("%v: got %q, want %q", c.err, got, c.want)
		}
	}
}

func TestPlainRewordsOnlyTheSystemsPart(t *testing.T) {
	missing := &fs.PathError{Op: "open", Path: "x", Err: syscall.ENOENT}
	dial := &net.OpError{Op: "dial", Net: "unix", Err: os.NewSyscallError("connect", syscall.ECONNREFUSED)}
	for want, err := range map[string]error{
		"level 3: cannot use x (it is not there): check the name, and that its folder exists": fmt.Errorf("level 3: %w", missing),
		"level 3: it is cut short: try again":                                                 fmt.Errorf("level 3: %w", io.ErrUnexpectedEOF),
		"level 3: the disk is full: free some space on it":                                    errors.New("level 3: no space left on device"),
		"it is not running\nit did not answer in time: restart the machine":                   errors.Join(dial, context.DeadlineExceeded),
		"kms: cannot open x (it is not there): plug it in":                                    fmt.Errorf("kms: %w", Explain("cannot open x", missing, "plug it in")),
		"rules 1 has one player: add --rules 2":                                               errors.New("rules 1 has one player: add --rules 2"),
	} {
		if got := Plain(err); got.Error() != want || !errors.Is(got, err) {
			t.Errorf("got %q, want %q with its cause", got, want)
		}
	}
}

func TestEveryErrorOfTheSystemHasPlainWordsAndACure(t *testing.T) {
	for errno := syscall.Errno(1); errno <= lastErrno; errno++ {
		reason, cure := Split(os.NewSyscallError("ioctl", errno))
		if strings.Contains(reason, "ioctl") || strings.Contains(reason, errno.Error()) || cure == "" {
			t.Errorf("%d gave %q and %q", errno, reason, cure)
		}
	}
}

func TestTheLogKeepsTheSystemsWords(t *testing.T) {
	var out strings.Builder
	err := Join(Explain("a failed", syscall.ENOTTY, "mend it"), &Error{"no b", "mend it", fs.ErrNotExist})
	slog.New(slog.NewTextHandler(&out, nil)).Warn("trouble", "reason", err)
	if want := `reason="a failed (the system cannot do that with it); no b: mend it [inappropriate ioctl for device]"`; !strings.Contains(out.String(), want) {
		t.Errorf("logged %s, want %s", &out, want)
	}
}
