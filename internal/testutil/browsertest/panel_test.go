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
	"github.com/kiosk/kiosk/internal/engine/controls"
	"github.com/kiosk/kiosk/internal/testutil/legible"
)

// panel is a page with four seats, six buttons and a spinner, and a latch that reads it.
type panel struct {
	tab
	screen *web.Screen
	latch  *input.Latch
	spun   image.Point
}

func newPanel(t *testing.T) *panel {
	t.Helper()
	s, m := serve(t, web.Options{Title: "PANEL"}), controls.Plan{Needs: controls.Everything, Switches: input.DefaultMap(), Adaptable: true}.Map(nil)
	s.SetLegend(m, nil)
	return &panel{tab: visit(t, "http://"+s.Addr().String()), screen: s, latch: input.NewLatch(m)}
}

func (b tab) run(script string) { b.Helper(); eval[bool](b, script+"; true") }

// expect waits until the controls are so, but for presses and spins.
func (p *panel) expect(want input.State) {
	p.Helper()
	var got [input.Seats]input.Player
	if !within(10*time.Second, func() bool {
		var now time.Duration
		for next, ok := p.screen.Poll(); ok; next, ok = p.screen.Poll() {
			now = max(now, next.At)
			p.latch.Feed(next)
		}
		got = p.latch.Tick(now).BySeat()
		p.spun = p.spun.Add(got[0].Spin)
		for seat, player := range got {
			got[seat] = input.Player{Held: player.Held, Tilt: player.Tilt}
		}
		return got == want.BySeat()
	}) {
		p.Fatalf("the controls are %+v, want %+v", got, want.BySeat())
	}
}

// addPads makes pads whose axes rest at these values.
func (b tab) addPads(mapping string, axes ...string) {
	b.Helper()
	b.run("window.pads = []; navigator.getGamepads = () => pads")
	for index, rest := range axes {
		b.run(fmt.Sprintf(`pads.push({ index: %d, mapping: %q, connected: true, axes: %s, buttons: Array.from({ length: 16 }, () => ({})) })`, index, mapping, rest))
	}
	b.passFrame() // in which the page sees the pads at rest
}

func TestPadsTakeSeatsAsTheyArePressedAndAnIdleOneTakesNone(t *testing.T) {
	p := newPanel(t)
	p.addPads("standard", "[-1, -1]", "[0, 0]", "[0, 0]", "[0, 0]", "[0, 0]")
	var players [input.Seats]input.Player
	var want input.State
	for seat, pad := range []int{3, 1, 4, 2} {
		p.run(fmt.Sprintf("pads[%d].buttons[%d].pressed = true", pad, seat+2))
		players[seat].Held = input.Of(input.C + input.Button(seat))
		want.SetPlayers(players[:])
		p.expect(want)
	}
	p.run("pads[2].axes[0] = -0.35; pads[3] = null")
	want.Held, want.P4.Tilt = 0, image.Pt(-32, 0)
	p.expect(want)
	p.run("pads[2] = null")
	want.P4 = input.Player{}
	p.expect(want)
}

func TestAPadsStartJoinsAPlayerWhoIsOnTheKeys(t *testing.T) {
	p := newPanel(t)
	p.addPads("standard", "[0, 0]", "[0, 0]")
	p.tap("ArrowLeft")
	p.run("pads[0].buttons[9].pressed = true")
	joined := input.State{P2: input.Player{Held: input.Of(input.Start)}}
	p.expect(joined)
	p.run("pads[1].buttons[0].pressed = true") // the same player, who has picked up a pad
	joined.Held = input.Of(input.A)
	p.expect(joined)
}

func TestAPadWhoseDPadIsAxis9(t *testing.T) {
	p := newPanel(t)
	p.addPads("", "[0, 0, 0, 0, 0, 0, 0, 0, 0, 9 / 7]")
	for value, want := range map[string]input.Buttons{
		"-1": input.Of(input.Up), "-3 / 7": input.Of(input.Right), "1 / 7": input.Of(input.Down), "5 / 7": input.Of(input.Left), "1": input.Of(input.Up, input.Left),
	} {
		p.run("pads[0].axes[9] = Math.fround(" + value + ")")
		p.expect(input.State{Held: want})
		p.run("pads[0].axes[9] = 9 / 7")
		p.expect(input.State{})
	}
	p.run("pads[0].axes[9] = 0; pads[0].buttons[12].pressed = true; pads[0].buttons[0].pressed = true")
	p.expect(input.State{Held: input.Of(input.A)})
}

// chord presses keys in order while a modifier is down, as the browser reports them.
func (b tab) chord(modifier string, keys ...string) {
	b.Helper()
	b.key(modifier, true)
	for _, code := range keys {
		for _, kind := range []cdinput.DispatchKeyEventType{cdinput.DispatchKeyEventTypeRawKeyDown, cdinput.DispatchKeyEventTypeKeyUp} {
			event := cdinput.DispatchKeyEventParams{Type: kind, Code: code, Modifiers: map[string]int64{"AltLeft": 1, "ControlLeft": 2}[modifier]}
			_, err := chromedp.Call(b.ctx, cdinput.DispatchKeyEvent, event)
			b.must(err)
		}
	}
}

