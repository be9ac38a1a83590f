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

var (
	// control matches one in amixer's list: its name and index, and what it can do.
	control = regexp.MustCompile(`(?m)^Simple mixer control ('.*',\d+)\n *Capabilities:(.*)$`)
	// usualOutput matches those that sound passes through on its way out. Another, such as an input, would let a noise in.
	usualOutput = regexp.MustCompile(`^'(Master|PCM|Speaker|Headphone|Headset|Front|Line Out|Digital|DAC|HDMI)',`)
	usualInput  = regexp.MustCompile(`\b(Mic|Microphone|Line|Aux|Sidetone|Monitor|In|Input|Capture)\b`)
	silent      = regexp.MustCompile(`Playback -?\d+ \[0%\]`)
)

// outputs picks from amixer's list. Some USB cards have none of the usual names, but a volume that their maker named.
func outputs(list string) []string {
	var usual, other []string
	for _, c := range control.FindAllStringSubmatch(list, -1) {
		if name := c[1]; usualOutput.MatchString(name) {
			usual = append(usual, name)
		} else if strings.Contains(c[2], " pvolume") && !usualInput.MatchString(name) {
			other = append(other, name)
		}
	}
	if usual == nil {
		return other
	}
	return usual
}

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
	for _, name := range outputs(amixer("scontents")) {
		// Some USB cards have no scale in dB, and some call their quietest level 0 dB.
		if now := amixer("sset", name, "playback", "0dB", "unmute"); !strings.Contains(now, "dB]") || silent.MatchString(now) {
			amixer("sset", name, "playback", "100%", "unmute")
		}
	}
}
