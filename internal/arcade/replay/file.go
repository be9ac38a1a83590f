package replay

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"math"
)

// MaxSize is the size of the largest replay file, in bytes. It has room for
// [MaxTicks] with the buttons changing in every one.
const MaxSize = 1 << 20

const (
	magic        = "KIOSKRPL"
	checksumSize = crc32.Size
)

// Format is the version of a file's layout.
type Format uint16

// The formats. They differ in the header, and in how many players they hold.
const (
	// Fixed has a header of [FixedHeaderSize] bytes, in the game's own layout, and one player. It is only read.
	Fixed Format = 1
	// Sized has a header of any size, after 4 bytes that give the size.
	Sized Format = 2
)

// FixedHeaderSize is the size of a [Fixed] file's header.
const FixedHeaderSize = 31

// Why a file is refused. [Read] wraps these with the details.
var (
	ErrNotReplay = errors.New("this is not a kiosk replay: check the file's name")
	ErrTooLarge  = errors.New("the file is too large to be a replay")
	ErrCut       = errors.New("the replay is cut short")
	ErrDamaged   = errors.New("the replay is damaged or was altered")
	ErrNewer     = errors.New("the replay was made by a newer release")
)

var order = binary.LittleEndian

// File is the contents of a replay file.
type File struct {
	Format Format
	Header []byte
	Inputs []Input // one for each tick
}

// A file is a prefix, a header, runs, and a CRC-32 of them all.
type prefix struct {
	Magic  [len(magic)]byte
	Format Format
	Runs   uint32
}

// run is some ticks in a row with the same buttons held.
type run struct {
	Held  Input
	Ticks uint16
}

// Encode returns the bytes of a file in the newest format.
func Encode(header []byte, inputs []Input) ([]byte, error) {
	runs := pack(inputs)
	// Appending fails only for a type of no fixed size.
	data, _ := binary.Append(nil, order, prefix{[len(magic)]byte([]byte(magic)), Sized, uint32(len(runs))})
	data = append(order.AppendUint32(data, uint32(len(header))), header...)
	data, _ = binary.Append(data, order, runs)
	if len(inputs) > MaxTicks || len(data)+checksumSize > MaxSize {
		return nil, fmt.Errorf("%w: the limits are %d ticks and %d bytes", ErrTooLarge, MaxTicks, MaxSize)
	}
	return order.AppendUint32(data, crc32.ChecksumIEEE(data)), nil
}

// Read reads a file, taking at most one byte more than [MaxSize] from src.
func Read(src io.Reader) (File, error) {
	data, err := io.ReadAll(io.LimitReader(src, MaxSize+1))
	if err != nil {
		return File{}, err
	}
	return Decode(data)
}

// Decode checks a file's kind, version, size and checksum, in the order that gives
// the most helpful refusal, and returns its contents.
func Decode(data []byte) (File, error) {
	if err := checkKind(data); err != nil {
		return File{}, err
	}
	var p prefix
	start, err := binary.Decode(data, order, &p)
	if err != nil || len(data) < start+4 {
		return File{}, fmt.Errorf("%w: it ends inside its header; copy it again", ErrCut)
	}
	headerSize := int64(FixedHeaderSize)
	if p.Format == Sized {
		headerSize, start = int64(order.Uint32(data[start:])), start+4
	}
	body := int64(start) + headerSize
	end := body + int64(p.Runs)*int64(binary.Size(run{}))
	switch size := end + checksumSize; {
	case p.Format == 0:
		return File{}, fmt.Errorf("%w: no release writes a version 0; use another copy", ErrDamaged)
	case size <= MaxSize && int64(len(data)) < size:
		return File{}, fmt.Errorf("%w: it has %d of its %d bytes; copy it again", ErrCut, len(data), size)
	case int64(len(data)) != size:
		return File{}, fmt.Errorf("%w: its length is not what its header says; use another copy", ErrDamaged)
	case crc32.ChecksumIEEE(data[:end]) != order.Uint32(data[end:]):
		return File{}, fmt.Errorf("%w: its checksum is wrong; use another copy", ErrDamaged)
	}
	inputs, err := unpack(data[body:end], p.Format)
	return File{p.Format, data[start:body], inputs}, err
}

func checkKind(data []byte) error {
	switch {
	case len(data) == 0:
		return fmt.Errorf("%w: the file is empty; copy it again", ErrCut)
	case !bytes.HasPrefix(data, []byte(magic)[:min(len(magic), len(data))]):
		return ErrNotReplay
	case len(data) >= len(magic)+2 && Format(order.Uint16(data[len(magic):])) > Sized:
		return fmt.Errorf("%w: it has format %d and this release reads up to %d: upgrade", ErrNewer, order.Uint16(data[len(magic):]), Sized)
	case len(data) > MaxSize:
		return fmt.Errorf("%w: the limit is %d bytes; use another copy", ErrTooLarge, MaxSize)
	}
	return nil
}

func pack(inputs []Input) []run {
	var runs []run
	for _, held := range inputs {
		if n := len(runs) - 1; n >= 0 && runs[n].Held == held && runs[n].Ticks < math.MaxUint16 {
			runs[n].Ticks++
		} else {
			runs = append(runs, run{held, 1})
		}
	}
	return runs
}

func unpack(body []byte, format Format) ([]Input, error) {
	runs := make([]run, len(body)/binary.Size(run{}))
	if _, err := binary.Decode(body, order, runs); err != nil {
		return nil, err
	}
	var inputs []Input
	for _, r := range runs {
		switch {
		case r.Ticks == 0 || r.Held>>p2Shift != 0 && format == Fixed:
			return nil, fmt.Errorf("%w: the input at tick %d is impossible; use another copy", ErrDamaged, len(inputs))
		case len(inputs)+int(r.Ticks) > MaxTicks:
			return nil, fmt.Errorf("%w: the limit is %d ticks; use another copy", ErrTooLarge, MaxTicks)
		}
		for range r.Ticks {
			inputs = append(inputs, r.Held)
		}
	}
	return inputs, nil
}
