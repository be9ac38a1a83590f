// Package tasks does the menu's slow work beside the frame loop: checking the machine's
// health, exporting, restoring, hashing a PIN and shutting down.
package tasks

import (
	"fmt"
	"slices"

	"github.com/kiosk/kiosk/display/video"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/doctor"
	"github.com/kiosk/kiosk/internal/arcade/menu"
	"github.com/kiosk/kiosk/internal/arcade/pin"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/arcade/store"
	"github.com/kiosk/kiosk/internal/engine"
	"github.com/kiosk/kiosk/internal/platform/fault"
	"github.com/kiosk/kiosk/internal/platform/privileged"
)

// Machine is what the menu's tasks need of the world. Its methods may block.
type Machine interface {
	Examine(storage store.State, current *settings.Settings) []doctor.Finding
	SoundOutputs() []string
	// Screens returns the ports that have a screen, and the modes of one of them.
	Screens(video.Port) ([]video.Port, []video.Mode)
	Export(privileged.Files) error
	// Date returns the time, if the clock can be trusted.
	Date() books.Date
	ShutDown() error
}

// Runner starts tasks, from the frame loop.
type Runner struct {
	Version string
	Machine Machine
	Keeper  *store.Keeper
	// RecentLog, if set, gives the report the end of the log. Any goroutine may call it.
	RecentLog func() []byte
	// Outcomes needs room for one of each kind of task, so that none blocks.
	Outcomes chan menu.Outcome
}

// Start begins a task. The status and the warnings are for the health page.
func (t *Runner) Start(r menu.Request, status engine.Status, warnings []string) {
	done := func(err error) {
		if err != nil {
			t.Keeper.Log.Warn("a task of the menu failed", "reason", fault.Detail(err))
		}
		t.Outcomes <- menu.Outcome{Task: r.Task, Err: fault.Plain(err)}
	}
	b := t.Keeper.Books()
	now, run := snapshot{status, t.Keeper.State(), b.Settings(), b.Record(), b.Mistakes(), warnings}, t.Keeper.Go
	switch r.Task {
	case menu.Examine:
		run(func() { t.Outcomes <- menu.Outcome{Task: r.Task, SystemInfo: t.systemInfo(now)} })
	case menu.Export:
		backup := t.Keeper.Export()
		run(func() { done(t.export(now, backup)) })
	case menu.Restore:
		t.Keeper.Restore(store.Choice{Name: r.Backup.Name, Replaced: r.Backup.Replaced, Source: r.Source}, done)
	case menu.Collect:
		run(func() { t.Outcomes <- menu.Outcome{Task: r.Task, Date: t.Machine.Date()} })
	case menu.HashPIN:
		run(func() { t.Outcomes <- menu.Outcome{Task: r.Task, PIN: pin.New(r.Digits, pin.NewSalt())} })
	case menu.CheckPIN:
		run(func() { t.Outcomes <- menu.Outcome{Task: r.Task, Right: now.settings.PIN.Matches(r.Digits)} })
	case menu.DismissDamage:
		t.Keeper.DismissDamage()
		done(nil)
	default:
		run(func() { done(t.Machine.ShutDown()) })
	}
}

func (t *Runner) systemInfo(now snapshot) menu.SystemInfo {
	s := menu.SystemInfo{Findings: t.findings(now), Outputs: t.Machine.SoundOutputs(), Port: video.Port(now.status.Mode.Port), Shader: now.status.Mode.Shader}
	s.Ports, s.Modes = t.Machine.Screens(s.Port)
	for _, b := range slices.Concat(t.Keeper.Card.Backups(), t.Keeper.Folder.Replaced()) {
		b.Record.Settings, _ = b.Record.Settings.HashPINs(t.Keeper.Reading) // here, and not in the frame loop
		s.Backups = append(s.Backups, b)
	}
	return s
}

// export sends the report even with no backup, since that is when it is needed.
func (t *Runner) export(now snapshot, makeBackup func() (store.Export, error)) error {
	made, backupErr := makeBackup()
	files := privileged.Files{Report: t.report(now), Backup: made.Backup, Counts: made.Counts, ReplacesPrevious: made.ReplacesPrevious}
	if backupErr == nil { // or these may not be the real books
		files.Spreadsheet = now.record.CSV(now.settings)
	}
	if err := t.Machine.Export(files); err != nil || backupErr == nil {
		return err
	}
	return fmt.Errorf("only the report was written: %w", backupErr)
}
