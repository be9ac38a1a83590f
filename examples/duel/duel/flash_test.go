package duel

import (
	"testing"

	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/internal/testutil/flash"
)

func TestLongMashingKeepsTheFlashLimit(t *testing.T) {
	cabinet, err := arcade.Open(Title, t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = cabinet.Close() })
	flash.CheckPlay(t, cabinet, flash.Masher())
}
