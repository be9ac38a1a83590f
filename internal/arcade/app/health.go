package app

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/kiosk/kiosk/internal/arcade/cabinet"
	"github.com/kiosk/kiosk/internal/arcade/config"
	"github.com/kiosk/kiosk/internal/arcade/doctor"
	"github.com/kiosk/kiosk/internal/engine"
)

// examine adds what only the running game knows to the doctor's findings.
func (a *App) examine(s engine.Status) []cabinet.Finding {
	tones := map[doctor.Status]cabinet.Tone{doctor.OK: cabinet.Good, doctor.Failed: cabinet.Bad}
	var findings []cabinet.Finding
	for _, f := range a.cfg.Machine.Examine() {
		detail := f.Reason
		if f.Cure != "" {
			detail += ": " + f.Cure
		}
		findings = append(findings, cabinet.Finding{Name: f.Name, Summary: f.Reason, Detail: detail, Tone: tones[f.Status]})
	}
	return append(findings, frameFinding(s), cabinet.Finding{
		Name: "version", Summary: a.cfg.Version,
		Detail: fmt.Sprintf("kiosk %s, drawing through %s at %dx%d.", a.cfg.Version, s.Driver, s.Mode.Width, s.Mode.Height),
	})
}

func frameFinding(s engine.Status) cabinet.Finding {
	f := cabinet.Finding{
		Name: "frames", Tone: cabinet.Good,
		Summary: fmt.Sprintf("%d missed of %d", s.Missed, s.Frames+s.Missed),
		Detail: fmt.Sprintf("Since the start, %d frames were shown and %d missed, and %d steps were dropped to slow motion.",
			s.Frames, s.Missed, s.Dropped),
	}
	// One in twenty is plain to see.
	if s.Missed > s.Frames/20 {
		f.Tone = cabinet.Bad
		f.Detail += " Check the power supply and the temperature."
	}
	return f
}

// report is the health page, the audits and the settings, for someone who
// cannot see the cabinet.
func (a *App) report(now moment) []byte {
	var text bytes.Buffer
	fmt.Fprintf(&text, "Health report of %s\n\n", now.settings.Name)
	for _, f := range a.examine(now.status) {
		mark := map[cabinet.Tone]string{cabinet.Good: "ok", cabinet.Bad: "FAILED"}[f.Tone]
		fmt.Fprintf(&text, "%-6s  %-12s  %s\n", mark, f.Name, f.Detail)
	}
	for _, warning := range now.warnings {
		fmt.Fprintf(&text, "%-6s  %-12s  %s\n", "FAILED", "warning", warning)
	}
	fmt.Fprint(&text, "\nAudits\n\n")
	for _, row := range now.audits.Rows() {
		fmt.Fprintf(&text, "%-18s%s\n", row.Label, row.Value)
	}
	fmt.Fprintf(&text, "\nSettings in force\n\n%s", config.Text(now.settings))
	// Every Notepad understands these line ends.
	return []byte(strings.ReplaceAll(text.String(), "\n", "\r\n"))
}
