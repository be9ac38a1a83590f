package browsertest

import (
	"bufio"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/kiosk/kiosk/internal/testutil/legible"
)

// game is the real program, running as a new user would run it.
type game struct {
	program, state, url string
	process             *exec.Cmd
}

func startGame(t *testing.T, source string) game {
	t.Helper()
	g := game{program: filepath.Join(t.TempDir(), "kiosk"), state: t.TempDir()}
	build := exec.Command("go", "build", "-o", g.program, source)
	build.Dir = checkout
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	g.process = exec.CommandContext(t.Context(), g.program, "run", "--display", "web", "--listen", "127.0.0.1:0", "--state", g.state)
	g.process.Stderr = t.Output()
	out, err := g.process.StdoutPipe()
	if err == nil {
		err = g.process.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = g.process.Wait() }) // the test has waited already, unless it failed
	first, _ := bufio.NewReader(out).ReadString('\n')
	if g.url = regexp.MustCompile(`http://\S+`).FindString(first); g.url == "" {
		t.Fatalf("the program printed %q, and no address", first)
	}
	return g
}

func (b tab) shows(text string) func() bool {
	return func() bool { return legible.Shows(b.canvas(), text) }
}

// tapFor taps a key until some text appears, since each phase ignores keys for
// a moment.
func (b tab) tapFor(key, text string) {
	b.Helper()
	b.wait(strconv.Quote(text), func() bool {
		b.tap(key)
		return within(2500*time.Millisecond, b.shows(text))
	})
}

func TestAWholeGameWithTheKeyboard(t *testing.T) {
	g := startGame(t, "./cmd/kiosk")
	b := visit(t, g.url)
	b.wait("the title", b.shows("FREE PLAY"))
	b.keep("1-title")

	b.tapFor("Enter", "NOW")
	b.wait("sound", func() bool { return slices.Max(b.heard()) > 0.01 })
	b.tap("ArrowRight")
	b.keep("2-turn")
	b.tapFor("KeyZ", "REDRAW")
	b.keep("3-river")
	b.tapFor("KeyZ", "PATH")
	b.tap("ArrowRight", "ArrowRight")
	b.keep("4-place")
	b.tapFor("KeyZ", "BUGS LEFT")
	b.tapFor("KeyX", "FAST")
	b.key("KeyZ", true)
	b.tap("ArrowLeft", "ArrowLeft", "ArrowUp", "ArrowLeft")
	b.keep("5-wave")
	b.key("KeyZ", false)

	// Left alone, the house falls within a few waves.
	if !within(6*waitLimit, b.shows("BEST HAND")) {
		t.Fatal("the game did not end")
	}
	b.keep("6-over")
	// The wait for it to stay away also outlasts the moment in which the new screen ignores keys.
	b.wait("the initials", func() bool { return !within(2*time.Second, b.shows("BEST HAND")) })
	b.tap("ArrowUp", "KeyZ", "ArrowUp", "ArrowUp", "KeyZ")
	b.keep("7-initials")
	b.tapFor("KeyZ", "FREE PLAY")
	b.keep("8-scores")

	b.must(g.process.Process.Signal(os.Interrupt))
	b.must(g.process.Wait())
	out, err := exec.Command(g.program, "scores", "--json", "--state", g.state).Output()
	b.must(err)
	var scores []struct{ Initials string }
	if b.must(json.Unmarshal(out, &scores)); len(scores) != 1 || scores[0].Initials != "BCA" {
		t.Errorf("the saved scores are %s, want one by BCA", out)
	}
}

func TestTwoPlayersOnOneKeyboard(t *testing.T) {
	b := visit(t, startGame(t, "./examples/duel").url)
	legend := eval[string](b, `document.querySelector("footer").textContent`)
	if want := "Player 1↑↓←→MoveZThrowXShieldEnterStart5CoinPlayer 2RFDGMoveAThrowSShield2Start"; legend != want {
		t.Errorf("the legend reads %s", legend)
	}
	b.tapFor("Enter", "MACHINE")
	b.keep("1-alone")
	b.tap("Digit2")
	b.wait("the machine to give way", func() bool { return !b.shows("MACHINE")() })
	b.key("ArrowLeft", true) // or the machine would stand in
	b.key("KeyA", true)
	b.wait("player two's fire to hit", b.shows("100"))
	b.keep("2-both")
}
