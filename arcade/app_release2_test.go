package arcade

import (
	"archive/zip"
	"bytes"
	"encoding/base64"
	"encoding/json"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/store"
	"github.com/kiosk/kiosk/internal/platform/inputdev"
)

const release2Scores = "rules 2, normal DEB 1570 false; rules 2, normal ABE 940 false; "

// release2 returns a world with that release's card, and the folder of a copy of all its files.
func release2(t *testing.T) (w *world, files string) {
	t.Helper()
	w, files = newWorld(t, ""), t.TempDir()
	if err := os.CopyFS(files, os.DirFS("../testdata/release-2")); err != nil {
		t.Fatal(err)
	}
	w.card.dir = files + "/card"
	return w, files
}

func (w *world) enterPIN(digits string) {
	w.tap(input.Service)
	for _, digit := range digits {
		w.tap(append(slices.Repeat([]input.Button{input.Up}, int(digit-'0')), input.A)...)
	}
}

func (w *world) expectPIN(wrong, right string) {
	w.t.Helper()
	if w.enterPIN(wrong); w.app.session.menu.Page().Title != "Enter the PIN" {
		w.t.Errorf("%s led to %q", wrong, w.app.session.menu.Page().Title)
	}
	w.closeMenu()
	if w.enterPIN(right); w.app.session.menu.Page().Title != "Operator menu" {
		w.t.Errorf("%s led to %q", right, w.app.session.menu.Page().Title)
	}
}

func expectNoPIN(t *testing.T, files fs.FS) {
	t.Helper()
	names, _ := fs.Glob(files, "kiosk.save*")
	for _, name := range names {
		if data, _ := fs.ReadFile(files, name); bytes.Contains(data, []byte(`"1111"`)) || bytes.Contains(data, []byte(`"2222"`)) {
			t.Errorf("%s has a PIN:\n%s", name, data)
		}
	}
	if len(names) == 0 {
		t.Error("there is no save")
	}
}

func expectRelease2Books(t *testing.T, r books.Record) {
	t.Helper()
	list := r.CashBox.Collections
	if r.Audits.Takings != 5_50 || r.SinceCollection().Takings != 2_50 || len(list) != 1 || list[0].Takings != 3_00 || list[0].Currency != "£" {
		t.Errorf("the books have %+v and %+v", r.Audits, r.CashBox)
	}
}

func TestTheSaveOfRelease2OpensWholeAndItsPINIsHashed(t *testing.T) {
	w, files := release2(t)
	w.disk = store.Dir(files + "/state")
	w.mustBoot(func() {})
	expectNoPIN(t, os.DirFS(files+"/state"))
	w.mustBoot(func() {
		w.expectPIN("1111", "2222")
		w.choose("Backup", "Export report and backup")
	})
	r := w.saved()
	expectRelease2Books(t, r)
	if s := w.app.view; s.CreditText != "CREDIT 5+£0.50" || s.effective.Volume != 80 || scoreLines(r) != release2Scores || r.SinceCollection().Refunds != 1 {
		t.Errorf("the title says %q, at volume %d, with %s", s.CreditText, s.effective.Volume, summary(r))
	}
	backup, err := zip.NewReader(strings.NewReader(w.card.backup()), int64(len(w.card.backup())))
	if err != nil || len(backup.File) != 3 || !strings.Contains(w.card.report, `menu_pin = "****"`) {
		t.Fatal(backup, err, w.card.report)
	}
	expectNoPIN(t, backup)
}

func TestANewCardGetsAllOfRelease2sBackupAndItsCurrentPIN(t *testing.T) {
	w, _ := release2(t)
	w.disk = store.Dir(t.TempDir())
	w.mustBoot(func() {})
	expectNoPIN(t, os.DirFS(w.disk.Path("")))
	w.mustBoot(func() { w.expectPIN("1111", "2222") })
	if expectRelease2Books(t, w.saved()); scoreLines(w.saved()) != release2Scores || w.app.view.effective.Volume != 80 {
		t.Error(summary(w.saved()))
	}
}

func TestAPINFromTheFileOfRelease2ComesWithItsBackup(t *testing.T) {
	w, files := release2(t)
	w.put("kiosk.toml", "")
	if err := os.Rename(files+"/older-backup.zip", w.card.path(store.BackupName)); err != nil {
		t.Fatal(err)
	}
	w.mustBoot(func() { w.expectPIN("2222", "1111") })
	if text := w.app.view.effective.Exact(w.app.view.effective.Prices.Price); text != "£1.00" || w.app.view.CanStart() {
		t.Errorf("a game costs %s", text)
	}
}

