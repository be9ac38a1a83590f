package drm

import (
	"runtime"
	"sync"
)

// Older kernels let only the thread that opened a card give it up or take it back, and a goroutine
// may move between threads. So one thread does all three.
var masterThread = sync.OnceValue(func() chan<- func() {
	calls := make(chan func())
	go func() {
		runtime.LockOSThread()
		for call := range calls {
			call()
		}
	}()
	return calls
})

func onMasterThread(f func() error) error {
	result := make(chan error)
	masterThread() <- func() { result <- f() }
	return <-result
}

// dropMaster stops being the card's master. The kernel refuses if we were not.
func (c *card) dropMaster() error {
	return onMasterThread(func() error { return c.Ioctl(ioctlDropMaster, nil) })
}

func (c *card) setMaster() error {
	return onMasterThread(func() error { return c.Ioctl(ioctlSetMaster, nil) })
}
