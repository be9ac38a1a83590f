package session

import (
	"errors"
	"strings"
	"testing"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/testutil/fake"
	"github.com/kiosk/kiosk/sim"
)

func TestCoinsBuyCreditsAndOddOnesAreKept(t *testing.T) {
	file := settings.File{settings.FreePlay: "false", settings.CoinsPerCredit: "2"}
	r := boot(t, file, Record{})
	r.tap(input.Coin, input.Start)
	r.expectStage(Title)
	expect(t, "cues", r.cues, CueCoin|CueRefuse)

	r = r.reboot(file)
	r.tap(input.Coin, input.Coin)
	expect(t, "credits and coins", [2]int{r.saved().Credits, r.saved().Coins}, [2]int{1, 1})
	expect(t, "credits at a lower price", r.reboot(paid).saved().Credits, 2)
}

func TestAnInterruptedGameIsRefundedOnce(t *testing.T) {
	r := boot(t, paid, Record{Credits: 1, Wired: true})
	r.tap(input.A)
	r.expectStage(Play)
	for _, save := range r.saves {
		if save.Record.InPlay != (save.Record.Credits == 0) {
			t.Errorf("the debit and the mark were saved apart: %+v", save.Record)
		}
	}
	expect(t, "the mark", r.saved().InPlay, true)
	again := r.reboot(paid).reboot(paid).saved()
	expect(t, "credits", again.Credits, 1)
	expect(t, "audits", again.Audits, Audits{Plays: 1, CreditsSpent: 1, Refunds: 1, Restarts: 3})
}

func TestFinishedAndFreeGamesAreNotRefunded(t *testing.T) {
	r := boot(t, paid, Record{Credits: 1})
	r.tap(input.Start)
	r.playOut()
	expect(t, "credits after a finished game", r.reboot(paid).view.Credits, 0)

	r = boot(t, nil, Record{Credits: 1})
	r.tap(input.Start)
	expect(t, "credits after a free game", r.reboot(nil).view.Credits, 1)
}

func TestTheOperatorsInterruptionReturnsTheCredit(t *testing.T) {
	r := boot(t, paid, Record{Credits: 1})
	r.tap(input.Start, input.Service)
	r.expectStage(Operator)
	expect(t, "credits", r.reboot(paid).view.Credits, 1)
}

func TestCreditsOnUnwritableStorageAreNotRestored(t *testing.T) {
	r := bootWith(t, Config{File: paid, Loaded: Loaded{Record: Record{Credits: 5, InPlay: true}}})
	expect(t, "credits", r.view.Credits, 0)
	r.tap(input.Coin, input.Start)
	r.expectStage(Play)
}

func TestCoinsCountWithNoScreen(t *testing.T) {
	r := boot(t, paid, Record{})
	r.Wait(input.State{Coins: 2, Pressed: input.Of(input.Start)})
	r.serve()
	r.expectStage(Title)
	expect(t, "credits", r.saved().Credits, 2)
}

func TestOneSaveIsUnderWayAtATime(t *testing.T) {
	c := New(Config{})
	expect(t, "saves at start", len(c.Commands()), 1)
	c.Step(input.State{Coins: 1}, input.Panel{})
	c.Step(input.State{Coins: 1}, input.Panel{})
	expect(t, "saves meanwhile", len(c.Commands()), 0)
	c.Tell(Outcome{Errand: Save})
	expect(t, "coins in the next save", c.Commands()[0].Record.Audits.Coins, 2)
}

func TestAFailedSaveWarnsAndIsRetriedWithItsReplay(t *testing.T) {
	r := boot(t, nil, Record{})
	r.saveErr = errors.New("the disk is full")
	r.tap(input.Start)
	r.playOut()
	r.tap(input.Service)
	if !strings.Contains(r.view.Notice, "the disk is full") {
		t.Errorf("the notice is %q", r.view.Notice)
	}
	r.saveErr, r.saves = nil, nil
	r.wait(3 * saveRetry)
	expect(t, "saves", len(r.saves), 1)
	expect(t, "replays", len(r.saves[0].Games), 1)
	expect(t, "the notice", r.view.Notice, "")
}

func TestAPulseTooLongForACoinLeavesAWarning(t *testing.T) {
	r := boot(t, paid, Record{})
	r.move(fake.Pin(input.Coin), true)
	r.wait(sim.Hz)
	r.move(fake.Pin(input.Coin), false)
	r.wait(10 * sim.Hz)
	if !strings.Contains(r.view.Notice, "999 ms, too long for a coin") || r.view.Credits != 0 {
		t.Errorf("%d credits, with the notice %q", r.view.Credits, r.view.Notice)
	}
	r.wait(remarkTime)
	expect(t, "the notice", r.view.Notice, "")
}
