package image

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/kiosk/kiosk/internal/pack/tool"
)

const (
	sector = 512
	// maxBase is the largest base once unpacked, in bytes. Raspberry Pi OS Lite has about 3 GiB.
	maxBase = 16 << 30

	useLite = "use Raspberry Pi OS Lite (64-bit), as the .img.xz that was downloaded"
)

// partition is a stretch of the card, in bytes.
type partition struct{ start, size int64 }

// unpack copies the base into the work folder. Like [card.suits], it returns errors that go on from the base's name.
func (c *card) unpack(base string) error {
	from, err := os.Open(base)
	if err != nil {
		return fmt.Errorf("cannot be read: %w", errors.Unwrap(err))
	}
	defer from.Close() //nolint:errcheck // nothing was written
	if info, err := from.Stat(); err == nil && info.IsDir() {
		return errors.New("is a folder: " + useLite)
	}
	file, err := os.Create(c.path(cardName))
	if err != nil {
		return err
	}
	to := &cardWriter{card: c, file: file}
	cmd := c.command("xz", "--decompress", "--stdout", "--force") // which passes a plain .img through
	cmd.Stdin, cmd.Stdout = from, to
	_, err = tool.Run(cmd)
	closeErr := errors.Join(file.Truncate(to.size), file.Close())
	switch {
	case to.err != nil:
		return to.err
	case err != nil:
		return fmt.Errorf("cannot be unpacked, so download it again: %w", err)
	case to.size < sector:
		return errNoCard
	case to.size < c.root.start+c.root.size:
		return errors.New("is cut short: download it again")
	}
	return closeErr
}

var errNoCard = errors.New("is not a card image: " + useLite)

// cardWriter leaves holes for zeros, and gives up as soon as the first sector shows the base to be no use.
type cardWriter struct {
	card  *card
	file  *os.File
	first []byte
	size  int64
	err   error
}

func (w *cardWriter) Write(data []byte) (int, error) {
	if len(w.first) < sector {
		if w.first = append(w.first, data...); len(w.first) >= sector {
			w.err = w.card.readPartitions(w.first)
		}
	}
	if w.size+int64(len(data)) > maxBase {
		w.err = fmt.Errorf("is larger than %d GiB: %s", maxBase>>30, useLite)
	}
	if w.err == nil && bytes.Count(data, []byte{0}) < len(data) {
		if _, err := w.file.WriteAt(data, w.size); err != nil {
			w.err = fmt.Errorf("cannot be unpacked here: %w", err)
		}
	}
	if w.err != nil {
		return 0, io.ErrShortWrite
	}
	w.size += int64(len(data))
	return len(data), nil
}

// readPartitions reads a master boot record.
func (c *card) readPartitions(first []byte) error {
	var record struct {
		_       [446]byte
		Entries [4]struct {
			_              [4]byte
			Type           byte
			_              [3]byte
			Start, Sectors uint32
		}
		Signature uint16
	}
	if _, err := binary.Decode(first, binary.LittleEndian, &record); err != nil || record.Signature != 0xaa55 {
		return errNoCard
	}
	const fatTypes, linuxType = "\x06\x0b\x0c\x0e", 0x83
	boot, root := record.Entries[0], record.Entries[1]
	if strings.IndexByte(fatTypes, boot.Type) < 0 || root.Type != linuxType {
		return errors.New("does not have a FAT partition and then a Linux one: " + useLite)
	}
	c.hasThird = record.Entries[2].Type|record.Entries[3].Type != 0
	c.boot = partition{int64(boot.Start) * sector, int64(boot.Sectors) * sector}
	c.root = partition{int64(root.Start) * sector, int64(root.Sectors) * sector}
	return nil
}
