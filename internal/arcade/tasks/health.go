package tasks

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/config"
	"github.com/kiosk/kiosk/internal/arcade/doctor"
	"github.com/kiosk/kiosk/internal/arcade/menu"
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
func (t *Runner) findings(now snapshot) []menu.Finding {
	s := now.status
	tones := map[doctor.Status]menu.Tone{doctor.OK: menu.Good, doctor.Failed: menu.Bad}
	var findings []menu.Finding
	for _, f := range t.Machine.Examine(now.storage, now.settings) {
		detail := f.Reason
		if f.Cure != "" {
			detail += ": " + f.Cure
		}
		findings = append(findings, menu.Finding{Name: f.Name, Summary: f.Reason, Detail: detail, Tone: tones[f.Status]})
	}
	return append(findings, frameFinding(s), menu.Finding{
		Name: "version", Summary: t.Version,
		Detail: fmt.Sprintf("%s %s, drawing through %s at %dx%d.", t.Keeper.Schema.Program, t.Version, s.Driver, s.Mode.Width, s.Mode.Height),
	})
}

func frameFinding(s engine.Status) menu.Finding {
	f := menu.Finding{
		Name: "frames", Tone: menu.Good,
		Summary: fmt.Sprintf("%d missed of %d", s.Missed, s.Frames+s.Missed),
		Detail: fmt.Sprintf("Since the start, %d frames were shown and %d missed, and %d steps were dropped to slow motion.",
			s.Frames, s.Missed, s.Dropped),
	}
	// One in twenty is plain to see.
	if s.Missed > s.Frames/20 {
		f.Tone = menu.Bad
		f.Detail += " Check the power supply and the temperature."
	}
	return f
}

// report is the health page, the audits and the settings, for someone who
// cannot see the cabinet.
func (t *Runner) report(now snapshot) []byte {
	var text bytes.Buffer
	fmt.Fprintf(&text, "Health report of %s\n\n", now.settings.Name)
	for _, f := range t.findings(now) {
		mark := map[menu.Tone]string{menu.Good: "ok", menu.Bad: "FAILED"}[f.Tone]
		fmt.Fprintf(&text, "%-6s  %-12s  %s\n", mark, f.Name, f.Detail)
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
