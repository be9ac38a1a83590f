//go:build vm

package vmtest_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/testutil/vmtest"
)

const (
	leftEncoder, rightEncoder vmtest.Encoder = 2, 3
	encoderA, encoderStart    input.Code     = 288, 297
)

// The board has few lines, so the one that is B elsewhere is player two's Start here.
const duelSettings = paid + "[game]\nseconds = 20\n[input.gpio]\nb = 0\nstart = 0\n[input.gpio.p2]\nstart = 25\n"

func waitInPlay(c *vmtest.Cabinet, credits int) {
	c.WaitSaved("the players' credits", func(r books.Record) bool { return r.InPlay == credits })
}

// playDuel takes examples/duel from power-on through two paid games, and a power cut in the second.
func playDuel(t *testing.T, c *vmtest.Cabinet) {
	t.Helper()
	c.Configure(duelSettings)
	c.Reboot()
	c.WaitStatus("attract mode.*; screen ")
	c.WaitButtons()
	c.Keep("duel-title", c.WaitText("A throws fire."))
	if got := c.Sh("stat -c %U /proc/" + c.Property("MainPID") + "; stat -c '%a %G' /run/kiosk-game-duel-helpers/*; systemctl --failed -q"); got != "kiosk-game\n660 kiosk-game\n660 kiosk-game" {
		t.Errorf("its user, its helpers' sockets and the failed units are:\n%s", got)
	}
	t.Log(c.Sh("systemd-analyze security --threshold=20 kiosk-game-duel.service >/run/security; grep Overall /run/security"))

	t.Log("twin encoders, of which the right one is found first")
	c.PlugEncoder(rightEncoder, vmtest.ZeroDelay)
	c.PlugEncoder(leftEncoder, vmtest.ZeroDelay)
	insert(c, 4)
	waitCredits(c, 4)
	c.TapOn(leftEncoder, encoderStart)
	waitInPlay(c, 1)
	c.Keep("duel-alone", c.WaitText("PLAYER 2: PRESS START"))
	c.SetButton(rightEncoder, encoderA, true)
	c.SetButton(leftEncoder, encoderA, true)
	c.TapOn(rightEncoder, encoderStart)
	waitInPlay(c, 2)
	c.WaitFrames(2 * arcade.Hz)
	c.Keep("duel-both", c.Screenshot())
	c.WaitStatus("game over|initials")
	c.Keep("duel-over", c.Screenshot())
	c.SetButton(leftEncoder, encoderA, false)
	c.SetButton(rightEncoder, encoderA, false)
	c.WaitStatus("initials")
	c.WaitFrames(arcade.Hz)
	c.Tap(input.Up)
	for range 3 {
		c.TapOn(rightEncoder, encoderA)
	}
	c.WaitSaved("the initials", func(r books.Record) bool { return r.TopTens[books.TopTenID{Name: ""}][0].Initials.String() == "AAA" })
	replay := c.Sh("kiosk-game-duel replay --verify /var/lib/kiosk-games/duel/game-000001.replay")
	scores := c.Sh("kiosk-game-duel scores")
	if !strings.Contains(scores, "against a player") || !strings.Contains(replay, `"two_players": true`) {
		t.Errorf("the scores are:\n%s\nand the replay is %s", scores, replay)
	}

	expectBothThrew(t, c)

	t.Log("a game begun from player two's pin, and a power cut in it")
	c.WaitFrames(arcade.Hz)
	c.Tap(input.B)
	waitInPlay(c, 2)
	c.CutPower()
	c.Boot()
	c.WaitStatus(`attract mode; 2 credits; screen `)
	if after := c.Sh("kiosk-game-duel scores"); after != scores {
		t.Errorf("the scores were\n%s\nand are now\n%s", scores, after)
	}

	t.Log("the encoders, found the other way round, and the helper")
	c.WaitButtons()
	c.PlugEncoder(leftEncoder, vmtest.ZeroDelay)
	c.PlugEncoder(rightEncoder, vmtest.ZeroDelay)
	c.TapOn(leftEncoder, encoderStart)
	waitInPlay(c, 1)
	c.Menu("Backup", "Export report and backup")
	c.WaitText("Exported.")
	c.Sh(`grep -F 'on usb-test-1.3 (player two)' /boot/firmware/kiosk-report.txt`)
}

func expectBothThrew(t *testing.T, c *vmtest.Cabinet) {
	t.Helper()
	r := c.ReplayOf(arcade.Title{Name: "DUEL"}, 1)
	if a := input.Of(input.A); !slices.Contains(vmtest.Held(r, 0), a) || !slices.Contains(vmtest.Held(r, 1), a) {
		t.Error("the game did not get both players' A")
	}
}
