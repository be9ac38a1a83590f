package drm

import (
	"bytes"
	"errors"
	"image/color"
	"io/fs"
	"os"
	"strings"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"github.com/kiosk/kiosk/display"
)

var small = mode("320x180@60")

// rig is a machine with one card, a screen in its first socket, and none in its second.
type rig struct {
	*testing.T
	*fakeKernel
	card   *fakeCard
	socket *fakeSocket
	screen display.Screen
	canvas display.Canvas
}

func withRig(t *testing.T, test func(*rig)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		r := &rig{T: t, fakeKernel: boot(t), socket: socket(hdmi, 1, small)}
		r.card = r.addCard(t, "card0", r.socket, socket(hdmi, 2))
		defer r.close()
		test(r)
	})
}

func (r *rig) mustOpen() {
	r.Helper()
	var err error
	if r.screen, err = r.Open(r.wanted); err != nil {
		r.Fatal(err)
	}
}

func (r *rig) close() {
	if r.screen != nil {
		if err := r.screen.Close(); err != nil {
			r.Error(err)
		}
	}
	r.screen = nil
}

func (r *rig) frame() error {
	if err := r.screen.Load(&r.canvas, display.Layout{}.Place(&r.canvas, r.screen.Mode())); err != nil {
		return err
	}
	_, err := r.screen.Present()
	return err
}

// play shows frames for a while, and returns the error that stopped it, if any.
func (r *rig) play(d time.Duration) error {
	for end := r.now() + d; r.now() < end; time.Sleep(time.Millisecond) {
		if err := r.frame(); err != nil {
			return err
		}
	}
	return nil
}

func (r *rig) mustPlay(d time.Duration) {
	r.Helper()
	if err := r.play(d); err != nil {
		r.Fatal(err)
	}
}

// lastPixel returns the bottom right pixel of what is on show.
func (r *rig) lastPixel() []byte {
	b := r.card.buffers[r.socket.crtc.fb]
	return b.pix[(b.height-1)*b.pitch+(b.width-1)*b.bits/8:][:b.bits/8]
}

func TestAFrameAppearsOnlyAtItsVerticalBlank(t *testing.T) {
	withRig(t, func(r *rig) {
		r.mustOpen()
		if got, want := r.screen.Mode(), (display.Mode{Width: 320, Height: 180, Refresh: small.period(), Blanking: small.period() / 5, Port: "HDMI-A-1"}); got != want {
			r.Fatalf("mode %+v, want %+v", got, want)
		}
		for n := range uint8(5) {
			before := bytes.Clone(r.lastPixel())
			r.canvas.Palette[n+1] = color.RGBA{R: 1, G: 2, B: n}
			r.canvas.Pix[179][319] = display.Color(n + 1)
			if err := r.screen.Load(&r.canvas, display.Layout{}.Place(&r.canvas, r.screen.Mode())); err != nil || !bytes.Equal(r.lastPixel(), before) {
				r.Fatalf("Load drew on the buffer on show, or failed: %v", err)
			}
			for range 1 + n%2 { // with nothing new loaded, the same frame stays
				at, err := r.screen.Present()
				if err != nil || at != r.now().Truncate(time.Microsecond) || r.now()%small.period() != 0 {
					r.Fatalf("Present returned %v, %v at %v", at, err, r.now())
				}
				if got := r.lastPixel(); !bytes.Equal(got, []byte{n, 2, 1, 0}) {
					r.Fatalf("frame %d shows %v", n, got)
				}
			}
		}
	})
}

func TestAPanelWithOnly16Bits(t *testing.T) {
	withRig(t, func(r *rig) {
		r.card.only16, r.canvas.Palette[0].R = true, 0xff
		r.mustOpen()
		r.mustPlay(time.Millisecond)
		if got := r.lastPixel(); !bytes.Equal(got, []byte{0, 0xf8}) {
			r.Errorf("red is %x", got)
		}
	})
}

