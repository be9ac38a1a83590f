package books

import (
	"encoding/csv"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/kiosk/kiosk/internal/arcade/settings"
)

func priced(t *testing.T, r Record) *Books {
	t.Helper()
	b := open(t, r)
	for id, value := range map[settings.ID]string{settings.Currency: "£", settings.CoinValue: "0.50", settings.Price: "1.00"} {
		b.Set(id, value)
	}
	return b
}

func TestTheLast24CollectionsAreKept(t *testing.T) {
	b := priced(t, Record{})
	for i := range 30 {
		b.TakeCoins(Pulses{i + 1, 0})
		b.Collect("")
	}
	b.TakeCoins(Pulses{3, 0})
	r := b.Record()
	list := r.CashBox.Collections
	if len(list) != 24 || list[0].Number != 30 || list[0].Takings != 15_00 || list[23].Number != 7 || list[23].Takings != 3_50 {
		t.Errorf("the collections are %+v", list)
	}
	if r.SinceCollection().Takings != 1_50 || r.Audits.Takings != 234_00 || r.Credits != 234 {
		t.Errorf("%+v since, of %+v, with %d credits", r.SinceCollection(), r.Audits, r.Credits)
	}
}

func TestAnEmptyBoxIsNoCollection(t *testing.T) {
	b := priced(t, Record{})
	b.Collect("")
	b.TakeCoins(Pulses{1, 0})
	b.Collect("")
	b.Collect("")
	if list := b.Record().CashBox.Collections; len(list) != 1 || list[0].Takings != 50 {
		t.Errorf("the collections are %+v", list)
	}
}

func TestACollectionOutlastsARebase(t *testing.T) {
	base := priced(t, Record{}).Record()
	theirs, ours := priced(t, base), priced(t, base)
	theirs.TakeCoins(Pulses{4, 0})
	theirs.Collect("")
	ours.TakeCoins(Pulses{2, 0})
	ours.Collect("2027-01-02 03:04")
	ours.TakeCoins(Pulses{1, 0})
	ours.Rebase(theirs.Record(), base)
	r := ours.Record()
	if list := r.CashBox.Collections; len(list) != 2 || list[0].Number != 2 || list[0].Takings != 1_00 || r.SinceCollection().Takings != 50 || r.Balance != 50 {
		t.Errorf("the cash box is %+v, with %+v since", r.CashBox, r.SinceCollection())
	}
}

func TestGamesAreCountedByLength(t *testing.T) {
	b := open(t, Record{Purse: Purse{Credits: 9}})
	for _, seconds := range []int64{59, 60, 299, 300, 599, 603} {
		b.StartGame(settings.Home)
		b.AddPlayTime(Hz)
		b.AddPlayTime((seconds - 1) * Hz)
		b.EndGame(false)
	}
	b.StartGame(settings.Home)
	b.AddPlayTime(Hz)
	b.CancelGame()
	if l := b.Record().Lengths; l.Games != [...]int{1, 1, 0, 1, 1, 1, 1} || l.Average() != 320*time.Second {
		t.Errorf("the lengths are %v", l.Lines())
	}
}

func TestTheSpreadsheet(t *testing.T) {
	b := priced(t, Record{Audits: Audits{Coins: 9, Plays: 3}})
	b.TakeCoins(Pulses{25, 0})
	b.Collect("2027-01-02 03:04")
	b.TakeCoins(Pulses{1, 0})
	b.StartGame(settings.Home)
	b.CancelGame()
	const want = "\ufeffcabinet,period,date,currency,takings,coins,coins_without_value,plays,service_credits,credits_returned\r\n" +
		"ANY,life,,£,13.00,35,9,4,0,1\r\nANY,since last collection,,£,0.50,1,0,1,0,1\r\nANY,collection 1,2027-01-02 03:04,£,12.50,34,9,3,0,0\r\n"
	if got := string(b.Record().CSV(b.Settings())); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestTheNameStaysTextInASpreadsheet(t *testing.T) {
	plain := []string{"The Red Lion", "Bar 2", `Café "Zoë", No. 1`, "Market 1", "May's Bar 2"}
	for _, name := range append(plain, "=1+1", "+44", "-1", "@SUM(A1)", "007", "1-2", "1E5", "£5", "(1)", "true", "March 1", "DEC-27", "'Tis", "A;=1+1") {
		rows, err := csv.NewReader(strings.NewReader(string(Record{}.CSV(&settings.Settings{Name: name})))).ReadAll()
		want := "'" + name
		if slices.Contains(plain, name) || strings.Contains(name, ";") {
			want = strings.ReplaceAll(name, ";", ",")
		}
		if err != nil || rows[1][0] != want {
			t.Errorf("%q became %q, %v", name, rows, err)
		}
	}
}
