//go:build linux

package aplay

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/kiosk/kiosk/display/video"
)

const pi4 = "Headphones vc4hdmi0 vc4hdmi1"

func TestTheOrderOfTheCards(t *testing.T) {
	for _, c := range []struct{ cards, connected, output, port, want string }{
		{"Headphones vc4hdmi", "", "auto", "HDMI-A-1", "vc4hdmi Headphones"},
		{pi4 + " Device", "", "auto", "HDMI-A-2", "vc4hdmi1 Device Headphones vc4hdmi0"},
		{pi4, "HDMI-A-2", "auto", "", "vc4hdmi1 Headphones vc4hdmi0"},
		{pi4, "", "Auto", "", pi4},
		{pi4, "HDMI-A-1", "auto", "DSI-1", pi4},
		{pi4 + " sndrpihifiberry", "", "auto", "HDMI-A-1", "sndrpihifiberry vc4hdmi0 Headphones vc4hdmi1"},
		{"Controller Controller_1 " + pi4, "", "auto", "DSI-1", pi4},
		{"Controller", "", "auto", "DSI-1", "there is no sound card: connect an HDMI screen with speakers, or a USB sound card"},
		{"Controller " + pi4, "", "Controller", "DSI-1", "Controller"},
		{pi4, "", "headphones", "HDMI-A-1", "Headphones"},
		{pi4, "", "Device", "", `there is no sound output "Device": plug it in, or set audio.output to auto or Headphones or vc4hdmi0 or vc4hdmi1`},
	} {
		r := newRig(t, strings.Fields(c.cards)...)
		r.write("sys/class/sound/card9/id", "Microphone\n")
		r.write("sys/class/sound/card9/pcmC9D0c/dev", "116:24\n")
		r.write("sys/class/drm/card1-HDMI-A-1/status", "disconnected\n")
		r.write("sys/class/drm/card1-"+c.connected+"/status", "connected\n")
		cards, err := r.choose(route{output: c.output, port: c.port})
		got := strings.Join(names(cards), " ")
		if err != nil {
			got = err.Error()
		}
		if got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}

func (p *running) awaitCard(device string) {
	p.t.Helper()
	p.await("sound on "+device, func() bool { return p.read("playing") == device })
}

func TestAutoLeavesAScreenWithNoSpeakersAndReturnsToOneThatHasThem(t *testing.T) {
	t.Parallel()
	p := newRig(t, strings.Fields(pi4)...).run()
	p.write("vc4hdmi0.state", "refuse Unknown error 524")
	p.Route("auto", "HDMI-A-1", 1)
	_ = p.expect("")
	p.awaitCard("plughw:CARD=Headphones,DEV=0")
	if got, err := p.check(route{output: "auto", port: "HDMI-A-1"}); got != "Headphones, since vc4hdmi0 does not play" {
		t.Errorf("the check gave %q, %v", got, err)
	}
	p.write("vc4hdmi0.state", "")
	p.awaitCard("sysdefault:CARD=vc4hdmi0")
	if len(p.reports) > 0 {
		t.Error("reported", <-p.reports)
	}
}

// pastAStalledCard returns a player that has gone on to the jack.
func pastAStalledCard(t *testing.T) *running {
	t.Helper()
	r := newRig(t, "Headphones", "Device")
	r.stallTimeout = 2 * time.Second
	r.write("Device.state", "stall")
	p := r.run()
	p.Route("auto", "", 1)
	p.awaitCard("plughw:CARD=Headphones,DEV=0")
	return p
}

func TestAutoDoesNotGoBackToACardThatOpensAndStalls(t *testing.T) {
	t.Parallel()
	p := pastAStalledCard(t)
	_ = p.expect("")
	time.Sleep(3 * betterEvery * p.retry) // time for a wrong look
	p.expectSilence(2)
}

func TestACardThatWasNamedIsNotLeft(t *testing.T) {
	t.Parallel()
	p := newRig(t, strings.Fields(pi4)...).run()
	p.write("vc4hdmi0.state", "refuse Unknown error 524")
	p.Route("vc4hdmi0", "HDMI-A-1", 1)
	_ = p.expect("cannot open sound output vc4hdmi0")
}

func TestSoundRestartsWhenTheModeIsSet(t *testing.T) {
	t.Parallel()
	p := newRig(t, "vc4hdmi").run()
	p.Route("auto", "HDMI-A-1", 1)
	_ = p.expect("")
	p.Route("auto", "HDMI-A-1", 2)
	p.await("a second aplay", func() bool {
		devices, _ := p.opened()
		return len(devices) == 2
	})
}

// edid describes a screen with a block of CTA-861 that has these flags and data blocks.
func edid(flags byte, data ...byte) string {
	extension := append([]byte{2, 3, byte(4 + len(data)), flags}, data...)
	return string(slices.Concat(make([]byte, 128), extension, make([]byte, 128-len(extension))))
}

const edidFile = "sys/class/drm/card1-HDMI-A-1/edid"

// videoModes has bytes that would be taken for a block of sound formats, if they were taken for a block.
var videoModes, stereo = []byte{0x42, 0x23, 0x21}, []byte{0x23, 9, 7, 7}

func TestAScreenThatListsNoSoundComesLast(t *testing.T) {
	for name, c := range map[string]struct{ edid, first string }{
		"a monitor": {edid(0, videoModes...), "Device"}, "DVI": {string(make([]byte, 128)), "Device"},
		"a television": {edid(0, slices.Concat(videoModes, stereo)...), "vc4hdmi0"}, "plain stereo": {edid(0x40), "vc4hdmi0"},
		"no description": {"", "vc4hdmi0"}, "one that is cut": {edid(0)[:200], "vc4hdmi0"},
	} {
		r := newRig(t, strings.Fields(pi4+" Device")...)
		r.write(edidFile, c.edid)
		if cards, _ := r.choose(route{output: "auto", port: "HDMI-A-1"}); cards[0].name != c.first {
			t.Errorf("%s gives the order %s", name, names(cards))
		}
	}
}

func TestWithOnlyASilentScreenThereIsAWarningUntilACardIsPluggedIn(t *testing.T) {
	t.Parallel()
	r := newRig(t, "vc4hdmi0", "vc4hdmi1")
	r.write(edidFile, edid(0))
	r.write("vc4hdmi1.state", "refuse Unknown error 524")
	auto := route{output: "auto", port: "HDMI-A-1"}
	_, autoErr := r.check(auto)
	if _, namedErr := r.check(route{output: "vc4hdmi0"}); !errors.Is(autoErr, video.ErrNoSpeakers) || namedErr != nil {
		t.Errorf("the check gives %v, and for the card by name %v", autoErr, namedErr)
	}
	p := r.run()
	p.Route("auto", "HDMI-A-1", 1)
	_ = p.expect("the screen has no speakers")
	r.plug(2, "Device")
	p.awaitCard("plughw:CARD=Device,DEV=0")
	_ = p.expect("")
	if got, err := r.check(auto); got != "Device, since the screen has no speakers" {
		t.Errorf("the check gave %q, %v", got, err)
	}
}

func TestACardThatStalledIsTriedOnceItIsPluggedInAgain(t *testing.T) {
	t.Parallel()
	p := pastAStalledCard(t)
	p.write("Device.state", "")
	p.plug(1, "Device")
	p.awaitCard("plughw:CARD=Device,DEV=0")
}

func TestOnlyTheOutputsOfTheCardThatPlaysAreSetTo0dB(t *testing.T) {
	t.Parallel()
	r := newRig(t, "Headphones", "Device")
	r.mixer = filepath.Join(r.root, "amixer")
	self, err := os.Executable()
	r.must(errors.Join(err, os.Symlink(self, r.mixer)))
	var controls string
	for control, said := range map[string]string{
		"'Speaker',0": "Mono: Playback 37 [100%] [0.00dB] [on]", "'Mic',0": "", "'Auto Gain Control',0": "",
		"'PCM',0": "Mono: Playback 12 [40%] [on]", "'PCM',1": "Mono: Playback 0 [0%] [0.00dB] [on]",
	} {
		controls += "Simple mixer control " + control + "\n  Capabilities: pvolume pswitch\n  Playback channels: Mono\n"
		r.write(control, said)
	}
	r.write("controls", controls)
	r.run().Route("auto", "", 1)
	r.await("the level to be set again", func() bool { return strings.Count(r.read("levels"), "'Speaker'") > 2 })
	got := slices.Compact(slices.Sorted(slices.Values(strings.Split(strings.ReplaceAll(r.read("levels"), "--device=hw:CARD=Device sset ", ""), "\n"))))
	if want := []string{
		"'PCM',0 playback 0dB unmute", "'PCM',0 playback 100% unmute", "'PCM',1 playback 0dB unmute", "'PCM',1 playback 100% unmute", "'Speaker',0 playback 0dB unmute",
	}; !slices.Equal(got, want) {
		t.Errorf("it set %q", got)
	}
}

func TestAVolumeThatTheMakerNamedIsAnOutput(t *testing.T) {
	t.Parallel()
	got := outputs(`Simple mixer control 'Sam's DAC ',0
  Capabilities: pvolume pswitch pswitch-joined
Simple mixer control 'Mic',0
  Capabilities: pvolume cvolume pswitch
Simple mixer control 'Deemphasis',0
  Capabilities: pswitch
`)
	if !slices.Equal(got, []string{"'Sam's DAC ',0"}) {
		t.Errorf("the outputs are %q", got)
	}
}
