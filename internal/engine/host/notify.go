package host

import (
	"context"
	"fmt"
	"os"
	"runtime"
	"sync"
	"time"

	"github.com/coreos/go-systemd/v22/daemon"

	"github.com/kiosk/kiosk/internal/engine"
	"github.com/kiosk/kiosk/internal/platform/job"
)

const (
	// statusEvery keeps `systemctl status` current.
	statusEvery = 250 * time.Millisecond
	// feedEvery is well inside any sensible WatchdogSec.
	feedEvery = time.Second
)

// Notifier talks to systemd from a goroutine of its own, since a socket can
// block. It feeds the watchdog only when the frame loop has moved.
type Notifier struct {
	mu     sync.Mutex
	status engine.Status
	game   []byte // the game's part of the status line
	moved  bool
}

// Pulse is the frame loop's sign of life.
func (n *Notifier) Pulse(s engine.Status, game []byte) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.status, n.game, n.moved = s, append(n.game[:0], game...), true
}

// Start says that the program is ready, screen or no screen, and returns the
// function that says it is stopping.
func (n *Notifier) Start() (stop func()) {
	if runtime.GOOS == "js" || os.Getenv("NOTIFY_SOCKET") == "" { // the first keeps package net out of a site
		return func() {}
	}
	return job.Start(context.Background(), func(ctx context.Context) {
		n.run(tellSystemd, time.Tick(statusEvery), time.Tick(feedEvery), ctx.Done())
	})
}

// tellSystemd ignores failure, for which the watchdog is itself the remedy.
func tellSystemd(message string) { _, _ = daemon.SdNotify(false, message) }

func (n *Notifier) run(tell func(string), status, feed <-chan time.Time, done <-chan struct{}) {
	tell(daemon.SdNotifyReady)
	var told string
	for {
		select {
		case <-done:
			tell(daemon.SdNotifyStopping)
			return
		case <-feed:
			if n.takeMoved() {
				tell(daemon.SdNotifyWatchdog)
			}
		case <-status:
			if line := n.line(); line != told {
				tell("STATUS=" + line)
				told = line
			}
		}
	}
}

func (n *Notifier) takeMoved() (moved bool) {
	n.mu.Lock()
	defer n.mu.Unlock()
	moved, n.moved = n.moved, false
	return moved
}

func (n *Notifier) line() string {
	n.mu.Lock()
	s, game := n.status, string(n.game)
	n.mu.Unlock()

	if game == "" {
		return describeScreen(s)
	}
	return game + "; " + describeScreen(s)
}

// describeScreen begins with "screen " while there is one, which is how an updater of any release knows that all is well.
func describeScreen(s engine.Status) string {
	if s.Lent {
		return "screen lent to a guest"
	}
	if s.Driver == "" {
		return "waiting for a screen"
	}
	name := s.Driver
	if s.Mode.Port != "" {
		name += " " + s.Mode.Port
	}
	return fmt.Sprintf("screen %s %dx%d", name, s.Mode.Width, s.Mode.Height)
}
