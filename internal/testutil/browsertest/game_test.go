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

// goCommand runs the go command in the checkout, and returns what it prints.
func goCommand(tb testing.TB, args ...string) []byte {
	tb.Helper()
	cmd := exec.Command("go", args...)
	cmd.Dir, cmd.Stderr = checkout, tb.Output()
	out, err := cmd.Output()
	if err != nil {
		tb.Fatalf("go %v: %v", args, err)
	}
	return out
}

func startGame(t *testing.T, source string, flags ...string) game {
	t.Helper()
	g := game{program: filepath.Join(t.TempDir(), "kiosk"), state: t.TempDir()}
	goCommand(t, "build", "-o", g.program, source)
	g.process = exec.CommandContext(t.Context(), g.program, "run", "--display", "web", "--listen", "127.0.0.1:0", "--state", g.state)
	g.process.Args = append(g.process.Args, flags...)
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

// settings charge for a game, and fix a deal that [tab.lose] loses early. They say
// nothing of players, since a browser has two.
const settings = "[cabinet]\nfree_play = false\n[game]\ntournament_deal = 7\n"

// lose has both players take any card and any pad, at double speed and with no shooting.
func (b tab) lose() {
	b.Helper()
	over := within(6*waitLimit, func() bool {
		switch picture := b.canvas(); {
		case legible.Shows(picture, "BEST HAND"):
			return true
		case legible.Shows(picture, "SPEED"):
			b.tap("KeyX")
		case legible.Shows(picture, "BOTH?"):
			b.tap("KeyS")
		case legible.Shows(picture, "BUGS LEFT"):
			b.tap("KeyR") // or the game would be ended as left alone
		default:
			b.tap("KeyZ", "KeyA")
		}
		return false
	})
	if !over {
		b.keep("failed")
		b.Fatal("the game did not end")
	}
}

func (g game) read(b tab, command string, into any) {
	b.Helper()
	out, err := exec.Command(g.program, command, "--json", "--state", g.state).Output()
	b.must(err)
	b.must(json.Unmarshal(out, into))
}

func TestAWholePaidGameThatASecondPlayerJoins(t *testing.T) {
	t.Parallel()
	file := filepath.Join(t.TempDir(), "kiosk.toml")
	if err := os.WriteFile(file, []byte(settings), 0o600); err != nil {
		t.Fatal(err)
	}
	g := startGame(t, "./cmd/kiosk", "--config", file)
	b := visit(t, g.url)
	b.tap("Digit5", "Digit5", "Digit5")
	b.wait("the credits", b.shows("CREDIT 3"))
	b.keep("1-title")

	b.tapFor("Enter", "NOW")
	b.wait("sound", func() bool { return slices.Max(b.heard()) > 0.01 })
	b.tap("ArrowRight", "ArrowLeft") // a better card would make a longer game
	b.keep("2-turn")
	b.tapFor("KeyZ", "REDRAW")
	b.keep("3-river")
	b.tapFor("KeyZ", "of path")
	b.tap("ArrowRight", "ArrowLeft")
	b.keep("4-place")
	b.tapFor("KeyZ", "BUGS LEFT")
	b.tapFor("KeyX", "FAST")
	b.tap("Digit2")
	b.key("KeyZ", true)
	b.tap("ArrowLeft", "KeyG", "ArrowUp", "KeyA")
	b.keep("5-wave")
	b.key("KeyZ", false)

	b.lose()
	b.keep("6-over")
	// The wait for it to stay away also outlasts the moment in which the new screen ignores keys.
	b.wait("the initials", func() bool { return !within(2*time.Second, b.shows("BEST HAND")) })
	b.tap("ArrowUp", "ArrowUp", "KeyR", "KeyZ", "KeyA", "ArrowUp", "ArrowUp", "KeyZ", "KeyA", "KeyR", "KeyZ")
	b.keep("7-initials")
	b.tapFor("KeyA", "CREDIT 1")
	b.keep("8-scores")

	b.must(g.process.Process.Signal(os.Interrupt))
	b.must(g.process.Wait())
	type line struct{ Initials, Partner string }
	var scores []line
	if g.read(b, "scores", &scores); !slices.Equal(scores, []line{{"BCA", "AAB"}}) {
		t.Errorf("the saved scores are %v, want one by BCA and AAB", scores)
	}
	var audits struct{ Coins, Plays, Credits int }
	if g.read(b, "audits", &audits); audits.Coins != 3 || audits.Plays != 2 || audits.Credits != 1 {
		t.Errorf("the audits are %+v, want three coins, two plays and a credit left", audits)
	}
}

func TestTwoPlayersOnOneKeyboard(t *testing.T) {
	b := visit(t, startGame(t, "./examples/duel").url)
	legend := eval[string](b, `document.querySelector("footer").textContent`)
	if want := "Player 1↑↓←→MoveZSpaceAThrowXBShieldEnterStart5CoinPlayer 2RFDGMoveAAThrowSBShield2Start"; legend != want {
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
