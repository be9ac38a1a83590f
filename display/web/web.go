// Package web shows the canvas in a browser, and takes keys, tilts and spins from it.
//
// It listens on loopback only, and answers only its own page, under a loopback
// name and any port, so that it can be reached through "ssh -L". At most 8 pages
// may watch at once. A page is cut off, and its keys released, if it sends a
// message of the wrong size, sends over 500 key changes or 10,000 motions in a second,
// or falls silent for 10 seconds. A slow page misses frames and delays nobody.
package web

import (
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"sync"
	"time"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/platform/fault"
	"github.com/kiosk/kiosk/internal/platform/mono"
	"github.com/kiosk/kiosk/internal/platform/page"
)

// Options configure a [Screen]. The zero value is a silent page on any free port.
type Options struct {
	// Listen is a loopback host and a port, such as "localhost:8080". No host
	// means 127.0.0.1, and port 0 means any that is free.
	Listen string
	// Title is shown above the picture, as plain text.
	Title string
	// Sound, if not nil, yields 48 kHz mono 16-bit little-endian samples and must
	// not block. One goroutine reads it in real time, until it fails or the screen
	// is closed.
	Sound io.Reader
}

// Screen is a [display.Screen] and an [input.Poller] of [input.Window] keys.
type Screen struct {
	addr   net.Addr
	server *http.Server
	stop   context.CancelFunc
	// running counts every goroutine that Close waits for.
	running sync.WaitGroup

	loaded      page.Picture
	broadcaster broadcaster
	keyboard    keyboard
}

// Open starts serving the page. Nothing is shown until a browser visits [Screen.Addr].
func Open(o Options) (*Screen, error) {
	listener, err := listen(o.Listen)
	if err != nil {
		return nil, err
	}
	return serve(listener, o), nil
}

func listen(address string) (net.Listener, error) {
	if address == "" {
		address = ":0"
	}
	host, port, err := net.SplitHostPort(address)
	if err != nil {
		return nil, fmt.Errorf("cannot listen on %q: give a host and a port, such as localhost:8080", address)
	}
	if host == "" {
		host = "127.0.0.1"
	}
	if !isLoopback(host) {
		return nil, fmt.Errorf("will not listen on %q, where others could play: use localhost:%s, and ssh -L to reach it from elsewhere", address, port)
	}
	if _, err := net.LookupPort("tcp", port); err != nil {
		return nil, &fault.Error{Reason: fmt.Sprintf("there is no port %q", port), Cure: "use a number up to 65535, as in localhost:8080", Err: err}
	}
	listener, err := net.Listen("tcp", net.JoinHostPort(host, port))
	if err != nil {
		return nil, fault.Explain(fmt.Sprintf("cannot listen on %q", address), err, "choose another port, or port 0 for any that is free")
	}
	return listener, nil
}

func serve(listener net.Listener, o Options) *Screen {
	ctx, stop := context.WithCancel(context.Background())
	s := &Screen{addr: listener.Addr(), stop: stop}
	s.SetLegend(input.DefaultMap(), nil)
	s.server = &http.Server{
		Handler:      s.routes(ctx, o.Title),
		ReadTimeout:  idleTimeout,
		WriteTimeout: idleTimeout,
	}
	s.running.Go(func() { _ = s.server.Serve(listener) }) // returns after Close
	if o.Sound != nil {
		s.running.Go(func() { s.broadcaster.streamSound(ctx, o.Sound) })
	}
	return s
}

// Addr returns the address that the page is served on.
func (s *Screen) Addr() net.Addr { return s.addr }

// SetLegend chooses the keys that are drawn under the picture:
// for each button, a key that works it in m. A game pad and the
// page's touch controls press those keys.
//
// labels says what the buttons do, such as "Jump" for [input.A], for every player.
// A label for [input.Up] and no other direction is the whole stick's. A button with
// no label is left out, and nil means plain labels for all.
func (s *Screen) SetLegend(m input.Map, labels map[input.Button]string) {
	s.broadcaster.legend.Store(new(page.Legend(m, labels)))
}

// Mode returns the size of the canvas, because the page does the scaling. There
// is no vsync, so Refresh is zero.
func (s *Screen) Mode() display.Mode {
	w, h := s.loaded.Size()
	return display.Mode{Width: w, Height: h, Shader: true}
}

// Load copies c. The page chooses its own place for it.
func (s *Screen) Load(c *display.Canvas, v display.View) error {
	s.loaded.Set(c, v)
	return nil
}

// Present sends the loaded frame to every page. It does not wait for them.
func (s *Screen) Present() (time.Duration, error) {
	s.broadcaster.publish(&s.loaded)
	return mono.Now(), nil
}

// Poll returns the oldest unread key event. A key is down while any page holds it.
func (s *Screen) Poll() (input.Event, bool) { return s.keyboard.events.Poll() }

// Close disconnects every page and frees the port. When it returns, the sound is
// no longer being read.
func (s *Screen) Close() error {
	s.stop()
	err := s.server.Close()
	s.running.Wait()
	return err
}
