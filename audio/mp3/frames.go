package mp3

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"math/bits"
)

const maxFrameSamples = 1152

// header is the first four bytes of a frame.
type header uint32

func (h header) field(shift, width int) int { return int(h) >> shift & (1<<width - 1) }

// halvings says how often MPEG-1's rates are halved: once in MPEG-2, and twice in MPEG-2.5.
func (h header) halvings() int { return [...]int{2, -1, 1, 0}[h.field(19, 2)] }
func (h header) layer() int    { return 4 - h.field(17, 2) }
func (h header) rate() int     { return [...]int{44100, 48000, 32000}[h.field(10, 2)] >> h.halvings() }
func (h header) samples() int  { return maxFrameSamples >> min(h.halvings(), 1) }
func (h header) padding() int  { return h.field(9, 1) }

func (h header) kilobits() int {
	return [...][16]int{
		{1: 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320},
		{1: 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160},
	}[min(h.halvings(), 1)][h.field(12, 4)]
}

func (h header) valid() bool {
	return h.field(21, 11) == 1<<11-1 && h.halvings() >= 0 && h.layer() == 3 && h.field(10, 2) != 3 && h.kilobits() > 0
}

// size is the frame's, in bytes.
func (h header) size() int { return h.samples()/8*h.kilobits()*1000/h.rate() + h.padding() }

// sideInfoStart is after the header and any checksum. In MPEG-2 that byte says how much the frame draws on those before.
func (h header) sideInfoStart() int { return 6 - 2*h.field(16, 1) }

// dataStart is for MPEG-2, whose side information is shorter in mono.
func (h header) dataStart() int {
	if h.field(6, 2) == 3 {
		return h.sideInfoStart() + 9
	}
	return h.sideInfoStart() + 17
}

// widest returns the header with the top bit rate, and no padding.
func (h header) widest() header { return h&^(0xf<<12|1<<9) | 14<<12 }

// misread reports whether go-mp3 0.3.4 would take the frame for a byte shorter, and make noise of the next. That happens only at 22,050 Hz.
func (h header) misread() bool {
	return (144_000*h.kilobits()/h.rate()+h.padding())>>h.halvings() != h.size()
}

// frames reads a file's frames, and passes over all else.
type frames struct {
	file   *bufio.Reader
	offset int64  // of the next byte
	last   header // 0 unless a frame ended just before that
}

func newFrames(file io.ReaderAt, start int64) *frames {
	return &frames{file: bufio.NewReaderSize(io.NewSectionReader(file, start, math.MaxInt32), 8<<10), offset: start}
}

// next returns bytes that hold until it is called again, or nil at the end.
func (f *frames) next() (header, []byte) {
	for {
		const tagHeader = 10
		head, err := f.file.Peek(tagHeader)
		if err != nil {
			return 0, nil
		}
		h, skip := header(binary.BigEndian.Uint32(head)), 1
		if bytes.HasPrefix(head, []byte("ID3")) && head[3] < 5 { // its cover picture may have any bytes
			skip = tagHeader + int(head[6]&0x7f)<<21 + int(head[7]&0x7f)<<14 + int(head[8]&0x7f)<<7 + int(head[9]&0x7f)
		} else if h.valid() && f.isReal(h) {
			frame, _ := f.file.Peek(h.size()) // isReal has seen it
			f.discard(len(frame))
			f.last = h
			return h, frame
		}
		f.discard(skip)
		f.last = 0
	}
}

// isReal reports whether a whole frame comes next. Other bytes often look like a header, so it must follow a frame, or have two after it.
func (f *frames) isReal(h header) bool {
	const kind = 0xfffe0c00 // the version, layer and rate
	end := h.size()
	for more := 2; (f.last^h)&kind != 0 && more > 0; more-- {
		data, err := f.file.Peek(end + 4)
		if err != nil {
			return false
		}
		following := header(binary.BigEndian.Uint32(data[end:]))
		if !following.valid() || (following^h)&kind != 0 {
			return false
		}
		end += following.size()
	}
	_, err := f.file.Peek(h.size())
	return err == nil
}

func (f *frames) discard(n int) {
	n, _ = f.file.Discard(n) // the next read meets any error again
	f.offset += int64(n)
}

// track is where a file's sound is.
type track struct {
	start             int64 // the offset of its first frame
	rate, skip, count int   // samples: in a second, before the sound, and of it
}

const advice = "open it in an editor such as Audacity, and export it as MP3 at 44100 Hz"

// scan goes through every frame without decoding any, so that a file is refused when it is loaded and not half way through.
func scan(file io.ReaderAt) (t track, err error) {
	f, trailing := newFrames(file, 0), 0
	for h, frame := f.next(); frame != nil; h, frame = f.next() {
		first := t.rate == 0
		switch {
		case h.halvings() == 2:
			return t, fmt.Errorf("it is MPEG-2.5, at %d Hz, which is not supported: %s", h.rate(), advice)
		case h.misread() && h.size() > h.widest().size():
			return t, fmt.Errorf("it has %d kbit/s at %d Hz, which is not supported: %s", h.kilobits(), h.rate(), advice)
		case !first && h.rate() != t.rate:
			return t, fmt.Errorf("it changes from %d Hz to %d: %s", t.rate, h.rate(), advice)
		case first:
			var isInfo bool
			if t.skip, trailing, isInfo = encoderSilence(frame); isInfo {
				t.rate, t.start = h.rate(), f.offset
				continue
			}
			t.rate, t.start = h.rate(), f.offset-int64(len(frame))
		}
		t.count += h.samples()
	}
	if t.rate == 0 {
		return t, errors.New("it is not an MP3 file: use audio.LoadWAV for a WAV, or " + advice)
	}
	t.count -= t.skip + trailing
	return t, nil
}

// encoderSilence reads the Xing frame that most files begin with, which has no sound. LAME's part of it gives the samples that were added at each end.
func encoderSilence(frame []byte) (leading, trailing int, isInfo bool) {
	const decoderDelay, sideInfoEnd, gapsAt = 529, 38, 21
	head := frame[:min(len(frame), sideInfoEnd+4)]
	at := max(bytes.Index(head, []byte("Xing")), bytes.Index(head, []byte("Info")))
	if at < 0 || len(frame) < at+8 {
		return 0, 0, false
	}
	flags := frame[at+7] // which fields come first: three of 4 bytes, and a table of 100
	lame := frame[min(at+8+4*bits.OnesCount8(flags&0b1011)+100*int(flags>>2&1), len(frame)):]
	if len(lame) < gapsAt+3 || lame[0] == 0 {
		return 0, 0, true
	}
	gaps := int(binary.BigEndian.Uint32(lame[gapsAt-1:]))
	return gaps>>12&0xfff + decoderDelay, max(gaps&0xfff-decoderDelay, 0), true
}
