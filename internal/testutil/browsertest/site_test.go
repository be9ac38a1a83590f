package browsertest

import (
	"cmp"
	"compress/gzip"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"image"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	cdinput "github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/internal/testutil/legible"
	"github.com/kiosk/kiosk/internal/testutil/testcard"
)

func makeSite(tb testing.TB, source string) (folder string) {
	tb.Helper()
	folder = tb.TempDir()
	goCommand(tb, "run", "./cmd/kiosk-site", "-out", folder, source)
	return folder
}

// serveSite is a poor host: it has the site in a subfolder, and does not know the type of a .wasm file.
func serveSite(tb testing.TB, source string) (url string) {
	tb.Helper()
	files := http.StripPrefix("/games", http.FileServer(http.Dir(makeSite(tb, source))))
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, ".wasm") {
			w.Header().Set("Content-Type", "application/octet-stream")
		}
		files.ServeHTTP(w, r)
	}))
	tb.Cleanup(server.Close)
	return server.URL + "/games/"
}

type counter int

func (c *counter) Write(p []byte) (int, error) {
	*c += counter(len(p))
	return len(p), nil
}

func TestTheSiteIsUnder3MBCompressed(t *testing.T) {
	files, size := os.DirFS(makeSite(t, "cmd/kiosk")), counter(0)
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(files, name)
		w := gzip.NewWriter(&size)
		_, _ = w.Write(data) // a counter cannot fail
		_ = w.Close()
		return err
	})
	if t.Logf("%d bytes", size); err != nil || size >= 3_000_000 {
		t.Errorf("it has %d bytes: %v", size, err)
	}
}

// playOut plays badly to the end, presses what enters the initials BAA, and finds the score again after a reload.
func (b tab) playOut(press func(button string), initials ...string) (points int) {
	b.Helper()
	b.keep("1-title")
	b.wait("the first cards", func() bool {
		press("start")
		return within(2500*time.Millisecond, b.shows("NOW"))
	})
	b.wait("sound", func() bool { return slices.Max(b.heard()) > 0.01 })
	b.keep("2-cards")
	if !within(6*waitLimit, func() bool {
		picture := b.canvas()
		switch {
		case legible.Shows(picture, "BEST HAND"):
			return true
		case legible.Shows(picture, "SPEED"):
			press("b")
		case legible.Shows(picture, "BUGS LEFT"):
			press("up") // or the game would be ended as left alone
		default:
			press("a")
		}
		return false
	}) {
		b.keep("failed")
		b.Fatal("the game did not end")
	}
	b.keep("3-over")
	b.wait("the initials", func() bool { return !within(2*time.Second, b.shows("BEST HAND")) })
	for _, button := range initials {
		press(button)
	}
	b.wait("the top ten", b.shows("FREE PLAY"))
	b.keep("4-scores")

	b.must(chromedp.Do(b.ctx, chromedp.Reload()))
	b.waitStatus("")
	save := eval[string](b, `atob(localStorage["kiosk/kiosk.save"])`)
	_, line, _ := strings.Cut(save, `"points":`)
	if _, err := fmt.Sscanf(line, "%d", &points); err != nil || points == 0 || !strings.Contains(save, `"BAA"`) {
		b.Fatalf("after a reload, the save is %s", save)
	}
	b.wait("the best score in the next game", func() bool {
		press("start")
		return within(2500*time.Millisecond, b.shows(fmt.Sprintf("%07d", points)))
	})
	b.keep("5-reloaded")
	return points
}

func TestAWholeGameByKeyboardWhoseReplayVerifiesNatively(t *testing.T) {
	t.Parallel()
	b := newTab(t)
	b.beforeEachPage(`navigator.storage.persist = async () => (sessionStorage.persisted = true)`)
	b.resize(laptop)
	b.visit(serveSite(t, "cmd/kiosk") + "?deal=7")
	points := b.playOut(func(button string) {
		b.tap(cmp.Or(map[string]string{"start": "NumpadEnter", "a": "Space", "b": "KeyX", "up": "ArrowUp"}[button], button))
	}, "KeyB=b", "KeyZ=z", "Backspace", "KeyA=a", "KeyQ=À", "Enter")
	if !eval[bool](b, `"persisted" in sessionStorage`) {
		t.Error("the browser was not asked to keep the scores")
	}

	// The game that playOut began is left alone, and gives way to another, which a reload ends.
	b.wait("the question that covers the panel", func() bool { return !within(2*time.Second, b.shows("NOW")) })
	b.key("Enter", true)
	time.Sleep(2 * time.Second)
	b.key("Enter", false)
	b.must(chromedp.Do(b.ctx, chromedp.Reload()))
	b.waitStatus("")
	if name := eval[string](b, "save.download"); name != fmt.Sprintf("hold-em-off-%d.replay", points) {
		t.Errorf("the replay on offer is %q", name)
	}

	eval[bool](b, `fetch(document.querySelector("#save").href).then((r) => r.bytes()).then((bytes) => (window.saved = bytes.toBase64())); true`)
	b.wait("the replay", func() bool { return eval[bool](b, `"saved" in window`) })
	data, err := base64.StdEncoding.DecodeString(eval[string](b, "saved"))
	b.must(err)
	file := filepath.Join(t.TempDir(), "kiosk.replay")
	b.must(os.WriteFile(file, data, 0o600))
	var verified struct{ Seed, Score int }
	b.must(json.Unmarshal(goCommand(t, "run", "./cmd/kiosk", "replay", "--verify", file), &verified))
	if verified.Seed != 7 || verified.Score != points {
		t.Errorf("it verifies as %+v, and the top ten has %d", verified, points)
	}
}