func TestTheBrowsersShortcutsPressNothing(t *testing.T) {
	p := newPanel(t)
	p.run(`addEventListener("keydown", (event) => (window.prevented = event.defaultPrevented))`)
	for modifier, keys := range map[string][]string{"AltLeft": {"Tab", "KeyD", "F4"}, "ControlLeft": {"KeyT", "KeyR", "Digit5", "Digit1", "KeyW"}} {
		for _, key := range keys {
			if p.chord(modifier, key); eval[bool](p.tab, "prevented") {
				t.Errorf("the browser does not get %s with %s", key, modifier)
			}
			p.key(modifier, false)
		}
	}
	p.chord("AltLeft", "ArrowLeft")
	p.key("AltLeft", false)
	p.chord("ControlLeft", "ShiftLeft", "KeyT")
	p.key("ControlLeft", false)
	p.chord("AltLeft") // and the desktop takes the Tab
	p.run(`dispatchEvent(new Event("blur"))`)
	time.Sleep(1200 * time.Millisecond)
	p.key("AltLeft", false)

	t.Log("an encoder's buttons: tapped, held, and with another key")
	p.tap("AltLeft")
	p.expectTap(p.screen, input.KeyLeftAlt)
	p.chord("ControlLeft")
	p.expectKey(p.screen, input.KeyLeftCtrl, true)
	p.key("ControlLeft", false)
	p.expectKey(p.screen, input.KeyLeftCtrl, false)
	for _, key := range []string{"KeyR", "Digit5"} { // which are still the browser's
		p.chord("ControlLeft", key)
		p.key("ControlLeft", false)
	}
	p.tap("KeyF")
	p.expectTap(p.screen, 33)
	p.chord("ControlLeft", "KeyR") // now that player two is playing
	p.expectKey(p.screen, input.KeyLeftCtrl, true)
	p.expectTap(p.screen, 19)
}

func (b tab) mouse(kind cdinput.DispatchMouseEventType, at image.Point) {
	b.Helper()
	_, err := chromedp.Call(b.ctx, cdinput.DispatchMouseEvent, cdinput.DispatchMouseEventParams{Type: kind, X: float64(at.X), Y: float64(at.Y), Button: cdinput.MouseButtonLeft})
	b.must(err)
}

func TestADragSpinsTwoCountsForEachPixelOfThePicture(t *testing.T) {
	p := newPanel(t)
	p.keep("keys")
	picture := p.box("canvas")
	p.mouse(cdinput.DispatchMouseEventTypeMousePressed, picture.Min)
	for x := picture.Min.X; x < picture.Max.X; x += 7 {
		p.mouse(cdinput.DispatchMouseEventTypeMouseMoved, image.Pt(x, picture.Min.Y))
	}
	p.mouse(cdinput.DispatchMouseEventTypeMouseMoved, picture.Max)
	p.mouse(cdinput.DispatchMouseEventTypeMouseReleased, picture.Max)
	p.wait("the counts", func() bool {
		p.expect(input.State{})
		return p.spun == image.Pt(640, 360)
	})
}

func TestSixButtonsAndFourSeatsFitEveryWindow(t *testing.T) {
	p := newPanel(t)
	for size, width := range map[image.Point]int{{1366, 768}: 640, {1024, 700}: 500, {1920, 1000}: 1280} {
		p.resize(size)
		p.expectFit(fmt.Sprint("at ", size), width)
	}
	for size, width := range map[image.Point]int{upright: 390, sideways: 480} {
		p.bePhone(size)
		p.visit("http://" + p.screen.Addr().String())
		p.expectFit(fmt.Sprint("by touch at ", size), width)
		p.touch(cdinput.DispatchTouchEventTypeTouchStart, "#buttons .f", "#buttons .c")
		p.expect(input.State{Held: input.Of(input.C, input.F)})
		p.touch(cdinput.DispatchTouchEventTypeTouchEnd)
		p.expect(input.State{})
	}
}

func TestPaddlesPlaysByADragAndVerifiesTheVirtualCabinetsReplay(t *testing.T) {
	url := serveSite(t, "examples/paddles")
	b := visit(t, url)
	b.drop(checkout + "/examples/paddles/paddles/testdata/cabinet.replay")
	b.waitMessage("Replay: ")
	b.tap("KeyZ")
	b.wait("the title", func() bool { return legible.ShowsAt(b.canvas(), 1, "FREE PLAY") })

	b.bePhone(upright)
	b.visit(url)
	b.touch(cdinput.DispatchTouchEventTypeTouchStart, "#buttons .start")
	b.touch(cdinput.DispatchTouchEventTypeTouchEnd)
	const paddleRow, fromX, toX = 290, 120, 120 + 60
	isPaddle := func(x int) func() bool { return func() bool { return b.canvas().RGBAAt(x, paddleRow).B == 255 } }
	b.wait("the paddle", isPaddle(fromX))
	picture := b.box("canvas")
	for _, touch := range []cdinput.DispatchTouchEventParams{
		{Type: cdinput.DispatchTouchEventTypeTouchStart, TouchPoints: []*cdinput.TouchPoint{{X: float64(picture.Min.X + 20), Y: 400}}},
		{Type: cdinput.DispatchTouchEventTypeTouchMove, TouchPoints: []*cdinput.TouchPoint{{X: float64(picture.Min.X + 20 + picture.Dx()/4), Y: 400}}},
	} {
		_, err := chromedp.Call(b.ctx, cdinput.DispatchTouchEvent, touch)
		b.must(err)
	}
	b.wait("the paddle to follow", isPaddle(toX))
	b.keep("phone")
	b.bePhone(image.Pt(375, 553))
	b.expectFit("on a small phone", 240)
}
