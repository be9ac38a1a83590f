package fault

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net"
	"os"
	"os/exec"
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
