package browsertest

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"image/color"
	"math"
	"os"
	"slices"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/kiosk/kiosk"
	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/display/web"
	"github.com/kiosk/kiosk/holdem"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/platform/blit"
	"github.com/kiosk/kiosk/internal/platform/page"
	"github.com/kiosk/kiosk/internal/testutil/flash"
	"github.com/kiosk/kiosk/internal/testutil/testcard"
)

// shaderTab is a page on which nothing but the shader's picture can be seen.
type shaderTab struct {
	tab
	screen *web.Screen
	sent   *page.Picture
}

// The page keeps the plain picture away from a GPU that is only imitated, as this one is.
const passForAGPU = `{
	const { getExtension } = WebGLRenderingContext.prototype;
	WebGLRenderingContext.prototype.getExtension = function (name) {
		return name === "WEBGL_debug_renderer_info" ? null : getExtension.call(this, name);
	};
}`

func visitShader(t *testing.T) shaderTab {
	t.Helper()
	s := serve(t, web.Options{})
	b := shaderTab{newTab(t, withWebGL...), s, new(page.Picture)}
	b.beforeEachPage(passForAGPU)
	b.resize(laptop)
	b.visit("http://" + s.Addr().String())
	eval[string](b.tab, `document.querySelector("canvas").style.opacity = "0"`)
	return b
}

// render has the page's own code draw a canvas, and returns what the shader made of it. So no frame is skipped.
func (b shaderTab) render(c *display.Canvas, v display.View) *image.RGBA {
	b.Helper()
	message := base64.StdEncoding.EncodeToString(b.sent.Update(nil, c, v))
	file, err := base64.StdEncoding.DecodeString(eval[string](b.tab, `{
		picture.applyPicture(Uint8Array.fromBase64("`+message+`"));
		picture.drawPicture();
		document.querySelector("#shaded").toDataURL().split(",")[1]
	}`))
	b.must(err)
	return b.decode(file)
}

// takeOver stops the screen, so that only [shaderTab.render] draws.
func (b shaderTab) takeOver() {
	b.Helper()
	b.must(b.screen.Close())
	eval[bool](b.tab, `import("/page/picture.js").then((module) => (window.picture = module)); true`)
	b.wait("the page's module", func() bool {
		return eval[bool](b.tab, `window.picture !== undefined && document.querySelector("#status").textContent !== ""`)
	})
	eval[string](b.tab, `document.querySelector("#status").style.display = "none"`)
}

func TestTheShaderEqualsTheCPUScalerAtWholeScales(t *testing.T) {
	b := visitShader(t)
	for _, c := range []struct {
		size  image.Point
		scale int
	}{{image.Pt(320, 180), 4}, {image.Pt(225, 257), 3}, {image.Pt(640, 480), 2}} {
		canvas := display.NewCanvas(c.size.X, c.size.Y)
		testcard.Draw(canvas, 7)
		for rotate := display.Rotation(0); rotate < 360; rotate += 90 {
			size := c.size.Mul(c.scale)
			if rotate%180 != 0 {
				size = image.Pt(size.Y, size.X)
			}
			want := image.NewRGBA(image.Rectangle{Max: size})
			blit.New(blit.Buffer{Pix: want.Pix, Width: size.X, Height: size.Y, Pitch: want.Stride, Format: blit.ABGR8888}).Write(canvas, display.View{Rect: want.Rect, Rotate: rotate})
			b.show(b.screen, canvas, rotate)
			b.fitRoom(size.Add(image.Pt(max(720-size.X, 0), 0))) // a narrow window has no whole scale
			name := fmt.Sprintf("%v turned by %d", c.size, rotate)
			b.wait(name, func() bool {
				shot, at := b.keep(name), b.box("#shaded")
				for y := range size.Y {
					if at.Size() != size || !bytes.Equal(shot.Pix[shot.PixOffset(at.Min.X, at.Min.Y+y):][:want.Stride], want.Pix[y*want.Stride:][:want.Stride]) {
						return false
					}
				}
				return true
			})
		}
	}
}

// The CPU scaler makes such a line 3 pixels wide in some places, and 4 in others.
func TestALineHasTheSameLightWhereverItIs(t *testing.T) {
	b := visitShader(t)
	b.takeOver()
	c := new(display.Canvas)
	c.Palette[1] = color.RGBA{R: 255, G: 255, B: 255}
	for x := 0; x < display.Width; x += 7 {
		c.Fill(x+3, 0, 1, display.Height, 1)
	}
	b.render(c, display.View{})
	b.fitRoom(image.Pt(1140, 700))
	shot := b.render(c, display.View{})
	scale := float64(shot.Rect.Dx()) / display.Width
	for x := 0; x+7 < display.Width; x += 7 {
		var width float64
		for at := int(float64(x) * scale); at < int(float64(x+7)*scale); at++ {
			width += math.Pow(float64(shot.RGBAAt(at, 50).G)/255, 2)
		}
		if math.Abs(width-scale) > 0.03 || scale != 1140.0/320 {
			t.Fatalf("at a scale of %.3f, the line at %d is %.3f wide", scale, x+3, width)
		}
	}
}

