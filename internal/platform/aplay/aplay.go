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
	"sync/atomic"
	"time"

	"github.com/kiosk/kiosk/internal/platform/fault"
	"github.com/kiosk/kiosk/internal/platform/job"
)

// A Player feeds one sound card in the background. If no card plays, because they
// are missing, refuse or stall, the Player tries again every two seconds.
type Player struct {
	machine machine
	src     io.Reader
	report  func(error)

	stop    context.CancelFunc
	stopped chan struct{}
	card    atomic.Value // the name of the last that played

	mu      sync.Mutex
	route   route
	changed chan struct{}
}

// route is what decides the card: the audio.output setting, the socket that has the
// picture, and how often that has had its mode set, which HDMI sound does not outlive.
type route struct {
	output, port string
	modeSets     int
}

// Start returns at once. After the first [Player.Route] it plays src, an endless
// stream of 48 kHz mono signed 16-bit little-endian samples, reading no sooner
// than the card needs it. report is called from the player's goroutine once for
// each change of state, with nil when sound is playing. Having no card at all,
// or no aplay, matches [io/fs.ErrNotExist].
//
// With ownsMixer it sets the card's mixer to 0 dB. That is not for a machine whose user has set it.
func Start(src io.Reader, ownsMixer bool, report func(error)) *Player {
	m := thisMachine()
	if ownsMixer {
		m.mixer = "amixer"
	}
	return m.start(src, report)
}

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
// the socket that has the picture, such as "HDMI-A-1", or "" if unknown. A new
// modeSets restarts the sound. It does not block, and repeating a route costs nothing.
//
// "off" closes the card. Until the next route, nothing is read or reported.
func (p *Player) Route(output, port string, modeSets int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if next := (route{output, port, modeSets}); next != p.route {
		p.route = next
		job.Wake(p.changed)
	}
}

// Card returns the name of the last card that played, or "".
func (p *Player) Card() string {
	name, _ := p.card.Load().(string)
	return name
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

// supervise gives each route a run of its own, which ends with it.
func (p *Player) supervise(ctx context.Context) {
	defer close(p.stopped)
	report := fault.Changes(p.report)
	endRun := func() {}
	for {
		select {
		case <-ctx.Done():
		case <-p.changed:
		}
		endRun()
		switch r := p.currentRoute(); {
		case ctx.Err() != nil:
			return
		case strings.EqualFold(r.output, off):
			report = fault.Changes(p.report) // so that the first state after "off" is reported
		default:
			endRun = job.Start(ctx, (&run{machine: p.machine, route: r, src: p.src, report: report, card: &p.card}).play)
		}
	}
}

func (p *Player) currentRoute() route {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.route
}
