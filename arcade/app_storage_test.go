package arcade

import (
	"errors"
	"fmt"
	"hash/crc32"
	"os"
	"strings"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/replay"
	"github.com/kiosk/kiosk/internal/arcade/store"
	"github.com/kiosk/kiosk/internal/testutil/fakedisk"
)

const notSaving = "Scores and credits are not being saved"

func (w *world) fakeDisk() *fakedisk.Disk { return w.disk.(*fakedisk.Disk) }

func (w *world) destroySaves() {
	w.fakeDisk().Put("kiosk.save", []byte("noise"))
	w.fakeDisk().Put("kiosk.save.previous", []byte("noise"))
}

// exported returns a world that has played a game and exported its backup.
func exported(t *testing.T) *world {
	t.Helper()
	w := newWorld(t, paidFile)
	w.mustBoot(func() {
		w.abandonGame()
		w.tap(input.Coin, input.Service)
		w.choose("Backup", "Export report and backup")
		w.tap(input.B)
		w.choose("Shut down", "Yes")
	})
	return w
}

// wrongReplay returns a score whose replay is another game's, or with needed, is missing.
func (w *world) wrongReplay(r books.Record, needed bool) (Score, bool) {
	for _, topTen := range r.TopTens {
		for _, score := range topTen {
			data, err := w.disk.ReadFile(store.ReplayName(score.Game), replay.MaxSize)
			if (err == nil || needed) && !isReplayOf(data, score.Figures["seed"]) {
				return score, true
			}
		}
	}
	return Score{}, false
}

func TestANewCardRestoresTheExportedBackup(t *testing.T) {
	old := exported(t)
	for _, want := range []string{"undervoltage: use a better supply", "kiosk 1.2.3", "free_play = false\r\n", "Plays             1"} {
		if !strings.Contains(old.card.report, want) {
			t.Errorf("the report lacks %q:\n%s", want, old.card.report)
		}
	}
	if !old.card.shutDown {
		t.Error("the machine was not shut down")
	}

	w := newWorld(t, paidFile)
	w.put(store.BackupName, old.card.backup())
	w.mustBoot(func() {})
	if notice := w.app.view.notice; !notice.Good || !strings.Contains(notice.Text, "restored") {
		t.Errorf("the notice is %+v", notice)
	}
	record := w.saved()
	if scoreLines(record) == "" || scoreLines(record) != scoreLines(old.saved()) || record.Credits != 0 {
		t.Errorf("restored %+v", record)
	}
	if score, wrong := w.wrongReplay(record, true); wrong {
		t.Errorf("%+v has lost its replay", score)
	}
}

func TestADamagedBackupIsNamedOnScreen(t *testing.T) {
	w := newWorld(t, "")
	w.put(store.BackupName, "not a zip")
	w.mustBoot(func() { w.wait(time.Second) })
	if !strings.HasPrefix(w.notice(), "The backup was not restored") {
		t.Errorf("the notice is %q", w.notice())
	}
}

func TestAskingForHelpKeepsTheBackupAndRestoringItEndsTheWarning(t *testing.T) {
	w := exported(t)
	backup, scores := w.card.backup(), scoreLines(w.saved())
	w.destroySaves()
	w.mustBoot(func() {
		w.tap(input.Service)
		w.choose("Backup", "Export report and backup")
	})
	if w.card.backup() != backup || !strings.Contains(w.card.report, "save was damaged") {
		t.Fatalf("the backup was replaced, or the report is silent:\n%s", w.card.report)
	}
	w.mustBoot(func() {
		w.tap(input.Service)
		if !w.warned("save was damaged") {
			t.Error("a restart ended the warning")
		}
		w.choose("Backup", "Restore backup", store.BackupName, "Yes")
	})
	if warnings := w.app.warnings.All(); len(warnings) > 0 || scoreLines(w.saved()) != scores {
		t.Errorf("after the restore, the scores are %q and the warnings %q", scoreLines(w.saved()), warnings)
	}
}

func TestTheReportIsExportedWhenNoBackupCanBe(t *testing.T) {
	w := newWorld(t, "")
	newer := "kiosk save 99\n{}\n"
	w.fakeDisk().Put("kiosk.save", fmt.Appendf(nil, "%scrc32 %08x\n", newer, crc32.ChecksumIEEE([]byte(newer))))
	_ = w.boot(func() { // which cannot save
		w.tap(input.Service)
		w.choose("Backup", "Export report and backup")
	})
	if text := w.app.session.menu.Page().Text; !strings.HasPrefix(text, "Only the report") || !strings.Contains(w.card.report, "newer release") {
		t.Errorf("the menu says %q, and the report:\n%s", text, w.card.report)
	}
}

func TestTheServiceKeyOutlivesBothSaves(t *testing.T) {
	w := newWorld(t, "")
	w.mustBoot(func() {
		w.tap(input.Service)
		w.choose("Controls", "Learn controls")
		w.wait(w.schedule(append(playersPins, serviceKey)...))
	})
	w.destroySaves()
	w.mustBoot(func() { w.wait(w.schedule(serviceKey)) })
	if w.stage() != StageOperator {
		t.Error("the key does not open the menu")
	}
}

