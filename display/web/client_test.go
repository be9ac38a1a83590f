package web

import (
	"image"
	"image/color"
	"math/rand/v2"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/coder/websocket"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/platform/page"
)

func TestEveryPageEndsUpWithTheCanvas(t *testing.T) {
	withRig(t, Options{}, func(r rig) {
		rng := rand.New(rand.NewPCG(1, 1))
		var (
			c     display.Canvas
			pages []*fakePage
		)
		for frame := range 20 {
			size := []image.Point{{320, 180}, {225, 257}, {640, 480}, {144, 160}, {480, 640}}[frame/4]
			c.Resize(size.X, size.Y)
			for range rng.IntN(1 << frame % 100_000) {
				c.Pix[rng.IntN(size.Y)][rng.IntN(size.X)]++
			}
			if frame%3 == 0 {
				c.Palette[rng.IntN(256)] = color.RGBA{R: 1, G: 2, B: uint8(frame)}
			}
			rotate := display.Rotation(frame % 4 * 90)
			r.show(&c, rotate)
			if frame%8 == 0 {
				pages = append(pages, r.open(false))
			}
			for i, p := range pages {
				if p.Picture != (page.Picture{Canvas: c, View: display.View{Rotate: rotate}}) {
					r.Fatalf("page %d differs at frame %d", i, frame)
				}
			}
		}
		c.Pix[9][9]++
		r.show(&c, 0)
		if pages[0].lastSize != 7+6+16 {
			r.Errorf("one changed pixel took %d bytes", pages[0].lastSize)
		}
	})
}

func TestASlowPageSkipsFramesAndDelaysNobody(t *testing.T) {
	withRig(t, Options{}, func(r rig) {
		slow, quick := r.open(true), r.open(false)
		var c display.Canvas
		for range 3 * maxUnacked {
			c.Pix[0][0]++
			r.show(&c, 0)
		}
		if slow.messages != maxUnacked || quick.Canvas != c {
			r.Errorf("the slow page was sent %d messages, or the quick one is behind", slow.messages)
		}
		slow.send(kindAck, 0)
		synctest.Wait()
		if slow.Canvas != c {
			r.Error("the slow page did not skip to the newest frame")
		}
	})
}

func TestAKeyIsDownWhileAnyPageHoldsIt(t *testing.T) {
	withRig(t, Options{}, func(r rig) {
		a, b := r.open(false), r.open(false)
		a.send(kindKeyDown, 44)
		a.send(kindKeyDown, 44)
		a.send(kindKeyDown, 255)
		r.expectKeys("+44 +255")
		b.send(kindKeyUp, 255)
		b.send(kindKeyDown, 44)
		r.expectKeys("")
		_ = a.conn.CloseNow()
		r.expectKeys("-255")
		b.send(kindKeyUp, 44)
		r.expectKeys("-44")
	})
}

func TestAPageThatGoesLetsGoOfItsTilt(t *testing.T) {
	withRig(t, Options{}, func(r rig) {
		p, latch := r.open(false), input.NewLatch(input.DefaultMap())
		tilt := func() int {
			synctest.Wait()
			for e, ok := r.Poll(); ok; e, ok = r.Poll() {
				latch.Feed(e)
			}
			return latch.Tick(0).Tilt.X
		}
		p.send(kindMotion, byte(input.Tilted), byte(input.KeyLeft), 0, 90)
		before := tilt()
		if _ = p.conn.CloseNow(); before != -90 || tilt() != 0 {
			r.Errorf("the tilt was %d, and is %d", before, tilt())
		}
	})
}

