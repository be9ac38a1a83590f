package kiosk

import (
	"context"
	"slices"
	"sync/atomic"
	"time"

	"github.com/kiosk/kiosk/display/video"
	"github.com/kiosk/kiosk/internal/engine/host"
	"github.com/kiosk/kiosk/internal/platform/job"
)

// A television may seem to be unplugged for a moment as it changes mode, so a screen must be gone for several looks.
const lookAtLoanEvery, looksToBeGone = 500 * time.Millisecond, 5

// loan is the time for which a guest has the screen.
type loan struct {
	pulled    atomic.Bool
	stopWatch func()
}

// followGuest lends the screen, or takes it back, as the devices ask.
func (r *run) followGuest() {
	switch wanted := r.devices.Guest != nil; {
	case wanted && r.loan == nil:
		r.lend()
	case !wanted && r.loan != nil:
		r.loan.stopWatch()
		r.loan = nil
		r.TakeBack()
		if !r.options.Service && r.keyboards != nil {
			r.keyboards = r.machine.OpenKeyboards(r.reporter(host.Keyboards))
		}
	}
}

func (r *run) lend() {
	l, port, ports := new(loan), video.Port(r.Status().Mode.Port), r.machine.Ports
	l.stopWatch = job.Start(context.Background(), func(ctx context.Context) {
		for gone := 0; port != "" && job.Sleep(ctx, lookAtLoanEvery); {
			if gone++; slices.Contains(video.Ports(ports), port) {
				gone = 0
			}
			l.pulled.Store(gone >= looksToBeGone)
		}
	})
	if r.loan = l; r.options.Service {
		r.machine.BlankConsole()
	} else if r.keyboards != nil { // the guest reads them itself
		_ = r.keyboards.Close() // inputs have nothing to lose
	}
	r.Lend(r.devices.Guest)
}

func (r *run) ScreenPulled() bool { return r.loan != nil && r.loan.pulled.Load() }
