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

// waitPicture waits until the window shows a canvas, pixel for pixel, as a real
// screen would at the given scale.
func (b tab) waitPicture(c *display.Canvas, rotate display.Rotation, scale int) {
	b.Helper()
	size := image.Pt(display.Width, display.Height).Mul(scale)
	if rotate%180 != 0 {
		size = image.Pt(size.Y, size.X)
	}
	want := image.NewRGBA(image.Rectangle{Max: size})
	memory := blit.Buffer{Pix: want.Pix, Width: size.X, Height: size.Y, Pitch: want.Stride, Format: blit.ABGR8888}
	blit.New(memory).Write(c, display.View{Rect: want.Rect, Rotate: rotate})

	name := fmt.Sprintf("%dx turned by %d", scale, rotate)
	b.wait("the picture at "+name, func() bool {
		corner := eval[image.Point](b, `{
			const { x, y } = document.querySelector("canvas").getBoundingClientRect();
			({ X: Math.round(x * devicePixelRatio), Y: Math.round(y * devicePixelRatio) })
		}`)
		shot := b.keep(name)
		for y := range size.Y {
			for x := range size.X {
				if shot.RGBAAt(corner.X+x, corner.Y+y) != want.RGBAAt(x, y) {
					return false
				}
			}
		}
		return true
	})
}

func TestThePageShowsTheCanvasExactly(t *testing.T) {
	const title = `<i>Tom & "Jerry's"</i>`
	s := serve(t, web.Options{Title: title})
	b := visit(t, "http://"+s.Addr().String())
	if got := eval[string](b, `document.title + document.querySelector("h1").textContent`); got != title+title {
		t.Errorf("the titles read %q", got)
	}

	var c display.Canvas
	rng := rand.New(rand.NewPCG(1, 1))
	for i := range c.Palette {
		c.Palette[i] = color.RGBA{R: uint8(i), G: uint8(rng.Uint32()), B: uint8(rng.Uint32())}
	}
	for turn, scale := range []int{4, 2, 4, 2} {
		for range 100_000 >> (4 * turn) {
			c.Pix[rng.IntN(display.Height)][rng.IntN(display.Width)] = display.Color(rng.Uint32())
		}
		b.show(s, &c, display.Rotation(90*turn))
		b.waitPicture(&c, display.Rotation(90*turn), scale)
	}
	b.must(chromedp.Do(b.ctx, chromedp.EmulateViewport(1000, 700, chromedp.EmulateScale(2))))
	b.waitPicture(&c, 270, 3)

	// The game is restarted, and the page finds it again by itself.
	b.must(s.Close())
	b.waitStatus("The game has stopped. Waiting for it…")
	b.keep("stopped")
	s = serve(t, web.Options{Listen: s.Addr().String()})
	c.Pix[90] = [display.Width]display.Color{}
	b.show(s, &c, 0)
	b.waitPicture(&c, 0, 5)
}

func (b tab) expectKey(s *web.Screen, code input.Code, down bool) {
	b.Helper()
	var e input.Event
	b.wait(fmt.Sprint("key ", code), func() (ok bool) {
		e, ok = s.Poll()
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
		"ControlLeft": input.KeyLeftCtrl, "AltLeft": input.KeyLeftAlt, "Space": 57, "Escape": 1,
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
