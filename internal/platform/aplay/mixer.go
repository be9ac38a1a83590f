package aplay

import (
	"context"
	"os"
	"os/exec"
	"regexp"
	"strings"

	"github.com/kiosk/kiosk/internal/platform/job"
)

// levelTimes is how often the level is set, after waits that double. Early in a boot, the system may put its own back after ours.
const levelTimes = 7

// outputControl matches the controls that sound passes through on its way out. Another, such as Mic, would let a noise in.
var outputControl = regexp.MustCompile(`(?m)^Simple mixer control ('(?:Master|PCM|Speaker|Headphone|Headset|Front|Line Out|Digital|DAC|HDMI)',\d+)$`)

func (m machine) keepLevel(ctx context.Context, c card) {
	for i := range levelTimes {
		if m.setLevel(ctx, c); !job.Sleep(ctx, m.retry/2<<i) {
			return
		}
	}
}

// setLevel puts a card's mixer at 0 dB, which is as loud as it goes without clipping.
// A card with no mixer, or a machine with no amixer, is left as it is.
func (m machine) setLevel(ctx context.Context, c card) {
	ctx, cancel := context.WithTimeout(ctx, m.stallTimeout)
	defer cancel()
	amixer := func(args ...string) string {
		cmd := exec.CommandContext(ctx, m.mixer, append([]string{"--device=hw:CARD=" + c.name}, args...)...)
		cmd.Env = append(os.Environ(), "LC_ALL=C")
		said, _ := cmd.Output()
		return string(said)
	}
	for _, control := range outputControl.FindAllStringSubmatch(amixer("scontrols"), -1) {
		// Some USB cards have no scale in dB, and some call their quietest level 0 dB.
		if now := amixer("sset", control[1], "playback", "0dB", "unmute"); !strings.Contains(now, "dB]") || silent.MatchString(now) {
			amixer("sset", control[1], "playback", "100%", "unmute")
		}
	}
}

var silent = regexp.MustCompile(`Playback -?\d+ \[0%\]`)
