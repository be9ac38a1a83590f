package browsertest

import (
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/display/web"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/platform/blit"
	"github.com/kiosk/kiosk/internal/testutil/testcard"
)

// These tests hold the screen themselves, so they know just what the page should
// show and send.

func serve(t *testing.T, o web.Options) *web.Screen {
	t.Helper()
	s, err := web.Open(o)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.Close() }) // a test may have closed it
	return s
}

func (b tab) show(s *web.Screen, c *display.Canvas, rotate display.Rotation) {
	b.Helper()
	b.must(s.Load(c, display.View{Rotate: rotate}))
	_, err := s.Present()
	b.must(err)
}

// waitPicture waits until the window shows a canvas, pixel for pixel, as a real screen would at
// that size. Where a pixel's centre is on the line between two of the canvas's, either will do.
func (b tab) waitPicture(c *display.Canvas, rotate display.Rotation, size image.Point) {
	b.Helper()
	turned := image.Pt(c.Size())
	if rotate%180 != 0 {
		turned = image.Pt(turned.Y, turned.X)
	}
	want := image.NewRGBA(image.Rectangle{Max: turned})
	memory := blit.Buffer{Pix: want.Pix, Width: turned.X, Height: turned.Y, Pitch: want.Stride, Format: blit.ABGR8888}
	blit.New(memory).Write(c, display.View{Rect: want.Rect, Rotate: rotate})
	under := func(at, cells, pixels int) (before, after int) {
		centre := (2*at + 1) * cells
		return (centre - 1) / (2 * pixels), centre / (2 * pixels)
	}

	name := fmt.Sprintf("%dx%d at %dx%d turned by %d", turned.X, turned.Y, size.X, size.Y, rotate)
	b.wait("the picture "+name, func() bool {
		place := eval[image.Rectangle](b, `{
			const { left, top, right, bottom } = document.querySelector("canvas").getBoundingClientRect();
			const point = (x, y) => ({ X: Math.round(x * devicePixelRatio), Y: Math.round(y * devicePixelRatio) });
			({ Min: point(left, top), Max: point(right, bottom) })
		}`)
		shot := b.keep(name)
		for y := range size.Y {
			for x := range size.X {
				left, right := under(x, turned.X, size.X)
				above, below := under(y, turned.Y, size.Y)
				got := shot.RGBAAt(place.Min.X+x, place.Min.Y+y)
				if got != want.RGBAAt(right, below) && got != want.RGBAAt(left, below) && got != want.RGBAAt(right, above) && got != want.RGBAAt(left, above) {
					return false
				}
			}
		}
		return place.Size() == size
	})
}

// fitRoom sizes the window so that the picture has a screen's room, beside the page's heading and keys.
func (b tab) fitRoom(screen image.Point) {
	b.Helper()
	window := screen
	b.wait("room for the picture", func() bool {
		b.resize(window)
		room := eval[image.Point](b, `{ const { clientWidth: X, clientHeight: Y } = document.querySelector("main"); ({ X, Y }) }`)
		window = window.Add(screen.Sub(room))
		return room == screen
	})
}

func TestAPictureOfAnySizeFillsThePage(t *testing.T) {
	s := serve(t, web.Options{})
	b := visit(t, "http://"+s.Addr().String())
	wide, tall := image.Pt(1920, 1080), image.Pt(1080, 1920)
	for _, c := range []struct {
		canvas, room, want image.Point
		rotate             display.Rotation
	}{
		{image.Pt(240, 320), tall, image.Pt(1080, 1440), 0},
		{image.Pt(225, 257), tall, image.Pt(1080, 1233), 0},
		{image.Pt(240, 320), wide, image.Pt(1440, 1080), 90},
		{image.Pt(320, 240), wide, image.Pt(1440, 1080), 0},
		{image.Pt(225, 257), wide, image.Pt(900, 1028), 180},
		{image.Pt(640, 480), wide, image.Pt(1440, 1080), 0},
	} {
		canvas := display.NewCanvas(c.canvas.X, c.canvas.Y)
		b.fitRoom(c.room)
		for _, tick := range []int{0, testcard.Last} {
			testcard.Draw(canvas, tick)
			b.show(s, canvas, c.rotate)
			b.waitPicture(canvas, c.rotate, c.want)
		}
	}
}

