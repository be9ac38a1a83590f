package host

import (
	"strings"
	"testing"
	"time"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/internal/engine"
	"github.com/kiosk/kiosk/internal/testutil/fake"
)

func TestTheWatchdogIsFedOnlyWhileTheFrameLoopMoves(t *testing.T) {
	n := Notifier{game: []byte("attract mode")}
	status, feed, done, told := make(chan time.Time), make(chan time.Time), make(chan struct{}), make(chan string)
	go n.run(func(message string) { told <- message }, status, feed, done)
	expect := func(want string) {
		t.Helper()
		if got := <-told; got != want {
			t.Fatalf("told systemd %q, want %q", got, want)
		}
	}
	expect("READY=1")
	status <- time.Time{}
	expect("STATUS=attract mode; waiting for a screen")

	n.Pulse(engine.Status{Driver: "kms", Mode: display.Mode{Width: 1280, Height: 720, Port: "HDMI-A-1"}}, []byte("attract mode"))
	feed <- time.Time{}
	expect("WATCHDOG=1")
	status <- time.Time{}
	expect("STATUS=attract mode; screen kms HDMI-A-1 1280x720")

	feed <- time.Time{}
	close(done)
	expect("STOPPING=1")
}

func TestADayOfFlappingLogsALineAMinute(t *testing.T) {
	var out strings.Builder
	var clock fake.Clock
	log := newLog(&out, clock.Now)
	for range 24 * 60 * 6 {
		log.Warn("screen lost")
		clock.Spend(10 * time.Second)
	}
	if n := strings.Count(out.String(), "screen lost"); n != logBurst+24*60-1 {
		t.Errorf("%d lines were logged", n)
	}
	if !strings.Contains(out.String(), "dropped=5") {
		t.Error("the log does not say that lines were dropped")
	}
}
