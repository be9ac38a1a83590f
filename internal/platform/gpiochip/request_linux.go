package gpiochip

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"
)

// edgeBufferSize is the most edges that the kernel will keep while the process is
// stalled. The default, 16 for each line, holds only eight coins.
const edgeBufferSize = 1024

// Request takes lines as inputs with pull-ups. Their edges carry the kernel's
// timestamps, so pulse widths stay true however late they are read. Reading them
// allocates nothing.
func (c Chip) Request(lines []Line) (Lines, error) {
	fd, err := openChip(c.Path)
	if err != nil {
		return nil, err
	}
	defer unix.Close(fd) //nolint:errcheck // nothing was written

	request := unix.GPIOV2LineRequest{Num_lines: uint32(len(lines)), Event_buffer_size: edgeBufferSize}
	request.Config.Flags = flagInput | flagPullUp | flagRising | flagFalling
	// The consumer name has the same form as in periph: program@pid.
	copy(request.Consumer[:len(request.Consumer)-1], fmt.Sprintf("%s@%d", filepath.Base(os.Args[0]), os.Getpid()))
	for i, line := range lines {
		request.Offsets[i] = uint32(line.Offset)
	}
	if err := ioctl(fd, getLine, &request); err != nil {
		return nil, err
	}
	return &timedLines{fd: int(request.Fd), mask: 1<<len(lines) - 1}, nil
}

type timedLines struct {
	fd   int
	mask uint64
}

// Wait implements [Lines]. It waits in the kernel and not in Go's poller, which
// would need an ordinary thread to wake a real-time one.
func (l *timedLines) Wait(timeout time.Duration) (Edge, bool, error) {
	fds := [1]unix.PollFd{{Fd: int32(l.fd), Events: unix.POLLIN}}
	left := unix.NsecToTimespec(int64(timeout))
	ready, err := unix.Ppoll(fds[:], &left, nil)
	for errors.Is(err, unix.EINTR) {
		ready, err = unix.Ppoll(fds[:], &left, nil) // the kernel has set left to the remaining time
	}
	if err != nil || ready == 0 {
		return Edge{}, false, err
	}
	var event unix.GPIOV2LineEvent
	n, _, errno := unix.Syscall(unix.SYS_READ, uintptr(l.fd), uintptr(unsafe.Pointer(&event)), unsafe.Sizeof(event))
	if errno != 0 {
		return Edge{}, false, errno
	}
	if n < unsafe.Sizeof(event) {
		return Edge{}, false, io.ErrUnexpectedEOF
	}
	return Edge{int(event.Offset), event.Id == eventFalling, time.Duration(event.Timestamp_ns)}, true, nil
}

func (l *timedLines) Levels() (uint64, error) {
	values := unix.GPIOV2LineValues{Mask: l.mask}
	err := ioctl(l.fd, getValues, &values)
	return values.Bits, err
}

func (l *timedLines) Close() error { return unix.Close(l.fd) }
