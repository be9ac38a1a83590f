package app

import (
	"fmt"
	"slices"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/doctor"
	"github.com/kiosk/kiosk/internal/arcade/menu"
	"github.com/kiosk/kiosk/internal/arcade/metrics"
	"github.com/kiosk/kiosk/internal/arcade/pin"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/arcade/store"
	"github.com/kiosk/kiosk/internal/arcade/warning"
	"github.com/kiosk/kiosk/internal/engine/host"
	"github.com/kiosk/kiosk/internal/platform/fault"
	"github.com/kiosk/kiosk/internal/platform/privileged"
	"github.com/kiosk/kiosk/internal/platform/video"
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

// collect takes in whatever has happened beside the frame loop since the last tick.
func (a *App) collect() {
	for len(a.outcomes) > 0 {
		a.session.Menu().Finish(<-a.outcomes)
	}
	a.bookMeter()
	a.session.Plug(a.monitor.Plugged())
	a.warnings.Set(warning.Buttons, a.monitor.Trouble(host.Buttons))
	a.warnings.Set(warning.SharedPins, a.monitor.Trouble(host.SharedPins))
	a.warnings.Set(warning.Outputs, a.monitor.Trouble(host.Outputs))
	a.warnings.Set(warning.Keyboards, a.monitor.Trouble(host.Keyboards))
	if s := a.monitor.Status(); s.ModeSets != a.modeSets {
		a.modeSets = s.ModeSets
		a.warnOfPicture(s.Mode)
		a.session.Menu().Refresh()
	}
	if a.keeper.State() != a.storage {
		a.warnOfStorage()
		a.session.Menu().Refresh()
	}
	a.warnings.Set(warning.Backup, a.keeper.Offer())
	a.followLoad()
}

// followLoad does what must wait for the books, which a slow disk may give only after the first picture.
func (a *App) followLoad() {
	if a.loaded || a.keeper.Loading() {
		return
	}
	a.loaded = true
	if a.keeper.Restored() {
		a.warnings.Remark(warning.Notice{Text: "The backup on the card was restored.", Good: true})
	}
	for _, note := range a.keeper.Books().Notes() {
		a.log.Warn("about the settings", "note", note)
	}
	if a.keeper.Writable() {
		a.session.OfferSetup()
	}
}

// warnOfPicture passes over a screen with no port, which has no choice of modes either.
func (a *App) warnOfPicture(m display.Mode) {
	text := a.session.Menu().Picture().Unmet(video.Port(m.Port), m.Width, m.Height, m.Refresh)
	if m.Port == "" || text == "" {
		a.warnings.Set(warning.Picture)
		return
	}
	a.warnings.Set(warning.Picture, text+". Choose again under Screen in the operator menu.")
}

func (a *App) warnOfStorage() {
	was := a.storage
	a.storage = a.keeper.State()
	notSaving, damage := "", a.storage.Note
	if err := a.storage.NotSaving; err != nil {
		notSaving = "Scores and credits are not being saved: " + err.Error() + "."
		if a.storage.HeldBack {
			notSaving += " The saved credits come back then."
		}
	}
	if a.storage.Lost {
		damage = settings.Capitalise(store.ErrLost.Error()) + "."
	}
	if damage != "" && (a.storage.Lost != was.Lost || a.storage.Note != was.Note) {
		a.log.Warn("loading the save", "reason", damage)
	}
	a.warnings.Set(warning.Damage, damage)
	a.warnings.Set(warning.Storage, notSaving)
}

// dispatch starts the work that this tick has asked for.
func (a *App) dispatch() {
	for _, request := range a.session.Menu().Requests() {
		a.start(request)
	}
	a.keeper.Tick(a.monitor.Now())
	if a.cfg.Publish != nil {
		s, frames := a.State(), a.monitor.Status()
		a.cfg.Publish(metrics.Live{
			Screen: a.onScreen, Saving: !s.NotSaving, CoinJammed: s.CoinJammed, Warnings: len(a.warnings.All()), Frames: frames.Frames, Missed: frames.Missed,
		})
	}
}

func (a *App) start(r menu.Request) {
	done := func(err error) {
		if err != nil {
			a.log.Warn("a task of the menu failed", "reason", fault.Detail(err))
		}
		a.outcomes <- menu.Outcome{Task: r.Task, Err: fault.Plain(err)}
	}
	now, run := a.snapshot(), a.cfg.Store.Go
	switch r.Task {
	case menu.Examine:
		run(func() { a.outcomes <- menu.Outcome{Task: r.Task, Survey: a.survey(now)} })
	case menu.Export:
		backup := a.keeper.Export()
		run(func() { done(a.export(now, backup)) })
	case menu.Restore:
		a.keeper.Restore(store.Choice{Name: r.Backup.Name, Replaced: r.Backup.Replaced, Source: r.Source}, done)
	case menu.Collect:
		run(func() { a.outcomes <- menu.Outcome{Task: r.Task, Date: a.cfg.Machine.Date()} })
	case menu.HashPIN:
		run(func() { a.outcomes <- menu.Outcome{Task: r.Task, PIN: pin.New(r.Digits, pin.NewSalt())} })
	case menu.CheckPIN:
		run(func() { a.outcomes <- menu.Outcome{Task: r.Task, Right: now.settings.PIN.Matches(r.Digits)} })
	case menu.DismissDamage:
		a.keeper.DismissDamage()
		done(nil)
	default:
		run(func() { done(a.cfg.Machine.ShutDown()) })
	}
}

func (a *App) survey(now snapshot) menu.Survey {
	s := menu.Survey{Findings: a.findings(now), Outputs: a.cfg.Machine.SoundOutputs(), Port: video.Port(now.status.Mode.Port)}
	s.Ports, s.Modes = a.cfg.Machine.Screens(s.Port)
	for _, b := range slices.Concat(a.cfg.Store.Card.Backups(), a.cfg.Store.Folder.Replaced()) {
		b.Record.Settings, _ = b.Record.Settings.HashPINs(a.cfg.Store.Reading) // here, and not in the frame loop
		s.Backups = append(s.Backups, menu.Backup(b))
	}
	return s
}

// export sends the report even with no backup, since that is when it is needed.
func (a *App) export(now snapshot, makeBackup func() (store.Export, error)) error {
	made, backupErr := makeBackup()
	files := privileged.Files{Report: a.report(now), Backup: made.Backup, ReplacesPrevious: made.ReplacesPrevious}
	if backupErr == nil { // or these may not be the real books
		files.Spreadsheet = now.record.CSV(now.settings)
	}
	if err := a.cfg.Machine.Export(files); err != nil || backupErr == nil {
		return err
	}
	return fmt.Errorf("only the report was written: %w", backupErr)
}
