package gpu

import (
	"runtime"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"github.com/kiosk/kiosk/display/video"
)

// slackNoter notes the timer slack of the thread that starts raylib.
type slackNoter struct {
	*fake
	slack time.Duration
}

func (n *slackNoter) Start(want Mode, interlaced bool) bool {
	slack, err := unix.PrctlRetInt(unix.PR_GET_TIMERSLACK, 0, 0, 0, 0)
	if err != nil {
		n.t.Fatal(err)
	}
	n.slack = time.Duration(slack)
	return n.fake.Start(want, interlaced)
}

func TestMesaDoesNotGetTheServicesTimerSlack(t *testing.T) {
	runtime.LockOSThread() // as raylib does; the thread ends with the test
	if err := unix.Prctl(unix.PR_SET_TIMERSLACK, uintptr(25*time.Millisecond), 0, 0, 0); err != nil {
		t.Fatal(err)
	}
	n := &slackNoter{fake: &fake{t: t, modes: []Mode{hd}}}
	s, err := (&Console{Library: n, Cards: n}).Open(video.Preference{})
	mustShow(t, s, err)
	if n.slack > 50*time.Microsecond {
		t.Errorf("raylib started with a timer slack of %v, which is more than Linux's usual", n.slack)
	}
}
