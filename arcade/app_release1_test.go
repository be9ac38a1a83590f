package arcade

import (
	"os"
	"testing"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/store"
)

// What the commands print for the same files is tested in cmd/kiosk.
func TestTheSettingsOfRelease1StayInForce(t *testing.T) {
	const keyW, keyF2, keyF3 = 17, 60, 61
	for _, from := range []string{"its save", "its backup"} {
		w, files := newWorld(t, ""), t.TempDir()
		if err := os.CopyFS(files, os.DirFS("../testdata/release-1")); err != nil {
			t.Fatal(err)
		}
		w.card.dir = files + "/card"
		if from == "its save" {
			w.disk = store.Dir(files + "/state")
		}
		for _, service := range []input.Code{keyF2, keyF3} { // the file's, and the learnt one
			w.mustBoot(func() { w.wait(w.schedule(input.Switch{Source: input.Keys, Code: service})) })
			s := w.app.view.effective
			if s.FreePlay || s.Prices.CoinsPerCredit != 2 || s.Volume != 80 || s.Keys[input.Up] != keyW || w.stage() != StageOperator {
				t.Errorf("from %s, key %d led to %v with %+v", from, service, w.stage(), s)
			}
		}
		if difficulty := w.saved().Settings.Menu["game.difficulty"].Value; difficulty != "easy" {
			t.Errorf("from %s, the game's own setting is saved as %q", from, difficulty)
		}
	}
}
