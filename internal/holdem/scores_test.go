package holdem_test

import (
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"testing"

	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/store"
	"github.com/kiosk/kiosk/internal/holdem"
	"github.com/kiosk/kiosk/internal/holdem/view"
	"github.com/kiosk/kiosk/sim/poker"
)

// A save that is too large fails, and takes the credits with it.
func TestOneSaveHoldsEveryTopTenThatThereCanBe(t *testing.T) {
	title, record := holdem.Title(), books.Record{GamePart: books.GamePart{TopTens: map[books.TopTenID]books.TopTen{}}, LastGame: 999_999}
	full := slices.Repeat(books.TopTen{{
		Initials: books.Anonymous, Partners: [3]books.Initials{books.Anonymous}, Points: 9_999_999, Rematch: true,
		Figures: view.Figures(16, poker.FiveOfAKind), Game: record.LastGame,
	}}, books.Ranks)
	deals := title.Settings[len(title.Settings)-1].(arcade.Number)
	for deal := range deals.Max + 1 {
		for _, difficulty := range []string{"easy", "normal"} {
			s := arcade.Settings{deals.Name: strconv.Itoa(deal), "difficulty": difficulty}
			for _, name := range append(title.PastTopTens(s), title.TopTen(s, 1), title.TopTen(s, 2)) {
				record.TopTens[books.TopTenID{Name: name}] = full
			}
		}
	}
	s := store.NewStore(store.Folder{FS: store.Dir(t.TempDir()), Program: title.Program})
	_, err := s.Claim()
	if err = errors.Join(err, s.Save(record), s.Close()); err != nil || len(record.TopTens) != 8*(deals.Max+1)+2 {
		t.Errorf("%d top tens: %v", len(record.TopTens), err)
	}
}

func TestTheJSONOfAScoreHasTheManualsKeys(t *testing.T) {
	score := arcade.Score{Initials: [3]byte{'A', 'N', 'N'}, Points: 1200, Figures: view.Figures(5, poker.Flush)}
	pair := score
	pair.Partners[0], pair.Rematch = [3]byte{'B', 'O', 'B'}, true
	const common = `{"difficulty":"normal","rank":1,"initials":"ANN","score":1200,"wave":5,"won":false,"best_hand":"flush","replay":""`
	for more, row := range map[string]arcade.Row{
		``:                       {Score: score, TopTen: "normal"},
		`,"rules":2,"players":1`: {Score: score, TopTen: "rules 2, normal"},
		`,"rules":2,"players":1,"tournament_deal":7`:            {Score: score, TopTen: "rules 2, normal, deal 7"},
		`,"rules":2,"players":2,"partner":"BOB","rematch":true`: {Score: pair, TopTen: "rules 2, normal, pairs"},
	} {
		row.Rank = 1
		if got, err := json.Marshal(holdem.Title().Formats.ScoreJSON(row)); err != nil || string(got) != common+more+"}" {
			t.Errorf("%s: got %s, %v", row.TopTen, got, err)
		}
	}
}

func TestScoresListsTheEverydayTopTenFirstAndRules1Last(t *testing.T) {
	want := []string{"rules 3, normal", "rules 3, normal, deal 7", "rules 2, normal", "rules 2, normal, pairs", "rules 2, easy", "rules 2, normal, deal 7", "rules 2, normal, deal 30", "normal", "easy"}
	got := slices.Sorted(slices.Values(want))
	slices.SortStableFunc(got, holdem.Title().Formats.CompareTopTens)
	if !slices.Equal(got, want) {
		t.Errorf("the order is %q", got)
	}
}
