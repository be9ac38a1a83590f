package drm

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"
	"syscall"
	"time"

	"github.com/kiosk/kiosk/internal/platform/job"
)

const watchEvery = 250 * time.Millisecond

// watch notices when the screen is no longer the one that was opened. Flips do
// not tell: they go on succeeding into an empty socket.
//
// It has a goroutine of its own because even a plain question about a connector
// waits while the kernel is reading a screen's description, which takes frames.
type watch struct {
	card   *card
	conn   *connector
	rivals []*connector // empty sockets that would be a surer place for the picture

	edidProperty, linkProperty uint32
	blob                       getBlob
	edid                       []byte

	// The screen as it was opened.
	connection connection
	modes      []modeInfo
	identity   []byte

	changed chan error
	stop    func()
}

func startWatch(c *card, id uint32) (*watch, error) {
	w := &watch{card: c, conn: newConnector(id), changed: make(chan error, 1)}
	if err := c.reread(w.conn); err != nil {
		return nil, err
	}
	w.edidProperty, w.linkProperty = c.property(w.conn, "EDID"), c.property(w.conn, "link-status")
	if err := w.readEDID(); err != nil {
		return nil, err
	}
	w.connection, w.modes, w.identity = w.conn.connection, slices.Clone(w.conn.modeList), slices.Clone(w.edid)
	if w.connection == undetectable {
		for _, id := range c.connectors {
			if rival := newConnector(id); c.reread(rival) == nil && rival.connection == disconnected {
				w.rivals = append(w.rivals, rival)
			}
		}
	}
	w.stop = job.Start(context.Background(), w.run)
	return w, nil
}

func (w *watch) run(ctx context.Context) {
	for ticks := time.Tick(watchEvery); job.Await(ctx, ticks); {
		if err := w.look(); err != nil {
			w.changed <- fmt.Errorf("%s: %w", w.conn.port(), err)
			return
		}
	}
}

func (w *watch) look() error {
	if err := w.readEDID(); err != nil {
		return err
	}
	switch {
	case w.conn.connection == disconnected:
		return errors.New("the screen was unplugged or switched off: the game waits for it")
	case w.conn.connection != w.connection || !slices.Equal(w.conn.modeList, w.modes) || !bytes.Equal(w.edid, w.identity):
		return errors.New("the screen was changed for another")
	case w.conn.value(w.linkProperty) != 0:
		return errors.New("the link to the screen failed: check its cable")
	}
	for _, rival := range w.rivals {
		if w.card.reread(rival) == nil && rival.connection == connected {
			return fmt.Errorf("a screen was plugged into %s", rival.port())
		}
	}
	return nil
}

// readEDID rereads the connector and the screen's description of itself. After
// a quick swap that is all that differs, since only a probe renews the modes.
func (w *watch) readEDID() error {
	for missing := uint32(0); ; missing = w.blob.id {
		if err := w.card.reread(w.conn); err != nil {
			return err
		}
		w.blob, w.edid = getBlob{id: uint32(w.conn.value(w.edidProperty))}, w.edid[:0]
		if w.blob.id == missing || w.blob.id == 0 {
			return nil
		}
		err := ioctl(w.card, ioctlGetBlob, &w.blob) // for its length
		if err == nil {
			w.blob.data = resize(&w.edid, w.blob.length)
			err = ioctl(w.card, ioctlGetBlob, &w.blob)
		}
		// The kernel renumbers even an unchanged EDID, and may just have done so.
		if !errors.Is(err, syscall.ENOENT) {
			return err
		}
	}
}

// Err implements [Watcher].
func (w *watch) Err() error {
	select {
	case err := <-w.changed:
		return err
	default:
		return nil
	}
}
