package browsertest

import (
	"fmt"
	"image"
	"testing"
	"time"

	cdinput "github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/kiosk/kiosk/display/web"
	"github.com/kiosk/kiosk/input"
)

// pairScreen has MAME's keys for a second player: A, and 2 to start.
func pairScreen(t *testing.T) (*web.Screen, tab) {
	t.Helper()
	s, m := serve(t, web.Options{Title: "A GAME WITH A LONG NAME"}), input.DefaultMap()
	for code, b := range map[input.Code]input.Button{19: input.Up, 33: input.Down, 32: input.Left, 34: input.Right, 30: input.A, 31: input.B, 3: input.Start} {
		m[input.Switch{Source: input.Keys, Code: code}] = input.P2 + b
	}
	s.SetLegend(m, nil)
	return s, visit(t, "http://"+s.Addr().String())
}

func (b tab) expectTap(s *web.Screen, code input.Code) {
	b.Helper()
	b.expectKey(s, code, true)
	b.expectKey(s, code, false)
}

func TestALetterGoesByWhatIsPrintedOnItsKey(t *testing.T) {
	s, b := pairScreen(t)
	for key, code := range map[string]input.Code{
		"KeyY=z": input.KeyZ, "KeyZ=y": input.KeyZ, // German
		"KeyW=z": input.KeyZ, "KeyQ=a": 30, "Digit5=(": input.Key5, // French
		"KeyZ=я": input.KeyZ, "KeyY=Z": input.KeyZ, "KeyY=y": 21,
	} {
		b.tap(key)
		b.expectTap(s, code)
	}
}

func TestTheKeyAAndTheMouseAndADroppedFileGetAHint(t *testing.T) {
	_, b := pairScreen(t)
	b.tap("KeyB=b")
	b.waitMessage("For button B, press X.")
	b.click("canvas")
	b.waitMessage("For button A, press Z.")
	b.drop("doc.go")
	b.waitMessage("opens no files")
}

func TestTwoPadsAreTwoPlayers(t *testing.T) {
	s, b := pairScreen(t)
	set := func(script string) { eval[bool](b, script+"; true") }
	set(`window.pads = [0, 1].map((index) => ({ index, connected: true, axes: [0.3, 0], buttons: Array.from({ length: 16 }, () => ({})) }));
		navigator.getGamepads = () => pads`)
	for _, c := range []struct {
		press, release string
		code           input.Code
	}{
		{"pads[0].buttons[0].pressed = true", "pads[0].buttons[0].pressed = false", input.KeyZ},
		{"pads[0].axes[1] = -1", "pads[0].axes[1] = 0", input.KeyUp},
		{"pads[1].buttons[9].pressed = true", "pads[1].buttons[9].pressed = false", 3},
		{"pads[1].buttons[8].pressed = true", "pads[1].buttons[8].pressed = false", input.Key5},
		{"pads[0].buttons[14].pressed = true", "pads[0] = null", input.KeyLeft},
		{"pads[1].buttons[0].pressed = true", "pads[1] = null", 30}, // it has kept its side
	} {
		set(c.press)
		b.expectKey(s, c.code, true)
		set(c.release)
		b.expectKey(s, c.code, false)
	}
}

// box returns where the first element that matches is.
func (b tab) box(selector string) image.Rectangle {
	b.Helper()
	return eval[image.Rectangle](b, fmt.Sprintf(`{
		const { left, top, right, bottom } = document.querySelector(%q).getBoundingClientRect(), r = Math.round;
		({ Min: { X: r(left), Y: r(top) }, Max: { X: r(right), Y: r(bottom) } })
	}`, selector))
}

// touch puts fingers on the middles of elements, moves them there, or with none lifts them.
func (b tab) touch(kind cdinput.DispatchTouchEventType, selectors ...string) {
	b.Helper()
	fingers := []*cdinput.TouchPoint{}
	for i, selector := range selectors {
		box := b.box(selector)
		fingers = append(fingers, &cdinput.TouchPoint{ID: new(float64(i + 1)), X: float64(box.Min.X+box.Max.X) / 2, Y: float64(box.Min.Y+box.Max.Y) / 2})
	}
	_, err := chromedp.Call(b.ctx, cdinput.DispatchTouchEvent, cdinput.DispatchTouchEventParams{Type: kind, TouchPoints: fingers})
	b.must(err)
	time.Sleep(80 * time.Millisecond)
}

func (b tab) bePhone(size image.Point) {
	b.Helper()
	b.resize(size, chromedp.EmulateMobile, chromedp.EmulateTouch)
}

var upright, sideways = image.Pt(390, 844), image.Pt(844, 390)

func TestOneThumbSlidesOnTheStickWhileTheOtherHoldsA(t *testing.T) {
	s, b := pairScreen(t)
	b.bePhone(upright)
	b.visit("http://" + s.Addr().String())
	b.tap("Digit2") // which must leave player one's touch controls
	b.expectTap(s, 3)
	b.touch(cdinput.DispatchTouchEventTypeTouchStart, "#buttons .a")
	b.expectKey(s, input.KeyZ, true)
	b.touch(cdinput.DispatchTouchEventTypeTouchStart, "#buttons .a", "#stick .up")
	b.expectKey(s, input.KeyUp, true)
	b.touch(cdinput.DispatchTouchEventTypeTouchMove, "#buttons .a", "#stick .left")
	b.expectKey(s, input.KeyUp, false)
	b.expectKey(s, input.KeyLeft, true)
	b.touch(cdinput.DispatchTouchEventTypeTouchEnd)
	b.expectKey(s, input.KeyZ, false)
	b.expectKey(s, input.KeyLeft, false)
}

// expectFit checks that the picture has a width, and that all else is in the window and clear of it.
func (b tab) expectFit(name string, width int) {
	b.Helper()
	b.wait(fmt.Sprintf("a picture of %d pixels %s", width, name), func() bool { return b.box("canvas").Dx() >= width })
	b.keep(name)
	if lost := eval[[]string](b, `{
		const picture = document.querySelector("canvas").getBoundingClientRect();
		[...document.querySelectorAll("kbd, .caption, nav > *, #stick, #buttons b, #message")].filter((element) => {
			const r = element.getBoundingClientRect();
			const outside = r.left < 0 || r.top < 0 || r.right > innerWidth || r.bottom > innerHeight;
			const small = element.matches("nav > *") && r.height < 36;
			return r.width > 0 && (outside || small || r.right > picture.left && r.left < picture.right && r.bottom > picture.top && r.top < picture.bottom);
		}).map((element) => element.outerHTML)
	}`); len(lost) > 0 {
		b.Errorf("%s these are cut off, too small, or over the picture: %q", name, lost)
	}
}

func TestThePageFitsSmallWindows(t *testing.T) {
	_, b := pairScreen(t)
	for size, width := range map[image.Point]int{upright: 390, sideways: 640, {740, 340}: 540, {320, 568}: 320, {800, 600}: 560, {1366, 650}: 800} {
		b.resize(size)
		b.expectFit(fmt.Sprint("at ", size), width)
	}
}
