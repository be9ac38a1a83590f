package app

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"time"

	"github.com/kiosk/kiosk/internal/arcade/cabinet"
	"github.com/kiosk/kiosk/internal/arcade/doctor"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/engine"
)

// lastSaveTime is how long a stuck disk may hold up the exit. It is well inside
// the unit's TimeoutStopSec.
const lastSaveTime = 5 * time.Second

// Machine is what the errands need of the world. Its methods may block.
type Machine interface {
	Examine() []doctor.Finding
	SoundOutputs() []string
	// Export leaves the last backup in place if this one is empty.
	Export(report, backup []byte) error
	// Backup reads the exported backup. If there is none, the error matches fs.ErrNotExist.
	Backup() ([]byte, error)
	ShutDown() error
}

// collect tells the cabinet whatever has come in since the last tick.
func (a *App) collect() {
	a.board.exchange(a.cabinet)
	for len(a.outcomes) > 0 {
		a.tell(<-a.outcomes)
	}
}

func (a *App) tell(o cabinet.Outcome) {
	if o.Errand == cabinet.Save {
		a.saving = false
		a.logSave(o.Err)
	}
	a.cabinet.Tell(o)
}

// logSave logs only a change, since a failing save is retried for ever.
func (a *App) logSave(err error) {
	switch {
	case err != nil && !a.failing:
		a.cfg.Log.Error("cannot save", "reason", err)
	case err == nil && a.failing:
		a.cfg.Log.Info("saving again")
	}
	a.failing = err != nil
}

func (a *App) dispatch() {
	for _, command := range a.cabinet.Commands() {
		a.start(command)
	}
}

func (a *App) start(command cabinet.Command) {
	a.saving = a.saving || command.Errand == cabinet.Save
	now := moment{a.rig.Status(), a.View().Settings, a.cabinet.Record().Audits, a.cabinet.Warnings()}
	a.cfg.Go(func() { a.outcomes <- a.perform(command, now) })
}

// moment is a copy of what an errand may want to know of the frame loop's state.
type moment struct {
	status   engine.Status
	settings settings.Settings
	audits   cabinet.Audits
	warnings []string
}

func (a *App) perform(command cabinet.Command, now moment) cabinet.Outcome {
	o := cabinet.Outcome{Errand: command.Errand}
	switch command.Errand {
	case cabinet.Save:
		o.Err = a.save(command)
	case cabinet.Examine:
		o.Findings, o.Outputs = a.examine(now.status), a.cfg.Machine.SoundOutputs()
	case cabinet.Export:
		o.Err = a.export(now)
	case cabinet.Restore:
		o.Record, o.Err = a.restore()
	default:
		o.Err = a.cfg.Machine.ShutDown()
	}
	return o
}

// save writes the replays first, so that no saved score lacks its replay. The
// record matters more, and is written even if they fail.
func (a *App) save(command cabinet.Command) error {
	var replayErr error
	for _, game := range command.Games {
		replayErr = cmp.Or(replayErr, a.store.SaveReplay(game.Game, game.Replay))
	}
	return cmp.Or(a.store.Save(command.Record), replayErr)
}

// finishSaving reports whether the disk answered in time.
func (a *App) finishSaving() bool {
	timeout := time.After(lastSaveTime)
	for a.dispatch(); a.saving; a.dispatch() {
		select {
		case o := <-a.outcomes:
			a.tell(o)
		case <-timeout:
			a.cfg.Log.Error("leaving without the last save, since the disk is not answering")
			return false
		}
	}
	return true
}

// export sends the report even with no backup, since that is when it is needed.
func (a *App) export(now moment) error {
	backup, backupErr := a.store.Backup()
	if err := a.cfg.Machine.Export(a.report(now), backup); err != nil || backupErr == nil {
		return err
	}
	return fmt.Errorf("only the report was written: %w", backupErr)
}

func (a *App) restore() (cabinet.Record, error) {
	backup, err := a.cfg.Machine.Backup()
	if err != nil {
		return cabinet.Record{}, err
	}
	return a.store.Restore(backup)
}

func (a *App) restoreFresh(loaded *cabinet.Loaded) {
	switch backup, err := a.restore(); {
	case err == nil:
		loaded.Record = loaded.Record.Restored(backup)
		a.cfg.Log.Info("restored the backup on the boot partition")
	case !errors.Is(err, fs.ErrNotExist):
		loaded.Warning = "The backup was not restored: " + err.Error()
	}
}
