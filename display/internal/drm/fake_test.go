package drm

import (
	"os"
	"path/filepath"
	"sync"
	"syscall"
	"testing"
	"time"
	"unsafe"

	"github.com/kiosk/kiosk/display/internal/device"
	"github.com/kiosk/kiosk/display/video"
)

// The fake kernel runs on the clock of testing/synctest. Its objects are numbered
// so that socket i has connector, encoder and CRTC firstX + i.
const (
	firstConnector, firstEncoder, firstCRTC = 100, 200, 300
	edidProperty, linkProperty, consoleFB   = 1, 2, 3
	orientationProperty                     = 4

	hdmi, composite, dsi, nameless = 11, 5, 16, 0
)

type fakeKernel struct {
	sync.Mutex
	System
	wanted  video.Preference
	booted  time.Time
	cards   map[string]*fakeCard
	foreign []device.Foreign // opened by a C library
}

type fakeCard struct {
	kernel  *fakeKernel
	path    string
	sockets []*fakeSocket // none if it only renders

	denied, only16, noVblank, oldKernel, stuck, removed bool
	refuse                                              uintptr       // an ioctl that fails
	period                                              time.Duration // if not the mode's

	master         *fakeHandle
	handles        int // that are open
	probes, lastID uint32
	buffers        map[uint32]*fakeBuffer // by handle, and by framebuffer ID
}

type fakeSocket struct {
	kind, number      uint32
	connection        connection
	screen            []modeInfo // what a probe would find
	probed            []modeInfo // what the last one did
	edid              []byte
	blob              uint32
	fickleBlob        bool // it is renumbered as soon as its number has been read
	link, orientation uint64
	refuses           modeInfo
	crtc              crtcState // dark if fb is 0
}

type fakeBuffer struct {
	createDumb
	pix []byte
}

type fakeHandle struct {
	*fakeCard
	wasMaster bool
	flipDue   time.Duration // 0 if none is pending
	flipSeq   uint32
	flipFB    uint32
	flipOn    *fakeSocket
}

func boot(t *testing.T) *fakeKernel {
	t.Helper()
	k := &fakeKernel{booted: time.Now().Add(-time.Minute), cards: map[string]*fakeCard{}}
	k.System = System{dir: t.TempDir(), open: k.openNode, adopt: func(string) []device.Foreign { return k.foreign }}
	return k
}

func (k *fakeKernel) now() time.Duration { return time.Since(k.booted) }

func (k *fakeKernel) addCard(t *testing.T, name string, sockets ...*fakeSocket) *fakeCard {
	t.Helper()
	c := &fakeCard{kernel: k, path: filepath.Join(k.dir, name), sockets: sockets, lastID: 1000, buffers: map[uint32]*fakeBuffer{}}
	if err := os.WriteFile(c.path, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	k.cards[c.path] = c
	return c
}

// socket returns a socket holding a screen with these modes, or else an empty one.
func socket(kind, number uint32, modes ...modeInfo) *fakeSocket {
	s := &fakeSocket{kind: kind, number: number}
	s.plug("first", modes...)
	return s
}

// plug does what a hot-plug interrupt does, which leaves the list of modes stale.
func (s *fakeSocket) plug(name string, modes ...modeInfo) {
	s.screen, s.connection, s.edid, s.blob = modes, connected, []byte(name), s.blob+1
	if len(modes) == 0 {
		s.connection, s.edid, s.blob = disconnected, nil, 0
	}
}

func (k *fakeKernel) change(f func()) {
	k.Lock()
	defer k.Unlock()
	f()
}

func (k *fakeKernel) openNode(path string) (device.Node, error) {
	k.Lock()
	defer k.Unlock()
	c := k.cards[path]
	if c.denied {
		return nil, device.Refusal(path, syscall.EACCES)
	}
	h := &fakeHandle{fakeCard: c}
	if c.handles++; c.master == nil {
		c.master, h.wasMaster = h, true
	}
	return h, nil
}

func (k *fakeKernel) openHandles() (n int) {
	for _, c := range k.cards {
		n += c.handles
	}
	return n
}

func (h *fakeHandle) Close() error {
	h.kernel.change(func() {
		if h.handles--; h.master == h {
			h.master = nil
		}
	})
	return nil
}

func (h *fakeHandle) Set(uintptr, int) error { return syscall.ENOTTY }

func (h *fakeHandle) Map(offset int64, size int) ([]byte, error) {
	b := h.buffers[uint32(offset>>32)]
	if b == nil || size > len(b.pix) {
		return nil, syscall.EINVAL
	}
	return b.pix[:size], nil
}

func (h *fakeHandle) Read(p []byte, timeout time.Duration) (int, error) {
	if h.flipDue == 0 || h.stuck {
		time.Sleep(timeout)
		return 0, os.ErrDeadlineExceeded
	}
	const size = int(unsafe.Sizeof(flipEvent{}))
	if len(p) < size {
		return 0, nil
	}
	time.Sleep(h.flipDue - h.kernel.now())
	h.kernel.change(func() { h.flipOn.crtc.fb = h.flipFB })
	*(*flipEvent)(unsafe.Pointer(&p[0])) = flipEvent{
		kind: 2, length: uint32(size), sequence: h.flipSeq,
		seconds: uint32(h.flipDue / time.Second), microseconds: uint32(h.flipDue % time.Second / time.Microsecond),
	}
	h.flipDue = 0
	return size, nil
}
