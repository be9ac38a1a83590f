package web

import (
	"context"
	"io"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/kiosk/kiosk/internal/platform/job"
	"github.com/kiosk/kiosk/internal/platform/page"
)

const (
	maxPages = 8

	// Sound travels in chunks of 10 ms, and at most 6 wait for each page.
	chunkTime    = 10 * time.Millisecond
	chunkSize    = 480 * 2
	soundBacklog = 6
)

type chunk [chunkSize]byte

// broadcaster passes the newest picture, the legend and the sound to every page. Its lock is
// held only for copying, never while waiting for the network.
type broadcaster struct {
	mu          sync.Mutex
	newest      page.Picture
	subscribers []*subscriber
	legend      atomic.Pointer[string]
}

// A subscriber holds what is waiting to be sent to one page.
type subscriber struct {
	newPicture chan struct{} // signals a picture that the page does not have yet
	sound      chan chunk
}

// subscribe returns a new subscriber, or nil if there are maxPages already.
func (b *broadcaster) subscribe() *subscriber {
	b.mu.Lock()
	defer b.mu.Unlock()
	if len(b.subscribers) == maxPages {
		return nil
	}
	s := &subscriber{newPicture: make(chan struct{}, 1), sound: make(chan chunk, soundBacklog)}
	s.newPicture <- struct{}{}
	b.subscribers = append(b.subscribers, s)
	return s
}

func (b *broadcaster) unsubscribe(s *subscriber) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.subscribers = slices.DeleteFunc(b.subscribers, func(other *subscriber) bool { return other == s })
}

func (b *broadcaster) publish(p *page.Picture) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.newest.Set(&p.Canvas, p.View)
	for _, s := range b.subscribers {
		job.Wake(s.newPicture)
	}
}

func (b *broadcaster) copyNewest(p *page.Picture) {
	b.mu.Lock()
	defer b.mu.Unlock()
	p.Set(&b.newest.Canvas, b.newest.View)
}

// streamSound reads the sound in real time, even when no page is connected, so
// that a new page does not get old sound.
func (b *broadcaster) streamSound(ctx context.Context, sound io.Reader) {
	var c chunk
	var played time.Duration
	start := time.Now()
	for ticks := time.Tick(chunkTime); job.Await(ctx, ticks); {
		// Catch up after a late tick. After a long stall, skip ahead instead.
		due := time.Since(start)
		played = max(played, due-soundBacklog*chunkTime)
		for ; played+chunkTime/2 <= due; played += chunkTime {
			if _, err := io.ReadFull(sound, c[:]); err != nil {
				return
			}
			b.mu.Lock()
			for _, s := range b.subscribers {
				if len(s.sound) == soundBacklog {
					job.Ready(s.sound) // drops the oldest; nobody else sends, so then there is room
				}
				s.sound <- c
			}
			b.mu.Unlock()
		}
	}
}
