package arcade

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/menu"
	"github.com/kiosk/kiosk/internal/arcade/money"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/arcade/warning"
)

var secondCoin = input.Switch{Source: input.GPIO, Code: 26}

// pub charges 1.00 a go and gives 3 for 2.00, and has any other settings that are given.
func pub(more settings.File) settings.File {
	file := settings.File{
		settings.FreePlay: "false", settings.Currency: "£", settings.CoinValue: "0.50", settings.CoinValue2: "1.00",
		settings.Price: "1.00", settings.BonusAt: "2.00", settings.PinID(input.Coin2): "26",
	}
	maps.Copy(file, more)
	return file
}

// creditTexts returns what the title says in turn.
func (r *rig) creditTexts() (texts []string) {
	for range 4 * second {
		texts = append(texts, r.view.CreditText)
		r.wait(1)
	}
	return slices.Compact(slices.Sorted(slices.Values(texts)))
}

func TestTheTitleFollowsTheMoney(t *testing.T) {
	r := boot(t, pub(nil), books.Record{})
	expect(t, "at first", r.creditTexts(), []string{"3 FOR £2", "£1 A GO"})
	r.tap(input.Coin)
	expect(t, "after 0.50", r.creditTexts(), []string{"3 FOR £2", "£0.50 MORE"})
	r.touch(secondCoin)
	r = r.reboot(pub(nil))
	expect(t, "after 1.50 and a power cut", r.creditTexts(), []string{"3 FOR £2", "CREDIT 1+£0.50"})
	r.tap(input.Coin)
	expect(t, "after 2.00", r.creditTexts(), []string{"CREDIT 3"})
	expect(t, "the audits", r.record().Audits, books.Audits{Takings: 2_00, Coins: 3, ValuedCoins: 3, CreditsBought: 2, BonusCredits: 1})
}

func TestWithNoPriceTheTitleCountsCoins(t *testing.T) {
	for want, n := range map[string][3]int{
		"CREDIT 0": {0, 0, 1}, "2 COINS A GO": {0, 0, 2}, "1 MORE COIN": {0, 1, 2}, "2 MORE COINS": {0, 1, 3},
		"CREDIT 3": {3, 0, 2}, "CREDIT 1+1/2": {1, 1, 2},
	} {
		record := books.Record{Purse: books.Purse{Credits: n[0], Coins: money.Amount(n[1])}}
		file := settings.File{settings.FreePlay: "false", settings.CoinsPerCredit: string(rune('0' + n[2]))}
		expect(t, "the text", boot(t, file, record).creditTexts(), []string{want})
		expect(t, "on free play", boot(t, nil, record).creditTexts(), []string{"FREE PLAY"})
	}
}

func TestStartingAGameEndsTheRunTowardsABonus(t *testing.T) {
	r := boot(t, pub(nil), books.Record{})
	r.touch(secondCoin)
	r.tap(input.Start)
	r.touch(secondCoin)
	expect(t, "credits after 1.00 before the start and 1.00 after", r.view.Credits, 1)
	r.touch(secondCoin)
	expect(t, "after 1.00 more", r.view.Credits, 3)
}

func TestTheLimitSwallowsNoCoin(t *testing.T) {
	r := boot(t, pub(settings.File{settings.MaxCredits: "2"}), books.Record{})
	r.touch(secondCoin, secondCoin, secondCoin, secondCoin)
	expect(t, "the text", r.view.CreditText, "CREDIT 2+£2")
	for r.books.CanPayFor(settings.Home, 1) {
		expect(t, "over the limit", r.view.Credits > 2, false)
		r.books.StartGame(settings.Home)
		r.books.EndGame(false)
		r.wait(1)
	}
	expect(t, "games for 4.00", r.record().Audits.Plays, 6)
}

func TestWhatIsInHandIsShownAsFullyAsFits(t *testing.T) {
	for want, purse := range map[string]books.Purse{
		"CREDIT 2+1": {Credits: 2, BonusDue: 1}, "CREDIT 2+0.50": {Credits: 2, Balance: 50}, "CREDIT 12+": {Credits: 12, Balance: 132_50},
	} {
		r := boot(t, pub(settings.File{settings.MaxCredits: "2", settings.Currency: "CHF"}), books.Record{Purse: purse})
		expect(t, "the text", r.view.CreditText, want)
	}
}

