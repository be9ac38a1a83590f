package replay

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"slices"

	"github.com/kiosk/kiosk/input"
)

// MaxSize is the size of the largest replay file, in bytes. It has room for [MaxTicks] in which
// all the controls of four players change at random in every one, with spins of up to 4095 counts.
const MaxSize = 10 << 20

const (
	magic        = "KIOSKRPL"
	checksumSize = crc32.Size
)

// Format is the version of a file's layout.
type Format uint16

// The formats. Only the newest is written.
const (
	// Fixed has a header of [FixedHeaderSize] bytes, in the game's own layout, and runs of one player's buttons.
	Fixed Format = 1
	// Sized has a header of any size, after 4 bytes that give the size, and runs of two players' buttons.
	Sized Format = 2
	// Deflated has that header too, and the changes of [Inputs], compressed.
	Deflated Format = 3
)

// FixedHeaderSize is the size of a [Fixed] file's header.
const FixedHeaderSize = 31

// Why a file is refused. [Read] wraps these with the details.
var (
	ErrNotReplay = errors.New("this is not a replay: check the file's name")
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
	Inputs Inputs
}

// A file is a prefix, a header, a body, and a CRC-32 of them all.
type prefix struct {
	Magic  [len(magic)]byte
	Format Format
	Length uint32 // of the body: in runs, or from format 3 in bytes
}

// Encode returns the bytes of a file in the newest format.
func Encode(header []byte, inputs Inputs) ([]byte, error) {
	// None of these can fail, with a valid level, a buffer and a type of fixed size.
	var body bytes.Buffer
	deflater, _ := flate.NewWriter(&body, flate.BestSpeed)
	_, _ = deflater.Write(order.AppendUint32(nil, uint32(inputs.ticks)))
	_, _ = deflater.Write(inputs.changes)
	_ = deflater.Close()
	data, _ := binary.Append(nil, order, prefix{[len(magic)]byte([]byte(magic)), Deflated, uint32(body.Len())})
	data = slices.Concat(order.AppendUint32(data, uint32(len(header))), header, body.Bytes())
	if !inputs.fits() || len(data)+checksumSize > MaxSize {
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
	if p.Format >= Sized {
		headerSize, start = int64(order.Uint32(data[start:])), start+4
	}
	body := int64(start) + headerSize
	end, readBody := body+int64(p.Length), inflate
	if p.Format < Deflated {
		end, readBody = body+int64(p.Length)*runSize, p.Format.readRuns
	}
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
	inputs, err := readBody(data[body:end])
	return File{p.Format, data[start:body], inputs}, err
}

func checkKind(data []byte) error {
	switch {
	case len(data) == 0:
		return fmt.Errorf("%w: the file is empty; copy it again", ErrCut)
	case !bytes.HasPrefix(data, []byte(magic)[:min(len(magic), len(data))]):
		return ErrNotReplay
	case len(data) >= len(magic)+2 && Format(order.Uint16(data[len(magic):])) > Deflated:
		return fmt.Errorf("%w: it has format %d and this release reads up to %d: upgrade", ErrNewer, order.Uint16(data[len(magic):]), Deflated)
	case len(data) > MaxSize:
		return fmt.Errorf("%w: the limit is %d bytes; use another copy", ErrTooLarge, MaxSize)
	}
	return nil
}

var errTooLong = fmt.Errorf("%w: the limits are %d ticks, and %d bytes when unpacked; use another copy", ErrTooLarge, MaxTicks, MaxSize)

func impossibleAt(tick int) error {
	return fmt.Errorf("%w: the input at tick %d is impossible; use another copy", ErrDamaged, tick)
}

// inflate reads the body of format 3.
func inflate(body []byte) (in Inputs, err error) {
	const countSize = 4
	data, err := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(body)), countSize+MaxSize+1))
	if err != nil || len(data) < countSize {
		return in, impossibleAt(0)
	}
	stored := Inputs{ticks: int(order.Uint32(data)), changes: data[countSize:]}
	if !stored.fits() {
		return in, errTooLong
	}
	c := NewCursor(stored)
	for !c.Done() {
		state := c.Next()
		if c.broken || !c.now.possible() {
			return Inputs{}, impossibleAt(in.ticks)
		}
		in.Add(state)
	}
	if len(c.rest) > 0 {
		return Inputs{}, impossibleAt(in.ticks)
	}
	return in, nil
}

// A run of formats 1 and 2 is two bytes of buttons, and two for the ticks that they are held.
const runSize = 4

// readRuns reads the body of those formats. From bit 0 the buttons are player one's Up to
// Service, and then in format 2 the second player's Up to Start.
func (f Format) readRuns(body []byte) (in Inputs, err error) {
	const secondPlayerBit = 9
	for run := range slices.Chunk(body, runSize) {
		held, ticks := input.Buttons(order.Uint16(run)), int(order.Uint16(run[2:]))
		state := input.State{Held: held % (1 << secondPlayerBit), P2: input.Player{Held: held >> secondPlayerBit}}
		switch {
		case ticks == 0 || state.P2.Held != 0 && f == Fixed:
			return Inputs{}, impossibleAt(in.ticks)
		case in.ticks+ticks > MaxTicks:
			return Inputs{}, errTooLong
		}
		for range ticks {
			in.Add(state)
		}
	}
	return in, nil
}
