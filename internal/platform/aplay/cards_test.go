//go:build linux

package aplay

import (
	"strings"
	"testing"
	"time"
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

func TestAutoDoesNotGoBackToACardThatOpensAndStalls(t *testing.T) {
	t.Parallel()
	r := newRig(t, "Headphones", "Device")
	r.stallTimeout = 2 * time.Second
	r.write("Device.state", "stall")
	p := r.run()
	p.Route("auto", "", 1)
	p.awaitCard("plughw:CARD=Headphones,DEV=0")
	_ = p.expect("")
	time.Sleep(3 * betterEvery * r.retry) // time for a wrong look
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
