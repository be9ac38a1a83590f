package drm

import (
	"fmt"
	"testing"
	"time"

	"github.com/kiosk/kiosk/display/video"
)

func (r *rig) expectPicture(want string) {
	r.Helper()
	r.mustOpen()
	defer r.close()
	if m := r.screen.Mode(); fmt.Sprintf("%s %dx%d@%.0f", m.Port, m.Width, m.Height, 1/m.Refresh.Seconds()) != want {
		r.Errorf("%v gave %+v, want %s", r.wanted, m, want)
	}
}

func TestAWishIsMetOrPassedOver(t *testing.T) {
	withRig(t, func(r *rig) {
		r.socket.plug("marquee", modes("1280x360@60!* 640x480@60 640x480@50 640x480@50i 800x600@60")...)
		r.socket.refuses = mode("800x600@60")
		r.addCard(t, "card1", socket(dsi, 1, mode("800x480@60")))
		for _, c := range [][3]string{
			{"auto", "auto", "HDMI-A-1 1280x360@60"},
			{"DSI-1", "auto", "DSI-1 800x480@60"},
			{"HDMI-A-2", "auto", "HDMI-A-1 1280x360@60"},
			{"auto", "640x480", "HDMI-A-1 640x480@60"},
			{"auto", "640x480@50", "HDMI-A-1 640x480@50"},
			{"DSI-1", "640x480", "DSI-1 800x480@60"},
			{"auto", "800x600", "HDMI-A-1 1280x360@60"},
		} {
			r.wanted.Port, _ = video.ParsePort(c[0])
			r.wanted.Mode, _ = video.ParseMode(c[1])
			r.expectPicture(c[2])
		}
	})
}

func TestATubeGetsItsOwnStandardAndItsPixelsShape(t *testing.T) {
	for offers, want := range map[string]float64{
		"720x480@59.94i* 720x576@50i 720x240@60 720x288@50": 8. / 9,
		"720x480@59.94i 720x576@50i* 720x240@60 720x288@50": 16. / 15,
		"720x480@59.94i* 720x240@60!":                       4. / 9,
	} {
		k := boot(t)
		k.addCard(t, "card0", socket(composite, 1, modes(offers)...))
		if got, err := k.Probe(k.wanted); err != nil || got.Mode.PixelAspect != want {
			t.Errorf("%s: %+v, %v", offers, got.Mode, err)
		}
	}
}

func TestBlanking(t *testing.T) {
	withRig(t, func(r *rig) {
		r.socket.plug("television", mode("1920x1080@60"))
		if got, _ := r.Probe(r.wanted); (got.Mode.Blanking - 667*time.Microsecond).Abs() > time.Microsecond {
			r.Errorf("45 lines of 1125 take %v", got.Mode.Blanking)
		}
	})
}

func TestModesThatALibraryWouldConfuse(t *testing.T) {
	for offers, want := range map[string]bool{
		"1920x1080@59.94 1920x1080@60":  false,
		"1920x1080@50i 1920x1080@50!":   false,
		"1920x1080@60 1920x1080@50i!":   false,
		"1920x1080@50 1920x1080@50i!":   true,
		"1920x1080@60 1920x1080@59.94!": true,
	} {
		k := boot(t)
		k.addCard(t, "card0", socket(hdmi, 1, modes(offers)...))
		if got, err := k.Probe(k.wanted); err != nil || got.Ambiguous != want {
			t.Errorf("%s: %v, %v", offers, got.Ambiguous, err)
		}
	}
}

func TestIsolateLeavesOnlyTheWishedScreenLit(t *testing.T) {
	withRig(t, func(r *rig) {
		r.socket.crtc = crtcState{fb: consoleFB, modeValid: 1, mode: small}
		second := r.card.sockets[1]
		second.plug("second", small)
		r.wanted.Port = "HDMI-A-2"
		done, err := r.Isolate(r.wanted)
		if err != nil {
			r.Fatal(err)
		}
		if r.socket.crtc.fb != 0 || second.crtc.fb == 0 || r.card.master != nil || r.openHandles() != 1 {
			r.Errorf("the screens show %d and %d; the card is %+v", r.socket.crtc.fb, second.crtc.fb, r.card)
		}
		done()
		if r.openHandles() != 0 {
			r.Error("the card was left open")
		}
	})
}
