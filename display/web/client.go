package web

import (
	"context"
	"encoding/binary"
	"errors"
	"io"
	"time"

	"github.com/coder/websocket"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/platform/job"
	"github.com/kiosk/kiosk/internal/platform/page"
)

const (
	// idleTimeout is how long a page may send no ack, as when its SSH tunnel is down.
	idleTimeout = 10 * time.Second
	// heartbeatInterval keeps the page sending acks while there are no new frames.
	heartbeatInterval = time.Second
	// maxUnacked is how many messages may wait for an ack. Without this limit, the
	// buffers of a slow link would fill with seconds of old frames.
	maxUnacked = 16

	maxKeysPerSecond = 500
	// maxMotionsPerSecond has room for four pads and a drag on a 360 Hz screen.
	maxMotionsPerSecond = 10_000
)

// noCancel avoids an allocation: the WebSocket library makes one for each message
// whose context can be cancelled. To stop a client, close its connection.
var noCancel = context.Background()

// A client is one page's WebSocket connection.
type client struct {
	conn      *websocket.Conn
	unacked   chan struct{} // one for each message that waits for its ack
	idleTimer *time.Timer
	held      pageState
	message   [motionMessageSize + 1]byte // the extra byte detects a message that is too long
}

// serveClient serves a page until it disconnects, it breaks a limit, or ctx ends.
// Errors from closing are ignored, because the page is no longer there to tell.
func (s *Screen) serveClient(ctx context.Context, conn *websocket.Conn) {
	sub := s.broadcaster.subscribe()
	if sub == nil {
		_ = conn.Close(websocket.StatusTryAgainLater, "Too many pages are open: close one")
		return
	}
	ctx, cancel := context.WithCancel(ctx)
	context.AfterFunc(ctx, func() { _ = conn.CloseNow() })
	c := &client{conn: conn, unacked: make(chan struct{}, maxUnacked), idleTimer: time.AfterFunc(idleTimeout, cancel)}
	defer job.Start(ctx, func(ctx context.Context) { c.send(ctx, &s.broadcaster, sub) })()

	err := c.receive(&s.keyboard)
	s.keyboard.release(&c.held)
	s.broadcaster.unsubscribe(sub)
	if errors.Is(err, errBadMessage) || errors.Is(err, errKeyRate) {
		_ = conn.Close(websocket.StatusPolicyViolation, err.Error())
	}
	c.idleTimer.Stop()
	cancel()
}

// send writes pictures and sound to the page. It pauses while maxUnacked
// messages wait for an ack.
func (c *client) send(ctx context.Context, b *broadcaster, sub *subscriber) {
	sent, newest := new(page.Picture), new(page.Picture)
	var m []byte
	var legend *string // as the page has it
	encodePicture := func() {
		b.copyNewest(newest)
		m = sent.Update(m[:0], &newest.Canvas, newest.View)
	}
	heartbeat := time.Tick(heartbeatInterval)
	for {
		select {
		case <-ctx.Done():
			return
		case c.unacked <- struct{}{}:
		}
		if now := b.legend.Load(); now != legend {
			legend = now
			if c.conn.Write(noCancel, websocket.MessageBinary, append([]byte{kindLegend}, *legend...)) != nil {
				return
			}
			continue
		}
		select {
		case <-ctx.Done():
			return
		case samples := <-sub.sound:
			m = append(append(m[:0], kindSound, 0), samples[:]...)
		case <-sub.newPicture:
			encodePicture()
		case <-heartbeat:
			encodePicture()
		}
		if c.conn.Write(noCancel, websocket.MessageBinary, m) != nil {
			return // a read error or the idle timeout will end the client
		}
	}
}

var (
	errBadMessage = errors.New("the page sent something that the game does not understand")
	errKeyRate    = errors.New("the page sent keys too fast")
)

// receive reads controls and acks until the connection fails or the page breaks a limit.
func (c *client) receive(k *keyboard) error {
	secondStart, keys, motions := time.Now(), 0, 0
	for {
		m, err := c.readMessage()
		if err != nil {
			return err
		}
		if time.Since(secondStart) >= time.Second {
			secondStart, keys, motions = time.Now(), 0, 0
		}
		switch m[0] {
		case kindKeyUp, kindKeyDown:
			if keys++; keys > maxKeysPerSecond {
				return errKeyRate
			}
			k.set(&c.held, m[1], m[0] == kindKeyDown)
		case kindMotion:
			e, possible := page.MotionEvent(input.Motion(m[1]), input.Code(binary.LittleEndian.Uint16(m[2:])), m[4])
			if motions++; motions > maxMotionsPerSecond {
				return errKeyRate
			} else if !possible {
				return errBadMessage
			}
			k.move(&c.held, e)
		case kindAck:
			if !job.Ready(c.unacked) {
				return errBadMessage
			}
			c.idleTimer.Reset(idleTimeout)
		default:
			return errBadMessage
		}
	}
}

func (c *client) readMessage() ([]byte, error) {
	_, r, err := c.conn.Reader(noCancel)
	if err != nil {
		return nil, err
	}
	n, _ := io.ReadFull(r, c.message[:])
	size := pageMessageSize
	if c.message[0] == kindMotion {
		size = motionMessageSize
	}
	if n != size {
		return nil, errBadMessage
	}
	return c.message[:n], nil
}
