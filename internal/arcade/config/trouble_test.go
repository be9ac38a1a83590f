package config_test

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/kiosk/kiosk/internal/arcade/config"
	"github.com/kiosk/kiosk/internal/arcade/settings"
)

const paidFile = "[cabinet]\nfree_play = false\ncoins_per_credit = 12\n"

func holding(text string) func(path string) error {
	return func(path string) error { return os.WriteFile(path, []byte(text), 0o600) }
}

// start removes the file, lets save put something there, and reads it as a cabinet that starts does.
func start(t *testing.T, stored settings.Stored, save func(path string) error) (settings.Stored, settings.Reading) {
	t.Helper()
	if err := os.RemoveAll(stored.Path); err != nil {
		t.Fatal(err)
	}
	if err := save(stored.Path); err != nil {
		t.Fatal(err)
	}
	file := config.Load(schema, stored.Path)
	stored, _ = schema.Update(stored, file)
	return stored, file
}

func newCard(t *testing.T, text string) settings.Stored {
	t.Helper()
	stored, _ := start(t, settings.Stored{Path: filepath.Join(t.TempDir(), "kiosk.toml")}, holding(text))
	return stored
}

func TestAFileInTroubleLeavesAPaidCabinetPaid(t *testing.T) {
	for name, c := range map[string]struct {
		save    func(path string) error
		problem string
	}{
		"missing":        {func(string) error { return nil }, ""},
		"0 bytes":        {holding(""), ""},
		"only a mark":    {holding("\ufeff\r\n"), ""},
		"kiosk.toml.txt": {func(path string) error { return holding(paidFile)(path + ".txt") }, "named kiosk.toml.txt"},
		"rich text":      {holding(`{\rtf1\ansi ` + paidFile + "}"), "rich text"},
		"unreadable":     {func(path string) error { return os.Mkdir(path, 0o700) }, "cannot be read"},
		"flase":          {holding(strings.Replace(paidFile, "false", "flase", 1)), `cannot be "flase"`},
		"lost heading":   {holding(strings.Replace(paidFile, "cabinet", "machine", 1)), "no table"},
		"only NULs":      {holding(strings.Repeat("\x00", 512)), "ends in NUL bytes"},
		"cut by NULs":    {holding(strings.Replace(paidFile, "2\n", "\x00\x00", 1)), "ends in NUL bytes"},
		"NULs inside":    {holding("[cabinet]\n\x00\x00\x00\ncoins_per_credit = 1"), "not plain text"},
	} {
		byFile := newCard(t, paidFile)
		byMenu := schema.Set(newCard(t, "[cabinet]\nfree_play = true\ncoins_per_credit = 12"), settings.FreePlay, "false")
		for _, before := range []settings.Stored{byFile, byMenu} {
			after, file := start(t, before, c.save)
			if s := schema.Effective(after); s.FreePlay || s.Prices.CoinsPerCredit != 12 {
				t.Errorf("%s: free play is %v, at a price of %d", name, s.FreePlay, s.Prices.CoinsPerCredit)
			}
			if len(file.Mistakes) != min(len(c.problem), 1) || c.problem != "" && !strings.Contains(file.Mistakes[0].Problem, c.problem) {
				t.Errorf("%s: the mistakes are %v, want %q", name, file.Mistakes, c.problem)
			}
		}
	}
}

func TestOtherLinesCountBesideATypo(t *testing.T) {
	stored := schema.Set(newCard(t, paidFile), settings.CoinsPerCredit, "5")
	stored, file := start(t, stored, holding("[game]\nshak = true\n[cabinet]\ncoins_per_credit = 2\nsetup = true"))
	if s := schema.Effective(stored); s.Prices.CoinsPerCredit != 2 || !s.Setup || len(file.Mistakes) != 1 {
		t.Errorf("got %+v with %v", s, file.Mistakes)
	}
}

func TestAFileCutAtAnyByteIsNeverCheaperOrUnlocked(t *testing.T) {
	example := strings.NewReplacer(
		"free_play = true", "free_play = false", `menu_pin = "none"`, `menu_pin = "4329"`, `currency = "none"`, `currency = "£"`, `value = "none"`, "value = 0.25",
		`price = "none"`, "price = 12.50", `bonus_at = "none"`, "bonus_at = 25", "return_credits = true", "return_credits = false",
	).Replace(config.Example(schema))
	for _, text := range []string{
		strings.Split(example, "[game]")[0], paidFile,
		"[coins]\r\nprice = £1.50\r\nvalue_2 = 5p\r\nvalue = 20 p\r\nfree_play = no\r\n[input]\r\nno_standard_keys = start coin\r\n[input.gpio]\r\ncoin = 12\r\nup = 6\r\n[input.keys]\r\nservice = f12\r\n",
	} {
		whole, _ := schema.Update(settings.Stored{}, parse(text))
		want := schema.Effective(whole)
		for size := range len(text) {
			cut, stored := parse(text[:size]), whole
			for range 2 {
				var notes []string
				stored, notes = schema.Update(stored, cut)
				got := schema.Effective(stored)
				got.Prices.BonusAt = cmp.Or(got.Prices.BonusAt, want.Prices.BonusAt) // with none it is dearer
				if got.FreePlay || got.Prices != want.Prices || got.MaxCredits != want.MaxCredits || got.Lacks != want.Lacks || got.ReturnCredits != want.ReturnCredits || got.PIN != want.PIN ||
					!slices.Equal(got.NoStandardKeys, want.NoStandardKeys) || got.Pins != want.Pins || got.Keys != want.Keys {
					t.Fatalf("cut after %q, the settings are %+v", text[max(size-30, 0):size], got)
				}
				if all := fmt.Sprint(notes, cut.Mistakes); strings.Contains(all, "432") || len(notes) == 0 && cut.Values[settings.FreePlay] == "" {
					t.Fatalf("cut after %q, the screen says %s", text[max(size-30, 0):size], all)
				}
			}
		}
	}
}

