package kiosk

import (
	"errors"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/display/video"
	"github.com/kiosk/kiosk/internal/engine/host"
)

var errOpened = errors.New("opened")

func opens(video.Preference) (display.Screen, error) { return nil, errOpened }

func TestWhichScreensAreTried(t *testing.T) {
	for _, c := range []struct {
		choice       video.Driver
		gpu, desktop bool
		framebuffers []string
		want         string
	}{
		{video.Auto, false, false, nil, "kms fbdev"},
		{video.Auto, true, false, nil, "raylib kms fbdev"},
		{video.Auto, true, true, nil, "raylib"},
		{video.Auto, false, true, nil, ""},
		{video.Auto, false, false, []string{"vc4drmfb"}, "kms"},
		{video.Auto, false, false, []string{"vc4drmfb", "fb_ili9341"}, "kms fbdev"},
		{video.Fbdev, true, false, []string{"vc4drmfb"}, "fbdev"},
		{video.KMS, true, true, nil, "kms"},
	} {
		graphics := fstest.MapFS{}
		for i, name := range c.framebuffers {
			graphics["fb"+string(rune('0'+i))+"/name"] = &fstest.MapFile{Data: []byte(name + "\n")}
		}
		h := run{machine: &host.Machine{OpenKMS: opens, OpenFbdev: func() (display.Screen, error) { return nil, errOpened }, Framebuffers: graphics, Desktop: c.desktop}, devices: new(host.Devices)}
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
		"auto, raylib":  {Display: "x11"},
	} {
		if err := Run(t.Context(), o, struct{ Game }{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", o.Display, err)
		}
	}
}
