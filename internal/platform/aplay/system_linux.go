package aplay

import (
	"os"
	"syscall"
	"unsafe"

	"golang.org/x/sys/unix"
)

// ownProcessGroup lets Ctrl-C reach the game and not aplay.
func ownProcessGroup() *syscall.SysProcAttr { return &syscall.SysProcAttr{Setpgid: true} }

// shrinkPipe makes a pipe one page long. A page is still too much sound (43 ms, or
// 171 ms with a Pi 5's 16 KiB pages), but poll calls a pipe writable only while
// it has a whole page free. So this one is writable only when it is empty.
func shrinkPipe(pipe *os.File) error {
	_, err := unix.FcntlInt(pipe.Fd(), unix.F_SETPIPE_SZ, os.Getpagesize())
	return err
}

// These two never wait, so they go round Go's scheduler. An ordinary system call would
// wake its monitor thread twice, 94 times a second.

func isEmpty(pipe uintptr) bool {
	fd, now := unix.PollFd{Fd: int32(pipe), Events: unix.POLLOUT}, unix.Timespec{}
	for {
		ready, _, errno := unix.RawSyscall6(unix.SYS_PPOLL, uintptr(unsafe.Pointer(&fd)), 1, uintptr(unsafe.Pointer(&now)), 0, 0, 0)
		if errno != unix.EINTR {
			return ready != 0
		}
	}
}

// writeEmpty writes at most a page, which an empty pipe takes whole.
func writeEmpty(pipe uintptr, data []byte) error {
	if _, _, errno := unix.RawSyscall(unix.SYS_WRITE, pipe, uintptr(unsafe.Pointer(&data[0])), uintptr(len(data))); errno != 0 {
		return errno
	}
	return nil
}
