package drm

import (
	"fmt"
	"testing"
	"time"

	"github.com/kiosk/kiosk/display"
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

func TestATelevisionGetsItsOwnStandard(t *testing.T) {
	for offers, lines := range map[string]int{
		"720x480@59.94i* 720x576@50i 720x240@60 720x288@50": 480,
		"720x480@59.94i 720x576@50i* 720x240@60 720x288@50": 576,
		"720x480@59.94i* 720x240@60!":                       240,
	} {
		k := boot(t)
		k.addCard(t, "card0", socket(composite, 1, modes(offers)...))
		if got, err := k.Probe(k.wanted); err != nil || got.Mode.Height != lines || got.Mode.Aspect.String() != "4:3" {
			t.Errorf("%s: %+v, %v", offers, got.Mode, err)
		}
	}
}

func TestAnArcadeTubeIsKnownByItsMode(t *testing.T) {
	const vga, dpi = 1, 17
	for offer, want := range map[string]string{
		"1920x240@60": "4:3", "2560x240@60": "4:3", "640x240@60": "4:3", "2560x288@50": "4:3", "1920x480@60i": "4:3",
		"1920x480@60": "auto", "480x272@60": "auto", "1920x1080@60i": "auto", "720x480@60i": "auto", "2560x1080@60": "auto",
	} {
		for kind, want := range map[uint32]string{vga: want, dpi: want, hdmi: want, dsi: "auto"} {
			k := boot(t)
			k.addCard(t, "card0", socket(kind, 1, mode(offer)))
			if got, err := k.Probe(k.wanted); err != nil || got.Mode.Aspect.String() != want {
				t.Errorf("%s: %+v, %v", offer, got.Mode, err)
			}
		}
	}
}

func TestThePanelsOrientationIsUndone(t *testing.T) {
	const unknown = 1<<64 - 1
	for orientation, want := range map[uint64]display.Rotation{0: 0, 1: 180, 2: 270, 3: 90, unknown: 0} {
		k, panel := boot(t), socket(dsi, 1, mode("720x1280@60"))
		panel.orientation = orientation
		k.addCard(t, "card0", panel)
		if got, err := k.Probe(k.wanted); err != nil || got.Mode.Rotate != want {
			t.Errorf("orientation %d: %+v, %v", orientation, got.Mode, err)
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