func TestThePageShowsTheCanvasExactly(t *testing.T) {
	const title = `<i>Tom & "Jerry's"</i>`
	s := serve(t, web.Options{Title: title})
	b := visit(t, "http://"+s.Addr().String())
	if got := eval[string](b, `document.title + document.querySelector("h1").textContent`); got != title+title {
		t.Errorf("the titles read %q", got)
	}

	var c display.Canvas
	b.fitRoom(image.Pt(1350, 744))
	rng := rand.New(rand.NewPCG(1, 1))
	for i := range c.Palette {
		c.Palette[i] = color.RGBA{R: uint8(i), G: uint8(rng.Uint32()), B: uint8(rng.Uint32())}
	}
	for turn, size := range []image.Point{{1280, 720}, {418, 744}, {1280, 720}, {418, 744}} {
		for range 100_000 >> (4 * turn) {
			c.Pix[rng.IntN(display.Height)][rng.IntN(display.Width)] = display.Color(rng.Uint32())
		}
		b.show(s, &c, display.Rotation(90*turn))
		b.waitPicture(&c, display.Rotation(90*turn), size)
	}
	b.resize(image.Pt(1000, 660), chromedp.EmulateScale(2))
	b.waitPicture(&c, 270, image.Pt(540, 960))

	// The game is restarted, and the page finds it again by itself.
	b.must(s.Close())
	b.waitStatus("The game has stopped. Waiting for it…")
	b.keep("stopped")
	s = serve(t, web.Options{Listen: s.Addr().String()})
	c.Pix[90] = [display.MaxSide]display.Color{}
	b.show(s, &c, 0)
	b.waitPicture(&c, 0, image.Pt(1600, 900))
}

func (b tab) expectKey(s *web.Screen, code input.Code, down bool) {
	b.Helper()
	var e input.Event
	b.wait(fmt.Sprint("key ", code), func() (ok bool) {
		for e, ok = s.Poll(); ok && e.Motion != input.Switched; {
			e, ok = s.Poll()
		}
		return ok
	})
	if e.Switch != (input.Switch{Source: input.Window, Code: code}) || e.Down != down {
		b.Fatalf("got %+v, want key %d with Down %v", e, code, down)
	}
}

func TestKeysArriveAsLinuxCodesAndNeverStick(t *testing.T) {
	s := serve(t, web.Options{})
	b := visit(t, "http://"+s.Addr().String())
	// The last key of each of the page's runs is right only if all before it are.
	for name, code := range map[string]input.Code{
		"ArrowUp": input.KeyUp, "ArrowDown": input.KeyDown, "ArrowLeft": input.KeyLeft, "ArrowRight": input.KeyRight,
		"KeyZ": input.KeyZ, "KeyX": input.KeyX, "Enter": input.KeyEnter, "Digit5": input.Key5, "Digit1": input.Key1,
		"ControlLeft": input.KeyLeftCtrl, "AltLeft": input.KeyLeftAlt, "Space": 57,
		"NumpadDecimal": 83, "F12": 88, "AltRight": 100, "Delete": 111,
	} {
		for _, down := range []bool{true, true, false} { // the second is auto-repeat
			b.key(name, down)
		}
		b.expectKey(s, code, true)
		b.expectKey(s, code, false)
	}

	b.must(chromedp.Do(b.ctx, chromedp.Click(chromedp.CSS(`[data-key="Digit5"]`))))
	b.expectKey(s, input.Key5, true)
	b.expectKey(s, input.Key5, false)

	// Moving the focus to a frame blurs the window just as Alt-Tab does.
	b.key("KeyZ", true)
	b.expectKey(s, input.KeyZ, true)
	eval[bool](b, `document.body.appendChild(document.createElement("iframe")).contentWindow.focus(); true`)
	b.expectKey(s, input.KeyZ, false)

	eval[bool](b, `document.querySelector("iframe").remove(); focus(); true`)
	b.key("KeyX", true)
	b.expectKey(s, input.KeyX, true)
	b.must(chromedp.Cancel(b.ctx))
	b.expectKey(s, input.KeyX, false)
}

// tone is an endless 1 kHz sine wave at half of full scale.
type tone struct{ sample int }

const tonePeriod = 48

func (t *tone) Read(p []byte) (int, error) {
	for i := 0; i+1 < len(p); i, t.sample = i+2, (t.sample+1)%tonePeriod {
		binary.LittleEndian.PutUint16(p[i:], uint16(int16(0x4000*math.Sin(2*math.Pi*float64(t.sample)/tonePeriod))))
	}
	return len(p) &^ 1, nil
}

func TestSoundIsPlayedFaithfully(t *testing.T) {
	s := serve(t, web.Options{Sound: new(tone)})
	b := visit(t, "http://"+s.Addr().String())
	b.tap("KeyZ")
	b.wait("an unbroken tone of the right pitch and level", func() bool {
		heard := b.heard()
		return slices.Max(heard) == 0.5 && slices.Min(heard) == -0.5 && slices.Equal(heard[tonePeriod:], heard[:len(heard)-tonePeriod])
	})
}
