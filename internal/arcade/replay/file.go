package replay

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"math"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/sim"
	"github.com/kiosk/kiosk/sim/poker"
)

// MaxSize is the size of the largest replay file, in bytes. It has room for
// [MaxTicks] with the buttons changing in every one.
const MaxSize = 1 << 20

const (
	magic        = "KIOSKRPL"
	format       = 1
	checksumSize = crc32.Size
)

// Why a file is refused. [Read] wraps these with the details.
var (
	ErrNotReplay = errors.New("this is not a kiosk replay: make one with kiosk demo --record")
	ErrTooLarge  = errors.New("the file is too large to be a replay")
	ErrCut       = errors.New("the replay is cut short")
	ErrDamaged   = errors.New("the replay is damaged or was altered")
	ErrNewer     = errors.New("the replay was made by a newer release")
)

var order = binary.LittleEndian

// A file is a header, runs, and a CRC-32 of both.
type header struct {
	Magic      [len(magic)]byte
	Format     uint16
	Runs       uint32
	Rules      sim.RulesVersion
	Difficulty sim.Difficulty
	LongTimers bool
	Seed       sim.Seed
	Ticks      uint32
	Score      uint32
	Wave       uint8
	Won        bool
	BestHand   poker.Category
	Digest     sim.Digest
}

// run is some ticks in a row with the same buttons held.
type run struct {
	Held  input.Buttons
	Ticks uint16
}

// MarshalBinary returns the replay as a file.
func (r Replay) MarshalBinary() ([]byte, error) {
	if err := r.Options.Validate(); err != nil {
		return nil, err
	}
	runs := pack(r.inputs)
	data, err := binary.Append(nil, order, header{
		Magic: [len(magic)]byte([]byte(magic)), Format: format, Runs: uint32(len(runs)),
		Rules: cmp.Or(r.Options.Rules, sim.NewestRules()), Difficulty: r.Options.Difficulty, LongTimers: r.Options.LongTimers, Seed: r.Seed,
		Ticks: uint32(r.Result.Ticks), Score: uint32(r.Result.Score), Wave: uint8(r.Result.Wave),
		Won: r.Result.Won, BestHand: r.Result.BestHand, Digest: r.Result.Digest,
	})
	if err != nil {
		return nil, err
	}
	if data, err = binary.Append(data, order, runs); err != nil {
		return nil, err
	}
	return order.AppendUint32(data, crc32.ChecksumIEEE(data)), nil
}

// Read reads a replay file, taking at most one byte more than [MaxSize] from
// src. It checks the file but does not play it: [Replay.Verify] does that.
func Read(src io.Reader) (Replay, error) {
	data, err := io.ReadAll(io.LimitReader(src, MaxSize+1))
	if err != nil {
		return Replay{}, err
	}
	h, body, err := unwrap(data)
	if err != nil {
		return Replay{}, err
	}
	r := Replay{
		Options: sim.Options{Rules: h.Rules, Difficulty: h.Difficulty, LongTimers: h.LongTimers},
		Seed:    h.Seed,
		Result: sim.Result{
			Ticks: int(h.Ticks), Wave: int(h.Wave), Score: int(h.Score),
			Won: h.Won, BestHand: h.BestHand, Digest: h.Digest,
		},
	}
	if h.Format == 0 || h.Rules == 0 {
		return Replay{}, fmt.Errorf("%w: no release writes a version 0; use another copy", ErrDamaged)
	}
	if err := r.Options.Validate(); err != nil {
		return Replay{}, fmt.Errorf("%w: %w", ErrNewer, err)
	}
	if r.inputs, err = unpack(body); err != nil {
		return Replay{}, err
	}
	return r, nil
}

// unwrap checks a file's kind, version, size and checksum, in the order that
// gives the most helpful refusal, and returns its header and its runs.
func unwrap(data []byte) (h header, body []byte, err error) {
	switch {
	case len(data) == 0:
		return h, nil, fmt.Errorf("%w: the file is empty; copy it again", ErrCut)
	case !bytes.HasPrefix(data, []byte(magic)[:min(len(magic), len(data))]):
		return h, nil, ErrNotReplay
	case len(data) >= len(magic)+2 && order.Uint16(data[len(magic):]) > format:
		return h, nil, fmt.Errorf("%w: it has format %d and this release reads up to %d: upgrade kiosk", ErrNewer, order.Uint16(data[len(magic):]), format)
	case len(data) > MaxSize:
		return h, nil, fmt.Errorf("%w: the limit is %d bytes", ErrTooLarge, MaxSize)
	}
	start, err := binary.Decode(data, order, &h)
	if err != nil {
		return h, nil, fmt.Errorf("%w: it ends inside its header; copy it again", ErrCut)
	}
	end := int64(start) + int64(h.Runs)*int64(binary.Size(run{}))
	switch size := end + checksumSize; {
	case h.Runs <= MaxTicks && int64(len(data)) < size:
		return h, nil, fmt.Errorf("%w: it has %d of its %d bytes; copy it again", ErrCut, len(data), size)
	case int64(len(data)) != size:
		return h, nil, fmt.Errorf("%w: its length is not what its header says; use another copy", ErrDamaged)
	case crc32.ChecksumIEEE(data[:end]) != order.Uint32(data[end:]):
		return h, nil, fmt.Errorf("%w: its checksum is wrong; use another copy", ErrDamaged)
	}
	return h, data[start:end], nil
}

func pack(inputs []input.Buttons) []run {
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

func unpack(body []byte) ([]input.Buttons, error) {
	runs := make([]run, len(body)/binary.Size(run{}))
	if _, err := binary.Decode(body, order, runs); err != nil {
		return nil, err
	}
	var inputs []input.Buttons
	for _, r := range runs {
		switch {
		case r.Ticks == 0 || r.Held&^input.AllButtons != 0:
			return nil, fmt.Errorf("%w: the input at tick %d is impossible; use another copy", ErrDamaged, len(inputs))
		case len(inputs)+int(r.Ticks) > MaxTicks:
			return nil, fmt.Errorf("%w: the limit is %d ticks, which no game reaches", ErrTooLarge, MaxTicks)
		}
		for range r.Ticks {
			inputs = append(inputs, r.Held)
		}
	}
	return inputs, nil
}
