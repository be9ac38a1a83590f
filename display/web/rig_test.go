package web

import (
	"context"
	"encoding/binary"
	"fmt"
	"image/color"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/coder/websocket"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/platform/page"
)

// pipeListener is a network in memory, so that it runs on the clock of testing/synctest.
type pipeListener struct {
	conns  chan net.Conn
	closed chan struct{}
}

func (p pipeListener) Addr() net.Addr { return &net.TCPAddr{} }
func (p pipeListener) Close() error   { close(p.closed); return nil }

func (p pipeListener) Accept() (net.Conn, error) {
	select {
	case c := <-p.conns:
		return c, nil
	case <-p.closed:
		return nil, net.ErrClosed
	}
}

func (p pipeListener) dial(context.Context, string, string) (net.Conn, error) {
	near, far := net.Pipe()
	p.conns <- far
	return near, nil
}

type rig struct {
	*testing.T
	*Screen
	client *http.Client
}

func withRig(t *testing.T, o Options, test func(rig)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		network := pipeListener{make(chan net.Conn), make(chan struct{})}
		r := rig{t, serve(network, o), &http.Client{Transport: &http.Transport{DialContext: network.dial, DisableKeepAlives: true}}}
		defer func() { _ = r.Close() }()
		test(r)
	})
}

func (r rig) show(c *display.Canvas, rotate display.Rotation) {
	if err := r.Load(c, display.View{Rotate: rotate}); err != nil {
		r.Fatal(err)
	}
	if _, err := r.Present(); err != nil {
		r.Fatal(err)
	}
	synctest.Wait()
}

// expectKeys checks the events since the last call, written as "+44 -44".
func (r rig) expectKeys(want string) {
	r.Helper()
	synctest.Wait()
	var got []string
	for e, ok := r.Poll(); ok && e.Switch.Source == input.Window; e, ok = r.Poll() {
		got = append(got, fmt.Sprint(map[bool]string{true: "+", false: "-"}[e.Down], e.Switch.Code))
	}
	if strings.Join(got, " ") != want {
		r.Errorf("keys %q, want %q", got, want)
	}
}

const maxPicture = 1 << 19

// fakePage does in Go what the real page does. Read its fields after synctest.Wait.
type fakePage struct {
	conn *websocket.Conn
	page.Picture
	messages, lastSize int
	sound              []byte
	legend             string
	ended              chan error
}

// open connects a page, which acknowledges each message unless noAcks is set.
func (r rig) open(noAcks bool) *fakePage {
	r.Helper()
	conn, _, err := websocket.Dial(noCancel, "ws://localhost:9/play", &websocket.DialOptions{HTTPClient: r.client}) //nolint:bodyclose // Dial closes it
	if err != nil {
		r.Fatal(err)
	}
	conn.SetReadLimit(int64(maxPicture))
	p := &fakePage{conn: conn, sound: make([]byte, 0, 1<<18), ended: make(chan error, 1)}
	go func() {
		m, ack := make([]byte, maxPicture+1), []byte{kindAck, 0}
		for {
			_, message, err := conn.Reader(noCancel)
			if err != nil {
				p.ended <- err
				return
			}
			n, _ := io.ReadFull(message, m)
			p.take(m[:n])
			if !noAcks {
				p.send(ack...)
			}
		}
	}()
	synctest.Wait()
	return p
}

// send ignores errors, because the reading goroutine reports a closed connection.
func (p *fakePage) send(message ...byte) {
	_ = p.conn.Write(noCancel, websocket.MessageBinary, message)
}

func (p *fakePage) take(m []byte) {
	p.messages, p.lastSize = p.messages+1, len(m)
	if m[0] == kindLegend {
		p.legend = string(m[1:])
		return
	}
	if m[0] == kindSound {
		p.sound = append(p.sound, m[2:]...)
		return
	}
	p.View.Rotate = 90 * display.Rotation(m[1])
	number := func(at int) int { return int(binary.LittleEndian.Uint16(m[at:])) }
	p.Resize(number(2), number(4))
	hasPalette := m[6] == 1
	m = m[7:]
	if hasPalette {
		for i := range p.Palette {
			p.Palette[i], m = color.RGBA{R: m[0], G: m[1], B: m[2]}, m[3:]
		}
	}
	for len(m) > 0 {
		x, y, n := number(0), number(2), number(4)
		for i, c := range m[6:][:n] {
			p.Pix[y][x+i] = display.Color(c)
		}
		m = m[6+n:]
	}
}
