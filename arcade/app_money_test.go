package arcade

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/money"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/arcade/store"
	"github.com/kiosk/kiosk/internal/testutil/fake"
)

// till is the test's own account of a cabinet, kept from the coins that it puts in and the prices that it sets.
type till struct {
	seen books.Record

	takings money.Amount
	coins   int
	// owed is the money that players have put in and had no credit for, and owedCoins the same with no price.
	owed, towardsBonus money.Amount
	atStart            money.Amount // towards a bonus, when the last game began
	owedCoins, bonuses int
	games              int // the credits that they have been given, and not used
}

// shop is a world whose prices keep changing.
type shop struct {
	*world
	rng     *rand.Rand
	counts  map[string]int
	till    till
	history []till // since all was last known to be saved
	falling []bool // the coins on their way down: true for the second input
}

func moneyOf(r books.Record) string {
	r.Audits.PlayTicks = 0
	return fmt.Sprint(r.Purse, r.InPlay, r.Audits, r.CashBox)
}

// follow brings the till up to the books, and holds that the two agree.
func (s *shop) follow() {
	b := s.app.keeper.Books()
	t, r, set := &s.till, b.Record(), b.Settings()
	was, now := t.seen.Audits, r.Audits
	if since := t.towardsBonus; now.Refunds > was.Refunds {
		if t.towardsBonus = t.atStart; since > 0 && set.HasBonus() {
			t.earnBonuses(set, since)
		}
	}
	for range now.Coins - was.Coins {
		t.takeCoin(set, s.falling[0])
		s.falling = s.falling[1:]
	}
	if set.Prices.Price > 0 && r.Coins == 0 {
		t.owed, t.owedCoins = t.owed+money.Amount(t.owedCoins)*set.Prices.Values[0], 0
	}
	bought, bonus := now.CreditsBought-was.CreditsBought, now.BonusCredits-was.BonusCredits
	if t.owed -= money.Amount(bought) * set.Prices.Price; set.Prices.Price == 0 {
		t.owedCoins -= bought * set.Prices.CoinsPerCredit
	}
	t.bonuses -= bonus
	t.games += bought + bonus + now.ServiceCredits - was.ServiceCredits + now.Refunds - was.Refunds - (now.CreditsSpent - was.CreditsSpent)
	if r.LastGame != t.seen.LastGame {
		t.atStart, t.towardsBonus = t.towardsBonus, 0
	}
	t.seen = r

	want := books.Purse{Credits: t.games, Coins: money.Amount(t.owedCoins), Balance: t.owed, TowardsBonus: t.towardsBonus, BonusDue: t.bonuses}
	collected := r.SinceCollection().Takings
	for _, c := range r.CashBox.Collections {
		collected += c.Takings
	}
	overLimit := bought+bonus > 0 && set.MaxCredits > 0 && r.Credits > set.MaxCredits
	if r.Purse != want || min(t.games, t.owedCoins, t.bonuses, int(t.owed)) < 0 || now.Takings != t.takings || collected != t.takings || now.Coins != t.coins || overLimit {
		s.t.Fatalf("at %+v, the books have %s\nbut %v was put in, which should leave %+v", set.Prices, moneyOf(r), t.takings, want)
	}
	if s.app.keeper.Saved() {
		s.history = s.history[:0]
	}
	s.history = append(s.history, *t)
}

func (t *till) takeCoin(set *settings.Settings, second bool) {
	worth := set.Prices.Values[0]
	if second {
		worth = cmp.Or(set.Prices.Values[1], worth)
	}
	t.coins++
	if set.Prices.Price > 0 {
		t.takings += worth
	}
	switch {
	case set.FreePlay:
	case set.Prices.Price == 0:
		t.owedCoins++
	case set.Prices.BonusAt == 0:
		t.owed += worth
	default:
		t.owed += worth
		t.earnBonuses(set, worth)
	}
}