func TestAPagePastALimitIsToldAndItsKeysReleased(t *testing.T) {
	for name, c := range map[string]struct {
		message []byte
		times   int
		want    error
	}{
		"empty":            {nil, 1, errBadMessage},
		"long":             {[]byte{kindKeyDown, 1, 1}, 1, errBadMessage},
		"short motion":     {[]byte{kindMotion, 1}, 1, errBadMessage},
		"a key that spins": {[]byte{kindMotion, byte(input.Spun), 44, 0, 1}, 1, errBadMessage},
		"too much tilt":    {[]byte{kindMotion, byte(input.Tilted), 44, 0, 128}, 1, errBadMessage},
		"unknown":          {[]byte{9, 0}, 1, errBadMessage},
		"extra acks":       {[]byte{kindAck, 0}, 2 * maxUnacked, errBadMessage},
		"fast":             {[]byte{kindKeyDown, 44}, maxKeysPerSecond, errKeyRate},
	} {
		withRig(t, Options{}, func(r rig) {
			p := r.open(true)
			p.send(kindKeyDown, 44)
			for range c.times {
				p.send(c.message...)
				synctest.Wait()
			}
			r.expectKeys("+44 -44")
			if err := <-p.ended; !strings.Contains(err.Error(), c.want.Error()) {
				r.Errorf("%s: the page was told %q", name, err)
			}
		})
	}
}

func TestOnlyASilentPageIsDropped(t *testing.T) {
	withRig(t, Options{}, func(r rig) {
		dead, alive := r.open(true), r.open(false)
		dead.send(kindKeyDown, 1)
		r.expectKeys("+1")
		for range 3 {
			for range maxKeysPerSecond {
				alive.send(kindKeyDown, 2)
			}
			synctest.Wait()
			time.Sleep(idleTimeout * 2 / 3)
		}
		r.expectKeys("+2 -1")
	})
}

func TestPagesOverTheLimitAreRefused(t *testing.T) {
	withRig(t, Options{}, func(r rig) {
		var last *fakePage
		for range maxPages {
			last = r.open(false)
		}
		if err := <-r.open(false).ended; websocket.CloseStatus(err) != websocket.StatusTryAgainLater {
			r.Errorf("one page too many was told %v", err)
		}
		_ = last.conn.CloseNow()
		synctest.Wait()
		if last.messages == 0 || r.open(false).messages == 0 {
			r.Error("an accepted page got no picture")
		}
	})
}

// ramp is endless sound whose bytes count upwards.
type ramp struct{ read atomic.Int64 }

func (r *ramp) Read(p []byte) (int, error) {
	for i := range p {
		p[i] = byte(r.read.Add(1) % 251)
	}
	return len(p), nil
}

func TestSoundIsLiveAndUnbroken(t *testing.T) {
	const second = 48000 * 2
	sound := new(ramp)
	withRig(t, Options{Sound: sound}, func(r rig) {
		time.Sleep(time.Second + chunkTime/2)
		p := r.open(false)
		time.Sleep(time.Second)
		synctest.Wait()
		if len(p.sound) != second {
			r.Fatalf("a second brought %d bytes", len(p.sound))
		}
		for i, b := range p.sound {
			if b != byte((second+i+1)%251) {
				r.Fatalf("byte %d is out of sequence", i)
			}
		}
		_ = r.Close()
		time.Sleep(time.Second)
		if got := sound.read.Load(); got != 2*second || len(p.ended) == 0 {
			r.Errorf("after Close, %d bytes have been read, or the page is still connected", got)
		}
	})
}

func TestASteadyFrameAllocatesNothingInAnyGoroutine(t *testing.T) {
	withRig(t, Options{Sound: new(ramp)}, func(r rig) {
		p, key := r.open(false), []byte{kindKeyDown, 44}
		var c display.Canvas
		allocs := testing.AllocsPerRun(50, func() {
			c.Pix[1][1]++
			r.show(&c, 0)
			key[0] ^= 1
			p.send(key...)
			time.Sleep(time.Second / 60)
			r.Poll()
		})
		synctest.Wait()
		if allocs != 0 || p.Canvas != c {
			r.Errorf("%v allocations a frame, or the page is behind", allocs)
		}
	})
}

func TestAnOpenPageGetsANewLegend(t *testing.T) {
	withRig(t, Options{}, func(r rig) {
		p := r.open(false)
		r.SetLegend(input.DefaultMap(), map[input.Button]string{input.A: "Jump"})
		if r.show(new(display.Canvas), 0); !strings.Contains(p.legend, "Jump") {
			t.Errorf("it has %s", p.legend)
		}
	})
}
