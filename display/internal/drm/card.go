package drm

import (
	"bytes"
	"errors"
	"slices"
	"syscall"
	"unsafe"

	"github.com/kiosk/kiosk/display/internal/device"
	"github.com/kiosk/kiosk/internal/platform/fault"
)

// card is an open graphics card that can drive screens.
type card struct {
	device.Node
	path              string
	crtcs, connectors []uint32
}

func ioctl[T any](c *card, request uintptr, arg *T) error {
	return c.Ioctl(request, unsafe.Pointer(arg))
}

var errRenderOnly = errors.New("the card drives no screens")

func openCard(open device.Opener, path string) (*card, error) {
	node, err := open(path)
	if err != nil {
		return nil, err
	}
	const most = 32 // the kernel keeps each kind in a 32-bit mask
	crtcs, connectors := make([]uint32, most), make([]uint32, most)
	res := getResources{crtcs: pointTo(crtcs), nCRTCs: most, connectors: pointTo(connectors), nConnectors: most}
	c := &card{Node: node, path: path}
	if err := ioctl(c, ioctlGetResources, &res); err != nil || res.nConnectors == 0 {
		_ = c.release() // nothing was changed
		return nil, errRenderOnly
	}
	c.crtcs, c.connectors = crtcs[:min(res.nCRTCs, most)], connectors[:min(res.nConnectors, most)]
	return c, nil
}

// hasVblank reports whether the card can tell when a refresh begins.
func (c *card) hasVblank(crtc uint32) bool {
	return !errors.Is(ioctl(c, ioctlGetSequence, &getSequence{crtc: crtc}), syscall.EOPNOTSUPP)
}

// crtcFor finds the scan-out engine that drives a connector, or one that can: a
// screen that has never been lit has none yet.
func (c *card) crtcFor(conn *connector) (uint32, error) {
	current := getEncoder{id: conn.encoder}
	if ioctl(c, ioctlGetEncoder, &current) == nil && current.crtc != 0 {
		return current.crtc, nil
	}
	for _, id := range conn.encoderIDs {
		encoder := getEncoder{id: id}
		if err := ioctl(c, ioctlGetEncoder, &encoder); err != nil {
			return 0, c.unreadable(err)
		}
		for i, crtc := range c.crtcs {
			if encoder.possibleCRTCs>>i&1 != 0 {
				return crtc, nil
			}
		}
	}
	return 0, &fault.Error{Reason: c.path + " cannot drive " + string(conn.port()), Cure: "try another socket"}
}

// connector is one socket, and what the kernel knows of the screen in it.
type connector struct {
	getConnector
	modeList                []modeInfo
	encoderIDs, propertyIDs []uint32
	propertyValues          []uint64
}

func newConnector(id uint32) *connector { return &connector{getConnector: getConnector{id: id}} }

// probe has the kernel question the screen afresh. That can take many frames, so
// it is for when nothing is shown. The kernel does it only for the card's master.
func (c *card) probe(id uint32) (*connector, error) {
	conn := newConnector(id)
	if err := ioctl(c, ioctlGetConnector, &conn.getConnector); err != nil {
		return nil, err
	}
	return conn, c.reread(conn)
}

// reread fetches what the kernel already knows, without a probe. It allocates
// only if a list has grown.
func (c *card) reread(conn *connector) error {
	for {
		// Room for no modes is how a probe is asked for, so always offer some.
		modes, encoders, properties := max(conn.nModes, 1), conn.nEncoders, conn.nProperties
		conn.getConnector = getConnector{
			id:     conn.id,
			nModes: modes, modes: resize(&conn.modeList, modes),
			nEncoders: encoders, encoders: resize(&conn.encoderIDs, encoders),
			nProperties: properties, properties: resize(&conn.propertyIDs, properties),
			values: resize(&conn.propertyValues, properties),
		}
		if err := ioctl(c, ioctlGetConnector, &conn.getConnector); err != nil {
			return err
		}
		if max(conn.nModes, 1) == modes && conn.nEncoders == encoders && conn.nProperties == properties {
			conn.modeList = conn.modeList[:conn.nModes]
			return nil
		}
	}
}

func resize[T any](s *[]T, n uint32) pointer {
	*s = slices.Grow((*s)[:0], int(n))[:n]
	return pointTo(*s)
}

// property returns the ID of the connector's property of that name, or 0.
func (c *card) property(conn *connector, name string) uint32 {
	for _, id := range conn.propertyIDs {
		p := getProperty{id: id}
		if ioctl(c, ioctlGetProperty, &p) == nil && bytes.HasPrefix(p.name[:], []byte(name+"\x00")) {
			return id
		}
	}
	return 0
}

// value returns a property's value, or 0 if the connector has no such property.
func (c *connector) value(property uint32) uint64 {
	if i := slices.Index(c.propertyIDs, property); i >= 0 {
		return c.propertyValues[i]
	}
	return 0
}
