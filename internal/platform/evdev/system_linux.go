package evdev

import (
	"os"
	"path/filepath"
	"time"

	"golang.org/x/sys/unix"

	"github.com/kiosk/kiosk/internal/platform/inputdev"
	"github.com/kiosk/kiosk/internal/platform/job"
	"github.com/kiosk/kiosk/internal/platform/mono"
)

// kernel is the real system.
type kernel struct {
	dir     string // of the nodes
	fd      int    // of inotify
	inotify *os.File
	changed chan struct{}
}

func newSystem() system { return watchNodes("/dev/input") }

func watchNodes(dir string) *kernel {
	k := &kernel{dir: dir, changed: make(chan struct{}, 1)}
	var err error
	if k.fd, err = unix.InotifyInit1(unix.IN_CLOEXEC | unix.IN_NONBLOCK); err == nil {
		k.inotify = os.NewFile(uintptr(k.fd), "inotify")
		go k.listen()
	}
	return k
}

func (k *kernel) listen() {
	notes := make([]byte, 4096) // what they say does not matter: any change means a scan
	for {
		if _, err := k.inotify.Read(notes); err != nil {
			return
		}
		job.Wake(k.changed)
	}
}

// changes watches the parent too, since the folder of nodes comes with the first
// device and goes with the last.
func (k *kernel) changes() <-chan struct{} {
	if _, err := unix.InotifyAddWatch(k.fd, filepath.Dir(k.dir), unix.IN_CREATE); err != nil {
		return nil
	}
	_, err := unix.InotifyAddWatch(k.fd, k.dir, unix.IN_CREATE|unix.IN_ATTRIB|unix.IN_DELETE)
	if err != nil && !os.IsNotExist(err) {
		return nil
	}
	return k.changed
}

func (k *kernel) close() { _ = k.inotify.Close() } // nothing was written; safe if nil

func (*kernel) list() []inputdev.Device { return inputdev.List(os.DirFS(inputdev.Sysfs)) }

func (*kernel) open(device inputdev.Device) (node, error) { return openNode(device) }

func (*kernel) now() time.Duration { return mono.Now() }
