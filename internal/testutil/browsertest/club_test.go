package browsertest

import (
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	cdinput "github.com/chromedp/cdproto/input"

	"github.com/kiosk/kiosk/internal/testutil/legible"
)

// showsUpright is for a picture of another size than 320x180.
func (b tab) showsUpright(text string) func() bool {
	return func() bool { return legible.ShowsAt(b.canvas(), 1, text) }
}

func (b tab) legendHas(text string) func() bool {
	return func() bool {
		return strings.Contains(eval[string](b, `document.querySelector("footer").textContent`), text)
	}
}

func TestCoinsBuyTwoGamesAndAContinue(t *testing.T) {
	t.Parallel()
	file := filepath.Join(t.TempDir(), "kiosk.toml")
	if err := os.WriteFile(file, []byte("[cabinet]\nfree_play = false\n[games.duel]\nseconds = 10\n[games.paddles]\ncredits = 2\nballs = 1\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	g := startGame(t, "./examples/club", "--config", file)
	b := visit(t, g.url)
	b.tap("Digit5", "Digit5", "Digit5", "Digit5", "Digit5")
	b.wait("the credits", b.shows("CREDIT 5"))
	b.keep("1-chooser")
	b.tap("ArrowRight")
	b.wait("the keys of the duel", b.legendHas("Shield"))
	b.keep("2-duel")
	b.tapFor("Enter", "MACHINE")
	b.wait("the chooser", b.shows("A throws fire."))

	b.tap("ArrowRight")
	b.wait("the keys of paddles", b.legendHas("Serve"))
	b.keep("3-paddles")
	b.tap("Enter")
	b.key("ArrowLeft", true) // away from the ball
	b.wait("the continue", b.showsUpright("X: no"))
	b.keep("4-continue")
	b.wait("the game to go on", func() bool {
		b.tap("Enter")
		return !b.showsUpright("X: no")()
	})

	type use struct {
		Plays, Continues int
		Spent            int `json:"credits_spent"`
	}
	var audits struct {
		use
		Games [3]use
	}
	b.must(g.process.Process.Signal(os.Interrupt))
	b.must(g.process.Wait())
	if g.read(b, "audits", &audits); audits.use != (use{2, 1, 5}) || audits.Games != [3]use{{}, {1, 0, 1}, {1, 1, 4}} {
		t.Errorf("the audits are %+v", audits)
	}
}

func TestASiteOfSeveralGames(t *testing.T) {
	b := visit(t, serveSite(t, "examples/club")+"?game=duel")
	b.wait("the game of the address", b.shows("2 of 3"))

	// The key is drawn again under the mouse, and must not stay down.
	b.mouse(cdinput.DispatchMouseEventTypeMousePressed, b.box("footer kbd.right").Min.Add(image.Pt(8, 8)))
	b.wait("the next game", b.shows("3 of 3"))
	if within(1500*time.Millisecond, func() bool { return !b.shows("3 of 3")() }) {
		t.Error("the chooser went on by itself")
	}
	b.mouse(cdinput.DispatchMouseEventTypeMouseReleased, image.Point{})

	b.drop(checkout + "/internal/holdem/testdata/idle.replay")
	b.waitMessage("Replay: ")
	b.tap("KeyZ")
	b.wait("the chooser", b.shows("3 of 3"))
	b.tap("Enter")
	b.wait("a link to this game", func() bool {
		return strings.Contains(eval[string](b, `document.querySelector("#share").href`), "game=paddles")
	})
}
