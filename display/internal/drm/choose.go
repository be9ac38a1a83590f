package drm

import (
	"cmp"
	"slices"
	"time"

	"github.com/kiosk/kiosk/display/video"
)

// period is the true time between vertical blanks. The rate that a mode states
// is rounded, and calls 59.94 Hz 60.
func (m modeInfo) period() time.Duration {
	if m.clock == 0 {
		return 0
	}
	dots := int64(m.lineTotal) * int64(m.frameTotal) * int64(max(m.vScan, 1))
	if m.flags&modeDoubleScan != 0 {
		dots *= 2
	}
	if m.flags&modeInterlaced != 0 {
		dots /= 2
	}
	return time.Duration(dots * int64(time.Millisecond) / int64(m.clock))
}

// blanking is the part of a period in which no line is shown.
func (m modeInfo) blanking() time.Duration {
	if m.frameTotal <= m.height {
		return 0
	}
	return m.period() * time.Duration(m.frameTotal-m.height) / time.Duration(m.frameTotal)
}

func (m modeInfo) named() video.Mode {
	return video.Mode{Width: int(m.width), Height: int(m.height), Interlaced: m.flags&modeInterlaced != 0, Hz: int(m.roundedRate)}
}

// bestMode picks the mode with the least grave faults.
func bestMode(modes []modeInfo, port video.Port, want video.Mode) modeInfo {
	return slices.MinFunc(modes, func(a, b modeInfo) int { return slices.Compare(a.faults(port, want), b.faults(port, want)) })
}

// faults lists what is wrong with a mode, gravest first. Less is better. The screen's
// own preference comes late, because a 4K set tends to prefer 30 Hz. A television's comes
// early, because it is the owner's choice between PAL and NTSC.
func (m modeInfo) faults(port video.Port, want video.Mode) []int64 {
	const (
		fullHD = 1920 * 1080
		ideal  = time.Second / 60
		near   = ideal / 10
	)
	area := int64(m.width) * int64(m.height)
	off := (m.period() - ideal).Abs()
	return []int64{
		oneIf(!want.Allows(m.named())),
		oneIf(m.kind&modeForced == 0),
		oneIf(port.IsTelevision() && m.kind&modePreferred == 0),
		oneIf(m.flags&(modeInterlaced|modeDoubleScan) != 0),
		max(area, fullHD),
		int64(max(off, near).Round(time.Millisecond)),
		oneIf(m.kind&modePreferred == 0),
		-area,
		int64(off),
	}
}

func oneIf(b bool) int64 {
	if b {
		return 1
	}
	return 0
}

// bestOutput prefers HDMI, which somebody plugged in on purpose. Card numbers change
// between boots, so they have no say.
func bestOutput(outputs []output, want video.Port) output {
	faults := func(o output) []int64 {
		port := o.port()
		return []int64{oneIf(port != want), oneIf(port.IsFirmware()), oneIf(o.connection != connected), oneIf(!port.IsHDMI())}
	}
	return slices.MinFunc(outputs, func(a, b output) int {
		return cmp.Or(slices.Compare(faults(a), faults(b)), cmp.Compare(a.port(), b.port()))
	})
}

func (c *connector) port() video.Port { return video.Socket(c.kind).Port(c.number) }
