package drm

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/kiosk/kiosk/display/video"
)

// mode makes a mode from a name such as "1920x1080@60", after which i means
// interlaced, * preferred and ! forced.
func mode(name string) modeInfo {
	var (
		m  modeInfo
		hz float64
	)
	if _, err := fmt.Sscanf(strings.TrimRight(name, "i*!"), "%dx%d@%g", &m.width, &m.height, &hz); err != nil {
		panic(err)
	}
	copy(m.name[:], name)
	m.lineTotal, m.frameTotal, m.roundedRate = m.width+280, m.height+45, uint32(math.Round(hz))
	m.clock = uint32(math.Round(float64(m.lineTotal) * float64(m.frameTotal) * hz / 1000))
	if strings.Contains(name, "i") {
		m.flags, m.clock = modeInterlaced, m.clock/2
	}
	if strings.Contains(name, "*") {
		m.kind = modePreferred
	}
	if strings.Contains(name, "!") {
		m.kind |= modeForced
	}
	return m
}

func modes(names string) (list []modeInfo) {
	for name := range strings.FieldsSeq(names) {
		list = append(list, mode(name))
	}
	return list
}

func TestModeChoice(t *testing.T) {
	for _, c := range []struct{ screen, offers, want string }{
		{"4K set", "3840x2160@30* 3840x2160@60 1920x1080@120 1920x1080@60 1920x1080@60i 1920x1080@50 1280x720@60", "1920x1080@60"},
		{"European set", "1920x1080@50* 1920x1080@59.94 1920x1080@24 720x576@50", "1920x1080@59.94"},
		{"set with both sixties", "1920x1080@59.94 1920x1080@60", "1920x1080@60"},
		{"HD-ready set", "1920x1080@60i* 1280x720@60 720x480@60", "1280x720@60"},
		{"set that shrinks 1080p", "1366x768@59.79* 1920x1080@60", "1366x768@59.79*"},
		{"gaming monitor", "2560x1440@144* 1920x1080@144 1920x1080@60 1280x720@60", "1920x1080@60"},
		{"5:4 monitor", "1280x1024@75 1280x1024@60.02* 1024x768@60", "1280x1024@60.02*"},
		{"small panel", "800x480@65.7* 640x480@60", "800x480@65.7*"},
		{"upright panel", "1080x1920@60* 720x1280@60", "1080x1920@60*"},
		{"50 Hz only", "1920x1080@24* 1920x1080@50 1280x720@50", "1920x1080@50"},
		{"nothing small", "3840x2160@60* 2560x1440@30 2560x1440@60", "2560x1440@60"},
		{"interlaced only", "720x576@50i 720x480@59.94i", "720x480@59.94i"},
		{"no EDID", "1024x768@60 800x600@60 1024x600@60!", "1024x600@60!"},
		{"no EDID, small", "1024x768@60 800x600@60 800x480@60!", "800x480@60!"},
		{"wrong EDID", "1280x720@60* 1920x1080@60!", "1920x1080@60!"},
		{"forced to 1080i", "1920x1080@60* 1920x1080@50i!", "1920x1080@50i!"},
		{"forced to PAL", "720x480@60i* 720x240@60 720x576@50i!", "720x576@50i!"},
	} {
		offers := modes(c.offers)
		for range 2 {
			if got := bestMode(offers, "HDMI-A-1", video.Mode{}); got != mode(c.want) {
				t.Errorf("%s: chose %s, want %s", c.screen, got.name, c.want)
			}
			slices.Reverse(offers)
		}
	}
}

func TestPeriodComesFromTheClockAndTotals(t *testing.T) {
	for want, m := range map[time.Duration]modeInfo{
		16_666_666: {clock: 148_500, lineTotal: 2200, frameTotal: 1125},
		16_683_293: {clock: 148_352, lineTotal: 2200, frameTotal: 1125},
		20_000_000: {clock: 74_250, lineTotal: 2640, frameTotal: 1125, flags: modeInterlaced},
		16_668_653: {clock: 12_575, lineTotal: 400, frameTotal: 262, flags: modeDoubleScan},
		0:          {lineTotal: 480, frameTotal: 320},
	} {
		if got := m.period(); (got - want).Abs() > time.Microsecond {
			t.Errorf("%+v: period %v, want %v", m, got, want)
		}
	}
}

func TestCardChoice(t *testing.T) {
	tv := mode("1920x1080@60")
	unsure := func(s *fakeSocket) *fakeSocket {
		s.connection = undetectable
		return s
	}
	type cards = [][]*fakeSocket
	for _, c := range []struct {
		machine string
		cards   cards
		want    string
	}{
		{"one card only renders", cards{nil, {socket(hdmi, 1, tv), socket(hdmi, 2)}}, "HDMI-A-1"},
		{"second socket", cards{nil, {socket(hdmi, 1), socket(hdmi, 2, tv)}}, "HDMI-A-2"},
		{"two screens", cards{{socket(hdmi, 2, tv), socket(hdmi, 1, tv)}}, "HDMI-A-1"},
		{"panel on its own card", cards{{socket(hdmi, 1)}, {socket(dsi, 1, tv)}}, "DSI-1"},
		{"panel and television", cards{{socket(dsi, 1, tv)}, {socket(hdmi, 1, tv)}}, "HDMI-A-1"},
		{"firmware's stand-in", cards{{socket(nameless, 1, tv)}, {socket(15, 1, tv)}}, "Virtual-1"},
		{"composite and panel", cards{{unsure(socket(composite, 1, tv)), socket(dsi, 1, tv)}}, "DSI-1"},
		{"composite alone", cards{{socket(hdmi, 1), unsure(socket(composite, 1, tv))}}, "Composite-1"},
		{"socket of the future", cards{{socket(99, 1, tv)}}, "Unknown-1"},
	} {
		for range 2 {
			k := boot(t)
			for i, sockets := range c.cards {
				k.addCard(t, fmt.Sprint("card", i), sockets...)
			}
			got, err := k.Probe(k.wanted)
			if err != nil || got.Mode.Port != c.want {
				t.Fatalf("%s: chose %q (%v), want %s", c.machine, got.Mode.Port, err, c.want)
			}
			if n := k.openHandles(); n != 0 {
				t.Errorf("%s: %d handles left open", c.machine, n)
			}
			slices.Reverse(c.cards) // the next boot numbers them the other way round
		}
	}
}

// The numbers are from the kernel's headers. Each holds the size of its argument.
func TestIoctlNumbers(t *testing.T) {
	for got, want := range map[uintptr]uintptr{
		ioctlAuthMagic: 0x40046411, ioctlSetMaster: 0x641e, ioctlDropMaster: 0x641f, ioctlGetSequence: 0xc018643b,
		ioctlGetResources: 0xc04064a0, ioctlGetCRTC: 0xc06864a1, ioctlSetCRTC: 0xc06864a2,
		ioctlGetEncoder: 0xc01464a6, ioctlGetConnector: 0xc05064a7, ioctlGetProperty: 0xc04064aa,
		ioctlGetBlob: 0xc01064ac, ioctlAddFB: 0xc01c64ae, ioctlPageFlip: 0xc01864b0,
		ioctlCreateDumb: 0xc02064b2, ioctlMapDumb: 0xc01064b3,
	} {
		if got != want {
			t.Errorf("ioctl %#x should be %#x", got, want)
		}
	}
}
