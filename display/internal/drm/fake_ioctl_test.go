package drm

import (
	"cmp"
	"errors"
	"slices"
	"syscall"
	"time"
	"unsafe"
)

// give copies a list to the caller only if it fits, and always tells its length.
func give[T any](to pointer, room *uint32, list ...T) {
	if len(list) > 0 && int(*room) >= len(list) {
		copy(unsafe.Slice((*T)(to[0]), len(list)), list)
	}
	*room = uint32(len(list))
}

func (h *fakeHandle) Ioctl(request uintptr, arg unsafe.Pointer) error {
	h.kernel.Lock()
	defer h.kernel.Unlock()
	switch {
	case h.removed:
		return syscall.ENODEV
	case request == h.refuse:
		return syscall.ENOMEM
	case h.master != h && slices.Contains([]uintptr{ioctlAuthMagic, ioctlDropMaster, ioctlSetCRTC, ioctlPageFlip}, request):
		return syscall.EACCES
	case request == ioctlSetMaster:
		return h.setMaster()
	case request == ioctlAuthMagic:
		return syscall.EINVAL
	case request == ioctlDropMaster:
		h.master = nil
		return nil
	case len(h.sockets) == 0:
		return syscall.EOPNOTSUPP
	}
	if err := h.query(request, arg); !errors.Is(err, syscall.ENOTTY) {
		return err
	}
	return h.command(request, arg)
}

// setMaster is as for a user without privileges.
func (h *fakeHandle) setMaster() error {
	switch {
	case !h.wasMaster:
		return syscall.EACCES
	case h.master != nil && h.master != h:
		return syscall.EBUSY
	}
	h.master = h
	return nil
}

func (h *fakeHandle) query(request uintptr, arg unsafe.Pointer) error {
	switch request {
	case ioctlGetResources:
		var crtcs, connectors []uint32
		for i := range uint32(len(h.sockets)) {
			crtcs, connectors = append(crtcs, firstCRTC+i), append(connectors, firstConnector+i)
		}
		r := (*getResources)(arg)
		give(r.crtcs, &r.nCRTCs, crtcs...)
		give(r.connectors, &r.nConnectors, connectors...)
	case ioctlGetConnector:
		h.getConnector((*getConnector)(arg))
	case ioctlGetEncoder:
		e := (*getEncoder)(arg)
		if e.id == 0 {
			return syscall.ENOENT
		}
		i := e.id - firstEncoder
		if e.possibleCRTCs = 1 << i; h.sockets[i].crtc.fb != 0 {
			e.crtc = firstCRTC + i
		}
	case ioctlGetProperty:
		p := (*getProperty)(arg)
		copy(p.name[:], map[uint32]string{edidProperty: "EDID", linkProperty: "link-status", orientationProperty: "panel orientation"}[p.id])
	case ioctlGetBlob:
		return h.getBlob((*getBlob)(arg))
	case ioctlGetCRTC:
		state := (*crtcState)(arg)
		id := state.id
		*state = h.sockets[id-firstCRTC].crtc
		state.id = id
	case ioctlGetSequence:
		if h.noVblank && !h.oldKernel {
			return syscall.EOPNOTSUPP
		}
		if h.oldKernel || h.sockets[(*getSequence)(arg).crtc-firstCRTC].crtc.fb == 0 {
			return syscall.EINVAL
		}
	default:
		return syscall.ENOTTY
	}
	return nil
}

func (h *fakeHandle) getConnector(c *getConnector) {
	i := c.id - firstConnector
	s := h.sockets[i]
	if c.nModes == 0 && h.master == h {
		s.probed = s.screen
		h.probes++
	}
	c.kind, c.number, c.connection, c.encoder = s.kind, s.number, s.connection, 0
	if s.crtc.fb != 0 {
		c.encoder = firstEncoder + i
	}
	room := c.nProperties
	give(c.modes, &c.nModes, s.probed...)
	give(c.encoders, &c.nEncoders, firstEncoder+i)
	give[uint32](c.properties, &room, edidProperty, linkProperty, orientationProperty)
	give(c.values, &c.nProperties, uint64(s.blob), s.link, s.orientation)
	if s.fickleBlob {
		s.blob, s.fickleBlob = s.blob+1, false
	}
}

func (h *fakeHandle) getBlob(b *getBlob) error {
	for _, s := range h.sockets {
		if s.blob != b.id {
			continue
		}
		if int(b.length) != len(s.edid) { // more room is no better than less
			b.length = 0
		}
		give(b.data, &b.length, s.edid...)
		return nil
	}
	return syscall.ENOENT
}

func (h *fakeHandle) command(request uintptr, arg unsafe.Pointer) error {
	switch request {
	case ioctlCreateDumb:
		d := (*createDumb)(arg)
		h.lastID++
		d.handle, d.pitch = h.lastID, d.width*d.bits/8+64
		d.size = uint64(d.pitch * d.height)
		h.buffers[d.handle] = &fakeBuffer{*d, make([]byte, d.size)}
	case ioctlAddFB:
		fb := (*addFB)(arg)
		b := h.buffers[fb.handle]
		known := fb.bits == 16 && fb.depth == 16 || fb.bits == 32 && fb.depth == 24 && !h.only16
		if !known || fb.pitch != b.pitch {
			return syscall.EINVAL
		}
		h.lastID++
		fb.id, h.buffers[h.lastID] = h.lastID, b
	case ioctlMapDumb:
		m := (*mapDumb)(arg)
		m.offset = uint64(m.handle) << 32
	case ioctlSetCRTC:
		state := *(*crtcState)(arg)
		if state.nConnectors == 0 && state.modeValid == 0 {
			h.sockets[state.id-firstCRTC].crtc = crtcState{}
			return nil
		}
		i := *(*uint32)(state.connectors[0]) - firstConnector
		if state.nConnectors != 1 || state.modeValid == 0 || state.id != firstCRTC+i || state.mode == h.sockets[i].refuses && state.mode.width > 0 {
			return syscall.EINVAL
		}
		state.connectors, state.nConnectors, state.id = pointer{}, 0, 0
		h.sockets[i].crtc, h.sockets[i].link = state, 0
	case ioctlPageFlip:
		return h.pageFlip((*pageFlip)(arg))
	default:
		return syscall.ENOTTY
	}
	return nil
}

// pageFlip succeeds whether or not a screen is in the socket.
func (h *fakeHandle) pageFlip(f *pageFlip) error {
	s := h.sockets[f.crtc-firstCRTC]
	if h.flipDue != 0 || s.crtc.fb == 0 {
		return syscall.EBUSY
	}
	if f.flags != flipWithEvent || h.buffers[f.fb] == nil {
		return syscall.EINVAL
	}
	h.flipOn, h.flipFB, h.flipSeq, h.flipDue = s, f.fb, 0, h.kernel.now()
	if !h.noVblank {
		period := cmp.Or(h.period, s.crtc.mode.period())
		h.flipSeq = uint32(h.flipDue/period) + 1
		h.flipDue = time.Duration(h.flipSeq) * period
	}
	return nil
}
