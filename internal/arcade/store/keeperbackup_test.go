package store_test

import (
	"errors"
	"fmt"
	"maps"
	"strings"
	"testing"
	"time"

	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/arcade/store"
	"github.com/kiosk/kiosk/internal/testutil/fakedisk"
)

const previousBackup = "kiosk-backup.previous.zip"

// exported returns the backup of another cabinet, which has some games and five credits.
func exported(t *testing.T, games int) []byte {
	t.Helper()
	c := start(t, used(t, 0, 5), nil)
	for n := range games {
		c.play(900 + n)
	}
	return must(c.export())
}

func TestNoBackupIsMadeOfALostRecord(t *testing.T) {
	disk := used(t, 2, 0)
	destroy(disk)
	for range 2 {
		c := start(t, disk, nil)
		expectError(t, errOf(c.export()), "the last backup was kept")
		check(c.Close())
	}
}

func TestNoBackupIsMadeOfARecordThatCouldNotBeRead(t *testing.T) {
	disk := used(t, 2, 0)
	disk.Put(saveName, sealed("kiosk save 2\n"))
	if _, err := start(t, disk, nil).export(); !errors.Is(err, store.ErrNewer) {
		t.Errorf("got %v", err)
	}
}

func TestNoBackupIsMadeOverOneThatIsOnOffer(t *testing.T) {
	disk := &fakedisk.Disk{}
	disk.SetReadOnly(true) // so the new card cannot restore by itself
	c := start(t, disk, files{store.BackupName: exported(t, 2)})
	expectError(t, errOf(c.export()), "has not been restored")
	c.DismissDamage()
	if _, err := c.export(); err != nil || c.Offer() != "" {
		t.Errorf("after a dismissal: %v, %q", err, c.Offer())
	}
}

func TestABackupHoldsWhatAFailingCardCouldNotSave(t *testing.T) {
	disk := used(t, 1, 0)
	card := files{}
	c := start(t, disk, card)
	card[store.BackupName] = must(c.export())
	check(c.Close())
	c = start(t, disk, card)
	disk.SetReadOnly(true)
	c.play(500)
	expectError(t, c.restore(), "read-only")

	newCard := &fakedisk.Disk{}
	c = start(t, newCard, files{store.BackupName: must(c.export())})
	c.expectSaved(newCard, 2, 0)
	c.expectReplays(newCard)
}

func TestTheWarningOfALossLastsUntilARestoreOrADismissal(t *testing.T) {
	card := files{store.BackupName: exported(t, 2)}
	for name, end := range map[string]func(*cabinet){
		"restore":   func(c *cabinet) { check(c.restore()) },
		"dismissal": (*cabinet).DismissDamage,
	} {
		t.Run(name, func(t *testing.T) {
			disk := used(t, 2, 0)
			destroy(disk)
			check(start(t, disk, card).Close())
			c := start(t, disk, card)
			if err := c.State().Trouble(); !errors.Is(err, store.ErrLost) || c.Offer() == "" {
				t.Errorf("after a restart: %v, %q", err, c.Offer())
			}
			if end(c); c.State() != (store.State{}) || c.Offer() != "" || errOf(c.export()) != nil {
				t.Errorf("afterwards: %+v, %q", c.State(), c.Offer())
			}
			check(c.Close())
			if state := start(t, disk, card).State(); state != (store.State{}) {
				t.Errorf("after another restart: %+v", state)
			}
		})
	}
}

func TestARestoreEndsTheNoteOfLesserDamage(t *testing.T) {
	disk := used(t, 2, 0)
	disk.Put(saveName, nil)
	c := start(t, disk, files{store.BackupName: exported(t, 1)})
	before := c.State().Note
	if check(c.restore()); before == "" || c.State().Note != "" {
		t.Errorf("the note was %q, and is %q", before, c.State().Note)
	}
}

