// Package video names the screen drivers, and the ports and modes of a machine's screens. It
// lists those that there are, and opens no device, so it is safe while a game runs.
package video

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// Preference is the port and mode that the operator asked for. The zero value leaves the choice
// to the driver. What the screen does not offer is ignored, since no setting may leave a cabinet dark.
type Preference struct {
	Port Port
	Mode Mode
}

// Port names a socket as the kernel does, such as "HDMI-A-1". The empty Port is any.
type Port string

// Socket is a kind of port, by the kernel's number for it.
type Socket uint32

var socketNames = [...]string{
	"Unknown", "VGA", "DVI-I", "DVI-D", "DVI-A", "Composite", "SVIDEO", "LVDS", "Component", "DIN",
	"DP", "HDMI-A", "HDMI-B", "TV", "eDP", "Virtual", "DSI", "DPI", "Writeback", "SPI", "USB",
}

// Port returns the port of this kind that has the given number.
func (s Socket) Port(number uint32) Port {
	if s >= Socket(len(socketNames)) {
		s = 0
	}
	return Port(fmt.Sprint(socketNames[s], "-", number))
}

// ParsePort reads "auto" or a port, in any letter case.
func ParsePort(text string) (Port, bool) {
	dash := max(strings.LastIndexByte(text, '-'), 0)
	number, err := strconv.ParseUint(strings.TrimPrefix(text[dash:], "-"), 10, 8)
	for s, name := range socketNames {
		if err == nil && number > 0 && strings.EqualFold(name, text[:dash]) {
			return Socket(s).Port(uint32(number)), true
		}
	}
	return "", strings.EqualFold(text, auto)
}

const auto = "auto"

func (p Port) String() string {
	if p == "" {
		return auto
	}
	return string(p)
}

func (p Port) is(socket string) bool { return strings.HasPrefix(string(p), socket+"-") }

// IsHDMI reports whether the port is HDMI.
func (p Port) IsHDMI() bool { return p.is("HDMI") }

// IsTelevision reports whether the port is an analogue television's, which has PAL or NTSC.
func (p Port) IsTelevision() bool { return p.is("Composite") || p.is("SVIDEO") || p.is("TV") }

// IsTube reports whether the port leads to a 4:3 tube when it has this mode. Arcade tubes are driven
// with few lines and many pixels to each, such as 1920x240. A panel's own socket never has one.
func (p Port) IsTube(m Mode) bool {
	const mostLines, leastWidth = 288, 512 // PAL's lines in one field; narrower are small panels
	lines := m.Height
	if m.Interlaced {
		lines /= 2
	}
	panel := p.is("DSI") || p.is("SPI") || p.is("LVDS") || p.is("eDP")
	return p.IsTelevision() || !panel && lines <= mostLines && m.Width >= leastWidth && m.Width > 2*m.Height
}

// IsFirmware reports whether the port is the nameless one of the firmware's picture,
// which a real driver soon replaces.
func (p Port) IsFirmware() bool { return p.is("Unknown") }

// Mode is a picture's size, and perhaps its rate. The zero Mode is any.
type Mode struct {
	Width, Height int
	Interlaced    bool
	Hz            int // rounded, so 60 for 59.94; 0 is any
}

var modeText = regexp.MustCompile(`^([1-9]\d{1,3})[x×]([1-9]\d{1,3})([ip]?)(?:@([1-9]\d{1,2})(?:hz)?(i?))?$`)

var televisionModes = map[string]string{"720p": "1280x720", "1080p": "1920x1080", "1080i": "1920x1080i"}

// ParseMode reads "auto", or a mode such as "720p", "1280x720" or "1920x1080i@50". The i may
// also come last, as in cmdline.txt.
func ParseMode(text string) (Mode, bool) {
	text = strings.ToLower(strings.ReplaceAll(text, " ", ""))
	text = cmp.Or(televisionModes[text], text)
	parts := modeText.FindStringSubmatch(text)
	if parts == nil {
		return Mode{}, text == auto
	}
	number := func(digits string) int {
		n, _ := strconv.Atoi(digits) // no digits are 0
		return n
	}
	return Mode{number(parts[1]), number(parts[2]), parts[3] == "i" || parts[5] == "i", number(parts[4])}, true
}

func (m Mode) String() string {
	if m == (Mode{}) {
		return auto
	}
	text := fmt.Sprintf("%dx%d", m.Width, m.Height)
	if m.Interlaced {
		text += "i"
	}
	if m.Hz > 0 {
		text += "@" + strconv.Itoa(m.Hz)
	}
	return text
}

// Allows reports whether a preference for m is met by a screen's mode.
func (m Mode) Allows(got Mode) bool {
	if m.Hz == 0 {
		got.Hz = 0
	}
	return m == got || m == Mode{}
}

// Unmet says how a picture differs from the preference, or returns "". The picture's refresh is 0 if unknown.
func (p Preference) Unmet(port Port, width, height int, refresh time.Duration) string {
	got := Mode{width, height, p.Mode.Interlaced, p.Mode.Hz}
	if refresh > 0 {
		got.Hz = int((time.Second + refresh/2) / refresh)
	}
	switch {
	case p.Port != "" && p.Port != port:
		return fmt.Sprintf("display.port is %s, which has no screen, so the picture is on %s", p.Port, port)
	case !p.Mode.Allows(got):
		return fmt.Sprintf("display.mode is %s, which %s does not take, so the picture is %dx%d", p.Mode, port, width, height)
	}
	return ""
}
