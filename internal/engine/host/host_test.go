package host

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/engine"
	"github.com/kiosk/kiosk/internal/testutil/fake"
)

var errOpened = errors.New("opened")

func opens() (display.Screen, error) { return nil, errOpened }

func TestWhichScreensAreTried(t *testing.T) {
	for _, c := range []struct {
		choice       Driver
		gpu, desktop bool
		framebuffers []string
		want         string
	}{
		{Auto, false, false, nil, "kms fbdev"},
		{Auto, true, false, nil, "raylib kms fbdev"},
		{Auto, true, true, nil, "raylib"},
		{Auto, false, true, nil, ""},
		{Auto, false, false, []string{"vc4drmfb"}, "kms"},
		{Auto, false, false, []string{"vc4drmfb", "fb_ili9341"}, "kms fbdev"},
		{Fbdev, true, false, []string{"vc4drmfb"}, "fbdev"},
		{KMS, true, true, nil, "kms"},
	} {
		graphics := fstest.MapFS{}
		for i, name := range c.framebuffers {
			graphics["fb"+string(rune('0'+i))+"/name"] = &fstest.MapFile{Data: []byte(name + "\n")}
		}
		h := host{machine: Machine{OpenKMS: opens, OpenFbdev: opens, Framebuffers: graphics, Desktop: c.desktop}}
		h.options.Display = string(c.choice)
		if c.gpu {
			h.options.GPU = opens
		}
		var tried []string
		for _, d := range h.drivers() {
			if _, err := d.Open(); errors.Is(err, errOpened) {
				tried = append(tried, d.Name)
			}
		}
		if got := strings.Join(tried, " "); got != c.want {
			t.Errorf("%+v: tried %q", c, got)
		}
	}
}

func TestUnusableDriversAreRefusedWithTheCure(t *testing.T) {
	for want, o := range map[string]Options{
		"make deb-gpu":  {Display: "raylib"},
		"opens no port": {Display: "web", Service: true},
		"use auto":      {Display: "x11"},
	} {
		if err := (Machine{}).Run(t.Context(), o, struct{ engine.Game }{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", o.Display, err)
		}
	}
}

func TestTheWatchdogIsFedOnlyWhileTheFrameLoopMoves(t *testing.T) {
	n := notifier{game: []byte("attract mode")}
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

	n.pulse(engine.Status{Driver: "kms", Mode: display.Mode{Width: 1280, Height: 720, Port: "HDMI-A-1"}}, []byte("attract mode"))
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

func TestCtrlCQuitsAndCAloneDoesNot(t *testing.T) {
	keys := fake.Switches{Clock: &fake.Clock{Time: 100}}
	c, ctrl := input.Switch{Source: input.Keys, Code: keyC}, input.Switch{Source: input.Keys, Code: input.KeyLeftCtrl}
	keys.Pulse(c, 1, 1)
	keys.Pulse(ctrl, 3, 4)
	keys.Pulse(c, 5, 1)
	keys.Pulse(c, 8, 1)
	var polled int
	var quits []int
	k := interruptKey{Poller: &keys, quit: func() { quits = append(quits, polled) }}
	for _, ok := k.Poll(); ok; _, ok = k.Poll() {
		polled++
	}
	if polled != 8 || !slices.Equal(quits, []int{3}) {
		t.Errorf("passed on %d events and quit at %v", polled, quits)
	}
}

func TestNoTroubleIsShownBare(t *testing.T) {
	for err, want := range map[error]string{
		context.DeadlineExceeded: "it did not answer in time: restart the machine",
		errors.New("it broke"):   "it broke: restart the machine",
	} {
		var log strings.Builder
		h := host{options: Options{Log: NewLog(&log)}}
		h.reporter(Buttons)(err)
		if got := h.Trouble(Buttons); got != want || !strings.Contains(log.String(), err.Error()) {
			t.Errorf("showed %q and logged %q, want %q and the cause", got, &log, want)
		}
	}
}