func TestTheScreenNamesWhatIsKeptAndTheLineToWrite(t *testing.T) {
	const before = "[cabinet]\nfree_play = false\nmenu_pin = 4329\n[coins]\nvalue = 0.50\nprice = 1.50\n"
	stored, _ := schema.Update(settings.Stored{}, parse(before))
	for text, want := range map[string]string{
		strings.Replace(before, "price = 1.50\n", "", 1):      `kiosk.toml has lost the line price = 1.50, so that is kept. Put it back under [coins], or write price = "none".`,
		strings.Replace(before, "free_play = false\n", "", 1): `kiosk.toml has lost the line free_play = false, so that is kept. Put it back under [cabinet], or write free_play = true.`,
		strings.Replace(before, "menu_pin = 4329\n", "", 1):   `kiosk.toml has lost its line for menu_pin, so that is kept. Put the line back under [cabinet], or write menu_pin = "none".`,
		strings.TrimSuffix(before, ".50\n"):                   "kiosk.toml seems to be cut short, so price = 1.50 is kept. If you mean price = 1.00, press Enter after it.",

		strings.Replace(before, "1.50\n", "1\n", 1): "", strings.Replace(before, "1.50\n", "0.50", 1): "", strings.Replace(before, "1.50\n", `"none"`, 1): "",
	} {
		next, notes := schema.Update(stored, parse(text))
		if got := strings.Join(notes, " "); got != want || (next.File[settings.Price] == "1.50") != (want != "") {
			t.Errorf("%q gave the price %s, and the notes %q", text, next.File[settings.Price], got)
		}
	}
}

func TestALineThatWasNeverReadIsNotGuessed(t *testing.T) {
	const paid = "cabinet.free_play = false\n[coins]\n"
	stock, _ := schema.Update(settings.Stored{}, parse(config.Example(schema)))
	for text, want := range map[string]settings.ID{
		paid + "value = half\nprice = 1": settings.CoinValue, paid + "valeu = 0.50\nprice = 1": settings.CoinValue, paid + "price = 1": settings.CoinValue,
		paid + "value = 0.50\nprice = one": settings.Price, paid + "value = 0.50\nprice 1": settings.Price, paid + "value = 0.50\n[audio]\nprice = 1": settings.Price,
		paid + "value = 0.50\n[money]\nprise = 1": settings.Price, paid + "value = 1\nprice = 1\nvalue_2 = x": settings.CoinValue2,
		paid + "value = 5\nprice = £1": settings.CoinValue, paid + "value = 50p\ncost = £1": settings.Price, paid + "value = 0.50\n": settings.Price,
		paid + "coins_per_credit = two": settings.CoinsPerCredit, "[coins]\nfree_play = flase\nvalue = 1\nprice = 1": settings.FreePlay,

		paid + "value = 1\nprice = 1\nbonus_at = x\n[audio]\nvolume = x": "", paid + "[audio]\nvolme = 5": "", paid + "value = 2\nprice = 0.50": "", "cabinet.free_play = ture": "",
	} {
		for _, stored := range []settings.Stored{{}, stock} {
			stored, _ = schema.Update(stored, parse(text))
			gone, _ := schema.Update(stored, parse(""))
			for _, s := range []*settings.Settings{schema.Effective(stored), schema.Effective(gone), schema.Effective(schema.Forgotten(stored, parse(text)))} {
				if s.Lacks != want || s.FreePlay != strings.Contains(text, "ture") {
					t.Errorf("%q lacks %q, with free play %t", text, s.Lacks, s.FreePlay)
				}
			}
		}
	}
	if stored, _ := schema.Update(stock, parse("cabinet.menu_pin = 12345")); schema.Effective(stored).PIN != settings.Locked {
		t.Error("a mistyped PIN left the menu open")
	}
}

func TestAnAmountThatRelease2GuessedIsNoLastGoodValue(t *testing.T) {
	for last, lacks := range map[string]settings.ID{"20.00": settings.CoinValue, "0.50": ""} {
		stored, _ := schema.Update(settings.Stored{File: settings.File{settings.CoinValue: last}}, parse("[coins]\nfree_play = false\nvalue = 20\nprice = 1\n"))
		if s := schema.Effective(stored); s.Lacks != lacks {
			t.Errorf("after %s, it has %+v", last, s.Tariff)
		}
	}
}

func TestACoinValueWithNoPriceCanBeMeant(t *testing.T) {
	const text = "[coins]\nfree_play = false\nvalue = 0.50\n"
	inFile, _ := schema.Update(settings.Stored{}, parse(text+"price = none\n"))
	inMenu, _ := schema.Update(settings.Stored{}, parse(text))
	for _, stored := range []settings.Stored{inFile, schema.Set(inMenu, settings.Price, "none")} {
		if s := schema.Effective(stored); s.Lacks != "" || s.Priced {
			t.Errorf("%+v gave %+v", stored, s.Tariff)
		}
	}
}
