package evdev

import (
	"encoding/binary"
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/platform/inputdev"
)

func TestChangesAreHeardFromBeforeTheFolderExists(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "input")
	node := filepath.Join(dir, "event0")
	k := watchNodes(dir)
	defer k.close()
	for i, change := range []func() error{
		func() error { return os.Mkdir(dir, 0o755) },
		func() error { return os.WriteFile(node, nil, 0o600) },
		func() error { return os.Chmod(node, 0o660) },
		func() error { return os.Remove(node) },
	} {
		changes := k.changes()
		if err := change(); err != nil {
			t.Fatal(err)
		}
		select {
		case <-changes:
		case <-time.After(time.Minute):
			t.Fatalf("change %d was not heard", i)
		}
	}
}

// A pipe stands in for the node. That Close ends a read takes a real one, in the virtual cabinet.
func TestAFileNodeReadsEvents(t *testing.T) {
	r, w, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	n, batch := fileNode{r}, make([]inputdev.Event, 4)
	want := inputdev.Event{Seconds: 7, Microseconds: 9, Type: evKey, Code: uint16(input.KeyZ), Value: 1}
	type kernelEvent struct {
		Time       unix.Timeval
		Type, Code uint16
		Value      int32
	}
	sent := kernelEvent{unix.Timeval{Sec: 7, Usec: 9}, want.Type, want.Code, want.Value}
	if err := binary.Write(w, binary.NativeEndian, []kernelEvent{sent, sent}); err != nil {
		t.Fatal(err)
	}
	if count, err := n.read(batch); count != 2 || err != nil || batch[1] != want {
		t.Errorf("read %d events, %v: %v", count, err, batch)
	}
	if _, err := n.keys(); !errors.Is(err, unix.ENOTTY) {
		t.Errorf("asking a pipe for its keys gave %v", err)
	}
	if err := errors.Join(n.Close(), w.Close()); err != nil {
		t.Error(err)
	}
}
