package drm

import (
	"cmp"
	"errors"
	"slices"

	"github.com/kiosk/kiosk/display/internal/device"
	"github.com/kiosk/kiosk/display/video"
)

// This file looks after a C library that opens and drives a card by itself.

// A Watcher knows whether a screen is still the one that was chosen.
type Watcher interface {
	// Err says what has become of the screen, or is nil. It does not block or allocate.
	Err() error
	Close() error
}

// ambiguous reports whether an earlier mode in the list would be taken for the chosen
// one, by a library that cannot insist on interlacing or on the owner's own timing.
func (o output) ambiguous() bool {
	want := o.mode.named()
	first := o.modeList[slices.IndexFunc(o.modeList, func(m modeInfo) bool {
		name := m.named()
		name.Interlaced = name.Interlaced || want.Interlaced
		return name == want
	})]
	return first.named() != want || o.mode.kind&modeForced != 0 && first != o.mode
}

// Isolate leaves the best screen as the only lit one on its card, for a library that
// takes the first lit screen. The library must start before done is called, since the
// kernel lights them all for the console when the card's last handle closes.
func (sys System) Isolate(want video.Preference) (done func(), err error) {
	o, err := sys.find(want)
	if err != nil {
		return nil, err
	}
	for _, crtc := range o.card.crtcs {
		if crtc != o.crtc {
			err = cmp.Or(err, ioctl(o.card, ioctlSetCRTC, &crtcState{id: crtc}))
		}
	}
	if err = cmp.Or(err, (&screen{output: o}).light()); err != nil {
		return nil, errors.Join(err, o.card.release())
	}
	o.card.dropMaster()
	return func() { _ = o.card.Close() }, nil // it has nothing to lose
}

// Supervise makes a library master of the chosen card, as it is at first and as
// it may be again after Reclaim. It also keeps the library's descriptors from
// child processes, and starts watching the screen for it.
func (sys System) Supervise(choice Choice) (Watcher, error) {
	if !slices.ContainsFunc(sys.adopt(sys.dir), func(f device.Foreign) bool {
		return f.Path == choice.Card && f.Ioctl(ioctlSetMaster, nil) == nil
	}) {
		return nil, errors.New("it did not get control of " + choice.Card)
	}
	c, err := openCard(sys.open, choice.Card)
	if err != nil {
		return nil, err
	}
	w, err := startWatch(c, choice.connector)
	if err != nil {
		return nil, errors.Join(err, c.Close())
	}
	return supervisor{w}, nil
}

type supervisor struct{ *watch }

func (s supervisor) Close() error {
	s.stop()
	return s.card.Close()
}

// Reclaim frees any card that a library has open, so that Open can have it,
// and reports whether there was one.
func (sys System) Reclaim() bool {
	held := sys.adopt(sys.dir)
	for _, f := range held {
		(&card{Node: f.Node}).dropMaster()
	}
	return len(held) > 0
}
