// Package wav reads uncompressed WAV files as mono samples.
package wav

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
)

// CheckRate fails unless a sound can have so many samples a second.
func CheckRate(rate int) error {
	const least, most = 4000, 192000
	if rate < least || rate > most {
		return fmt.Errorf("it has %d samples a second, and may have %d to %d: export it at 48000", rate, least, most)
	}
	return nil
}

// ErrEmpty is for a file with no samples.
var ErrEmpty = errors.New("it has no sound in it: export it again")

const advice = "open it in an editor such as Audacity, and export it as WAV with 16-bit PCM"

// The encodings, by Microsoft's numbers.
const (
	integers   = 1
	floats     = 3
	extensible = 0xfffe // the real one follows
)

var order = binary.LittleEndian

// format is the start of the "fmt " chunk.
type format struct {
	Encoding, Channels uint16
	Rate, _            uint32
	FrameSize, Bits    uint16
}

// sampleSize is in bytes. arecord keeps 24 bits in the low three of four. Any other
// FrameSize that does not suit the Bits is a mistake of the program that wrote it.
func (f format) sampleSize() int {
	if f.Bits == 24 && int(f.FrameSize) == 4*int(f.Channels) {
		return 4
	}
	return int(f.Bits / 8)
}

// Decode returns a file's samples, with its channels mixed, and how many make a second.
func Decode(data []byte) (samples []int16, rate int, err error) {
	if len(data) < 12 || string(data[:4]) != "RIFF" || string(data[8:12]) != "WAVE" {
		return nil, 0, errors.New("it is not a WAV file: use package audio/mp3 for an MP3, or " + advice)
	}
	header, sound, err := findChunks(data[12:])
	if err != nil {
		return nil, 0, err
	}
	f, read, err := readFormat(header)
	if err != nil {
		return nil, 0, err
	}
	// At a high rate, neighbours are mixed as channels are, so that less of what
	// nobody could hear is folded down into hearing.
	neighbours := max(int(f.Rate)/44100, 1)
	size, channels := f.sampleSize(), int(f.Channels)*neighbours
	samples = make([]int16, len(sound)/(size*channels))
	for i := range samples {
		var sum float64
		for channel := range channels {
			sum += read(sound[(i*channels+channel)*size:])
		}
		samples[i] = int16(min(max(math.Round(sum/float64(channels)*(1<<15)), math.MinInt16), math.MaxInt16))
	}
	if len(samples) == 0 {
		return nil, 0, ErrEmpty
	}
	return samples, int(f.Rate) / neighbours, nil
}

// findChunks passes over the tags, cue points and padding that editors add.
func findChunks(rest []byte) (header, sound []byte, err error) {
	for len(rest) >= 8 && (header == nil || sound == nil) {
		id, size := string(rest[:4]), int64(order.Uint32(rest[4:]))
		rest = rest[8:]
		// A recorder that was stopped leaves a length of 0. One that writes to a pipe, and sfxr, give too much.
		if id == "data" && (size > int64(len(rest)) || size == 0 && !startsWithChunk(rest)) {
			size = int64(len(rest))
		}
		if size > int64(len(rest)) {
			break
		}
		switch id {
		case "fmt ":
			header = rest[:size]
		case "data":
			sound = rest[:size]
		}
		rest = rest[min(size+size%2, int64(len(rest))):]
	}
	if header == nil || sound == nil {
		return nil, nil, errors.New("it is damaged or cut short: copy it again, or " + advice)
	}
	return header, sound, nil
}

func startsWithChunk(data []byte) bool {
	return len(data) >= 8 && int64(order.Uint32(data[4:])) <= int64(len(data)-8) &&
		!bytes.ContainsFunc(data[:4], func(char rune) bool { return char < ' ' || char > '~' })
}

// readFormat also returns the function that reads one sample, from -1 to 1.
func readFormat(header []byte) (f format, read func([]byte) float64, err error) {
	if _, err := binary.Decode(header, order, &f); err != nil || f.Channels == 0 {
		return f, nil, errors.New("its header is damaged: " + advice)
	}
	if f.Encoding == extensible && len(header) >= 26 {
		f.Encoding = order.Uint16(header[24:])
	}
	if err := CheckRate(int(f.Rate)); err != nil {
		return f, nil, err
	}
	switch [2]uint16{f.Encoding, f.Bits} {
	case [2]uint16{integers, 8}:
		return f, func(b []byte) float64 { return float64(b[0])/(1<<7) - 1 }, nil
	case [2]uint16{integers, 16}, [2]uint16{integers, 24}, [2]uint16{integers, 32}:
		top := f.Bits/8 - 2 // only 16 bits are kept
		return f, func(b []byte) float64 { return float64(int16(order.Uint16(b[top:]))) / (1 << 15) }, nil
	case [2]uint16{floats, 32}:
		return f, func(b []byte) float64 { return float64(math.Float32frombits(order.Uint32(b))) }, nil
	case [2]uint16{floats, 64}:
		return f, func(b []byte) float64 { return math.Float64frombits(order.Uint64(b)) }, nil
	}
	return f, nil, fmt.Errorf("it is compressed, or in a rare format (number %d, with %d bits): %s", f.Encoding, f.Bits, advice)
}