func TestRefreshIsWhatTheFlipsShow(t *testing.T) {
	for name, c := range map[string]struct {
		card           func(*fakeCard)
		opened, played time.Duration
	}{
		"true to its mode":      {func(*fakeCard) {}, small.period(), small.period()},
		"slower than its mode":  {func(c *fakeCard) { c.period = 17 * time.Millisecond }, small.period(), 17 * time.Millisecond},
		"no vblank":             {func(c *fakeCard) { c.noVblank = true }, 0, 0},
		"no vblank, old kernel": {func(c *fakeCard) { c.noVblank, c.oldKernel = true, true }, small.period(), 0},
	} {
		withRig(t, func(r *rig) {
			c.card(r.card)
			r.mustOpen()
			opened := r.screen.Mode().Refresh
			for range 5 { // missed refreshes must not lengthen it
				r.mustPlay(50 * time.Millisecond)
				time.Sleep(time.Second)
			}
			if played := r.screen.Mode().Refresh; opened != c.opened || played != c.played {
				r.Errorf("%s: refresh %v and then %v, want %v and then %v", name, opened, played, c.opened, c.played)
			}
		})
	}
}

func TestOpenSaysWhatIsWrongAndLeavesNothingOpen(t *testing.T) {
	type test struct {
		spoil func(*rig)
		kind  error
		says  string
	}
	tests := []test{
		{func(r *rig) { r.dir += "/missing" }, fs.ErrNotExist, "dtoverlay=vc4-kms-v3d"},
		{func(r *rig) { r.card.sockets = nil }, fs.ErrNotExist, "dtoverlay=vc4-kms-v3d"},
		{func(r *rig) { r.card.denied = true }, fs.ErrPermission, `group "video"`},
		{func(r *rig) { r.card.master = new(fakeHandle); r.socket.probed = r.socket.screen }, syscall.EBUSY, "stop the desktop"},
		{func(r *rig) { r.card.master = new(fakeHandle) }, syscall.EBUSY, "stop the desktop"},
		{func(r *rig) { r.socket.plug("") }, nil, "plug one in"},
		{func(r *rig) { r.card.refuse = ioctlGetConnector }, nil, "card0 (the machine has too little memory): restart the machine"},
	}
	for _, request := range []uintptr{ioctlGetCRTC, ioctlCreateDumb, ioctlAddFB, ioctlMapDumb, ioctlSetCRTC, ioctlGetBlob} {
		tests = append(tests, test{func(r *rig) { r.card.refuse = request }, nil, "HDMI-A-1 refused a 320x180 picture"})
	}
	for _, c := range tests {
		withRig(t, func(r *rig) {
			c.spoil(r)
			_, err := r.Open(r.wanted)
			if err == nil || !strings.Contains(err.Error(), c.says) {
				r.Fatalf("error %v, want one that says %q", err, c.says)
			}
			for _, kind := range []error{fs.ErrNotExist, fs.ErrPermission, syscall.EBUSY} {
				if errors.Is(err, kind) != errors.Is(c.kind, kind) {
					r.Errorf("%q should match %v alone, but differs on %v", err, c.kind, kind)
				}
			}
			if n := r.openHandles(); n != 0 {
				r.Errorf("%q left %d handles open", err, n)
			}
		})
	}
}

func TestThePictureComesWhenTheScreenDoes(t *testing.T) {
	withRig(t, func(r *rig) {
		splash, _ := r.openNode(r.card.path)
		r.socket.plug("")
		for _, remedy := range []func(){func() { r.socket.plug("late", small) }, func() { _ = splash.Close() }} {
			if _, err := r.Open(r.wanted); err == nil {
				r.Fatal("opened too soon")
			}
			remedy()
		}
		r.mustOpen() // the socket has never been lit, and so has no encoder
		r.mustPlay(time.Second)
	})
}