func TestHeldBackCreditsAreExplainedAndHealthSeesThemReturn(t *testing.T) {
	w := newWorld(t, paidFile)
	w.mustBoot(func() { w.tap(input.Coin, input.Coin, input.Coin) })
	w.fakeDisk().SetFull(true)
	w.mustBoot(func() {
		if !strings.HasSuffix(w.notice(), "The saved credits come back then.") {
			t.Errorf("the notice is %q", w.notice())
		}
		w.tap(input.Service)
		w.choose("Health")
		rows := len(w.app.session.menu.Page().Rows)
		w.fakeDisk().SetFull(false)
		w.wait(30 * time.Second)
		if len(w.app.session.menu.Page().Rows) != rows-1 {
			t.Errorf("Health still has %+v", w.app.session.menu.Page().Rows)
		}
		w.tap(input.Coin)
	})
	if credits := w.saved().Credits; credits != 4 {
		t.Errorf("%d credits", credits)
	}
}

func TestACabinetThatCannotReadItsFolderChargesIfItEverHas(t *testing.T) {
	for name, spoil := range map[string]func(*world){
		"forbidden": func(w *world) { w.fakeDisk().SetFault(func(int) error { return syscall.EACCES }) },
		"dead":      func(w *world) { w.fakeDisk().SetFault(func(int) error { return syscall.EIO }) },
		"gone":      func(w *world) { w.fakeDisk().DeleteFolder() },
		"hung":      func(w *world) { w.loadJob = func(func()) { w.loadJob = atOnce } },
	} {
		for _, charged := range []bool{false, true} {
			w := newWorld(t, "[cabinet]\nfree_play = true\n")
			w.mustBoot(func() {
				if charged {
					w.tap(input.Service)
					w.choose("Coins", "Free play")
				}
			})
			spoil(w)
			synctest.Test(t, func(*testing.T) {
				_ = w.boot(func() { // which cannot save
					w.tap(input.Start)
					w.wait(5 * time.Second)
				})
			})
			if playing := w.stage() == StagePlay; playing == charged || w.app.view.notSaving == (name == "gone") {
				t.Errorf("%s, having charged: %t. It is in %v, with %q", name, charged, w.stage(), w.app.warnings.All())
			}
		}
	}
}

func TestADiskThatAnswersLateLosesNothingAndSellsNothingMeanwhile(t *testing.T) {
	old := exported(t)
	w := newWorld(t, "cabinet.setup = true\n")
	w.put(store.BackupName, old.card.backup())
	var late []func()
	w.loadJob = func(job func()) { late = append(late, job) }
	w.mustBoot(func() {
		w.tap(input.Coin, input.Start, input.Service)
		if w.app.session.menu.Page().Title != "The menu is locked" || w.app.view.Credits != 0 {
			t.Errorf("before the disk answers: %+v", w.app.session.menu.Page())
		}
		w.tap(input.B)
		late[0]()
		w.wait(time.Second)
	})
	if r := w.saved(); r.Credits+int(r.Coins) != 1 || scoreLines(r) != scoreLines(old.saved()) || w.app.session.menu.Page().Title != "Press Up" {
		t.Errorf("afterwards: %s, on %+v", summary(r), w.app.session.menu.Page())
	}
}

func TestSetupStaysShutWhileNothingCanBeSaved(t *testing.T) {
	w := newWorld(t, "cabinet.setup = true\n")
	w.fakeDisk().SetReadOnly(true)
	if w.mustBoot(func() { w.wait(time.Second) }); w.stage() != StageTitle {
		t.Errorf("it is in %v", w.stage())
	}
}

func TestASecondProgramFailsIfItStopsWithUnsavedCoins(t *testing.T) {
	w := newWorld(t, paidFile)
	store.Open(w.storeConfig())
	w.mustBoot(func() { w.wait(time.Second) })
	if err := w.boot(func() { w.tap(input.Coin) }); !errors.Is(err, store.ErrLocked) || !strings.Contains(err.Error(), "coins") {
		t.Errorf("it ended with %v", err)
	}
}

func TestAnotherCabinetsBackupLeavesTheBooksAndKeepsWhatItReplaces(t *testing.T) {
	w := exported(t)
	before, other := w.saved(), newWorld(t, paidFile)
	other.seed = 7
	other.mustBoot(func() {
		other.abandonGame()
		other.abandonGame()
		other.tap(input.Service)
		other.choose("Backup", "Export report and backup")
	})
	w.put("theirs.zip", other.card.backup())
	w.mustBoot(func() {
		w.tap(input.Service)
		w.choose("Backup", "Restore backup", "theirs.zip", "Yes, and leave the books alone")
	})
	w.mustBoot(func() {})
	r, kept := w.saved(), w.folder().Replaced()
	if r.Audits.Tally() != before.Audits.Tally() || scoreLines(r) != scoreLines(other.saved()) || len(kept) != 1 || scoreLines(kept[0].Record) != scoreLines(before) || w.notice() != "" {
		t.Errorf("the books have %s, beside %+v, with the notice %q", summary(r), kept, w.notice())
	}
}

