package menu

import (
	"fmt"

	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/arcade/warning"
)

func (m *Menu) backupPage() page {
	p := page{title: "Backup", items: []item{
		action("Export report and backup", "Writes kiosk-report.txt and kiosk-backup.zip beside kiosk.toml on the SD card.",
			func() { m.request(Request{Task: Export}) }),
		m.link("Restore backup", "Replaces scores, audits and menu settings with those of a backup on the SD card.", m.restorePage),
		m.confirmed("Forget menu settings", m.ifFree(m.books.Forgotten())+"Every setting goes back to what kiosk.toml says. Learnt controls stay.", func() {
			m.books.ForgetSettings()
			m.message = "The menu's settings are forgotten."
		}),
	}}
	if m.warnings.Has(warning.Damage) || m.warnings.Has(warning.Backup) {
		p.items = append(p.items, m.confirmed("Dismiss the warning",
			"Goes on without restoring. The next export then replaces kiosk-backup.zip.", func() { m.request(Request{Task: DismissDamage}) }))
	}
	return p
}

// ifFree warns of settings that would stop a paid cabinet charging.
func (m *Menu) ifFree(next settings.Stored) string {
	if m.books.Settings().FreePlay || next.Paid() {
		return ""
	}
	return "This makes games FREE. "
}

func (m *Menu) restorePage() page {
	p := page{title: "Restore backup"}
	for _, b := range m.survey.Backups {
		p.items = append(p.items, m.backupItem(b))
	}
	switch {
	case p.items != nil:
	case m.busy[Examine]:
		p.items = []item{{Row: Row{Label: "Looking..."}}}
	default:
		p.items = []item{{Row: Row{Label: "No backup was found"}, help: "Put kiosk-backup.zip beside kiosk.toml on the SD card."}}
	}
	return p
}

func (m *Menu) backupItem(b Backup) item {
	const longestName = 36 // leaves room for the note
	label := fmt.Sprintf("%.*s", longestName, settings.ScreenSpelling(b.Name))
	if b.Err != nil {
		why := sentence(settings.ScreenSpelling(b.Err.Error()))
		it := m.link(label, why, m.fullText("Cannot be restored", why))
		it.Note, it.Tone = "unusable", Bad
		return it
	}
	scores := 0
	for _, topTen := range b.Record.TopTens {
		scores += len(topTen)
	}
	help := m.ifFree(m.books.Record().Settings.Restored(b.Record.Settings)) +
		fmt.Sprintf("Replaces the scores, audits and menu settings. The backup's plays: %d. Its scores: %d.", b.Record.Audits.Plays, scores)
	it := m.link(label, help, m.question("Restore it", help, func() { m.request(Request{Task: Restore, Backup: b.Name}) }))
	it.Note = fmt.Sprintf("plays: %d", b.Record.Audits.Plays)
	return it
}