func TestANewCardRestoresTheBackupThatIsClearlyMeant(t *testing.T) {
	two, three := exported(t, 2), exported(t, 3)
	for name, test := range map[string]struct {
		card  files
		plays int
		offer string
	}{
		"an export":           {files{store.BackupName: two}, 2, ""},
		"renamed":             {files{"kiosk-backup (1).zip": two}, 2, ""},
		"unzipped":            {unzipped(two, "kiosk-backup/"), 2, ""},
		"and the one before":  {files{store.BackupName: two, previousBackup: three}, 2, previousBackup},
		"and a fuller one":    {files{store.BackupName: two, "May.zip": three}, 2, "May.zip"},
		"only the one before": {files{previousBackup: two}, 0, previousBackup},
		"two copies":          {files{"kiosk-backup (1).zip": three, "kiosk-backup (2).zip": three}, 0, "kiosk-backup (1).zip on the card"},
		"the fuller one last": {files{"kiosk-backup (1).zip": three, "kiosk-backup (2).zip": two}, 0, "kiosk-backup (2).zip first"},
		"cut short":           {files{store.BackupName: two[:100]}, 0, "not restored: kiosk-backup.zip is not a whole zip file"},
	} {
		t.Run(name, func(t *testing.T) {
			disk := &fakedisk.Disk{}
			c := start(t, disk, test.card)
			c.expectSaved(disk, test.plays, 0)
			c.expectReplays(disk)
			if got := c.Offer(); (got == "") != (test.offer == "") || !strings.Contains(got, test.offer) {
				t.Errorf("the offer is %q, want %q", got, test.offer)
			}
		})
	}
}

func TestABackupCopiedOnToAUsedCardIsOffered(t *testing.T) {
	disk := used(t, 1, 2)
	c := start(t, disk, files{store.BackupName: exported(t, 3)})
	if c.expectSaved(disk, 1, 2); !strings.Contains(c.Offer(), store.BackupName) {
		t.Errorf("the offer is %q", c.Offer())
	}
	check(c.restore())
	c.expectScores(disk, 4, 3, 2)
	c.expectReplays(disk)
}

func TestADismissedOfferStaysDismissedUntilAnotherBackupComes(t *testing.T) {
	disk, card := used(t, 1, 0), files{store.BackupName: exported(t, 3)}
	c := start(t, disk, card)
	c.DismissDamage()
	check(c.Close())
	c = start(t, disk, card)
	if _, err := c.export(); c.Offer() != "" || err != nil {
		t.Errorf("after a restart, the offer is %q and an export gives %v", c.Offer(), err)
	}
	check(c.Close())
	if start(t, disk, files{store.BackupName: exported(t, 2)}).Offer() == "" {
		t.Error("another backup was not offered")
	}
}

func TestAnOlderBackupIsNotOfferedBecauseTheSaveWasLate(t *testing.T) {
	disk := used(t, 2, 0)
	c := start(t, disk, nil)
	card := files{store.BackupName: must(c.export())}
	c.play(500)
	check(c.Close())
	troubles["forbidden"](disk, true)
	c = start(t, disk, card)
	during := c.Offer()
	troubles["forbidden"](disk, false)
	if c.wait(recovery); during != "" || c.Offer() != "" {
		t.Errorf("the offer was %q, and is %q", during, c.Offer())
	}
}

func TestTheMenusSettingsAreRestoredWhateverThisCardsFileSays(t *testing.T) {
	old := startWith(t, &fakedisk.Disk{}, nil, settings.File{settings.Volume: "70"})
	old.Books().Set(settings.Volume, "40")
	old.Books().Set(settings.FreePlay, "false")
	card, toml := files{store.BackupName: must(old.export())}, settings.File{settings.Volume: "90", settings.FreePlay: "true"}
	for name, disk := range map[string]*fakedisk.Disk{"a new card": {}, "a used one": used(t, 1, 0)} {
		c := startWith(t, disk, card, toml)
		if name == "a used one" {
			check(c.restore())
		}
		check(c.Close())
		for _, c := range []*cabinet{c, startWith(t, disk, card, toml)} {
			if s := c.Books().Settings(); s.Volume != 40 || s.FreePlay {
				t.Errorf("%s: volume %d, free play %t", name, s.Volume, s.FreePlay)
			}
		}
	}
}

func TestACoinPutInDuringARestoreIsKept(t *testing.T) {
	disk := used(t, 1, 1)
	c := start(t, disk, files{store.BackupName: exported(t, 3)})
	c.hang = true
	c.Restore(store.Choice{Name: store.BackupName}, check)
	c.wait(tick)
	c.coins(1)
	c.hang = false
	c.hung()
	c.wait(time.Second)
	c.expectScores(disk, 4, 3, 2)
}

