package kiosk_test

import (
	"context"
	"image"
	"log/slog"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/kiosk/kiosk"
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/testutil/fakehost"
)

func play(t *testing.T, o kiosk.Options) *fakehost.Hardware {
	t.Helper()
	hardware := new(fakehost.Hardware)
	hardware.Monitor.Mode = display.Mode{Width: 640, Height: 360, Refresh: time.Second / 60, Port: "HDMI-A-2"}
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	o.Log, o.Machine = slog.New(slog.DiscardHandler), hardware.Machine()
	if err := kiosk.Run(ctx, o, &watcher{ticks: 60, stop: stop}); err != nil {
		t.Fatal(err)
	}
	return hardware
}

func TestAPlainGameIsHeardWhereItsPictureIs(t *testing.T) {
	sound := strings.NewReader("samples")
	if h := play(t, kiosk.Options{Sound: sound}); h.Sound != sound || h.Output != "auto" || h.Port != "HDMI-A-2" || h.Closed != 3 {
		t.Errorf("%v went to %q beside %q, and %d devices were closed", h.Sound, h.Output, h.Port, h.Closed)
	}
	if h := play(t, kiosk.Options{}); h.Output != "" || h.Closed != 2 {
		t.Errorf("a silent game opened the output %q", h.Output)
	}
}

func TestThePinsAreClaimedOnceAndOnlyThoseInTheMap(t *testing.T) {
	h := play(t, kiosk.Options{Controls: input.Map{{Source: input.GPIO, Code: 12}: input.Coin, {Source: input.Keys, Code: input.KeyZ}: input.A}})
	if len(h.Wirings) != 1 || !slices.Equal(h.Wirings[0].Pins, []input.Code{12}) || !slices.Equal(h.Wirings[0].Coins, []input.Code{12}) {
		t.Errorf("wired as %+v", h.Wirings)
	}
}

func TestOptionsChooseTheSize(t *testing.T) {
	hardware, sizes := new(fakehost.Hardware), map[image.Point]bool{}
	hardware.Monitor.Mode = display.Mode{Width: 1920, Height: 1080}
	hardware.Monitor.OnShow = func(c *display.Canvas, _ display.View) { sizes[image.Pt(c.Size())] = true }
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	o := kiosk.Options{Size: image.Pt(225, 257), Log: slog.New(slog.DiscardHandler), Machine: hardware.Machine()}
	if err := kiosk.Run(ctx, o, &watcher{ticks: 5, stop: stop}); err != nil || len(sizes) != 1 || !sizes[o.Size] {
		t.Errorf("it showed %v, and ended with %v", sizes, err)
	}
	o.Size.X = 100
	if err := kiosk.Run(t.Context(), o, new(watcher)); err == nil || !strings.Contains(err.Error(), "160x144 to 640x480") {
		t.Errorf("a size out of range gave %v", err)
	}
}
