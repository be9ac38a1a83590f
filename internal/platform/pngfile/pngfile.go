// Package pngfile makes a PNG file fit for the standard library's strict decoder.
package pngfile

import (
	"bytes"
	"encoding/binary"
)

const signature = "\x89PNG\r\n\x1a\n"

// Essentials leaves out the chunks that do not change a pixel, such as a colour profile, on
// which some editors put a wrong checksum. Any other kind of file is returned as it is.
func Essentials(file []byte) []byte {
	const frame = 12 // a chunk's length, name and checksum
	rest, isPNG := bytes.CutPrefix(file, []byte(signature))
	if !isPNG {
		return file
	}
	kept := append(make([]byte, 0, len(file)), signature...)
	for len(rest) >= frame {
		size := min(uint64(binary.BigEndian.Uint32(rest))+frame, uint64(len(rest)))
		if name := rest[4:8]; name[0] < 'a' || string(name) == "tRNS" {
			kept = append(kept, rest[:size]...)
		}
		rest = rest[size:]
	}
	return kept
}
