//go:build vm

package vmtest

import (
	"encoding/binary"
	"os"
)

// SampleRate is that of [Cabinet.Recording].
const SampleRate = 48000

// Recording returns all that the guest's sound card has played since power-on,
// in mono. It grows only while some program has the card open, so the last
// 40 ms or so of one program's sound arrive when the next opens it.
func (c *Cabinet) Recording() []int16 {
	c.t.Helper()
	const header = 44
	wav, err := os.ReadFile(c.path("sound.wav"))
	c.must(err)
	data := wav[min(header, len(wav)):]
	samples := make([]int16, len(data)/2)
	_, err = binary.Decode(data, binary.LittleEndian, samples)
	c.must(err)
	return samples
}

// PlugSoundCard plugs in a USB sound card, whose name is Audio and whose sound is not recorded. The test must pull it out again.
func (c *Cabinet) PlugSoundCard() {
	c.t.Helper()
	c.command("device_add", object{"driver": "usb-audio", "id": "sound", "audiodev": "unheard"})
	c.WaitUntil("the sound card", "test -e /proc/asound/Audio && udevadm settle")
}

// PullSoundCard pulls its plug with no warning, and waits for the kernel to notice.
func (c *Cabinet) PullSoundCard() {
	c.t.Helper()
	c.command("device_del", object{"id": "sound"})
	c.WaitUntil("the sound card to go", "! test -e /proc/asound/Audio")
}
