package store

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"

	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/platform/fault"
)

// A save file is a line that gives its version, a body, and a line with the
// checksum of both. Those two lines are the same in every version, so that any
// release can tell a newer file from a damaged one.
const (
	version      = 1
	headFormat   = "kiosk save %d\n"
	tailFormat   = "crc32 %08x\n"
	maxSaveBytes = 4 << 20
	// firstProgram wrote the saves that name no program.
	firstProgram = "kiosk"
)

var (
	errDamaged = errors.New("is damaged")
	// ErrNewer says that a file was written by a later release.
	ErrNewer = errors.New("was written by a newer release of kiosk")
	// ErrOtherGame says that a file was written by another game's program.
	ErrOtherGame = errors.New("belongs to another game")
)

func encode(program string, r books.Record) ([]byte, error) {
	if err := checkRecord(r); err != nil { // it would be taken for damaged
		return nil, &fault.Error{Reason: err.Error(), Cure: "switch off and on, and report this to whoever supplied the game"}
	}
	body, err := json.MarshalIndent(recordToWire(program, r), "", "\t")
	if err != nil {
		return nil, err
	}
	data := fmt.Appendf(nil, headFormat+"%s\n", version, body)
	data = append(data, tail(data)...)
	if len(data) > maxSaveBytes {
		return nil, &fault.Error{Reason: fmt.Sprintf("the record is larger than %d MiB", maxSaveBytes>>20), Cure: "empty some top tens, under Scores in the operator menu"}
	}
	return data, nil
}

// decode returns errors that match errDamaged, [ErrNewer] or [ErrOtherGame].
func decode(program string, data []byte) (books.Record, error) {
	v, body, err := checkEnvelope(data)
	switch {
	case err != nil:
		return books.Record{}, err
	case v > version:
		return books.Record{}, ErrNewer
	}
	return decodeBody(program, body)
}

// checkEnvelope checks the first and last lines of a file of any version.
func checkEnvelope(data []byte) (v int, body []byte, err error) {
	covered := data[:max(len(data)-len(tail(nil)), 0)]
	if !bytes.Equal(data[len(covered):], tail(covered)) {
		return 0, nil, errDamaged
	}
	head, body, _ := bytes.Cut(covered, []byte("\n"))
	if _, err := fmt.Sscanf(string(head), headFormat, &v); err != nil || v < 1 {
		return 0, nil, errDamaged
	}
	return v, body, nil
}

func decodeBody(program string, body []byte) (books.Record, error) {
	var wire wireRecord
	err := json.Unmarshal(body, &wire)
	r := wire.record()
	if err != nil || checkRecord(r) != nil {
		return books.Record{}, errDamaged
	}
	if owner := cmp.Or(wire.Program, firstProgram); owner != program {
		return books.Record{}, fmt.Errorf("%w, %.40q", ErrOtherGame, owner)
	}
	return r, nil
}

func tail(covered []byte) []byte { return fmt.Appendf(nil, tailFormat, crc32.ChecksumIEEE(covered)) }