func TestAWholeGameByTouch(t *testing.T) {
	t.Parallel()
	url := serveSite(t, "cmd/kiosk")
	for size, width := range map[image.Point]int{upright: 390, sideways: 500} {
		t.Run(fmt.Sprintf("%dx%d", size.X, size.Y), func(t *testing.T) {
			t.Parallel()
			b := newTab(t)
			b.bePhone(size)
			b.visit(url + "?deal=7")
			b.playOut(func(button string) {
				b.touch(cdinput.DispatchTouchEventTypeTouchStart, ":is(#stick, #buttons) ."+button)
				b.touch(cdinput.DispatchTouchEventTypeTouchEnd)
			}, "up", "up", "a", "a", "a")
			b.expectFit("with every tool", width)
		})
	}
}

// drop drags a file on to the page from outside the browser.
func (b tab) drop(path string) {
	b.Helper()
	path, err := filepath.Abs(path)
	b.must(err)
	for _, kind := range []cdinput.DispatchDragEventType{cdinput.DispatchDragEventTypeDragEnter, cdinput.DispatchDragEventTypeDragOver, cdinput.DispatchDragEventTypeDrop} {
		_, err := chromedp.Call(b.ctx, cdinput.DispatchDragEvent, cdinput.DispatchDragEventParams{
			Type: kind, X: 200, Y: 200, Data: &cdinput.DragData{Items: []*cdinput.DragDataItem{}, Files: []string{path}, DragOperationsMask: 1},
		})
		b.must(err)
	}
}

// botReplay has the native program record a game, and returns the file and its score as the page gives it.
func botReplay(tb testing.TB, flags ...string) (path, score string) {
	tb.Helper()
	path = filepath.Join(tb.TempDir(), "bot.replay")
	var game struct{ Score int }
	if err := json.Unmarshal(goCommand(tb, append([]string{"run", "./cmd/kiosk", "demo", "--json", "--record", path}, flags...)...), &game); err != nil {
		tb.Fatal(err)
	}
	return path, fmt.Sprintf("Score %d in", game.Score)
}

func TestReplaysThatAreDropped(t *testing.T) {
	b := visit(t, serveSite(t, "cmd/kiosk"))
	pair, score := botReplay(t, "--rules", "2", "--players", "2")
	b.drop(pair)
	b.waitMessage(score)
	b.wait("the replay's first cards", b.shows("NOW"))
	b.keep("1-replay")
	old, _ := filepath.Glob(checkout + "/testdata/release-1/*/*.replay") // the pattern is valid
	b.drop(old[0])
	b.wait("release 1's replay", func() bool {
		return eval[bool](b, `{ const text = message.textContent; text.includes("Replay: ") && !text.includes("`+score+`") }`)
	})
	b.tapFor("KeyX", "FREE PLAY")

	whole, err := os.ReadFile(pair)
	b.must(err)
	altered := slices.Clone(whole)
	altered[len(altered)/2]++
	for says, data := range map[string][]byte{
		"checksum is wrong": altered, "cut short": whole[:100], "not a replay": []byte("<b>hello</b>"),
		"too large": slices.Concat(whole, make([]byte, 11<<20)), "the file is empty": nil,
	} {
		path := filepath.Join(t.TempDir(), "<i>.replay")
		b.must(os.WriteFile(path, data, 0o600))
		b.drop(path)
		b.waitMessage(says)
		b.waitMessage("<i>.replay")
	}
	b.keep("2-damaged")
	b.tapFor("Enter", "NOW")
	b.drop(pair)
	b.waitMessage("finish this game first")
	b.tapFor("KeyZ", "REDRAW")
}

func TestStorageThatIsBlockedOrFull(t *testing.T) {
	url := serveSite(t, "cmd/kiosk")
	for name, script := range map[string]string{
		"blocked": `Object.defineProperty(window, "localStorage", { get() { throw new DOMException("denied", "SecurityError"); } })`,
		"full":    `Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError"); }`,
	} {
		b := newTab(t)
		b.beforeEachPage(script)
		b.visit(url)
		b.waitMessage("not keeping your scores")
		b.keep(name)
		b.tapFor("Enter", "NOW")
		b.tapFor("KeyZ", "REDRAW")
	}
}

