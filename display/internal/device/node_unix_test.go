//go:build unix

package device

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"
)

func mustOpen(t *testing.T, path string) *node {
	t.Helper()
	n, err := Open(path)
	if err != nil {
		t.Fatal(err)
	}
	return n.(*node)
}

func inherited(fd int) bool {
	flags, _ := unix.FcntlInt(uintptr(fd), unix.F_GETFD, 0)
	return flags&unix.FD_CLOEXEC == 0
}

func TestReadWaitsOnlySoLongAndAllocatesNothing(t *testing.T) {
	path := filepath.Join(t.TempDir(), "pipe")
	if err := unix.Mkfifo(path, 0o600); err != nil {
		t.Fatal(err)
	}
	n, p := mustOpen(t, path), make([]byte, 4)
	if _, err := n.Read(p, time.Millisecond); !errors.Is(err, os.ErrDeadlineExceeded) {
		t.Errorf("an empty pipe gave %v", err)
	}
	allocs := testing.AllocsPerRun(10, func() {
		_, _ = unix.Write(n.fd, p[:3])
		if got, err := n.Read(p, time.Minute); got != 3 || err != nil {
			t.Errorf("read %d bytes, %v", got, err)
		}
	})
	if allocs != 0 {
		t.Errorf("%v allocations", allocs)
	}
	if n.Ioctl(0x641f, unsafe.Pointer(&p[0])) == nil || n.Set(0x4b3a, 0) == nil {
		t.Error("a pipe passed for a card or a console")
	}
	if inherited(n.fd) {
		t.Error("a child process would inherit the device")
	}
	if err := n.Close(); err != nil {
		t.Error(err)
	}
}

func TestMapSharesMemoryUntilClose(t *testing.T) {
	path := filepath.Join(t.TempDir(), "memory")
	if _, err := Open(path); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a missing device gave %v", err)
	}
	if err := os.WriteFile(path, []byte("old"), 0o600); err != nil {
		t.Fatal(err)
	}
	n := mustOpen(t, path)
	memory, err := n.Map(0, 3)
	if err != nil {
		t.Fatal(err)
	}
	copy(memory, "new")
	if err := n.Close(); err != nil || unix.Munmap(memory) == nil {
		t.Errorf("Close gave %v, or left the mapping", err)
	}
	if got, _ := os.ReadFile(path); string(got) != "new" {
		t.Errorf("the device holds %q", got)
	}
}

func TestAdoptKeepsALibrarysDevicesFromChildren(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("it needs /proc")
	}
	dir, _ := filepath.EvalSymlinks(t.TempDir())
	path := filepath.Join(dir, "card0")
	fd, err := unix.Open(path, unix.O_RDWR|unix.O_CREAT, 0o600)
	if err != nil {
		t.Fatal(err)
	}
	if found := Adopt(dir); len(found) != 1 || found[0].Path != path || inherited(fd) {
		t.Errorf("found %v; inherited: %v", found, inherited(fd))
	}
	if err := unix.Close(fd); err != nil || len(Adopt(dir)) != 0 {
		t.Errorf("still found after a close that gave %v", err)
	}
}
