package video

import (
	"errors"
	"io/fs"
	"slices"
)

// ErrNoSpeakers says that sound has nowhere to go but a screen that cannot play it.
var ErrNoSpeakers = errors.New("the screen has no speakers")

// LacksSpeakers reports whether the screen at a port describes itself, in its EDID, and lists no
// sound. The sound card's ELD is made from that. sysfs is the folder [Sysfs].
func LacksSpeakers(sysfs fs.FS, port Port) bool {
	const blockSize = 128
	files, _ := fs.Glob(sysfs, "card*-"+string(port)+"/edid") // the pattern is valid for any real port
	for _, file := range files {
		if edid, _ := fs.ReadFile(sysfs, file); len(edid) >= blockSize && len(edid)%blockSize == 0 {
			return !slices.ContainsFunc(slices.Collect(slices.Chunk(edid[blockSize:], blockSize)), listsSound)
		}
	}
	return false
}

// listsSound reads a block of CTA-861: a flag for plain stereo, and then data blocks up to an offset.
func listsSound(block []byte) bool {
	const extensionTag, basicAudio, audioTag = 2, 0x40, 1
	if block[0] != extensionTag {
		return false
	}
	for at := 4; at < min(int(block[2]), len(block)); at += 1 + int(block[at]&0x1f) {
		if block[at]>>5 == audioTag {
			return true
		}
	}
	return block[3]&basicAudio != 0
}