func botsGame(t *testing.T) (game kiosk.Game, ticks int) {
	t.Helper()
	file, err := os.ReadFile(checkout + "/internal/holdem/testdata/rules-2-pair.replay")
	if err != nil {
		t.Fatal(err)
	}
	title := holdem.Title()
	replay, err := title.ReadReplay(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return title.Show(replay), replay.Ticks
}

// nearestToFlashing returns the two seconds of a game that end at the flash meter's worst reading.
func nearestToFlashing(t *testing.T) (frames []*display.Canvas) {
	t.Helper()
	game, ticks := botsGame(t)
	meter, c := new(flash.Meter), new(display.Canvas)
	for range ticks {
		game.Update(input.State{})
		game.Draw(c, 1)
		meter.See(c)
	}
	game, _ = botsGame(t)
	for tick := range meter.Worst().Pixels.Frame + 1 {
		if game.Update(input.State{}); tick > meter.Worst().Pixels.Frame-2*arcade.Hz {
			frames = append(frames, new(display.Canvas))
			game.Draw(frames[len(frames)-1], 1)
		}
	}
	return frames
}

func TestTheTubePassesTheFlashMeter(t *testing.T) {
	b, frames := visitShader(t), nearestToFlashing(t)
	b.takeOver()
	for _, size := range []image.Point{{1280, 720}, {1920, 1080}} {
		b.render(frames[0], display.View{})
		b.fitRoom(size)
		plain, meter := b.render(frames[0], display.View{}), new(flash.Meter)
		tube := b.render(frames[0], display.View{Tube: true})
		b.keep(fmt.Sprint("tube at ", size.Y))
		if ratio := meanLight(tube) / meanLight(plain); tube.Rect.Size() != size || slices.Equal(tube.Pix, plain.Pix) || ratio < 0.8 || ratio > 1.1 {
			t.Errorf("at %v, the tube has %.2f of the plain picture's light", tube.Rect.Size(), ratio)
		}
		for _, c := range frames {
			meter.SeeScreen(b.render(c, display.View{Tube: true}))
		}
		if t.Logf("%v: %+v", size, meter.Worst()); meter.Worst().Err() != nil || meter.Worst().Pixels.Count == 0 {
			t.Errorf("at %v the meter saw nothing, or: %v", size, meter.Worst().Err())
		}
	}
}

func meanLight(shot *image.RGBA) (sum float64) {
	for i := 0; i < len(shot.Pix); i += 4 {
		sum += flash.Luminance(color.RGBA{R: shot.Pix[i], G: shot.Pix[i+1], B: shot.Pix[i+2]})
	}
	return sum / float64(len(shot.Pix)/4)
}

func TestAChangeOfTheSettingBeatsThePlayersChoice(t *testing.T) {
	b := visitShader(t)
	b.takeOver()
	isOn := func(setting bool) bool {
		b.render(new(display.Canvas), display.View{Tube: setting})
		return eval[bool](b.tab, `document.querySelector("#tube").ariaPressed === "true"`)
	}
	before := isOn(false)
	b.must(chromedp.Do(b.ctx, chromedp.Click("#tube")))
	if got := []bool{before, isOn(false), isOn(true), isOn(false)}; !slices.Equal(got, []bool{false, true, true, false}) {
		t.Errorf("before a click, after it, and with the setting on and off again, the tube is %v", got)
	}
}

func TestAPageWithNoWebGLSaysThatItCannotShowTheTube(t *testing.T) {
	s := serve(t, web.Options{})
	b := visit(t, "http://"+s.Addr().String())
	b.must(s.Load(new(display.Canvas), display.View{Tube: true}))
	_, err := s.Present()
	b.must(err)
	b.waitMessage("cannot show the tube look")
	b.keep("page")
}

func TestAPlayerTurnsTheTubeOnAndThePictureOutlivesTheGPU(t *testing.T) {
	b := visit(t, serveSite(t, "examples/smallest"), withWebGL...)
	isTube := func(want bool) func() bool {
		return func() bool {
			shot, at := b.keep("page"), b.box("canvas").Max.Sub(image.Pt(20, 20))
			return (shot.RGBAAt(at.X, at.Y) != shot.RGBAAt(at.X+1, at.Y+1)) == want && shot.RGBAAt(at.X, at.Y).B > 10
		}
	}
	b.wait("the plain picture", isTube(false))
	if !eval[bool](b, `document.querySelector("#shaded").hidden`) {
		t.Error("the plain picture is drawn by an imitated GPU")
	}
	b.must(chromedp.Do(b.ctx, chromedp.Click("#tube")))
	b.wait("the tube", isTube(true))
	b.must(chromedp.Do(b.ctx, chromedp.Reload()))
	b.wait("the tube after a reload", isTube(true))
	eval[bool](b, `window.gpu = document.querySelector("#shaded").getContext("webgl").getExtension("WEBGL_lose_context"); gpu.loseContext(); true`)
	b.wait("the picture with no GPU", isTube(false))
	eval[bool](b, `gpu.restoreContext(); true`)
	b.wait("the tube again", isTube(true))
}