func TestAFriendsLinkHasTheSameDealAndABadOneIsExplained(t *testing.T) {
	b := visit(t, serveSite(t, "cmd/kiosk")+"?deal=%3Cb%3E")
	b.waitMessage(`There is no deal "<b>"`)
	firstHand := func() []byte {
		b.tapFor("Enter", "NOW")
		time.Sleep(time.Second) // for the cards to land
		var tray []byte
		for picture, y := b.canvas(), 150; y < 176; y++ {
			tray = append(tray, picture.Pix[picture.PixOffset(0, y):picture.PixOffset(110, y)]...)
		}
		return tray
	}
	mine, link := firstHand(), eval[string](b, "share.href")
	b.visit(link)
	if !slices.Equal(firstHand(), mine) {
		t.Errorf("%s deals other cards", link)
	}
	b.visit(eval[string](b, `document.querySelector("#any-deal").href`))
	if slices.Equal(firstHand(), mine) {
		t.Error("with no deal in the address, the cards are the same")
	}
}

func TestAHiddenTabPauses(t *testing.T) {
	b := visit(t, serveSite(t, "cmd/kiosk"))
	b.tapFor("Enter", "NOW")
	window, err := chromedp.Call(b.ctx, browser.GetWindowForTarget, browser.GetWindowForTargetParams{})
	b.must(err)
	set := func(state browser.WindowState, hidden bool) {
		_, err := chromedp.Call(b.ctx, browser.SetWindowBounds, browser.SetWindowBoundsParams{WindowID: window.WindowID, Bounds: &browser.Bounds{WindowState: state}})
		b.must(err)
		b.wait("the window to be "+string(state), func() bool { return eval[bool](b, "document.hidden") == hidden })
	}
	set(browser.WindowStateMinimized, true)
	before := b.canvas()
	if within(2*time.Second, func() bool { return !slices.Equal(b.canvas().Pix, before.Pix) }) {
		t.Error("the game went on")
	}
	set(browser.WindowStateNormal, false)
	b.tapFor("KeyZ", "REDRAW")
}

func TestOtherGamesMakeSitesToo(t *testing.T) {
	b := visit(t, serveSite(t, "examples/duel"))
	if title := eval[string](b, "document.title"); title != "DUEL" {
		t.Errorf("the page is called %q", title)
	}
	b.tapFor("Enter", "MACHINE")
	b.tap("Digit2")
	b.wait("the machine to give way", func() bool { return !b.shows("MACHINE")() })
	b.keep("duel")

	b.visit(serveSite(t, "examples/smallest"))
	b.wait("the score", b.shows("000"))
	b.key("ArrowRight", true)
	b.wait("the first prize", func() bool { return !b.shows("000")() })

	b.visit(serveSite(t, "internal/testutil/testcard/show"))
	want := display.NewCanvas(225, 257)
	testcard.Draw(want, testcard.Last)
	b.fitRoom(image.Pt(1080, 1920))
	b.waitPicture(want, 0, image.Pt(1080, 1233))
}

// BenchmarkSiteFrame watches a bot's whole game, and times all that the page does in each
// frame: the game, its sound and drawing the canvas. The baseline is the browser's refresh.
func BenchmarkSiteFrame(bench *testing.B) {
	const timeFrames = `{
		const request = requestAnimationFrame;
		window.frameTimes = [];
		window.requestAnimationFrame = (draw) => request((at) => {
			const start = performance.now();
			draw(at);
			frameTimes.push({ At: at, Cost: performance.now() - start });
		});
	}`
	b := newTab(bench)
	b.beforeEachPage(timeFrames)
	b.resize(laptop)
	b.visit(serveSite(bench, "cmd/kiosk"))
	b.tap("KeyQ") // which lets the sound begin
	game, score := botReplay(bench, "--rules", "2", "--seed", "2")
	var played struct{ Ticks int }
	b.must(json.Unmarshal(goCommand(bench, "run", "./cmd/kiosk", "replay", "--verify", game), &played))
	for bench.Loop() {
		b.drop(game)
		b.waitMessage(score)
		eval[int](b, "frameTimes.length = 0")
		time.Sleep(time.Duration(played.Ticks) * time.Second / 60)
	}
	frames := eval[[]struct{ At, Cost float64 }](b, "frameTimes")
	var costs, gaps []float64
	for i, f := range frames[1:] {
		costs, gaps = append(costs, f.Cost), append(gaps, f.At-frames[i].At)
	}
	slices.Sort(costs)
	slices.Sort(gaps)
	refresh := gaps[len(gaps)/2]
	bench.ReportMetric(costs[len(costs)/2]/refresh, "refreshes/median-frame")
	bench.ReportMetric(costs[len(costs)*99/100]/refresh, "refreshes/p99-frame")
	bench.ReportMetric(refresh, "ms/refresh")
	bench.ReportMetric(float64(len(costs)), "frames")
}
