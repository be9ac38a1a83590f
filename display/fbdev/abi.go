package fbdev

import "github.com/kiosk/kiosk/internal/platform/blit"

// This file mirrors the kernel's fb.h and kd.h.

const (
	ioctlGetVariable = 0x4600
	ioctlGetFixed    = 0x4602
	ioctlBlank       = 0x4611
	ioctlSetConsole  = 0x4b3a
	ioctlGetConsole  = 0x4b3b

	packedPixels = 0
	trueColour   = 2
	unblank      = 0
	graphicsMode = 1
)

// variableInfo is what a program, or a new screen, can change.
type variableInfo struct {
	width, height, virtualWidth, _ uint32
	left, top, bits, _             uint32
	red, green, blue, alpha        bitfield
	_                              [20]uint32
}

type bitfield struct {
	blit.Field
	_ uint32
}

type fixedInfo struct {
	name                  [16]byte
	address               uintptr
	size, kind, _, visual uint32
	_                     [3]uint16
	pitch                 uint32
	_                     uintptr
	_                     [4]uint32
}
