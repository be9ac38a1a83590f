//go:build vm

package vmtest

import (
	"path/filepath"
	"strconv"
	"testing"
)

// bootOffset is where a card's boot partition starts, in bytes.
const bootOffset = 8 << 20

// StandIn returns the path of the image that stands in for Raspberry Pi OS Lite, which standin.sh describes.
func StandIn(t *testing.T, options ...Option) string {
	t.Helper()
	path, err := configured(options).system.standIn()
	if err != nil {
		t.Fatal(err)
	}
	return path
}

// Flashed returns a cabinet that is switched off, and whose only disk is a 4 GB card
// with an image on it. As on a Pi, the kernel's arguments come from cmdline.txt.
func Flashed(t *testing.T, image string, options ...Option) *Cabinet {
	t.Helper()
	c := newCabinet(t, append(options, func(c *Cabinet) { c.flashed = image })...)
	t.Cleanup(c.discard)
	return c
}

// Copy returns a cabinet for another test, with the disks of this one. Both are off.
func (c *Cabinet) Copy(t *testing.T) *Cabinet {
	t.Helper()
	twin := *c
	twin.t, twin.dir = t, filepath.Join(work, filepath.Base(c.dir)+"-"+filepath.Base(t.Name()))
	Host(t, `cp -R --sparse=always "$1" "$2"`, c.dir, twin.dir)
	t.Cleanup(twin.discard)
	return &twin
}

func (c *Cabinet) makeDisks() {
	if c.flashed != "" {
		Host(c.t, `xz -dcf "$2" | cp --sparse=always /dev/stdin "$1"; truncate -s 4G "$1"`, c.path("card.img"), c.flashed)
		return
	}
	Host(c.t, `cd "$1"
		qemu-img create -q -f qcow2 -F raw -b "$2" root.qcow2
		mkfs.vfat -C boot.img 65536`, c.dir, c.image("root.img"))
}

// drives describes the disks to QEMU.
func (c *Cabinet) drives() string {
	if c.flashed != "" {
		return " -drive if=none,id=card,file=card.img,format=raw,cache=unsafe -device virtio-blk-pci,drive=card"
	}
	return ` -drive if=none,id=root,file=root.qcow2,cache=unsafe -device virtio-blk-pci,drive=root
		-drive if=none,id=boot,file=boot.img,format=raw,cache=unsafe -device virtio-blk-pci,drive=boot`
}

// OnLaptop runs a script on the host while the cabinet is off, as if its card were
// in another computer. The boot partition is drive c: of mtools.
func (c *Cabinet) OnLaptop(script string, args ...string) string {
	c.t.Helper()
	drive := `file="boot.img"`
	if c.flashed != "" {
		drive = `file="card.img" offset=` + strconv.Itoa(bootOffset)
	}
	return Host(c.t, `cd "$1"; shift
		echo 'drive c: `+drive+`' >mtoolsrc
		export MTOOLSRC=mtoolsrc
		`+script, append([]string{c.dir}, args...)...)
}
