package aplay

import (
	"os"

	"golang.org/x/sys/unix"
)

// shrinkPipe makes a pipe one page long. A page is still too much sound (43 ms, or
// 171 ms with a Pi 5's 16 KiB pages), but poll calls a pipe writable only while
// it has a whole page free. So this one is writable only when it is empty.
func shrinkPipe(pipe *os.File) error {
	_, err := unix.FcntlInt(pipe.Fd(), unix.F_SETPIPE_SZ, os.Getpagesize())
	return err
}
