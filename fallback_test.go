package kiosk

import (
	"errors"
	"testing"
	"testing/fstest"
	"testing/synctest"
	"time"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/display/video"
	"github.com/kiosk/kiosk/internal/engine/host"
	"github.com/kiosk/kiosk/internal/testutil/fake"
)

func TestAStandInGivesWayOnlyToTheRightScreen(t *testing.T) {
	for _, c := range []struct {
		driver                              video.Driver
		framebuffer, on, preferred, appears string
		moves                               bool
	}{
		{video.Fbdev, "simple", "", "", "HDMI-A-1", true},
		{video.Fbdev, "simple", "", "", "Writeback-1", false},
		{video.Fbdev, "fb_ili9341", "", "", "HDMI-A-1", false},
		{video.KMS, "", "Unknown-1", "", "HDMI-A-1", true},
		{video.KMS, "", "Unknown-1", "", "Unknown-1", false},
		{video.KMS, "", "HDMI-A-1", "DSI-1", "DSI-1", true},
		{video.KMS, "", "HDMI-A-1", "DSI-1", "HDMI-A-2", false},
		{video.KMS, "", "DSI-1", "", "HDMI-A-1", false},
	} {
		synctest.Test(t, func(t *testing.T) {
			h := run{devices: &host.Devices{Picture: video.Preference{Port: video.Port(c.preferred)}}, machine: &host.Machine{
				Framebuffers: fstest.MapFS{"fb0/name": {Data: []byte(c.framebuffer + "\n")}},
				Ports:        fstest.MapFS{"card1-" + c.appears + "/status": {Data: []byte("connected\n")}},
			}}
			monitor := fake.Monitor{Mode: display.Mode{Port: c.on}}
			// The second time stands for a screen that is listed, and did not open.
			for _, look := range []time.Duration{firstLook, 2 * firstLook} {
				opened, _ := monitor.Open()
				s := h.asFallback(c.driver, opened)
				time.Sleep(look - time.Millisecond)
				early := s.Load(nil, display.View{})
				time.Sleep(2 * time.Millisecond)
				if err := s.Load(nil, display.View{}); early != nil || errors.Is(err, errBetterScreen) != c.moves || s.Close() != nil {
					t.Errorf("%+v: %v, and after %v, %v", c, early, look, err)
				}
			}
		})
	}
}
