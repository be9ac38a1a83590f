package books

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/kiosk/kiosk/internal/arcade/money"
	"github.com/kiosk/kiosk/internal/arcade/settings"
)

// Cards are lost and begun again, and backups restored in any order.
func TestEveryCoinAndCollectionCountsOnceAfterAnyRestores(t *testing.T) {
	for seed := range uint64(200) {
		rng := rand.New(rand.NewPCG(seed, 26))
		b, backups, coins, collections := priced(t, Record{}), []Record(nil), 0, 0
		restore := func(backup Record) {
			before := b.Record()
			b.record = before.Restored(backup, ThisCabinet, 0, settings.Reading{})
			r := b.Record()
			if box := r.SinceCollection(); !before.Totals().beyond(r.Totals()).IsZero() || r.Purse != before.Purse || box.Takings != 50*money.Amount(box.Coins) || box.Coins < 0 {
				t.Fatalf("seed %d: %+v\nbecame %+v", seed, before, r)
			}
		}
		for step := range 30 {
			switch rng.IntN(6) {
			case 0:
				backups = append(backups, b.Record())
				b.record = Record{}.OnCard(CardID(rune('A' + step)))
			case 1:
				backups = append(backups, b.Record())
			case 2:
				for range []int{1, 1, MaxCollections + 2}[rng.IntN(3)] {
					b.insert(1)
					coins++
					b.Collect("")
					collections++
				}
			case 3:
				if len(backups) > 0 {
					restore(backups[rng.IntN(len(backups))])
				}
			default:
				b.insert(1)
				coins++
			}
		}
		for _, i := range rng.Perm(len(backups)) {
			restore(backups[i])
		}
		if r := b.Record(); r.Audits.Coins != coins || r.Audits.Takings != 50*money.Amount(coins) || r.Totals().Collections != collections || len(r.CashBox.Collections) != min(collections, MaxCollections) {
			t.Fatalf("seed %d: %d coins went in, and the books have %+v", seed, coins, r)
		}
	}
}

func TestALateRestoreCollectsNoCoinTwice(t *testing.T) {
	old := priced(t, Record{}.OnCard("old"))
	old.insert(4)
	first := old.Record()
	for _, coins := range []int{2, 1} {
		old.Collect("")
		old.insert(coins)
	}
	b := priced(t, Record{}.OnCard("new").Restored(first, ThisCabinet, 0, settings.Reading{}))
	b.insert(2)
	b.Collect("")
	b.insert(1)

	r := b.Record().Restored(old.Record(), ThisCabinet, 0, settings.Reading{})
	var takings []money.Amount
	for _, c := range r.CashBox.Collections {
		takings = append(takings, c.Takings)
	}
	// The old card's last coin is in no collection that the books know of.
	if !slices.Equal(takings, []money.Amount{1_00, 1_00, 2_00}) || r.SinceCollection().Takings != 1_00 || r.Audits.Takings != 5_00 {
		t.Errorf("the collections are %v, in %+v", takings, r)
	}
}

func TestARestoreLeavesTheCoinsOfACabinetInUse(t *testing.T) {
	var backup Record
	backup.Settings.Menu = settings.Overrides{settings.CoinValue: {Value: "0.90"}, settings.Currency: {Value: "$"}}
	b := priced(t, Record{})
	before := b.Settings().Tariff
	if s := b.schema.Effective(b.Restored(backup)); s.Exact(s.Prices.Values[0]) != "$0.90" {
		t.Errorf("on a new card a coin is %s", s.Exact(s.Prices.Values[0]))
	}
	b.insert(1)
	if s := b.schema.Effective(b.Record().Restored(backup, OtherCabinet, 0, b.reading).Settings); s.Tariff != before {
		t.Errorf("%+v became %+v", before, s.Tariff)
	}
}
