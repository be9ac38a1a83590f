package arcade

import (
	"fmt"
	"os"
	"reflect"
	"strings"
	"syscall"
	"time"

	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/store"
)

// trouble is what is wrong with the simulation's disk. It lasts until a repair.
type trouble struct {
	full, readOnly, failing, hung bool
	// holder is another process, which had the folder first.
	holder *store.Keeper
	// atStart says that the program has not had the folder since it started.
	atStart bool
}

func (s *simulation) applyTrouble() {
	s.disk.SetFull(s.trouble.full)
	s.disk.SetReadOnly(s.trouble.readOnly)
	s.disk.SetFault(nil)
	if s.trouble.failing {
		s.disk.SetFault(func(int) error { return syscall.EIO })
	}
}

func (s *simulation) spoilDisk() {
	if s.disk == nil || s.trouble.holder != nil {
		return
	}
	switch s.rng.IntN(6) {
	case 0:
		s.trouble.full = true
	case 1:
		s.trouble.readOnly = true
	case 2:
		s.trouble.failing = true
	case 3:
		s.trouble.hung = true
		s.counts["hung disk"]++
	case 4:
		s.deleteFolder()
	default:
		if !s.trouble.failing {
			s.disk.FailAfter(s.rng.IntN(20), syscall.EIO) // once
		}
		return
	}
	s.applyTrouble()
}

// deleteFolder gives the program time to write it again, since until then nothing could survive a power cut.
func (s *simulation) deleteFolder() {
	s.repair()
	s.disk.DeleteFolder()
	s.counts["deleted folder"]++
	s.repair()
}

func (s *simulation) endTrouble() {
	if s.disk == nil {
		return
	}
	if other := s.trouble.holder; other != nil {
		_ = other.Close() // it has nothing to save, and the power may be off
	}
	s.trouble = trouble{atStart: s.trouble.atStart}
	s.applyTrouble()
}

// repair ends the trouble, and checks that all is saved in time.
func (s *simulation) repair() {
	s.endTrouble()
	for end := s.Clock.Time + 30*time.Second; s.app.view.notSaving || summary(s.saved()) != summary(s.record()); s.wait(time.Second) {
		if s.Clock.Time > end {
			s.t.Errorf("30 s after a repair, the disk has %s\nand the books %s\nwith %v", summary(s.saved()), summary(s.record()), s.app.keeper.State())
			return
		}
	}
	s.trouble.atStart = false
	if score, wrong := s.wrongReplay(s.saved(), false); wrong {
		s.t.Errorf("%+v has another game's replay", score)
	}
}

// openAnother starts a second process in the same folder, and gives it a coin.
func (s *simulation) openAnother() *store.Keeper {
	cfg := s.storeConfig()
	cfg.Go = func(job func()) { job() }
	other := store.Open(cfg)
	other.Books().TakeCoins(books.Pulses{1, 0})
	s.history.coins++
	for range 3 {
		other.Tick(0)
	}
	return other
}

func (s *simulation) startAnother() {
	if s.disk == nil || s.trouble != (trouble{}) {
		return
	}
	s.repair()
	s.counts["second process"]++
	writes := s.disk.Writes()
	if err := s.openAnother().Close(); err == nil || s.disk.Writes() != writes {
		s.t.Errorf("a second process made %d writes, and ended with %v", s.disk.Writes()-writes, err)
	}
}

// whileOff is what can befall a cabinet between two runs.
func (s *simulation) whileOff() {
	if s.disk == nil {
		return
	}
	s.editSettings()
	s.updateOrUndo()
	if s.oneIn(12) && s.beforeUpdate == nil {
		s.destroySaves()
		s.history = history{coins: s.history.coins, lost: true}
		s.ledger.open(s.saved())
		s.counts["lost saves"]++
		if !s.oneIn(4) {
			return
		}
	}
	if !s.oneIn(3) {
		return
	}
	s.trouble.atStart = true
	s.counts["start in trouble"]++
	switch s.rng.IntN(5) {
	case 0:
		s.trouble.full = true
	case 1:
		s.trouble.readOnly = true
	case 2:
		s.trouble.failing = true
		s.counts["unreadable at the start"]++
	case 3:
		s.trouble.hung = true
		s.counts["hung at the start"]++
	default:
		s.trouble.holder = s.openAnother()
		s.counts["second process"]++
		s.ledger.open(s.saved())
	}
	s.applyTrouble()
}

// updateOrUndo begins the trial of an update, or ends one as the updater does when it has failed.
func (s *simulation) updateOrUndo() {
	before, trial := s.beforeUpdate, s.disk.Files()
	s.beforeUpdate = nil
	switch {
	case before == nil && s.oneIn(5):
		s.beforeUpdate = trial
	case before != nil:
		s.counts["undone update"]++
		want := s.saved()
		s.disk.DeleteFolder()
		for name, data := range trial {
			if _, taken := trial["undone."+name]; taken {
				s.disk.Put(fmt.Sprintf("undone.%s.~%d~", name, s.counts["undone update"]), trial["undone."+name])
			}
			_, replaced := trial[strings.TrimPrefix(name, "undone.")]
			switch {
			case name == "kiosk.save" || name == "kiosk.save.previous":
				s.disk.Put("undone."+name, data)
			case strings.HasPrefix(name, "undone.") && !replaced || strings.HasPrefix(name, "game-") || strings.HasPrefix(name, "replaced-"):
				s.disk.Put(name, data)
			}
		}
		for name, data := range before {
			if _, stays := s.disk.Files()[name]; !stays || !strings.HasPrefix(name, "undone.") {
				s.disk.Put(name, data)
			}
		}
		got := s.saved()
		if !reflect.DeepEqual(got.Totals(), want.Totals()) || got.Purse != want.Purse || !got.Supersedes(want) {
			s.fail("an undone update turned %s\ninto %s", summary(want), summary(got))
		}
		s.ledger.open(got)
	}
}

// editSettings puts the good file back, or damages it as people and cards do.
func (s *simulation) editSettings() {
	path := s.card.path("kiosk.toml")
	for _, name := range []string{path, path + ".txt"} {
		if err := os.RemoveAll(name); err != nil {
			s.t.Fatal(err)
		}
	}
	damage := []func(){
		func() {}, // it is missing
		func() { s.put("kiosk.toml.txt", s.goodFile) },
		func() { s.put("kiosk.toml", "") },
		func() { s.put("kiosk.toml", `{\rtf1\ansi `+s.goodFile+"}") },
		func() { s.put("kiosk.toml", strings.Repeat("\x00", len(s.goodFile))) },
		func() { _ = os.Mkdir(path, 0o700) }, // which cannot be read
		func() {
			s.put("kiosk.toml", strings.NewReplacer("false", "flase", "true", "ture", "f9", "f99").Replace(s.goodFile))
		},
		func() { s.put("kiosk.toml", strings.Replace(s.goodFile, "[cabinet]", "[cabinte]", 1)) },
		func() { s.put("kiosk.toml", s.goodFile+"[game]\nshak = true\n") },
	}
	if s.setInMenu {
		damage = append(damage, func() { s.put("kiosk.toml", "[audio]\nvolume = 50\n") }) // sound, but without the line
	}
	if !s.oneIn(3) {
		s.put("kiosk.toml", s.goodFile)
		return
	}
	if s.oneIn(2) {
		s.put("kiosk.toml", s.goodFile[:s.rng.IntN(len(s.goodFile))])
		s.counts["cut settings"]++
		return
	}
	damage[s.rng.IntN(len(damage))]()
	s.counts["damaged settings"]++
}
