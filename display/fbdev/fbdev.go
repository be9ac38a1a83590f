// Package fbdev shows the canvas on a Linux framebuffer of 16 or 32 bits a
// pixel, as SPI panels and old kernels have. There is no vertical blank to wait
// for, so fast motion may tear.
package fbdev

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"unsafe"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/display/internal/device"
	"github.com/kiosk/kiosk/internal/platform/blit"
	"github.com/kiosk/kiosk/internal/platform/fault"
	"github.com/kiosk/kiosk/internal/platform/fbinfo"
)

// Open takes over a framebuffer. It prefers one with a driver of its own to a
// graphics card's emulation of one, and then the highest numbered, since a panel
// that was added on purpose comes after the built-in one. It tries once and does
// not wait.
//
// The error matches [fs.ErrNotExist] if there is no framebuffer, and
// [fs.ErrPermission] if this user may not open one.
func Open() (display.Screen, error) { return open("/dev", device.Open) }

var errNone = &fault.Error{
	Reason: "there is no framebuffer (/dev/fb0)",
	Cure:   "on a Raspberry Pi, an SPI panel needs its dtoverlay line in config.txt",
	Err:    fs.ErrNotExist,
}

func open(dir string, opener device.Opener) (display.Screen, error) {
	paths, _ := filepath.Glob(filepath.Join(dir, "fb[0-9]")) // the pattern is well formed
	var (
		best    *framebuffer
		trouble error
	)
	for _, path := range slices.Backward(paths) {
		fb, err := openFramebuffer(opener, path)
		if err != nil {
			trouble = cmp.Or(trouble, err)
			continue
		}
		if best == nil || best.emulated() && !fb.emulated() {
			best, fb = fb, best
		}
		if fb != nil {
			_ = fb.Close() // nothing was changed
		}
	}
	if best == nil {
		return nil, cmp.Or[error](trouble, errNone)
	}
	memory, err := best.memory()
	if err != nil {
		_ = best.Close() // the first error is the one that explains
		return nil, err
	}
	_ = best.Set(ioctlBlank, unblank) // a panel that cannot be blanked refuses
	return &screen{fb: best, writer: blit.New(memory), console: silenceConsole(dir, opener)}, nil
}

type framebuffer struct {
	device.Node
	path     string
	fixed    fixedInfo
	variable variableInfo
}

// openFramebuffer returns a framebuffer that can be drawn on, or why not.
func openFramebuffer(opener device.Opener, path string) (*framebuffer, error) {
	node, err := opener(path)
	if err != nil {
		return nil, err
	}
	fb := &framebuffer{Node: node, path: path}
	err = cmp.Or(fb.Ioctl(ioctlGetFixed, unsafe.Pointer(&fb.fixed)), fb.Ioctl(ioctlGetVariable, unsafe.Pointer(&fb.variable)))
	switch v := fb.variable; {
	case err != nil:
		err = device.Refusal(path, err)
	case v.bits != 16 && v.bits != 32, fb.fixed.kind != packedPixels, fb.fixed.visual != trueColour:
		err = &fault.Error{
			Reason: fmt.Sprintf("%s has %d bits a pixel, and true colour in 16 or 32 is needed", path, v.bits),
			Cure:   "run fbset -fb " + path + " -depth 32",
		}
	default:
		return fb, nil
	}
	_ = fb.Close() // nothing was changed
	return nil, err
}

func (fb *framebuffer) emulated() bool { return fbinfo.Emulated(fb.fixed.name[:]) }

// memory maps the part of the framebuffer that is on show.
func (fb *framebuffer) memory() (blit.Buffer, error) {
	v, size := fb.variable, int(fb.variable.bits/8)
	b := blit.Buffer{
		Width: int(v.width), Height: int(v.height),
		Pitch:  cmp.Or(int(fb.fixed.pitch), int(v.virtualWidth)*size),
		Format: blit.Format{Bits: int(v.bits), Red: v.red.Field, Green: v.green.Field, Blue: v.blue.Field, Alpha: v.alpha.Field},
	}
	start := int(v.top)*b.Pitch + int(v.left)*size
	if start+(b.Height-1)*b.Pitch+b.Width*size > int(fb.fixed.size) {
		return b, &fault.Error{
			Reason: fmt.Sprintf("%s has too little memory for its %dx%d picture", fb.path, b.Width, b.Height),
			Cure:   "check the size in the panel's dtoverlay line",
		}
	}
	// A mapping starts on a page boundary, and the pixels need not.
	skew := int(fb.fixed.address) & (os.Getpagesize() - 1)
	pix, err := fb.Map(0, skew+int(fb.fixed.size))
	if err != nil {
		return b, device.Refusal(fb.path, err)
	}
	b.Pix = pix[skew+start:]
	return b, nil
}
