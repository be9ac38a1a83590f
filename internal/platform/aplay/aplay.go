// Package aplay plays a stream of sound through ALSA's aplay program, which it
// keeps running.
//
// A Raspberry Pi's HDMI sockets take only IEC958 frames, which ALSA's library
// makes and the kernel does not. A child process gives us that library without
// cgo, and a driver that hangs blocks only the child.
package aplay

import (
	"context"
	"io"
	"strings"
	"sync"
	"time"

	"github.com/kiosk/kiosk/internal/platform/fault"
)

// A Player feeds one sound card in the background. If the card is missing,
// stalls or is unplugged, the Player tries again every two seconds.
type Player struct {
	machine machine
	src     io.Reader
	report  func(error)

	stop    context.CancelFunc
	stopped chan struct{}

	mu      sync.Mutex
	route   *route // nil until the first Route
	changed chan struct{}
}

// route is what decides the card: the audio.output setting and the socket that
// has the picture.
type route struct{ output, port string }

// Start returns at once. After the first [Player.Route] it plays src, an endless
// stream of 48 kHz mono signed 16-bit little-endian samples, reading no sooner
// than the card needs it. report is called from the player's goroutine once for
// each change of state, with nil when sound is playing. Having no card at all,
// or no aplay, matches [io/fs.ErrNotExist].
func Start(src io.Reader, report func(error)) *Player { return thisMachine().start(src, report) }

func (m machine) start(src io.Reader, report func(error)) *Player {
	ctx, stop := context.WithCancel(context.Background())
	p := &Player{
		machine: m, src: src, report: report,
		stop: stop, stopped: make(chan struct{}), changed: make(chan struct{}, 1),
	}
	go p.supervise(ctx)
	return p
}

// Route says where to play: output is "off" or one of [Outputs], and port is
// the socket that has the picture, such as "HDMI-A-1", or "" if unknown. It does
// not block, and repeating the current route costs nothing.
//
// "off" closes the card. Until the next route, nothing is read or reported.
func (p *Player) Route(output, port string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.route != nil && *p.route == (route{output, port}) {
		return
	}
	p.route = &route{output, port}
	select {
	case p.changed <- struct{}{}:
	default:
	}
}

// Close stops the sound and gives the card back. It waits a second at most,
// since a child that is stuck in a driver cannot be killed.
func (p *Player) Close() error {
	p.stop()
	select {
	case <-p.stopped:
	case <-time.After(time.Second):
	}
	return nil
}

func (p *Player) supervise(ctx context.Context) {
	defer close(p.stopped)
	report := fault.Changes(p.report)
	var retry <-chan time.Time
	for ctx.Err() == nil {
		select {
		case <-ctx.Done():
			return
		case <-p.changed:
		case <-retry:
		}
		r := p.currentRoute()
		if strings.EqualFold(r.output, off) {
			// Forget the last report, so that the first state after "off" is reported.
			report = fault.Changes(p.report)
			retry = nil
			continue
		}
		p.attempt(ctx, r, report)
		retry = time.After(p.machine.retry)
	}
}

func (p *Player) currentRoute() route {
	p.mu.Lock()
	defer p.mu.Unlock()
	return *p.route
}

// attempt plays until the card fails, the route changes or the player closes.
func (p *Player) attempt(ctx context.Context, r route, report func(error)) {
	card, err := p.machine.choose(r)
	if err != nil {
		report(err)
		return
	}
	c, err := p.machine.spawn(card)
	if err != nil {
		report(err)
		return
	}
	// Reaping before the next attempt keeps stuck children from piling up.
	defer c.reap()
	for ctx.Err() == nil && len(p.changed) == 0 {
		if err := c.feed(p.src); err != nil {
			report(err)
			return
		}
		if c.periodsWritten == periodsUntilPlaying {
			report(nil)
		}
	}
}