// A restore that fails in its last call has reached the disk, and must be undone.
func TestTheDiskAgreesWithWhatARestoreReports(t *testing.T) {
	card := files{store.BackupName: exported(t, 3)}
	for _, name := range []string{"I/O error", "four I/O errors", "disk fills"} {
		outcomes := map[int]bool{}
		for n := range 60 {
			disk := used(t, 2, 1)
			c := start(t, disk, card)
			injections[name](disk, n)
			plays, scores := 5, 3
			if c.restore() != nil {
				plays, scores = 2, 2
			}
			outcomes[plays] = true
			disk.SetFault(nil)
			if c.Saved() {
				c.expectScores(disk, plays, scores, 1)
			}
			c.wait(recovery)
			disk.PowerCut(seeded(n))
			c.expectScores(disk, plays, scores, 1)
			c.expectReplays(disk)
		}
		if len(outcomes) != 2 {
			t.Errorf("%s: the only outcome was %v", name, outcomes)
		}
	}
}

func TestANewCardThatIsCutWhileRestoringRestoresAgain(t *testing.T) {
	card, whole := files{store.BackupName: exported(t, 3)}, &fakedisk.Disk{}
	start(t, whole, card)
	for n := range whole.Calls() {
		for seed := range powerCuts / 4 {
			disk := &fakedisk.Disk{}
			disk.CutAfter(n)
			start(t, disk, card)
			disk.PowerCut(seeded(seed))
			c := start(t, disk, card)
			c.expectSaved(disk, 3, 0)
			c.expectReplays(disk)
		}
	}
}

func TestWhatWasExportedButNeverSavedCountsOnce(t *testing.T) {
	type run struct{ fullAtStart, saves bool }
	for name, runs := range map[string][]run{
		"lost in a power cut":         {{}},
		"lost twice":                  {{}, {}},
		"lost twice, with no save":    {{fullAtStart: true}, {fullAtStart: true}},
		"saved after all":             {{saves: true}},
		"saved after all, and a loss": {{}, {fullAtStart: true, saves: true}},
	} {
		for _, test := range []struct {
			before    int
			takenAway bool // the backups, until the restore
		}{{0, false}, {2, false}, {0, true}, {2, true}} {
			disk, card, backups, plays := &fakedisk.Disk{}, files{}, files{}, test.before
			if test.before > 0 {
				disk = used(t, test.before, 0)
			}
			for i, r := range runs {
				disk.SetFull(r.fullAtStart)
				c := start(t, disk, card)
				c.DismissDamage() // the offer of the last run's backup
				disk.SetFull(true)
				c.play(200 + i)
				plays++
				made := must(c.Export()())
				backups[fmt.Sprintf("%d.zip", i)] = made.Backup
				if card = maps.Clone(backups); test.takenAway {
					card = files{store.CountsName: made.Counts}
				}
				if r.saves {
					disk.SetFull(false)
					c.wait(recovery)
				}
				disk.PowerCut(seeded(0))
			}
			disk.SetFull(false)
			c := start(t, disk, card)
			c.play(300)
			check(c.Close())
			c = start(t, disk, backups)
			for backup := range backups {
				c.Restore(store.Choice{Name: backup}, check)
				c.wait(time.Second)
			}
			if a := read(disk).Audits; a.Plays != plays+1 || a.Coins != plays+1 || a.CreditsSpent != plays+1 {
				t.Errorf("%s, %+v: %d were paid for, and the books have %+v", name, test, plays+1, a)
			}
		}
	}
}

// loseACoin exports a coin that cannot be saved, and cuts the power.
func loseACoin(t *testing.T, disk *fakedisk.Disk, card files) {
	t.Helper()
	c := start(t, disk, card)
	disk.SetFull(true)
	c.coins(1)
	if last, ok := card[store.BackupName]; ok {
		if older, ok := card[previousBackup]; ok {
			card[fmt.Sprintf("kiosk-backup.kept-%d.zip", len(card))] = older
		}
		card[previousBackup] = last
	}
	card[store.BackupName] = must(c.export())
	disk.PowerCut(seeded(0))
	disk.SetFull(false)
}

func TestABackupWithACoinThatTheBooksLackIsOfferedHoweverTheyGrow(t *testing.T) {
	for _, games := range []int{0, 2} {
		disk, card := used(t, games, 1), files{}
		loseACoin(t, disk, card)
		for n := range 3 {
			c := start(t, disk, card)
			if c.play(500 + n); !strings.Contains(c.Offer(), store.BackupName) {
				t.Errorf("after %d and %d games, the offer is %q", games, n+1, c.Offer())
			}
			check(c.Close())
		}
		c := start(t, disk, card)
		check(c.restore())
		check(c.Close())
		if again := start(t, disk, card).Offer(); c.Offer() != "" || again != "" {
			t.Errorf("after the restore the offer is %q, and then %q", c.Offer(), again)
		}
	}
}

