package store_test

import (
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/testutil/fakedisk"
)

// A field that the wire types forget fails here, or in TestASaveLoadsAgain.
func TestTheTestRecordUsesEveryField(t *testing.T) {
	r := record(1)
	for _, v := range []reflect.Value{reflect.ValueOf(r), reflect.ValueOf(r.GamePart), reflect.ValueOf(r.Uses["duel"]), reflect.ValueOf(r.Purse), reflect.ValueOf(r.CashBox.Collections[0]), reflect.ValueOf(r.Audits), reflect.ValueOf(r.Settings), reflect.ValueOf(r.TopTens[books.TopTenID{Name: "normal"}][0])} {
		for field, value := range v.Fields() {
			if value.IsZero() {
				t.Errorf("%v.%s is zero", v.Type(), field.Name)
			}
		}
	}
}

func TestImpossibleBooksAreRefused(t *testing.T) {
	for name, spoil := range map[string]func(*books.Record){
		"a formula as a date":      func(r *books.Record) { r.CashBox.Collections[0].Date = "=1+1" },
		"a formula as a currency":  func(r *books.Record) { r.CashBox.Collections[0].Currency = "=A1" },
		"more collected than made": func(r *books.Record) { r.CashBox.Collected.Takings = r.Audits.Takings + 1 },
		"a debt":                   func(r *books.Record) { r.Balance = -1 },
	} {
		r := record(1)
		spoil(&r)
		if s, _ := open(&fakedisk.Disk{}); s.Save(r) == nil { // loading makes the same check
			t.Errorf("%s was saved", name)
		}
	}
}

func TestTheFirstReleasesSave(t *testing.T) {
	disk := &fakedisk.Disk{}
	disk.Put(saveName, must(os.ReadFile("testdata/first-release.save")))
	expectRecord(t, read(disk), firstRecord(3))
}

func TestAFigureMayHaveAnyName(t *testing.T) {
	disk, s := saved(0)
	want := books.Record{GamePart: books.GamePart{TopTens: map[books.TopTenID]books.TopTen{
		{Name: ""}: {{Initials: books.Anonymous, Points: 5, Game: 1, Figures: map[string]int{"Won": 2, "Points": 3, "Game": 4, "points": 6, "_points": 7, "partner": 8, "rematch": 9, "time": 10, "_time": 11}}},
	}}}
	check(s.Save(want))
	expectRecord(t, read(disk), want)
}

func TestImpossibleRecordsAreNeitherSavedNorLoaded(t *testing.T) {
	disk, s := saved(1)
	expectError(t, s.Save(record(-1)), "below zero")
	huge := record(2)
	huge.Settings.Path = strings.Repeat("x", 4<<20)
	expectError(t, s.Save(huge), "larger than 4 MiB")
	expectRecord(t, read(disk), record(1))
	for _, body := range []string{
		`{"credits": -1}`, `{"credits": 1e99}`, `[]`, `{"scores_easy": [{"points": 0}]}`,
		`{"scores_easy": [{"points": 1, "_time": -1}]}`, `{"by_game": {"=1+1": {"plays": 1}}}`, `{"by_game": {"duel": {"plays": -1}}}`, `{"more_in_play": 1}`,
		`{"saved": "` + strings.Repeat("AAAA", books.MaxSaved) + `"}`,
		`{"scores_normal": [{"points": 1, "best_hand": "flush"}]}`,
		`{"scores_normal": [` + strings.Repeat(`{"points": 1},`, 10) + `{"points": 1}]}`,
	} {
		disk.Put(saveName, sealed("kiosk save 1\n"+body+"\n"))
		if !must(folder(disk).Read()).Destroyed() {
			t.Errorf("%s was loaded", body)
		}
	}
	disk.Put(saveName, sealed("kiosk save 1\n"+`{"scores_normal": [{"points": 1, "initials": "\u001b[J", "partner": "BOBBY"}]}`+"\n"))
	if got := string(read(disk).TopTens[books.TopTenID{Name: "normal"}][0].AppendNames(nil)); got != "---+---" {
		t.Errorf("initials %q", got)
	}
}