func TestTakingsThatOnlyABackupHasAreRestoredBeforeACollection(t *testing.T) {
	w := newWorld(t, paidFile)
	w.mustBoot(func() { w.tap(input.Coin) })
	_ = w.boot(func() { // which cannot save at the end
		w.fakeDisk().SetReadOnly(true)
		w.tap(input.Coin, input.Coin, input.Service)
		w.choose("Backup", "Export report and backup")
	})
	w.fakeDisk().SetReadOnly(false)
	w.mustBoot(func() {
		w.tap(input.Service)
		if w.choose("Books", "Collect"); w.app.session.menu.Page().Title != "Cannot collect" {
			t.Errorf("the menu shows %+v", w.app.session.menu.Page())
		}
		w.tap(input.B, input.B)
		w.choose("Backup", "Restore backup", store.BackupName, "Yes, and add to the books")
		w.closeMenu()
		w.tap(input.Service)
		w.choose("Books", "Collect", "Yes")
	})
	if r := w.saved(); r.CashBox.Collected.Coins != 3 || r.SinceCollection().Coins != 0 {
		t.Errorf("the books have %s", summary(r))
	}
}

func TestNoExportDestroysTheLastCopyOfAnything(t *testing.T) {
	for name, lose := range map[string]func(*world){
		"nothing":     func(*world) {},
		"the saves":   (*world).destroySaves,
		"the replays": func(w *world) { w.fakeDisk().Put(store.ReplayName(1), nil) },
		"a score": func(w *world) {
			w.mustBoot(func() { w.app.keeper.Books().RemoveScores(books.TopTenID{Name: "normal"}) })
		},
	} {
		w := exported(t)
		good := w.card.backup()
		lose(w)
		w.mustBoot(func() {
			for range 4 {
				w.tap(input.Coin, input.Service)
				if w.choose("Backup"); w.warned("was damaged") {
					w.choose("Dismiss the warning", "Yes")
				}
				w.choose("Export report and backup")
				w.closeMenu()
			}
		})
		kept, _ := os.ReadFile(w.card.path("kiosk-backup.kept-1.zip"))
		if want := map[bool]int{false: 1}[name == "nothing"]; w.card.kept != want || want == 1 && string(kept) != good {
			t.Errorf("having lost %s, the card keeps %d backups, want %d", name, w.card.kept, want)
		}
	}
}

func TestTheCauseIsShownBeforeWhatItLeadsTo(t *testing.T) {
	w := newWorld(t, paidFile)
	w.mustBoot(func() {})
	w.put("kiosk.toml", "[cabinet]\nfree_play = flase")
	w.mustBoot(func() { w.wait(time.Second) })
	if !strings.Contains(w.notice(), "line 2") || !w.warned("last good values") {
		t.Errorf("the notice is %q, of %q", w.notice(), w.app.warnings.All())
	}
}

func TestStoppingWaitsForTheLastSave(t *testing.T) {
	w := newWorld(t, paidFile)
	stopping := make(chan struct{})
	w.runJob = func(job func()) { go func() { <-stopping; job() }() }
	w.mustBoot(func() {
		w.tap(input.Coin, input.Coin)
		close(stopping)
	})
	if credits := w.saved().Credits; credits != 2 {
		t.Errorf("%d credits were saved", credits)
	}
}

func TestAHungDiskIsShownAndDoesNotHoldUpTheExit(t *testing.T) {
	w := newWorld(t, paidFile)
	w.runJob = func(func()) {}
	synctest.Test(t, func(t *testing.T) {
		start := time.Now()
		err := w.boot(func() { w.wait(5*time.Second - w.schedule(pins(input.Coin, input.Coin, input.Coin)...)) })
		if s := w.app.view; err == nil || !s.notSaving || !strings.HasPrefix(w.notice(), notSaving) || time.Since(start) != store.StopLimit {
			t.Errorf("left after %v, with the notice %q", time.Since(start), w.notice())
		}
	})
}

func TestAFullOrReadOnlyDiskLeavesTheGamePlayable(t *testing.T) {
	for _, spoil := range []func(*fakedisk.Disk, bool){(*fakedisk.Disk).SetFull, (*fakedisk.Disk).SetReadOnly} {
		w := newWorld(t, paidFile)
		disk := w.fakeDisk()
		spoil(disk, true)
		w.mustBoot(func() {
			w.abandonGame()
			if len(w.app.view.TopTen) != 1 || !strings.HasPrefix(w.notice(), notSaving) {
				t.Errorf("the top ten is %v and the notice %q", w.app.view.TopTen, w.notice())
			}
			spoil(disk, false)
			w.wait(30 * time.Second)
			if _, wrong := w.wrongReplay(w.saved(), true); wrong || scoreLines(w.saved()) == "" {
				t.Error("the game was not saved once the disk was well")
			}
			writes := disk.Writes()
			w.wait(5 * time.Minute)
			if disk.Writes() != writes || w.notice() != "" {
				t.Errorf("an idle cabinet made %d writes, with the notice %q", disk.Writes()-writes, w.notice())
			}
		})
	}
}
