//go:build vm

package vmtest

import (
	"encoding/binary"
	"os"
)

// PlugStick plugs in the cabinet's USB stick, which stays through power cuts.
// A new one has one partition, /dev/sda1, with nothing on it.
func (c *Cabinet) PlugStick() {
	c.t.Helper()
	if _, err := os.Stat(c.path("stick.img")); err != nil {
		c.must(os.WriteFile(c.path("stick.img"), blankStick(), 0o644))
	}
	c.stick = true
	c.command("blockdev-add", object{"driver": "file", "node-name": "stick", "filename": "stick.img", "cache": object{"no-flush": true}})
	c.command("device_add", object{"driver": "usb-storage", "drive": "stick"})
}

// WaitStick waits for the guest to find its partition.
func (c *Cabinet) WaitStick() {
	c.t.Helper()
	c.WaitUntil("the stick", "test -b /dev/sda1")
}

// LoseStick takes it out, while the cabinet is off.
func (c *Cabinet) LoseStick() { c.stick = false }

// blankStick returns a disk whose master boot record has one Linux partition.
func blankStick() []byte {
	const sector, sectors, start = 512, 1 << 16, 2048
	disk := make([]byte, sector*sectors)
	entry := disk[446:]
	entry[4] = 0x83
	binary.LittleEndian.PutUint32(entry[8:], start)
	binary.LittleEndian.PutUint32(entry[12:], sectors-start)
	copy(disk[510:], "\x55\xaa")
	return disk
}
