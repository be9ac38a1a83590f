package arcade

import (
	"strings"
	"testing"
	"time"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/cue"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/arcade/warning"
	"github.com/kiosk/kiosk/internal/testutil/fake"
)

func TestCoinsBuyCreditsAndOddOnesAreKept(t *testing.T) {
	file := settings.File{settings.FreePlay: "false", settings.CoinsPerCredit: "2"}
	r := boot(t, file, books.Record{})
	r.tap(input.Coin, input.Start)
	r.expectStage(StageTitle)
	expect(t, "cues", r.cues, cue.Coin|cue.Refuse)

	r = r.reboot(file)
	r.tap(input.Coin, input.Coin)
	expect(t, "credits and coins", [2]int{r.record().Credits, int(r.record().Coins)}, [2]int{1, 1})
	expect(t, "credits at a lower price", r.reboot(settings.File{settings.CoinsPerCredit: "1"}).record().Credits, 2)
}

func TestAnInterruptedGameIsRefundedOnce(t *testing.T) {
	r := boot(t, paid, books.Record{Purse: books.Purse{Credits: 1}, Wired: true})
	r.tap(input.A)
	r.expectStage(StagePlay)
	expect(t, "the mark", r.record().InPlay, 1)
	again := r.reboot(paid).reboot(paid).record()
	expect(t, "credits", again.Credits, 1)
	expect(t, "audits", again.Audits, books.Audits{Plays: 1, CreditsSpent: 1, Refunds: 1})
}

func TestFinishedAndFreeGamesAreNotRefunded(t *testing.T) {
	r := boot(t, paid, books.Record{Purse: books.Purse{Credits: 1}})
	r.tap(input.Start)
	r.playOut()
	expect(t, "credits after a finished game", r.reboot(paid).view.Credits, 0)

	r = boot(t, nil, books.Record{Purse: books.Purse{Credits: 1}})
	r.tap(input.Start)
	expect(t, "credits after a free game", r.reboot(nil).view.Credits, 1)
}

func TestTheOperatorsInterruptionReturnsTheCredit(t *testing.T) {
	r := boot(t, paid, books.Record{Purse: books.Purse{Credits: 1}})
	r.tap(input.Start, input.Service)
	r.expectStage(StageOperator)
	expect(t, "credits", r.reboot(paid).view.Credits, 1)
}

func TestCoinsCountWithNoScreen(t *testing.T) {
	r := boot(t, paid, books.Record{})
	r.session.wait(input.State{Coins: 2, Pressed: input.Of(input.Start)})
	r.expectStage(StageTitle)
	expect(t, "credits", r.record().Credits, 2)
}

func TestCoinsOnFreePlayAreCountedAndBuyNothing(t *testing.T) {
	r := boot(t, nil, books.Record{})
	r.tap(input.Coin, input.Coin, input.Coin)
	after := r.reboot(paid).record()
	expect(t, "the audits", after.Audits, books.Audits{Coins: 3})
	expect(t, "credits and coins", [2]int{after.Credits, int(after.Coins)}, [2]int{})
}

func TestSteppingThePriceDownAndUpBuysNothing(t *testing.T) {
	r := inMenu(t, settings.File{settings.FreePlay: "false", settings.CoinsPerCredit: "2"}, books.Record{Purse: books.Purse{Coins: 1}}, "Coins", "Prices")
	r.point("Coins for a credit")
	r.tap(input.Left, input.Right, input.B, input.B, input.B)
	r.expectStage(StageTitle)
	expect(t, "credits and coins", [2]int{r.view.Credits, int(r.record().Coins)}, [2]int{0, 1})

	r.tap(input.Service)
	r.choose("Coins", "Prices")
	r.point("Coins for a credit")
	r.tap(input.Left, input.B, input.B, input.B)
	expect(t, "after the price has really fallen", [2]int{r.view.Credits, int(r.record().Coins)}, [2]int{1, 0})
}

func TestCreditsCanBeCleared(t *testing.T) {
	r := inMenu(t, settings.File{settings.FreePlay: "false", settings.CoinsPerCredit: "2"}, books.Record{Purse: books.Purse{Credits: 3, Coins: 1}}, "Coins", "Clear credits", "Yes")
	expect(t, "credits and coins", [2]int{r.record().Credits, int(r.record().Coins)}, [2]int{})
	expect(t, "the audits", r.record().Audits, books.Audits{CreditsCleared: 3})
}

func TestACutGamesPlayTimeIsCounted(t *testing.T) {
	r := boot(t, nil, books.Record{})
	r.game.Endless = true
	r.tap(input.Start)
	r.wait(50 * second)
	expect(t, "play time after a power cut", r.record().Audits.PlayTime(), 45*time.Second)
	r.stop()
	expect(t, "after a clean stop", r.record().Audits.PlayTime(), 50*time.Second)
}

func TestDoubleSpeedCountsRealTime(t *testing.T) {
	r := boot(t, nil, books.Record{})
	r.game.Fast = true
	r.tap(input.Start)
	expect(t, "the speed", r.speed(), 2)
	r.playOut()
	expect(t, "play time", r.record().Audits.PlayTicks, fakeTicks/2)
	expect(t, "the speed after the game", r.speed(), 1)
}

func TestAPulseTooLongForACoinLeavesAWarning(t *testing.T) {
	r := boot(t, paid, books.Record{})
	r.move(fake.Pin(input.Coin), true)
	r.wait(second)
	r.move(fake.Pin(input.Coin), false)
	r.wait(10 * second)
	if !strings.Contains(r.view.notice.Text, "999 ms, too long for a coin") || r.view.Credits != 0 {
		t.Errorf("%d credits, with the notice %+v", r.view.Credits, r.view.notice)
	}
	r.wait(warning.RemarkTicks)
	expect(t, "the notice", r.view.notice.Text, "")
}
