//go:build vm

package vmtest

import (
	"fmt"
	"image"
	"os"
)

// The firmware's framebuffer lies near the end of the board's memory.
const (
	firmwareAddress = 0x5f000000
	firmwareStride  = 4 * screenWidth
	firmwareSize    = firmwareStride * screenHeight
)

// FirmwareScreen is an [Option]: as early in a Pi's boot, the only screen is a
// framebuffer named simple, until [Cabinet.LoadScreenDriver]. The game's frames
// on it are not counted, so [Cabinet.WaitFrames] and [Cabinet.Tap] must wait for that too.
func FirmwareScreen(c *Cabinet) { c.firmwareScreen = true }

func (c *Cabinet) describeFirmwareScreen() {
	Host(c.t, fmt.Sprintf(`cd "$1"
		put() { fdtput -p board.dtb "$@"; }
		put /reserved-memory '#address-cells' 2
		put /reserved-memory '#size-cells' 2
		put /reserved-memory ranges
		put /reserved-memory/screen reg 0 %[1]d 0 %[2]d
		put /reserved-memory/screen no-map
		put -t s /framebuffer compatible simple-framebuffer
		put -t s /framebuffer format a8r8g8b8
		put /framebuffer reg 0 %[1]d 0 %[2]d
		put /framebuffer width %d
		put /framebuffer height %d
		put /framebuffer stride %d`, firmwareAddress, firmwareSize, screenWidth, screenHeight, firmwareStride), c.dir)
}

// LoadScreenDriver does what vc4 does as it loads: it takes the firmware's
// framebuffer away, and then brings the real card.
func (c *Cabinet) LoadScreenDriver() {
	c.t.Helper()
	c.Sh(fmt.Sprintf(`echo %x.framebuffer >/sys/bus/platform/drivers/simple-framebuffer/unbind
		modprobe virtio_gpu
		udevadm settle`, firmwareAddress))
}

// FirmwareScreenshot returns what is in the memory of the firmware's framebuffer,
// also after it has gone.
func (c *Cabinet) FirmwareScreenshot() *image.RGBA {
	c.t.Helper()
	c.command("pmemsave", object{"val": firmwareAddress, "size": firmwareSize, "filename": "firmware.raw"})
	pix, err := os.ReadFile(c.path("firmware.raw"))
	c.must(err)
	for i := 0; i < len(pix); i += 4 {
		pix[i], pix[i+2], pix[i+3] = pix[i+2], pix[i], 0xff
	}
	return &image.RGBA{Pix: pix, Stride: firmwareStride, Rect: image.Rect(0, 0, screenWidth, screenHeight)}
}