// earnBonuses sells each bonus for all of its advertised money.
func (t *till) earnBonuses(set *settings.Settings, worth money.Amount) {
	if t.towardsBonus >= set.Prices.BonusAt {
		t.towardsBonus = max(set.Prices.BonusAt-worth, 0)
	}
	odd := set.Prices.BonusAt - set.Prices.BonusAt/set.Prices.Price*set.Prices.Price
	for t.towardsBonus += worth; t.towardsBonus >= set.Prices.BonusAt && t.owed >= odd; t.towardsBonus -= set.Prices.BonusAt {
		t.bonuses, t.owed = t.bonuses+set.Prices.BonusCredits, t.owed-odd
	}
}

// checkAtRest holds that nobody is kept waiting for a credit, and that the acceptor is open just when it should be.
func (s *shop) checkAtRest() {
	t, set := s.till, s.app.view.effective
	room := !set.FreePlay && (set.MaxCredits == 0 || t.games < set.MaxCredits)
	due := t.bonuses > 0 || set.Prices.Price > 0 && t.owed >= set.Prices.Price || set.Prices.Price == 0 && t.owedCoins >= set.Prices.CoinsPerCredit
	if room && due || s.Outputs.On.Has(enablePin) != (room && !s.app.view.notSaving) {
		s.t.Fatalf("at %+v, the till is %+v, and the outputs %v", set.Prices, t, s.Outputs.On.List())
	}
	if due && !set.FreePlay {
		s.counts["money held at the limit"]++
	}
}

// anySetting returns one of the settings that decide what money buys, with some value.
func (s *shop) anySetting() (settings.ID, string) {
	pick := func(values ...string) string { return values[s.rng.IntN(len(values))] }
	amount := func(most int) string { return money.Amount(1 + s.rng.IntN(most)).String() }
	all := []struct {
		id    settings.ID
		value string
	}{
		{settings.CoinValue, amount(200)}, {settings.CoinValue2, pick("none", amount(500))},
		{settings.Price, pick("none", amount(20), amount(300), amount(300))}, {settings.BonusAt, pick("none", amount(600))},
		{settings.BonusCredits, pick("1", "3")}, {settings.MaxCredits, pick("0", "2", "9")}, {settings.CoinsPerCredit, pick("1", "2", "5")},
		{settings.ReturnCredits, pick("true", "false")}, {settings.FreePlay, pick("true", "false", "false", "false")},
	}
	one := all[s.rng.IntN(len(all))]
	return one.id, one.value
}

func (s *shop) happen() {
	b := s.app.keeper.Books()
	switch s.rng.IntN(12) {
	case 0, 1, 2:
		b.Set(s.anySetting())
	case 3, 4, 5:
		s.tap(input.Start)
	case 6:
		b.ClearCredits()
		s.till = till{seen: s.till.seen, atStart: s.till.atStart, takings: s.till.takings, coins: s.till.coins}
	case 7:
		b.AddServiceCredit()
		if len(b.Record().CashBox.Collections) < books.MaxCollections {
			b.Collect("")
		}
	case 8:
		s.lull()
	default:
		for range 1 + s.rng.IntN(5) {
			second := s.rng.IntN(2) == 0
			s.falling = append(s.falling, second)
			s.wait(s.schedule(map[bool]input.Switch{false: fake.Pin(input.Coin), true: secondCoin}[second]))
		}
	}
	s.wait(100 * ms)
	s.checkAtRest()
}

func (s *shop) lull() {
	for !s.stage().Attract() {
		s.wait(time.Second)
	}
	s.wait(time.Second)
}

