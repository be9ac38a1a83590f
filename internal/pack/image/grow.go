package image

import (
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"strconv"
)

// rootSizeAt is where the first sector has the second partition's count of sectors.
const rootSizeAt = 446 + 16 + 12

// growRoot frees so many more bytes. It works on a copy, since resize2fs cuts short a file that it is given with an offset.
func (c *card) growRoot(more int64) error {
	const mebibyte, copyName = 1 << 20, "root.img"
	size := (c.root.size + more + more/4 + 8*mebibyte) / mebibyte * mebibyte // ext4 takes a share
	switch {
	case c.hasThird:
		return errors.New("a third partition keeps it from growing")
	case c.root.start+size > maxBase:
		return fmt.Errorf("an image may have %d GiB", maxBase>>30)
	}
	start, length := strconv.FormatInt(c.root.start, 10), strconv.FormatInt(c.root.size, 10)
	for _, step := range [][]string{
		{"dd", "if=" + cardName, "of=" + copyName, "bs=1M", "iflag=skip_bytes,count_bytes", "skip=" + start, "count=" + length, "conv=sparse"},
		{"resize2fs", "-f", copyName, fmt.Sprint(size>>10, "K")},
		{"dd", "if=" + copyName, "of=" + cardName, "bs=1M", "oflag=seek_bytes", "seek=" + start, "conv=sparse"}, // which first drops all from there on
	} {
		if _, err := c.run(step[0], step[1:]...); err != nil {
			return fmt.Errorf("it cannot be made larger: %w", err)
		}
	}
	file, err := os.OpenFile(c.path(cardName), os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	c.root.size = size
	_, err = file.WriteAt(binary.LittleEndian.AppendUint32(nil, uint32(size/sector)), rootSizeAt)
	return errors.Join(err, file.Truncate(c.root.start+size), file.Close(), os.Remove(c.path(copyName)))
}
