package doctor

import (
	"errors"
	"io/fs"
	"log/slog"
	"os"
	"strings"
	"syscall"
	"testing"
	"testing/fstest"

	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/store"
	"github.com/kiosk/kiosk/internal/testutil/fakedisk"
)

// run starts the cabinet's keeper with a card, lets use have it, and stops it.
func (p *patient) run(card fs.FS, use func(*store.Keeper)) {
	k := store.Open(store.Config{
		Folder: p.folder(), Card: store.Card{FS: card, Program: p.Schema.Program}, Schema: p.Schema,
		Log: slog.New(slog.DiscardHandler), Go: func(job func()) { job() },
	})
	use(k)
	p.check(k.Close())
}

func TestALostSaveIsNamedUntilARestoreOrADismissal(t *testing.T) {
	for name, end := range map[string]func(*patient, *store.Keeper){
		"dismissal": func(_ *patient, k *store.Keeper) { k.DismissDamage() },
		"restore": func(p *patient, k *store.Keeper) {
			k.Restore(store.Choice{Name: store.BackupName}, p.check)
			k.Tick(0)
		},
	} {
		t.Run(name, func(t *testing.T) {
			p, card := healthy(t), fstest.MapFS{}
			p.run(card, func(k *store.Keeper) {
				backup, err := k.Export()()
				p.check(err)
				card[store.BackupName] = &fstest.MapFile{Data: backup.Backup}
			})
			p.check(errors.Join(p.StateDir.Replace("kiosk.save", nil), p.StateDir.Replace("kiosk.save.previous", nil)))
			for restart := range 2 {
				p.run(card, func(k *store.Keeper) { k.Books().TakeCoins(books.Pulses{1, 0}) })
				if f := p.finding("storage"); f.Status != Failed || !strings.Contains(f.Reason, "damaged") || !strings.Contains(f.Cure, "restore") {
					t.Errorf("after restart %d: %s", restart, p.line(f))
				}
			}
			p.run(card, func(k *store.Keeper) { end(p, k) })
			if f := p.finding("storage"); f.Status != OK {
				t.Error(p.line(f))
			}
		})
	}
}

func TestTheServicesFolderIsNoFaultOfWhoeverAsks(t *testing.T) {
	m, s := machine{volatile: func(store.Dir) string { return "" }}, healthy(t).Subject
	s.StateDir = store.ServiceDir("kiosk")
	unreadable := &fakedisk.Disk{}
	unreadable.SetFault(func(int) error { return syscall.EACCES })
	for name, folder := range map[string]store.FS{"written": stateDir{store.Dir(t.TempDir()), syscall.EACCES}, "read": unreadable} {
		state, _ := s.inspect(folder)
		if f := m.storage(s, state); f.Status != Skipped || f.Cure != "run sudo kiosk doctor" {
			t.Errorf("if it cannot be %s: %+v", name, f)
		}
	}
}

func TestARealTmpfsIsKnown(t *testing.T) {
	mounts, _ := os.ReadFile("/proc/mounts")
	if !strings.Contains(string(mounts), " /dev/shm tmpfs ") {
		t.Skip("/dev/shm is no tmpfs here")
	}
	if got := volatile("/dev/shm/not/made/yet"); got != "a tmpfs" {
		t.Errorf("got %q", got)
	}
	if got := volatile("/proc"); got != "" {
		t.Errorf("/proc is %q", got)
	}
}
