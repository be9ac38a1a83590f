package drm

import "unsafe"

// This file mirrors the kernel's drm.h and drm_mode.h.

// An ioctl's number holds its direction, the size of its argument, DRM's letter
// and a serial number.
const (
	write     = 1<<30 | 'd'<<8
	readWrite = 3<<30 | 'd'<<8

	ioctlAuthMagic    = write | 4<<16 | 0x11
	ioctlSetMaster    = 'd'<<8 | 0x1e
	ioctlDropMaster   = 'd'<<8 | 0x1f
	ioctlGetSequence  = readWrite | unsafe.Sizeof(getSequence{})<<16 | 0x3b
	ioctlGetResources = readWrite | unsafe.Sizeof(getResources{})<<16 | 0xa0
	ioctlGetCRTC      = readWrite | unsafe.Sizeof(crtcState{})<<16 | 0xa1
	ioctlSetCRTC      = readWrite | unsafe.Sizeof(crtcState{})<<16 | 0xa2
	ioctlGetEncoder   = readWrite | unsafe.Sizeof(getEncoder{})<<16 | 0xa6
	ioctlGetConnector = readWrite | unsafe.Sizeof(getConnector{})<<16 | 0xa7
	ioctlGetProperty  = readWrite | unsafe.Sizeof(getProperty{})<<16 | 0xaa
	ioctlGetBlob      = readWrite | unsafe.Sizeof(getBlob{})<<16 | 0xac
	ioctlAddFB        = readWrite | unsafe.Sizeof(addFB{})<<16 | 0xae
	ioctlPageFlip     = readWrite | unsafe.Sizeof(pageFlip{})<<16 | 0xb0
	ioctlCreateDumb   = readWrite | unsafe.Sizeof(createDumb{})<<16 | 0xb2
	ioctlMapDumb      = readWrite | unsafe.Sizeof(mapDumb{})<<16 | 0xb3
)

const (
	modeInterlaced = 1 << 4 // in modeInfo.flags
	modeDoubleScan = 1 << 5
	modePreferred  = 1 << 3 // in modeInfo.kind
	modeForced     = 1 << 5 // by video= on the kernel's command line

	flipWithEvent = 1
)

// connection is whether a socket has a screen in it.
type connection uint32

const (
	connected    connection = 1
	disconnected connection = 2
	undetectable connection = 3 // as composite video always is
)

// pointer is the kernel's 64-bit address field. Holding a real pointer, not a
// number, keeps what it points at alive and in place for the whole call.
type pointer [8 / unsafe.Sizeof(uintptr(0))]unsafe.Pointer

func pointTo[T any](s []T) pointer { return pointer{unsafe.Pointer(unsafe.SliceData(s))} }

type getResources struct {
	_, crtcs, connectors, _   pointer
	_, nCRTCs, nConnectors, _ uint32
	_                         [4]uint32
}

// modeInfo goes back to the kernel as it came. Go need not copy blank fields,
// so it has none.
type modeInfo struct {
	clock                                           uint32 // kHz
	width, hSyncStart, hSyncEnd, lineTotal, hSkew   uint16
	height, vSyncStart, vSyncEnd, frameTotal, vScan uint16
	roundedRate, flags, kind                        uint32
	name                                            [32]byte
}

type getConnector struct {
	encoders, modes, properties, values pointer
	nModes, nProperties, nEncoders      uint32
	encoder, id, kind, number           uint32
	connection                          connection
	_                                   [4]uint32
}

type getEncoder struct{ id, _, crtc, possibleCRTCs, _ uint32 }

type getProperty struct {
	_     [2]uint64
	id, _ uint32
	name  [32]byte
	_     [2]uint32
}

type getBlob struct {
	id, length uint32
	data       pointer
}

type getSequence struct {
	crtc, _ uint32
	_       [2]uint64
}

type crtcState struct {
	connectors                              pointer
	nConnectors, id, fb, x, y, _, modeValid uint32
	mode                                    modeInfo
}

type createDumb struct {
	height, width, bits, _, handle, pitch uint32
	size                                  uint64
}

type mapDumb struct {
	handle, _ uint32
	offset    uint64
}

type addFB struct{ id, width, height, pitch, bits, depth, handle uint32 }

type pageFlip struct {
	crtc, fb, flags, _ uint32
	_                  uint64
}

type flipEvent struct {
	kind, length                       uint32
	_                                  uint64
	seconds, microseconds, sequence, _ uint32
}
