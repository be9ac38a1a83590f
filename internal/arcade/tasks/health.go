package tasks

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/config"
	"github.com/kiosk/kiosk/internal/arcade/doctor"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/arcade/store"
	"github.com/kiosk/kiosk/internal/engine"
)

// snapshot is a copy of what a task may want to know of the frame loop's state.
type snapshot struct {
	status   engine.Status
	storage  store.State
	settings *settings.Settings
	record   books.Record
	mistakes []settings.Mistake
	warnings []string
}

// findings adds what only the running game knows to the doctor's findings.
func (t *Runner) findings(now snapshot) []doctor.Finding {
	s := now.status
	frames := doctor.Finding{Name: "frames", Status: doctor.OK,
		Reason: fmt.Sprintf("%d missed of %d, and %d steps dropped to slow motion", s.Missed, s.Frames+s.Missed, s.Dropped)}
	if s.Missed > s.Frames/20 { // which is plain to see
		frames.Status, frames.Cure = doctor.Failed, "check the power supply and the temperature"
	}
	return append(t.Machine.Examine(now.storage, now.settings), frames, doctor.Finding{Name: "version",
		Reason: fmt.Sprintf("%s %s, drawing through %s at %dx%d", t.Keeper.Schema.Program, t.Version, s.Driver, s.Mode.Width, s.Mode.Height)})
}

// report is the health page, the audits and the settings, for someone who
// cannot see the cabinet.
func (t *Runner) report(now snapshot) []byte {
	var text bytes.Buffer
	fmt.Fprintf(&text, "Health report of %s\n\n", now.settings.Name)
	for _, f := range t.findings(now) {
		mark := map[doctor.Status]string{doctor.OK: "ok", doctor.Failed: "FAILED"}[f.Status]
		fmt.Fprintf(&text, "%-6s  %-12s  %s\n", mark, f.Name, f)
	}
	for _, warning := range now.warnings {
		fmt.Fprintf(&text, "%-6s  %-12s  %s\n", "FAILED", "warning", warning)
	}
	if len(now.mistakes) > 0 {
		fmt.Fprint(&text, "\nMistakes in kiosk.toml\n\n")
	}
	for _, m := range now.mistakes {
		fmt.Fprintln(&text, m)
	}
	fmt.Fprintf(&text, "\nAudits\n\n%s", now.record.Text(now.settings))
	fmt.Fprintf(&text, "\nSettings in force\n\n%s", config.Text(t.Keeper.Schema, now.settings))
	if t.RecentLog != nil {
		fmt.Fprintf(&text, "\nRecent log\n\n%s", t.RecentLog())
	}
	// Every Notepad understands these line ends.
	return []byte(strings.ReplaceAll(text.String(), "\n", "\r\n"))
}
