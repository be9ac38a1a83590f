package books

import (
	"math/rand/v2"
	"testing"

	"github.com/kiosk/kiosk/internal/arcade/money"
	"github.com/kiosk/kiosk/internal/arcade/settings"
)

// Cards are lost and begun again, and backups restored in any order.
func TestEveryCoinAndCollectionCountsOnceAfterAnyRestores(t *testing.T) {
	for seed := range uint64(200) {
		rng := rand.New(rand.NewPCG(seed, 26))
		b, backups, coins := priced(t, Record{}), []Record(nil), 0
		restore := func(backup Record) {
			before := b.Record()
			b.record = before.Restored(backup, ThisCabinet, 0, settings.Reading{})
			r := b.Record()
			if box := r.SinceCollection(); before.Totals().beyond(r.Totals()) != (Totals{}) || r.Purse != before.Purse || box.Takings != 50*money.Amount(box.Coins) || box.Coins < 0 {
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
				b.Collect("")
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
		if r := b.Record(); r.Audits.Coins != coins || r.Audits.Takings != 50*money.Amount(coins) || len(r.CashBox.Collections) != r.Totals().Collections {
			t.Fatalf("seed %d: %d coins went in, and the books have %+v", seed, coins, r)
		}
	}
}
