package metrics

import (
	"context"
	"encoding/json"
	"io"
	"net"
	"os"
	"sync"
	"time"

	"github.com/kiosk/kiosk/internal/arcade/store"
)

// hungAfter is how long a frame loop may stand still and count as running.
const hungAfter = 3 * time.Second

// Live is what only the running game knows.
type Live struct {
	Screen, Saving, CoinJammed bool
	Warnings                   int
	Frames, Missed             int64
}

// A Publisher gives the newest [Live] to whoever connects to a Unix socket, and reads
// nothing from them. A file would wear the card, and could not be written when that is the news.
type Publisher struct {
	listener net.Listener
	mu       sync.Mutex
	live     Live
	at       time.Time
}

// Listen opens the socket, unless a running game has it.
func Listen(ctx context.Context, socket string) (*Publisher, error) {
	if conn, err := new(net.Dialer).DialContext(ctx, "unix", socket); err == nil {
		_ = conn.Close() // nothing was written
		return nil, store.ErrLocked
	}
	_ = os.Remove(socket) // a crash leaves it behind; any other failure comes again below
	listener, err := new(net.ListenConfig).Listen(ctx, "unix", socket)
	if err != nil {
		return nil, err
	}
	_ = os.Chmod(socket, 0o666) // as readable as the save; if not, only root and this user can ask
	p := &Publisher{listener: listener}
	go p.serve()
	return p, nil
}

// Publish is the frame loop's sign of life. It allocates nothing.
func (p *Publisher) Publish(l Live) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.live, p.at = l, time.Now()
}

func (p *Publisher) serve() {
	for {
		conn, err := p.listener.Accept()
		if err != nil {
			return
		}
		p.mu.Lock()
		live, hung := p.live, time.Since(p.at) > hungAfter
		p.mu.Unlock()
		if !hung {
			_ = json.NewEncoder(conn).Encode(live) // it fits the socket's buffer, and a failure is the asker's
		}
		_ = conn.Close()
	}
}

// Close removes the socket.
func (p *Publisher) Close() error { return p.listener.Close() }

// Ask returns nil if no game is running behind the socket.
func Ask(ctx context.Context, socket string) *Live {
	conn, err := new(net.Dialer).DialContext(ctx, "unix", socket)
	if err != nil {
		return nil
	}
	defer conn.Close() //nolint:errcheck // nothing was written
	var live *Live
	if conn.SetDeadline(time.Now().Add(hungAfter)) != nil || json.NewDecoder(io.LimitReader(conn, 1<<10)).Decode(&live) != nil {
		return nil
	}
	return live
}