func withOlderBackup(t *testing.T) *world {
	t.Helper()
	w, files := release2(t)
	w.disk = store.Dir(files + "/state")
	if err := os.Rename(files+"/older-backup.zip", w.card.path("older.zip")); err != nil {
		t.Fatal(err)
	}
	return w
}

func TestAnOlderBackupBringsBackItsScoresAndLeavesTheMoney(t *testing.T) {
	w := withOlderBackup(t)
	w.mustBoot(func() {
		w.enterPIN("2222")
		w.choose("Backup", "Restore backup")
		if rows := w.app.session.menu.Page().Rows; len(rows) != 2 || rows[0].Note != "£5.50, 3 plays" || rows[1].Note != "£1.00, 1 play" {
			t.Errorf("the list is %+v", rows)
		}
		for _, step := range []struct {
			backup, scores string
			volume         int
		}{{"older.zip", "rules 2, normal ABE 940 false; ", 70}, {"replaced-000001.zip", release2Scores, 80}} {
			w.choose(step.backup, "Yes")
			r, s := w.saved(), w.app.view.effective
			if expectRelease2Books(t, r); scoreLines(r) != step.scores || s.Volume != step.volume || r.Credits != 5 || !s.PIN.Matches("2222") {
				t.Errorf("%s left the volume %d, and %s", step.backup, s.Volume, summary(r))
			}
		}
	})
}

func TestRestoringAgainAndAgainKeepsTheFirstScoresThatWereReplaced(t *testing.T) {
	w := withOlderBackup(t)
	w.mustBoot(func() {
		w.enterPIN("2222")
		w.choose("Backup", "Restore backup")
		for range 12 {
			w.choose("older.zip", "Yes")
		}
	})
	if kept := w.folder().Replaced(); len(kept) != 10 || scoreLines(kept[9].Record) != release2Scores {
		t.Errorf("it has kept %+v", kept)
	}
}

func TestTheLocalStorageOfRelease2Opens(t *testing.T) {
	w, files := release2(t)
	w.card.dir = t.TempDir()
	var stored map[string]string
	if text, err := os.ReadFile(files + "/local-storage.json"); err != nil || json.Unmarshal(text, &stored) != nil {
		t.Fatal(err)
	}
	for key, text := range stored {
		data, _ := base64.StdEncoding.DecodeString(text)
		w.fakeDisk().Put(strings.TrimPrefix(key, "kiosk/"), data)
	}
	w.mustBoot(func() { w.tap(input.Start) })
	if got := scoreLines(w.saved()); got != "rules 2, normal CAB 2330 false; " || w.stage() != StagePlay {
		t.Errorf("the scores are %q, in %v", got, w.stage())
	}
}

func TestTheTwinsThatRelease2LearntWorkAsTheyDid(t *testing.T) {
	one, two := twins()
	one.Port, two.Port = "usb-test-1.4", "usb-test-1.3"
	idle := inputdev.Device{Source: 140, Port: "usb-test-1.2/input2", Joystick: true}
	w, files := release2(t)
	w.card.dir, w.disk, w.Plugged = files+"/twins", store.Dir(files+"/twins"), []inputdev.Device{idle, two, one, mouse}
	w.mustBoot(func() {
		w.wait(w.schedule(slices.Concat(on(two, 296), on(one, 296, 294), on(two, 293))...)) // only the learnt Coin counts
		expect(t, "the credits in hand and in play", [2]int{w.saved().Credits, w.saved().InPlay}, [2]int{1, 2})
		for _, held := range slices.Concat(on(one, 290, input.PadLeft), on(two, 288, input.PadUp)) {
			w.Switches.Pulse(held, w.Clock.Time, 100*ms)
		}
		w.wait(50 * ms)
		expect(t, "what they hold", [2]input.Buttons{w.app.view.Held, w.game.HeldP2}, [2]input.Buttons{input.Of(input.A, input.Left), input.Of(input.B, input.Up)})
		w.wait(w.schedule(on(one, 299)...))
		expect(t, "the stage after the other's 299", w.stage(), StagePlay)
		w.wait(w.schedule(on(two, 299)...))
		expect(t, "the stage after Service", w.stage(), StageOperator)
		expect(t, "the warnings", w.app.warnings.All(), nil)
	})
}
