//go:build vm

package vmtest_test

import (
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/store"
	"github.com/kiosk/kiosk/internal/testutil/vmtest"
)

const padA, padSelect, padStart input.Code = 304, 314, 315

// The replay that this leaves beside its screenshots is the source of examples/paddles/paddles/testdata.
func TestSlowFourPadsAndASpinnerPlayPaddles(t *testing.T) {
	const idle, spinner vmtest.Encoder = 1, 6
	pads := [input.Seats]vmtest.Encoder{2, 3, 4, 5}
	c := vmtest.Clean(t)
	c.Program = "paddles"
	c.Configure(paid + "[game]\nballs = 1\n")
	c.Sh("apt-get install -y " + packageNamed(t, "paddles", "paddles"))
	c.StartGame()
	c.WaitButtons()
	for _, pad := range slices.Backward(pads[:]) {
		c.PlugEncoder(pad, vmtest.GamePad)
	}
	c.PlugEncoder(idle, vmtest.ZeroDelay)
	c.PlugEncoder(spinner, vmtest.Spinner)
	c.Keep("1-title", c.Screenshot())

	for _, seat := range []input.Seat{2, 0, 3, 1} {
		c.CoinOn(pads[seat], padSelect)
	}
	waitCredits(c, 4)
	c.TapOn(pads[2], padStart)
	c.TapOn(pads[0], padStart)
	c.TapOn(pads[3], padStart)
	c.TapOn(pads[1], padStart)
	waitInPlay(c, 4)
	c.Spin(spinner, 5, 20)
	c.Spin(spinner, -3, 10)
	c.MoveAxis(pads[1], 0, 128, 180, 128)
	c.TapOn(pads[3], padA)
	c.Keep("2-play", c.Screenshot())
	c.WaitStatus("initials")

	c.Spin(spinner, 24, 4)
	c.TapOn(spinner, 272, 272, 272)
	for seat, pad := range pads[1:] {
		c.MoveAxis(pad, 1, slices.Repeat([]int{128, 0, 128}, seat+1)...)
	}
	c.Keep("3-initials", c.Screenshot())
	for _, pad := range pads[1:] {
		c.TapOn(pad, padStart)
	}
	c.WaitSaved("everyone's initials", func(r books.Record) bool {
		best := r.TopTens[books.TopTenID{Name: "four players"}]
		return len(best) == 1 && string(best[0].AppendNames(nil)) == "DAA+A--+B--+C--"
	})
	c.WaitStatus("attract mode; 0 credits")
	c.Keep("4-top-ten", c.Screenshot())

	expectPaddlesReplay(t, c)
	if out, _ := c.Try("kiosk-game-paddles doctor"); !strings.Contains(out, "on usb-test-1.5 (player four)") || !strings.Contains(out, "usb-test-1.6/spinner (spins)") {
		t.Errorf("the doctor says:\n%s", out)
	}
}

func expectPaddlesReplay(t *testing.T, c *vmtest.Cabinet) {
	t.Helper()
	r := c.ReplayOf(arcade.Title{Name: "PADDLES", Players: 4, JoinSeat: func(arcade.Play, input.Seat) bool { return true }}, 1)
	var spun image.Point
	var tilts []int
	for in := range r.Inputs.All() {
		spun, tilts = spun.Add(in.Spin), append(tilts, in.P2.Tilt.X)
	}
	if tilts = slices.Compact(tilts); r.Setup.Seat != 2 || spun != image.Pt(70, 0) || !slices.Equal(tilts, []int{0, 41, 0}) ||
		!slices.Contains(vmtest.Held(r, 3), input.Of(input.A)) {
		t.Errorf("the game began at %v, and got the spin %v and the tilts %v", r.Setup.Seat, spun, tilts)
	}
	path := filepath.Join("dist", "vm", t.Name(), "cabinet.replay")
	if err := os.WriteFile(filepath.Join(vmtest.Checkout, path), c.StateFile(store.ReplayName(1)), 0o644); err != nil {
		t.Fatal(err)
	}
	t.Log(vmtest.Host(t, `go run ./examples/paddles replay --verify "$1"`, path))
}
