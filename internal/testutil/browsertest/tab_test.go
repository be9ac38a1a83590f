package browsertest

import (
	"bytes"
	"context"
	"encoding/base64"
	"image"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// waitLimit is the longest that any one wait may take.
const waitLimit = time.Minute

const checkout = "../../.."

// tab is one page in a browser of its own. Its methods fail the test rather than
// return errors.
type tab struct {
	testing.TB
	ctx context.Context
}

// recordSound lets the test read whatever the page sends to the loudspeaker.
const recordSound = `{
	const connect = AudioNode.prototype.connect;
	AudioNode.prototype.connect = function (to) {
		if (to === this.context.destination) connect.call(this, window.analyser = new AnalyserNode(this.context));
		return connect.call(this, to);
	};
}`

// withWebGL is not the usual, since here the processor must do a GPU's work.
var withWebGL = []chromedp.ExecAllocatorOption{chromedp.Flag("disable-webgl", false), chromedp.Flag("enable-unsafe-swiftshader", true)}

func visit(tb testing.TB, url string, more ...chromedp.ExecAllocatorOption) tab {
	tb.Helper()
	b := newTab(tb, more...)
	b.resize(laptop)
	b.visit(url)
	return b
}

func newTab(tb testing.TB, more ...chromedp.ExecAllocatorOption) tab {
	tb.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.DisableGPU, chromedp.StartTimeout(waitLimit),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-webgl", true))
	browser, quit := chromedp.NewExecAllocator(context.Background(), append(options, more...)...)
	tb.Cleanup(quit)
	ctx, closeTab := chromedp.NewContext(browser)
	tb.Cleanup(closeTab)
	if err := chromedp.Do(ctx); err != nil {
		tb.Fatalf("starting Chromium (on Debian: apt install chromium): %v", err)
	}
	b := tab{tb, ctx}
	b.beforeEachPage(recordSound)
	return b
}

var laptop = image.Pt(1366, 900)

// resize returns once the page has fitted itself to the window, which it does in its next frame.
func (b tab) resize(window image.Point, options ...chromedp.EmulateViewportOption) {
	b.Helper()
	b.must(chromedp.Do(b.ctx, chromedp.EmulateViewport(int64(window.X), int64(window.Y), options...)))
	b.passFrame()
}

// passFrame returns once a whole frame has begun and ended.
func (b tab) passFrame() {
	b.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, waitLimit)
	defer cancel()
	_, err := chromedp.Run(ctx, chromedp.Evaluate[float64](
		`new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))`, chromedp.EvalAwaitPromise))
	b.must(err)
}

func (b tab) beforeEachPage(script string) {
	b.Helper()
	_, err := chromedp.Call(b.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
	b.must(err)
}

func (b tab) visit(url string) {
	b.Helper()
	b.must(chromedp.Do(b.ctx, chromedp.Navigate(url)))
	b.waitStatus("")
}

func (b tab) must(err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

func eval[T any](b tab, script string) T {
	b.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](script))
	b.must(err)
	return value
}

// within asks until the condition holds, and reports whether it did in time.
func within(limit time.Duration, condition func() bool) bool {
	for start := time.Now(); !condition(); time.Sleep(30 * time.Millisecond) {
		if time.Since(start) > limit {
			return false
		}
	}
	return true
}

func (b tab) wait(what string, condition func() bool) {
	b.Helper()
	if !within(waitLimit, condition) {
		b.keep("failed")
		b.Fatalf("gave up waiting for %s", what)
	}
}

func (b tab) waitStatus(want string) {
	b.Helper()
	b.wait("the status "+want, func() bool { return eval[string](b, `document.querySelector("#status").textContent`) == want })
}

func (b tab) waitMessage(part string) {
	b.Helper()
	b.wait("the message "+part, func() bool {
		return strings.Contains(eval[string](b, `document.querySelector("#message").textContent`), part)
	})
}

// key presses or releases a key, named as in KeyboardEvent.code. After an = may come what is printed on it.
func (b tab) key(name string, down bool) {
	b.Helper()
	code, printed, _ := strings.Cut(name, "=")
	event := input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyUp, Code: code, Key: printed}
	if down {
		event.Type = input.DispatchKeyEventTypeRawKeyDown
	}
	_, err := chromedp.Call(b.ctx, input.DispatchKeyEvent, event)
	b.must(err)
}

// tap goes at the speed of a finger, for the game takes anything faster as chatter.
func (b tab) tap(codes ...string) {
	b.Helper()
	for _, code := range codes {
		for _, down := range []bool{true, false} {
			b.key(code, down)
			time.Sleep(80 * time.Millisecond)
		}
	}
}

func (b tab) decode(file []byte) *image.RGBA {
	b.Helper()
	decoded, err := png.Decode(bytes.NewReader(file))
	b.must(err)
	rgba := image.NewRGBA(decoded.Bounds())
	draw.Draw(rgba, rgba.Rect, decoded, image.Point{}, draw.Src)
	return rgba
}

// canvas returns the page's picture before it is scaled.
func (b tab) canvas() *image.RGBA {
	b.Helper()
	file, err := base64.StdEncoding.DecodeString(eval[string](b, `document.querySelector("canvas").toDataURL().split(",")[1]`))
	b.must(err)
	return b.decode(file)
}

// keep returns what the whole window shows, and saves it for a person to look at.
func (b tab) keep(name string) *image.RGBA {
	b.Helper()
	file, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
	b.must(err)
	dir := filepath.Join(checkout, "dist", "browser", b.Name())
	b.must(os.MkdirAll(dir, 0o755))
	b.must(os.WriteFile(filepath.Join(dir, name+".png"), file, 0o644))
	return b.decode(file)
}

// heard returns the last few hundredths of a second that went to the loudspeaker.
func (b tab) heard() []float64 {
	b.Helper()
	return eval[[]float64](b, `{ const s = new Float32Array(2048); window.analyser?.getFloatTimeDomainData(s); [...s] }`)
}