func TestACoinBuysNothingAtAPriceThatIsBeingSteppedThrough(t *testing.T) {
	r := inMenu(t, pub(nil), books.Record{}, "Coins", "Prices")
	r.point("Price")
	r.tap(slices.Concat(slices.Repeat([]input.Button{input.Left}, 12), []input.Button{input.Coin}, slices.Repeat([]input.Button{input.Right}, 12))...)
	r.tap(input.B, input.B, input.B)
	expect(t, "the text", r.view.CreditText, "£0.50 MORE")
}

func TestForgettingOrRestoringSaysWhatIsAtStake(t *testing.T) {
	r := boot(t, paid, books.Record{})
	r.books.Set(settings.CoinValue, "0.10")
	r.books.Set(settings.Price, "1.00")
	r.tap(input.Coin, input.Service)
	r.books.Set(settings.MenuPIN, "1234")
	r.menu.Finish(menu.Outcome{Task: menu.Examine, SystemInfo: menu.SystemInfo{Backups: []books.Backup{{Name: "old.zip"}}}})
	r.choose("Backup", "Forget menu settings")
	forget := r.page.Help
	r.tap(input.B)
	r.choose("Restore backup", "old.zip")
	if !strings.HasPrefix(forget, "The price becomes 1 coin a go. The PIN goes off.") || !strings.HasSuffix(r.page.Help, "No takings are lost.") {
		t.Errorf("the questions say %q and %q", forget, r.page.Help)
	}
}

func TestReturningCreditsCanBeTurnedOff(t *testing.T) {
	file := pub(settings.File{settings.ReturnCredits: "false"})
	r := boot(t, file, books.Record{Purse: books.Purse{Credits: 2}})
	r.tap(input.Start)
	expect(t, "after a power cut", r.reboot(file).reboot(pub(nil)).view.Credits, 1)
	r.tap(input.Service)
	expect(t, "after the operator has interrupted", r.view.Credits, 2)
}

func TestPricesCanBeSetInTheMenu(t *testing.T) {
	r := inMenu(t, settings.File{settings.FreePlay: "false", settings.CoinsPerCredit: "2"}, books.Record{Purse: books.Purse{Coins: 1}}, "Coins", "Prices")
	for _, set := range [][2]string{{"Price", "1.00"}, {"Currency", "€"}, {"Coin value", "€0.20"}, {"Bonus at", "€5.00"}} {
		r.point(set[0])
		for range 50 {
			if r.row(set[0]).Value != set[1] {
				r.tap(input.Right)
			}
		}
	}
	expect(t, "the title", r.page.Title, "Prices: €1 a go, 6 for €5")
	r.tap(input.B, input.B, input.B)
	expect(t, "what the odd coin left to pay", r.view.CreditText, "€0.80 MORE")
	expect(t, "the takings", r.record().Audits.Takings, 0)
}

func TestNoneIsTheBottomOfAScale(t *testing.T) {
	r := inMenu(t, pub(settings.File{settings.BonusAt: "0.03"}), books.Record{}, "Coins", "Prices")
	r.point("Bonus at")
	var values []string
	for _, b := range []input.Button{input.Left, input.Left, input.Left, input.Left, input.Right} {
		r.tap(b)
		values = append(values, r.row("Bonus at").Value)
	}
	expect(t, "the values", values, []string{"£0.02", "£0.01", "none", "none", "£0.01"})
}

func TestACoinWhoseValueIsNotKnownWaitsForIt(t *testing.T) {
	broken := settings.Reading{Values: pub(nil), Mistakes: []settings.Mistake{{Line: 3}}, Unread: []settings.ID{settings.CoinValue}}
	delete(broken.Values, settings.CoinValue)
	r := bootWith(t, broken, books.Record{}, func(*Title) {})
	r.tap(input.Coin, input.Coin, input.Coin, input.Start)
	r.touch(secondCoin)
	r.expectStage(StageTitle)
	expect(t, "the title", r.creditTexts(), []string{"OUT OF ORDER"})
	expect(t, "coin enable, and the invitation", []bool{r.books.WantsCoins(), r.view.OutOfOrder}, []bool{false, true})
	expect(t, "the audits", r.record().Audits, books.Audits{Coins: 4})
	want := books.Audits{Takings: 2_50, Coins: 4, ValuedCoins: 4, CreditsBought: 2, BonusCredits: 1}
	expect(t, "the audits once the line is mended", r.reboot(pub(nil)).record().Audits, want)

	r.tap(input.Service)
	r.choose("Books", "Collect")
	expect(t, "the collection", r.page.Title, "Nothing was collected")
	r.tap(input.B, input.B)
	r.choose("Coins", "Prices")
	for r.point("Coin value"); r.row("Coin value").Value != "£0.50"; {
		r.tap(input.Right)
	}
	r.tap(input.B, input.B, input.B)
	expect(t, "the audits once the menu has stepped to the value", r.record().Audits, want)
}

