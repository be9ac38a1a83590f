// Package mp3 plays MP3 files, and is for music that would be too large as a WAV.
//
// A tune stays in its file, and is decoded as it plays by the goroutine that feeds the
// loudspeaker. Unlike the rest of the engine the decoder makes garbage, about 2 MB a second.
// So that this does not double the heap, loading a file lowers GOGC from its default of 100 to 33.
package mp3

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"io/fs"
	"runtime/debug"
	"slices"

	gomp3 "github.com/hajimehoshi/go-mp3"

	"github.com/kiosk/kiosk/audio"
	"github.com/kiosk/kiosk/internal/platform/asset"
)

// Load reads a file of up to 64 MiB, at 16,000 to 48,000 samples a second. Stereo is mixed
// to mono. As an effect the sound plays once, and as music it repeats, with no gap if
// the file says how much silence its encoder added, as those of LAME and FFmpeg do.
//
// The file is kept open. A damaged part of it plays as silence.
func Load(files fs.FS, name string) (_ audio.Sound, err error) {
	defer asset.Named(name, &err)
	file, err := open(files, name)
	if err != nil {
		return audio.Sound{}, err
	}
	t, err := scan(file)
	if err != nil {
		return audio.Sound{}, err
	}
	if was := debug.SetGCPercent(33); was != 100 {
		debug.SetGCPercent(was)
	}
	return audio.Stream(t.rate, t.count, func() func([]int16) int {
		return (&decoder{frames: newFrames(file, t.start), skip: t.skip, left: t.count}).decode
	})
}

// open returns what any number of decoders can read at once.
func open(files fs.FS, name string) (io.ReaderAt, error) {
	name, err := asset.Check(files, name, 64, "export it at a lower bit rate")
	if err != nil {
		return nil, err
	}
	file, err := files.Open(name)
	if at, can := file.(io.ReaderAt); can || err != nil {
		return at, err
	}
	data, err := io.ReadAll(file) // as from a zip
	return bytes.NewReader(data), errors.Join(err, file.Close())
}

// decoder gives the library one whole frame at a time, since it would take tags and damage for sound.
type decoder struct {
	frames     *frames
	skip, left int // samples: the encoder's silence, and then the sound

	library   *gomp3.Decoder
	frame     bytes.Buffer
	reservoir []byte // the end of the frames' data so far, on which the next may draw
	pcm       [maxFrameSamples * bytesPerSample]byte
	unread    []byte // the end of pcm
}

// bytesPerSample is the library's: it always gives stereo.
const bytesPerSample = 4

func (d *decoder) decode(samples []int16) (n int) {
	for n < len(samples) && d.left > 0 && (len(d.unread) > 0 || d.decodeFrame()) {
		left, right := int16(binary.LittleEndian.Uint16(d.unread)), int16(binary.LittleEndian.Uint16(d.unread[2:]))
		if d.unread = d.unread[bytesPerSample:]; d.skip > 0 {
			d.skip--
			continue
		}
		samples[n] = int16((int(left) + int(right)) / 2)
		n, d.left = n+1, d.left-1
	}
	return n
}

// decodeFrame reports whether there was one.
func (d *decoder) decodeFrame() bool {
	h, frame := d.frames.next()
	if frame == nil {
		return false
	}
	d.frame.Reset()
	d.frame.Write(frame)
	d.reservoir = append(slices.Delete(d.reservoir, 0, max(len(d.reservoir)-maxDrawn, 0)), frame[h.dataStart():]...)
	if h.misread() {
		d.widen(h)
	}
	if d.unread = d.pcm[:h.samples()*bytesPerSample]; !d.callLibrary() {
		d.library = nil
		clear(d.unread)
	}
	return true
}

// maxDrawn is the most bytes that an MPEG-2 frame takes from those before it.
const maxDrawn = 255

// widen gives the frame the top bit rate, whose size the library gets right. What the next frame draws on moves to the new end.
func (d *decoder) widen(h header) {
	wide := h.widest()
	d.frame.Write(make([]byte, wide.size()-h.size()))
	frame := d.frame.Bytes()
	binary.BigEndian.PutUint32(frame, uint32(wide))
	if next, err := d.frames.file.Peek(h.sideInfoStart() + 1); err == nil {
		drawn := min(int(next[len(next)-1]), len(d.reservoir))
		copy(frame[len(frame)-drawn:], d.reservoir[len(d.reservoir)-drawn:])
	}
}

func (d *decoder) callLibrary() (ok bool) {
	defer func() { _ = recover() }() // it panics on some damage, which must not stop a cabinet
	var err error
	if d.library == nil {
		if d.library, err = gomp3.NewDecoder(&d.frame); err != nil {
			return false
		}
	}
	_, err = io.ReadFull(d.library, d.unread)
	return err == nil
}
