package settings

import (
	"testing"

	"github.com/kiosk/kiosk/internal/arcade/pin"
)

func TestARestoreKeepsAPriceAndThisCardsPIN(t *testing.T) {
	priced := Stored{File: File{Price: "1.00", CoinValue: "0.10"}, Menu: Overrides{FreePlay: {Value: "false"}, MenuPIN: {Value: "1111"}}}
	older := Stored{File: File{Price: "none"}, Menu: Overrides{FreePlay: {Value: "false"}, MenuPIN: {Value: "2222"}}}
	inMenu := Stored{Menu: Overrides{Price: {Value: "1.00"}, CoinValue: {Value: "0.10"}}}
	for name, c := range map[string]struct {
		card, backup Stored
		pin          string
	}{
		"on a new card": {Stored{}, priced, "1111"}, "over another PIN": {older, priced, "2222"}, "from before the price": {inMenu, older, "2222"},
	} {
		if got := c.card.Restored(c.backup, Reading{}); got.value(Price) != "1.00" || got.value(CoinValue) != "0.10" || got.value(MenuPIN) != c.pin && !pin.Hash(got.value(MenuPIN)).Matches(c.pin) {
			t.Errorf("%s: %+v", name, got)
		}
	}
}