func TestBooksShowARefundBesideThePlays(t *testing.T) {
	r := boot(t, pub(nil), books.Record{})
	r.tap(input.Coin, input.Coin, input.Start, input.Service)
	r.choose("Books")
	expect(t, "the cash box", r.row("Cash box").Value, "£1.00, 1 play (1 credit back)")
}

func TestARestoreAsksBeforeItAddsToTheBooks(t *testing.T) {
	ours := books.Record{Audits: books.Audits{Coins: 1}, Lineage: books.Lineage{Card: "A"}}
	theirs := books.Record{Audits: books.Audits{Coins: 11, ValuedCoins: 11, Takings: 5_50, Plays: 4}, Lineage: books.Lineage{Card: "B", Inherited: books.Shares{"A": {}}}} // begun from ours
	theirs.Settings.File = pub(nil)
	for _, test := range []struct {
		backup, answer string
		want           books.Source
	}{
		{"ours", "Yes", books.ThisCabinet}, {"theirs", "Yes, and leave the books alone", books.OtherCabinet}, {"theirs", "Yes, and add to the books", books.ThisCabinet},
	} {
		r := inMenu(t, paid, ours, "Backup", "Restore backup")
		r.menu.Finish(menu.Outcome{Task: menu.Examine, SystemInfo: menu.SystemInfo{Backups: []books.Backup{{Name: "ours", Record: ours}, {Name: "theirs", Record: theirs}}}})
		r.wait(1)
		expect(t, "the list", r.row("theirs").Note, "£5.50, 4 plays")
		r.choose(test.backup, test.answer)
		last := r.tasks[len(r.tasks)-1]
		expect(t, "the request", []any{last.Task, last.Source}, []any{menu.Restore, test.want})
	}
}

func TestEmptyingTheCashBox(t *testing.T) {
	r := boot(t, pub(nil), books.Record{Audits: books.Audits{Coins: 9}})
	r.tap(input.Coin, input.Service)
	expect(t, "the main page", r.row("Books").Value, "£0.50 + 9 coins to collect")
	r.choose("Books", "Collect")
	r.touch(secondCoin)
	expect(t, "the question", r.page.Title, "Collect £1.50 + 9 coins?")
	r.choose("Yes")
	expect(t, "the last task", r.tasks[len(r.tasks)-1].Task, menu.Collect)
	r.menu.Finish(menu.Outcome{Task: menu.Collect, Date: "2027-01-02 03:04"})
	r.wait(1)
	expect(t, "the page", []string{r.page.Help, r.row("Cash box").Value}, []string{"Collected £1.50 + 9 coins.", "£0.00, 0 plays"})
	expect(t, "the purse", r.record().Purse, books.Purse{Credits: 1, Balance: 50, TowardsBonus: 1_50})

	r.warnings.Set(warning.Storage, "the disk is full")
	r.choose("Cash box")
	r.tap(input.B)
	r.choose("Collect")
	expect(t, "while nothing is saved", r.page.Title, "Cannot collect")
}

func TestTheSecondCoinInputIsLearntOnceItHasAValue(t *testing.T) {
	for file, want := range map[*settings.File]bool{{}: false, {settings.CoinValue2: "1.00"}: true} {
		r := inMenu(t, *file, books.Record{}, "Controls", "Learn controls")
		expect(t, "asked for", slices.ContainsFunc(r.page.Rows, func(row menu.Row) bool { return row.Label == "Coin 2" }), want)
	}
}

func TestKey6IsTheSecondCoinOnlyWhenAskedFor(t *testing.T) {
	noKeys := pub(settings.File{settings.NoStandardKeys: "coin", settings.Players: "2"})
	for file, want := range map[*settings.File]int{&paid: 0, new(pub(nil)): 1, &noKeys: 0} {
		r := boot(t, *file, books.Record{})
		r.touch(input.Switch{Source: input.Keys, Code: 7})
		expect(t, "credits", r.view.Credits, want)
		r.expectStage(StageTitle)
	}
}