func TestPresentNoticesWithinASecond(t *testing.T) {
	big := mode("640x480@60")
	for _, c := range []struct {
		says  string
		spoil func(*rig)
		width int // after opening again; 0 if that must fail
	}{
		{"unplugged", func(r *rig) { r.socket.plug("") }, 0},
		{"changed for another", func(r *rig) { r.socket.plug("other", big) }, 640},
		{"changed for another", func(r *rig) { r.socket.screen, r.socket.probed = []modeInfo{big, small}, []modeInfo{big, small} }, 640},
		{"unplugged", func(r *rig) { r.socket.plug(""); r.card.sockets[1].plug("moved", big) }, 640},
		{"link to the screen failed", func(r *rig) { r.socket.link = 1 }, 320},
		{"HDMI-A-1", func(r *rig) { r.card.removed = true }, 0},
	} {
		withRig(t, func(r *rig) {
			r.mustOpen()
			probes := r.card.probes
			r.mustPlay(time.Second)
			r.change(func() { c.spoil(r) })
			if err := r.play(time.Second); err == nil || !strings.Contains(err.Error(), c.says) {
				r.Fatalf("error %v, want one that says %q", err, c.says)
			}
			r.close()
			if r.card.probes != probes {
				r.Errorf("%s: a slow probe was forced during play", c.says)
			}
			var err error
			if r.screen, err = r.Open(r.wanted); (err != nil) != (c.width == 0) || err == nil && r.screen.Mode().Width != c.width {
				r.Fatalf("%s: reopening gave %v, want a width of %d", c.says, err, c.width)
			}
		})
	}
}

func TestHarmlessChangesLeaveThePictureAlone(t *testing.T) {
	withRig(t, func(r *rig) {
		r.mustOpen()
		for _, harmless := range []func(){
			func() { r.socket.plug("first", small) },
			func() { r.socket.fickleBlob = true },
			func() { r.card.sockets[1].plug("second", small); r.card.sockets[1].blob = 50 },
		} {
			r.change(harmless)
			r.mustPlay(time.Second)
		}
	})
}

func TestCompositeGivesWayToARealScreen(t *testing.T) {
	withRig(t, func(r *rig) {
		r.socket.kind, r.socket.connection, r.socket.blob = composite, undetectable, 0
		r.mustOpen()
		r.mustPlay(time.Second)
		r.change(func() { r.card.sockets[1].plug("late", small) })
		if err := r.play(time.Second); err == nil || !strings.Contains(err.Error(), "plugged into HDMI-A-2") {
			r.Errorf("error %v", err)
		}
	})
}

func TestAFlipThatNeverEndsIsAnError(t *testing.T) {
	withRig(t, func(r *rig) {
		r.mustOpen()
		r.card.stuck = true
		if err := r.frame(); !errors.Is(err, os.ErrDeadlineExceeded) {
			r.Errorf("error %v", err)
		}
	})
}

func TestCloseGivesTheConsoleBack(t *testing.T) {
	withRig(t, func(r *rig) {
		console := crtcState{fb: consoleFB, modeValid: 1, mode: mode("3840x2160@30")}
		r.socket.crtc = console
		r.mustOpen()
		r.mustPlay(time.Second)
		if choice, err := r.Probe(r.wanted); err != nil || choice.Mode != r.screen.Mode() || !errors.Is(choice.Busy, syscall.EBUSY) {
			r.Errorf("a probe during play gave %+v, %v", choice, err)
		}
		r.mustPlay(time.Second)
		r.close()
		if r.socket.crtc != console || r.card.master != nil || r.openHandles() != 0 {
			r.Errorf("left %+v on show, with %d handles open", r.socket.crtc, r.openHandles())
		}
	})
}

func TestFramesAndTheWatchAllocateNothing(t *testing.T) {
	withRig(t, func(r *rig) {
		r.mustOpen()
		if n := testing.AllocsPerRun(10, func() { r.canvas.Pix[0][0]++; r.mustPlay(2 * watchEvery) }); n != 0 {
			r.Errorf("%v allocations in half a second", n)
		}
	})
}
