package video

import (
	"fmt"
	"testing"
	"testing/fstest"
	"time"
)

func TestSpellings(t *testing.T) {
	for text, want := range map[string]string{
		"hdmi-a-2": "HDMI-A-2", "DSI-1": "DSI-1", "composite-1": "Composite-1", "AUTO": "auto",
		"": "", "1": "", "-1": "", "HDMI": "", "HDMI-1": "", "HDMI-A-0": "", "DSI-*": "",
	} {
		if port, ok := ParsePort(text); ok != (want != "") || ok && port.String() != want {
			t.Errorf("port %q: %v, %v", text, port, ok)
		}
	}
	for text, want := range map[string]string{
		"1280x720": "1280x720", "1280 X 720p @ 60 Hz": "1280x720@60", "800×480": "800x480", "Auto": "auto",
		"720x576i": "720x576i", "1920x1080@50i": "1920x1080i@50", "1920x1080i@50": "1920x1080i@50",
		"": "", "720P": "1280x720", "480p": "", "0x0": "", "1280x720@0": "", "99999x720": "",
	} {
		if mode, ok := ParseMode(text); ok != (want != "") || ok && mode.String() != want {
			t.Errorf("mode %q: %v, %v", text, mode, ok)
		}
	}
}

func TestUnmet(t *testing.T) {
	for preferred, want := range map[Preference]string{
		{}:                                       "",
		{"HDMI-A-1", Mode{1280, 720, false, 60}}: "",
		{"", Mode{1280, 720, false, 0}}:          "",
		{"DSI-1", Mode{800, 480, false, 0}}:      "display.port is DSI-1, which has no screen, so the picture is on HDMI-A-1",
		{"", Mode{1280, 720, false, 50}}:         "display.mode is 1280x720@50, which HDMI-A-1 does not take, so the picture is 1280x720",
	} {
		if got := preferred.Unmet("HDMI-A-1", 1280, 720, 16683*time.Microsecond); got != want {
			t.Errorf("%v: %q", preferred, got)
		}
	}
}

func TestListing(t *testing.T) {
	sysfs := fstest.MapFS{}
	for file, text := range map[string]string{
		"card1-HDMI-A-1/status": "connected\n", "card1-HDMI-A-2/status": "disconnected\n", "card2-DSI-1/status": "connected\n",
		"card1-Composite-1/status": "unknown\n", "card1-Writeback-1/status": "unknown\n",
		"card1-HDMI-A-1/modes": "1920x1080\n1920x1080\n1920x1080i\n1280x720\n", "card2-DSI-1/modes": "800x480\n",
	} {
		sysfs[file] = &fstest.MapFile{Data: []byte(text)}
	}
	if got := fmt.Sprint(Ports(sysfs), Modes(sysfs, "HDMI-A-1")); got != "[Composite-1 DSI-1 HDMI-A-1] [1920x1080 1920x1080i 1280x720]" {
		t.Error(got)
	}
}