// live runs the program with a changed file, and cuts the power in the middle of some save.
func (s *shop) live() {
	id, value := s.anySetting()
	file := settings.File{settings.FreePlay: "false", settings.CoinValue: "0.50", settings.Price: "1.00"}
	file[id] = value
	text := fmt.Sprintf("input.gpio.coin_2 = 26\noutput.gpio.coin_enable = %d\n", enablePin)
	for id, value := range file {
		text += fmt.Sprintf("%s = %q\n", id, value)
	}
	s.put("kiosk.toml", text)
	cut := s.till.seen
	_ = s.boot(func() { // which fails if the power goes before the last save
		returned := s.app.keeper.Books().Record().Audits.Refunds - cut.Audits.Refunds
		if want := map[bool]int{true: cut.InPlay}[s.app.view.effective.ReturnCredits]; returned != want {
			s.t.Fatalf("%d credits were in play, and %d returned, want %d", cut.InPlay, returned, want)
		}
		s.counts[fmt.Sprintf("cut with %d in play and %d returned", cut.InPlay, returned)]++
		for range s.rng.IntN(20) {
			s.happen()
		}
		s.fakeDisk().CutAfter(s.rng.IntN(30))
		s.happen()
		s.happen()
	})
	s.fakeDisk().PowerCut(s.rng)
	kept := moneyOf(s.saved())
	i := slices.IndexFunc(s.history, func(t till) bool { return moneyOf(t.seen) == kept })
	if i < 0 {
		s.t.Fatalf("a power cut left %s, which the books have not had since they were saved", kept)
	}
	if s.history[i].takings != s.till.takings {
		s.counts["cut before a coin was saved"]++
	}
	s.till, s.history = s.history[i], s.history[i:i+1]
}

func TestTakingsAreTheMoneyKeptAndEveryCreditIsAccountedFor(t *testing.T) {
	keepShop(t, 8)
}

func TestLongTakingsAndCredits(t *testing.T) {
	if os.Getenv("KIOSK_LONG") == "" {
		t.Skip("set KIOSK_LONG=1, or run make long-test")
	}
	keepShop(t, 40)
}

func keepShop(t *testing.T, seeds uint64) {
	t.Helper()
	counts := map[string]int{}
	for seed := range seeds {
		s := &shop{world: newWorld(t, ""), rng: rand.New(rand.NewPCG(seed, 15)), counts: counts}
		s.drawEvery, s.eachFrame = 1<<30, s.follow
		s.runJob = func(job func()) {
			s.follow()
			job()
		}
		for range 12 {
			s.live()
		}
		counts["bonus credits"] += s.till.seen.Audits.BonusCredits
		counts["coins"] += s.till.coins
	}
	t.Log(counts)
	for _, name := range []string{
		"bonus credits", "money held at the limit", "cut before a coin was saved", "cut with 1 in play and 1 returned", "cut with 1 in play and 0 returned",
	} {
		if counts[name] == 0 {
			t.Errorf("there was no %s, so this proves too little", name)
		}
	}
}

func TestTheCreditsAndOddCoinOfRelease1CarryOver(t *testing.T) {
	w, files := newWorld(t, ""), t.TempDir()
	if err := os.CopyFS(files, os.DirFS("../testdata/release-1")); err != nil {
		t.Fatal(err)
	}
	w.card.dir, w.disk = files+"/card", store.Dir(files+"/state")
	expect := func(text string, coins int) {
		t.Helper()
		w.mustBoot(func() { w.tap(slices.Repeat([]input.Button{input.Coin}, coins)...) })
		if got := w.app.view.CreditText; got != text {
			t.Errorf("the title says %q, want %q", got, text)
		}
	}
	expect("CREDIT 2+1/2", 0) // one of them is the cut game's

	old, err := os.ReadFile(w.card.path("kiosk.toml"))
	if err != nil {
		t.Fatal(err)
	}
	w.put("kiosk.toml", string(old)+"\n[coins]\ncurrency = £\nvalue = 0,50\nprice = £1.00\n")
	expect("CREDIT 2+£0.50", 0)
	expect("CREDIT 3", 1)
	if box := w.saved().SinceCollection(); box.Takings != 50 || box.UnvaluedCoins() != 9 {
		t.Errorf("the cash box has %+v", box)
	}
}
