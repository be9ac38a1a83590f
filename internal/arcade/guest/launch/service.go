package launch

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/kiosk/kiosk/internal/arcade/guest/folder"
	"github.com/kiosk/kiosk/internal/platform/fault"
	"github.com/kiosk/kiosk/internal/platform/uinput"
)

// stopLimit is for a program that is stuck in a driver, which not even systemd can kill.
const stopLimit = 8 * time.Second

// Service is a go at a guest under the installed service. The scripts in systemd/guest are its other end.
type Service struct {
	Socket    string
	Create    uinput.Maker
	Controls  uinput.Layout
	SoundCard string
	Volume    int // 0 to 100
}

// Start returns at once.
func (s Service) Start(f *folder.Folder) *Run {
	return start(func(ctx context.Context, r *Run) error {
		words, err := f.Command()
		if err != nil {
			return err
		}
		conn, err := net.DialUnix("unix", nil, &net.UnixAddr{Name: s.Socket})
		if err != nil {
			return fault.Explain("the service that starts guests cannot be reached", err, "restart the machine")
		}
		defer conn.Close() //nolint:errcheck // which stops the guest in any case
		controls, err := uinput.Open(s.Controls, s.Create)
		if err != nil {
			return fault.Explain("its controls cannot be made", err, "restart the machine")
		}
		defer controls.Close()
		r.controls.Store(controls)
		r.end(ctx, r.talk(ctx, conn, s.request(f, words)))
		return nil
	})
}

func (s Service) request(f *folder.Folder, words []string) string {
	gain := fmt.Sprintf("%.4f", float64(s.Volume*s.Volume)/1e4) // as the mixer has it
	own := slices.Concat([]string{s.SoundCard, gain, strconv.FormatBool(f.Window)}, words)
	return strings.Join(slices.Concat([]string{f.Program, filepath.Base(f.Path), strconv.Itoa(len(own))}, own), "\n") + "\n"
}

// talk stops the guest by closing its own half of the connection.
func (r *Run) talk(ctx context.Context, conn *net.UnixConn, request string) error {
	_, _ = io.WriteString(conn, request) // if it is refused, the answer says why
	defer context.AfterFunc(ctx, func() {
		_ = conn.CloseWrite() // these fail only once it is closed
		_ = conn.SetReadDeadline(time.Now().Add(stopLimit))
	})()
	result := errors.New("the service that starts guests broke off")
	r.read(conn, func(words []string) bool {
		if slices.Equal(words, []string{"started"}) {
			r.started.Store(true)
		} else if len(words) > 1 && words[0] == "ended" {
			result = r.explain(words[1], words[len(words)-1])
			return true
		}
		return false
	})
	return result
}

// explain takes systemd's word for how a service has ended, and its status or signal.
func (r *Run) explain(result, status string) error {
	switch {
	case !r.started.Load():
		reason, _, _ := strings.Cut(r.tail.String(), "\n")
		return errors.New(strings.TrimSuffix("it could not be started: "+reason, ": "))
	case result == "success", result == "timeout": // in which only what it left behind had to be killed
		return nil
	case result == "oom-kill":
		return errors.New("it ran out of memory")
	case result == "exit-code":
		return errors.New("it exited with status " + status)
	}
	return errors.New("it was ended by signal " + status)
}
