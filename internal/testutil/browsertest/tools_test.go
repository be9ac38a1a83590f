package browsertest

import (
	"fmt"
	"image"
	"path/filepath"
	"slices"
	"testing"
	"time"

	cdinput "github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/kiosk/kiosk/input"
)

func (b tab) click(selector string) {
	b.Helper()
	box := b.box(selector)
	at := box.Min.Add(box.Size().Div(2))
	b.must(chromedp.Do(b.ctx, chromedp.MouseClickXY(float64(at.X), float64(at.Y))))
}

func (b tab) movesWithin(limit time.Duration) bool {
	before := b.canvas()
	return within(limit, func() bool { return !slices.Equal(b.canvas().Pix, before.Pix) })
}

func (b tab) expectPause() {
	b.Helper()
	b.waitStatus("Paused. Press a key to go on.")
	b.wait("the picture to stand still", func() bool { return !b.movesWithin(2 * time.Second) })
	b.wait("silence", func() bool { return slices.Max(b.heard()) == 0 })
}

func TestPauseAndMute(t *testing.T) {
	b := visit(t, serveSite(t, "cmd/kiosk"))
	b.click("canvas")
	b.wait("a game, from a click", b.shows("NOW"))
	sound := func() bool { return slices.Max(b.heard()) > 0.01 }
	b.wait("sound", sound)

	b.click("#pause")
	b.expectPause()
	b.keep("paused")
	b.tap("KeyZ")
	b.waitStatus("")
	if within(time.Second, b.shows("REDRAW")) {
		t.Error("the key that ended the pause took a card")
	}
	b.tap("Escape")
	b.expectPause()
	b.click("canvas")
	b.wait("sound again", sound)

	b.click("#mute")
	b.must(chromedp.Do(b.ctx, chromedp.Reload()))
	b.waitStatus("")
	b.tapFor("Enter", "NOW")
	if within(2*time.Second, sound) {
		t.Error("there is sound after Mute and a reload")
	}
	b.click("#mute")
	b.wait("sound after a second click", sound)
}

func TestOnlyAReplayThatPlaysEndsAPause(t *testing.T) {
	game, score := botReplay(t, "--seed", "5", "--bot", "masher")
	b := visit(t, serveSite(t, "cmd/kiosk"))
	b.tap("Escape")
	b.expectPause()
	b.drop(game)
	b.waitMessage(score)
	b.waitStatus("")

	b.tapFor("KeyX", "FREE PLAY")
	b.tapFor("Enter", "NOW")
	b.tap("Escape")
	b.click("#open")
	b.waitMessage("Finish this game first.")
	b.drop(game)
	b.waitMessage("open the replay again")
	b.expectPause()
}

func TestAPageThatIsClosedEndsItsPause(t *testing.T) {
	s, b := pairScreen(t)
	latch := input.NewLatch(nil)
	paused := func() bool {
		for e, ok := s.Poll(); ok; e, ok = s.Poll() {
			latch.Feed(e)
		}
		return latch.Panel().Paused
	}
	b.tap("Escape")
	b.wait("the pause", paused)
	b.must(chromedp.Do(b.ctx, chromedp.Navigate("about:blank")))
	b.wait("its end", func() bool { return !paused() })
}

func TestSpaceStillPlaysAfterTab(t *testing.T) {
	b := visit(t, serveSite(t, "cmd/kiosk"))
	b.tapFor("Enter", "NOW")
	b.run(`document.querySelector("#open").focus()`)
	b.tapFor("Space", "REDRAW")
}

func TestNewDealsAsksBeforeItEndsAGame(t *testing.T) {
	b := newTab(t)
	b.beforeEachPage(`confirm = () => { window.asked = true; return false; }`)
	b.resize(laptop)
	url := serveSite(t, "cmd/kiosk") + "?deal=7"
	b.visit(url)
	b.tapFor("Enter", "NOW")
	b.click("#any-deal")
	b.wait("the question", func() bool { return eval[bool](b, `"asked" in window`) })
	b.tapFor("KeyZ", "REDRAW")

	b.visit(url)
	b.click("#any-deal")
	b.wait("the address to lose its deal", func() bool {
		search, err := chromedp.Run(b.ctx, chromedp.Evaluate[string]("location.search"))
		return err == nil && search == ""
	})
}

func TestAReplayHasPauseSpeedAndItsOwnDeal(t *testing.T) {
	b := visit(t, serveSite(t, "cmd/kiosk")+"?deal=7")
	shared := func() string { return eval[string](b, `share.hidden ? "nothing" : new URL(share.href).search`) }
	watch := func(file, score, want string) {
		b.drop(file)
		b.waitMessage(score)
		if got := shared(); got != want {
			t.Errorf("during %s, Share has %s", filepath.Base(file), got)
		}
	}
	old, score := botReplay(t, "--rules", "2", "--seed", "3")
	watch(old, score, "nothing") // its seed would give another game today
	game, score := botReplay(t, "--seed", "5", "--bot", "masher")
	watch(game, score, "?deal=5")

	b.click("#pause")
	b.expectPause()
	b.click("#pause")
	for range 3 {
		b.click("#speed")
	}
	b.wait("the end of a game that is too long to wait for at normal speed", b.shows("BEST HAND"))
	b.tapFor("KeyX", "FREE PLAY")
	if got := shared(); got != "?deal=7" || !eval[bool](b, "speed.hidden") {
		t.Errorf("afterwards Share has %s, or Speed is still there", got)
	}
}

func TestOnAPhoneATapStartsAGameAndNothingCoversIt(t *testing.T) {
	url := serveSite(t, "cmd/kiosk") + "?deal=7"
	for size, width := range map[image.Point]int{upright: 390, sideways: 500} {
		b := newTab(t)
		b.bePhone(size)
		b.visit(url)
		b.waitMessage("Every game here")
		b.expectFit(fmt.Sprint("with a message at ", size), width)
		b.touch(cdinput.DispatchTouchEventTypeTouchStart, "canvas")
		b.touch(cdinput.DispatchTouchEventTypeTouchEnd)
		b.waitMessage("Play with the stick")
		b.wait("a game", b.shows("NOW"))
		if within(5*time.Second, b.shows("P2 ")) {
			t.Error("it invites a second player")
		}
	}
	b := visit(t, url)
	b.resize(sideways)
	b.expectFit("with a mouse", 500)
	b.tapFor("Enter", "P2 PRESS 2")
}
