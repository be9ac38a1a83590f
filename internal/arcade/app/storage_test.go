package app

import (
	"fmt"
	"hash/crc32"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/session"
	"github.com/kiosk/kiosk/internal/arcade/store"
	"github.com/kiosk/kiosk/internal/testutil/fakedisk"
	"github.com/kiosk/kiosk/internal/testutil/fakegame"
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
	w := newWorld(t, paid)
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
func (w *world) wrongReplay(r books.Record, needed bool) (books.Score, bool) {
	for _, topTen := range r.TopTens {
		for _, score := range topTen {
			data, err := w.disk.ReadFile(store.ReplayName(score.Game), 1000)
			if (err == nil || needed) && !slices.Equal(data, fakegame.ReplayOf(score.Figures["seed"])) {
				return score, true
			}
		}
	}
	return books.Score{}, false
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

	w := newWorld(t, paid)
	w.put(store.BackupName, old.card.backup())
	w.mustBoot(func() {})
	if notice := w.app.State().Notice; !notice.Good || !strings.Contains(notice.Text, "restored") {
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
	w.mustBoot(func() {
		w.tap(input.Service)
		w.choose("Backup", "Export report and backup")
	})
	if text := w.app.Page().Text; !strings.HasPrefix(text, "Only the report") || !strings.Contains(w.card.report, "newer release") {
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
	if w.stage() != session.Operator {
		t.Error("the key does not open the menu")
	}
}

func TestHeldBackCreditsAreExplainedAndHealthSeesThemReturn(t *testing.T) {
	w := newWorld(t, paid)
	w.mustBoot(func() { w.tap(input.Coin, input.Coin, input.Coin) })
	w.fakeDisk().SetFull(true)
	w.mustBoot(func() {
		if !strings.HasSuffix(w.notice(), "The saved credits come back then.") {
			t.Errorf("the notice is %q", w.notice())
		}
		w.tap(input.Service)
		w.choose("Health")
		rows := len(w.app.Page().Rows)
		w.fakeDisk().SetFull(false)
		w.wait(30 * time.Second)
		if len(w.app.Page().Rows) != rows-1 {
			t.Errorf("Health still has %+v", w.app.Page().Rows)
		}
		w.tap(input.Coin)
	})
	if credits := w.saved().Credits; credits != 4 {
		t.Errorf("%d credits", credits)
	}
}

func TestTheCauseIsShownBeforeWhatItLeadsTo(t *testing.T) {
	w := newWorld(t, paid)
	w.mustBoot(func() {})
	w.put("kiosk.toml", "[cabinet]\nfree_play = flase")
	w.mustBoot(func() { w.wait(time.Second) })
	if !strings.Contains(w.notice(), "line 2") || !w.warned("last good values") {
		t.Errorf("the notice is %q, of %q", w.notice(), w.app.warnings.All())
	}
}

func TestStoppingWaitsForTheLastSave(t *testing.T) {
	w := newWorld(t, paid)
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
	w := newWorld(t, paid)
	w.runJob = func(func()) {}
	synctest.Test(t, func(t *testing.T) {
		start := time.Now()
		w.mustBoot(func() { w.wait(5*time.Second - w.schedule(pins(input.Coin, input.Coin, input.Coin)...)) })
		if s := w.app.State(); !s.NotSaving || !strings.HasPrefix(w.notice(), notSaving) || time.Since(start) != store.StopLimit {
			t.Errorf("left after %v, with the notice %q", time.Since(start), w.notice())
		}
	})
}

func TestAFullOrReadOnlyDiskLeavesTheGamePlayable(t *testing.T) {
	for _, spoil := range []func(*fakedisk.Disk, bool){(*fakedisk.Disk).SetFull, (*fakedisk.Disk).SetReadOnly} {
		w := newWorld(t, paid)
		disk := w.fakeDisk()
		spoil(disk, true)
		w.mustBoot(func() {
			w.abandonGame()
			if len(w.app.State().TopTen) != 1 || !strings.HasPrefix(w.notice(), notSaving) {
				t.Errorf("the top ten is %v and the notice %q", w.app.State().TopTen, w.notice())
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
