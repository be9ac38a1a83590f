// Package job starts, wakes and stops the goroutines that look after devices.
package job

import (
	"context"
	"sync"
	"time"
)

// Start runs work in a goroutine. stop ends its context and waits for it, and may be called again.
func Start(ctx context.Context, work func(context.Context)) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	var running sync.WaitGroup
	running.Go(func() { work(ctx) })
	return func() {
		cancel()
		running.Wait()
	}
}

// Sleep reports whether it slept to the end.
func Sleep(ctx context.Context, d time.Duration) bool { return Await(ctx, time.After(d)) }

// Await waits for a timer or a ticker, and reports whether that came before the context's end.
func Await(ctx context.Context, c <-chan time.Time) bool {
	select {
	case <-ctx.Done():
		return false
	case <-c:
		return true
	}
}

// Wake sends on a channel that has room for one, and never blocks.
func Wake(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}

// Ready takes what a channel has, and reports whether it had anything.
func Ready[T any](c <-chan T) bool {
	select {
	case <-c:
		return true
	default:
		return false
	}
}
