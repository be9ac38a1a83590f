//go:build vm

package vmtest_test

import (
	"encoding/binary"
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/holdem"
	"github.com/kiosk/kiosk/internal/testutil/vmtest"
)

const (
	// window is short enough to fit between the gaps of a guest in slow motion.
	window = 1024
	// audible is about 40 dB below full scale.
	audible = 300
)

func loud(samples []int16) bool {
	return slices.ContainsFunc(samples, func(s int16) bool { return s > audible })
}

// correlation returns the best match of a window with any stretch of a tune:
// 1 if it is that stretch at some volume.
func correlation(heard, tune []int16) (best float64) {
	dot := func(a, b []int16) float64 {
		var sum int64
		for i := range a {
			sum += int64(a[i]) * int64(b[i])
		}
		return float64(sum)
	}
	power := dot(heard, heard)
	for at := range len(tune) - len(heard) {
		part := tune[at : at+len(heard)]
		if product := dot(heard, part); product > 0 {
			best = max(best, product/math.Sqrt(power*dot(part, part)))
		}
	}
	return best
}

// titleMusic returns the first two seconds that a cabinet on the host plays.
func titleMusic(t *testing.T) []int16 {
	t.Helper()
	model, err := arcade.Open(holdem.Title(), t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	tune := make([]int16, 2*vmtest.SampleRate)
	for tick := range slices.Chunk(tune, vmtest.SampleRate/arcade.Hz) {
		model.Wait(1)
		err = errors.Join(err, binary.Read(model.Sound(), binary.LittleEndian, tick))
	}
	if err = errors.Join(err, model.Close()); err != nil {
		t.Fatal(err)
	}
	return tune
}

func TestTitleMusicIsInTheRecording(t *testing.T) {
	c := vmtest.Installed(t)
	tune := titleMusic(t)
	from := len(c.Recording())
	c.StartGame()
	c.Wait("two seconds of sound", func() bool { return len(c.Recording()) >= from+2*len(tune) })
	best := 0.0
	for heard := range slices.Chunk(c.Recording()[from:][:2*len(tune)], window) {
		if len(heard) == window && loud(heard) && best < 0.999 {
			best = max(best, correlation(heard, tune))
		}
	}
	t.Logf("the best match with the host's own mix is %.5f", best)
	if best < 0.999 {
		t.Error("the title music is not in the recording")
	}
}

// This needs a cabinet that has never played, since the end of another test's music would get into its recording.
func TestQuietAttractModeAndLoudGame(t *testing.T) {
	c := vmtest.Clean(t)
	c.Configure("[audio]\nattract = false")
	c.Install(vmtest.Release)
	c.StartGame()
	c.WaitButtons()
	from := len(c.Recording())
	c.Wait("a second of silence", func() bool { return len(c.Recording()) >= from+vmtest.SampleRate })
	if loud(c.Recording()[from:]) {
		t.Fatal("attract mode made a sound")
	}
	c.Tap(input.A)
	c.Wait("the game's sound", func() bool { return loud(c.Recording()[from:]) })

	// The manual's figure for the delay rests on these.
	c.Wait("a buffer of four short periods", func() bool {
		card := c.Sh("cat /proc/asound/card0/pcm0p/sub0/hw_params")
		return strings.Contains(card, "period_size: 512\nbuffer_size: 2048")
	})
}

// The kernel's loopback cards stand for a pad's headset socket and a Picade's amplifier.
func TestSlowAutoEndsOnACardThatPlays(t *testing.T) {
	c := vmtest.Installed(t)
	c.Sh("modprobe snd-aloop enable=1,1 id=Controller,sndrpihifiberry pcm_substreams=1,1; udevadm settle")
	defer c.Sh("systemctl stop kiosk 'spawned-*'; modprobe -r snd-aloop")
	playing := func(cards string) {
		c.Wait("sound on "+cards, func() bool {
			return c.Sh(`cd /proc/asound; for card in Controller sndrpihifiberry Intel; do
				grep -qx closed $card/pcm0p/sub0/status || echo $card; done | xargs`) == cards
		})
	}
	c.Spawn("other", "aplay -D hw:sndrpihifiberry -f dat /dev/zero")
	playing("sndrpihifiberry")
	c.StartGame()
	playing("sndrpihifiberry Intel")
	c.Sh("systemctl stop spawned-other")
	playing("sndrpihifiberry")
}

func TestTheMixerOfTheCardThatPlaysIsAt0dB(t *testing.T) {
	c := vmtest.Installed(t)
	const builtIn, usb = "amixer -c Intel sset Master", "amixer -c Audio sset 'Audio Output Volume Control'"
	const quiet = " -- -5dB mute"
	loud := map[string]string{builtIn: "[0.00dB] [on]", usb: "[0.03dB] [on]"} // the nearest step
	level := func(control string) string { return c.Sh(strings.Replace(control, "sset", "sget", 1)) }
	waitLoud := func(control string) {
		t.Helper()
		c.Wait("0 dB after "+control, func() bool { return strings.Contains(level(control), loud[control]) })
	}
	c.PlugSoundCard()
	defer c.PullSoundCard()
	c.Sh(builtIn + quiet + "; " + usb + quiet)
	c.Configure("[audio]\noutput = \"Intel\"")
	c.StartGame()
	waitLoud(builtIn)
	c.Sh(builtIn + quiet) // as alsactl does, if it comes after us
	waitLoud(builtIn)
	if other := level(usb); !strings.Contains(other, "[-4.75dB] [off]") {
		t.Errorf("a card that does not play was changed:\n%s", other)
	}

	c.Configure("[audio]\noutput = \"Audio\"")
	c.StartGame()
	waitLoud(usb)
	c.PullSoundCard()
	c.PlugSoundCard()
	c.Sh(usb + quiet)
	waitLoud(usb)
}