func TestSeveralLossesAreOfferedOldestFirst(t *testing.T) {
	disk, card := used(t, 1, 0), files{}
	for range 3 {
		loseACoin(t, disk, card)
	}
	c := start(t, disk, card)
	for _, step := range []struct{ begins, name string }{
		{"3 backups", "kiosk-backup.kept-2.zip"}, {"2 backups", previousBackup}, {store.BackupName, store.BackupName},
	} {
		if got := c.Offer(); !strings.HasPrefix(got, step.begins) || !strings.Contains(got, step.name) {
			t.Errorf("the offer is %q, want %v", got, step)
		}
		c.Restore(store.Choice{Name: step.name}, check)
		c.wait(time.Second)
	}
	if coins := read(disk).Audits.Coins; coins != 4 || c.Offer() != "" {
		t.Errorf("the books have %d coins of 4, and the offer is %q", coins, c.Offer())
	}
}

func TestACopyOfABackupIsNotOfferedBesideIt(t *testing.T) {
	disk, card := used(t, 1, 0), files{}
	loseACoin(t, disk, card)
	card[previousBackup] = card[store.BackupName]
	if got := start(t, disk, card).Offer(); !strings.HasPrefix(got, store.BackupName) {
		t.Errorf("the offer is %q", got)
	}
}

func TestADismissalMovesToANewCard(t *testing.T) {
	card := files{"theirs.zip": exported(t, 3)}
	c := start(t, used(t, 1, 0), card)
	c.DismissDamage()
	card[store.BackupName] = must(c.export())
	if c = start(t, &fakedisk.Disk{}, card); !c.Restored() || c.Offer() != "" {
		t.Errorf("restored: %t, and the offer is %q", c.Restored(), c.Offer())
	}
}

func TestADismissalHidesNoLaterLoss(t *testing.T) {
	disk, card := used(t, 1, 0), files{"theirs.zip": exported(t, 3)}
	for _, want := range []string{"theirs.zip", store.BackupName, previousBackup} {
		c := start(t, disk, card)
		if !strings.Contains(c.Offer(), want) {
			t.Fatalf("the offer is %q, want %s", c.Offer(), want)
		}
		c.DismissDamage()
		check(c.Close())
		loseACoin(t, disk, card)
	}
}

func TestLeavingTheBooksAloneEndsNoOfferOfAnotherBackup(t *testing.T) {
	for _, name := range []string{"theirs.zip", store.BackupName} {
		disk, card := used(t, 1, 0), files{}
		loseACoin(t, disk, card)
		card["theirs.zip"] = exported(t, 3)
		c := start(t, disk, card)
		c.Restore(store.Choice{Name: name, Source: books.OtherCabinet}, check)
		c.wait(time.Second)
		check(c.Close())
		if got := start(t, disk, card).Offer(); !strings.HasPrefix(got, "2 backups") || !strings.Contains(got, store.BackupName) {
			t.Errorf("after %s, the offer is %q", name, got)
		}
	}
}

func TestABackupIsOfferedOnceALateSaveHasBeenRead(t *testing.T) {
	disk := used(t, 3, 0)
	card := files{}
	loseACoin(t, disk, card)
	troubles["forbidden"](disk, true)
	c := start(t, disk, card)
	troubles["forbidden"](disk, false)
	if c.wait(recovery); c.Offer() == "" {
		t.Error("there is no offer")
	}
}

func TestAGameRefundedInAnExportAndAgainAtTheStartCountsOnce(t *testing.T) {
	disk := used(t, 0, 1)
	c := start(t, disk, nil)
	c.Books().StartGame(settings.Home)
	c.wait(time.Second)
	disk.SetFull(true)
	c.Books().CancelGame()
	c.coins(1)
	card := files{store.BackupName: must(c.export())}
	disk.PowerCut(seeded(0))
	disk.SetFull(false)

	c = start(t, disk, card)
	c.coins(1)
	check(c.restore())
	if a := read(disk).Audits; a.Refunds != 1 || a.Coins != 3 {
		t.Errorf("want one refund and 3 coins, and the books have %+v", a)
	}
}

func TestBooksKeepTheirIDBesideABackupThatWasSaved(t *testing.T) {
	disk := used(t, 2, 1)
	c := start(t, disk, nil)
	id, backup := read(disk).Card, must(c.export())
	check(c.Close())
	start(t, disk, files{store.BackupName: backup})
	if got := read(disk).Card; got != id || id == "" {
		t.Errorf("the ID %q became %q", id, got)
	}
}
