package drm

import (
	"runtime"
	"unsafe"

	"github.com/kiosk/kiosk/display/internal/device"
)

// pinned is a card that keeps a thread. Older kernels, such as 6.1, let only the thread that
// opened a card give it up or take it back, and a goroutine may move between threads.
type pinned struct {
	device.Node
	calls chan func()
}

func openPinned(path string) (device.Node, error) {
	p := &pinned{calls: make(chan func())}
	go func() {
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		for call := range p.calls {
			call()
		}
	}()
	err := p.onThread(func() (err error) {
		p.Node, err = device.Open(path)
		return err
	})
	if err != nil {
		close(p.calls)
		return nil, err
	}
	return p, nil
}

func (p *pinned) onThread(f func() error) error {
	result := make(chan error)
	p.calls <- func() { result <- f() }
	return <-result
}

func (p *pinned) Ioctl(request uintptr, arg unsafe.Pointer) error {
	if request == ioctlSetMaster || request == ioctlDropMaster {
		return p.onThread(func() error { return p.Node.Ioctl(request, nil) })
	}
	return p.Node.Ioctl(request, arg)
}

func (p *pinned) Close() error {
	close(p.calls)
	return p.Node.Close()
}
