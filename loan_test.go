package kiosk_test

import (
	"context"
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"github.com/kiosk/kiosk"
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/engine/host"
	"github.com/kiosk/kiosk/internal/platform/gpioout"
	"github.com/kiosk/kiosk/internal/testutil/fakehost"
)

// lender is a game and its manager, which takes one step of a script each tick.
type lender struct {
	devices *host.Devices
	monitor host.Monitor
	script  []func()
}

func (l *lender) Update(input.State) {
	if len(l.script) > 0 {
		l.script[0]()
		l.script = l.script[1:]
	}
}

func (*lender) Draw(*display.Canvas, float64)   {}
func (l *lender) Devices() *host.Devices        { return l.devices }
func (*lender) Outputs() gpioout.State          { return gpioout.State{} }
func (*lender) InGame() bool                    { return true }
func (l *lender) Attach(m host.Monitor)         { l.monitor = m }
func (*lender) AppendStatus(line []byte) []byte { return line }

func TestALoanByHandFreesTheKeyboardsAndNoticesAPulledScreen(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h, port := new(fakehost.Hardware), filepath.Join(t.TempDir(), "card0-HDMI-A-1")
		machine := h.Machine()
		machine.Ports = os.DirFS(filepath.Dir(port))
		h.Monitor.Mode = display.Mode{Width: 640, Height: 360, Refresh: time.Second / 60, Port: "HDMI-A-1"}
		ctx, stop := context.WithCancel(t.Context())
		l := &lender{devices: new(host.Devices)}
		after := func(state string, d time.Duration, want bool) func() {
			return func() {
				synctest.Wait()
				if err := errors.Join(os.MkdirAll(port, 0o700), os.WriteFile(filepath.Join(port, "status"), []byte(state), 0o600)); err != nil {
					t.Error(err)
				}
				time.Sleep(d)
				if synctest.Wait(); l.monitor.ScreenPulled() != want || h.Closed != 1 || h.Blanked {
					t.Errorf("%s for %v: pulled is not %t, or %d devices are closed", state, d, want, h.Closed)
				}
			}
		}
		l.script = []func(){
			func() { l.devices = &host.Devices{Guest: func(input.State) {}} },
			after("disconnected", 1600*time.Millisecond, false), after("connected", time.Second, false), after("disconnected", 3*time.Second, true),
			func() { l.devices = new(host.Devices) }, stop,
		}
		err := kiosk.Run(ctx, kiosk.Options{Manager: l, Machine: machine, Log: slog.New(slog.DiscardHandler)}, l)
		if err != nil || h.Monitor.Opens != 2 {
			t.Errorf("it opened %d screens, and ended with %v", h.Monitor.Opens, err)
		}
	})
}
