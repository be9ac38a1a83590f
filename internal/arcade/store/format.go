package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"

	"github.com/kiosk/kiosk/internal/arcade/cabinet"
)

// A save file is a line that gives its version, a body, and a line with the
// checksum of both. Those two lines are the same in every version, so that any
// release can tell a newer file from a damaged one.
const (
	version      = 1
	headFormat   = "kiosk save %d\n"
	tailFormat   = "crc32 %08x\n"
	maxSaveBytes = 256 << 10
)

var (
	errDamaged = errors.New("is damaged")
	// ErrNewer says that a file was written by a later release.
	ErrNewer = errors.New("was written by a newer release of kiosk")
)

func encode(r cabinet.Record) ([]byte, error) {
	wire := recordToWire(r)
	if err := wire.check(); err != nil { // it would be taken for damaged
		return nil, err
	}
	body, err := json.MarshalIndent(wire, "", "\t")
	if err != nil {
		return nil, err
	}
	data := fmt.Appendf(nil, headFormat+"%s\n", version, body)
	if data = append(data, tail(data)...); len(data) > maxSaveBytes {
		return nil, fmt.Errorf("the record is larger than %d KiB", maxSaveBytes>>10)
	}
	return data, nil
}

// decode returns errors that match errDamaged or ErrNewer.
func decode(data []byte) (cabinet.Record, error) {
	covered := data[:max(len(data)-len(tail(nil)), 0)]
	if !bytes.Equal(data[len(covered):], tail(covered)) {
		return cabinet.Record{}, errDamaged
	}
	head, body, _ := bytes.Cut(covered, []byte("\n"))
	var v int
	if _, err := fmt.Sscanf(string(head), headFormat, &v); err != nil || v < 1 {
		return cabinet.Record{}, errDamaged
	}
	if v > version {
		return cabinet.Record{}, ErrNewer
	}
	var wire wireRecord
	if json.Unmarshal(body, &wire) != nil || wire.check() != nil {
		return cabinet.Record{}, errDamaged
	}
	return wire.record(), nil
}

func tail(covered []byte) []byte { return fmt.Appendf(nil, tailFormat, crc32.ChecksumIEEE(covered)) }
