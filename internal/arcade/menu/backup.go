package menu

import (
	"fmt"

	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/arcade/warning"
)

func (m *Menu) backupPage() page {
	p := page{title: "Backup", items: []item{
		action("Export report and backup", "Writes kiosk-report.txt, kiosk-audits.csv and kiosk-backup.zip beside kiosk.toml on the SD card.",
			func() { m.request(Request{Task: Export}) }),
		m.link("Restore backup", "Replaces scores, books and menu settings with those of a backup on the SD card.", m.restorePage),
		m.confirmed("Forget menu settings", m.surprises(m.books.Forgotten())+"Every setting goes back to what kiosk.toml says. Learnt controls stay.", func() {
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

// surprises warns of what other settings would do to the price and the PIN.
func (m *Menu) surprises(stored settings.Stored) (text string) {
	now, next := m.books.Settings(), m.books.Schema().InForce(stored)
	switch {
	case next.FreePlay && !now.FreePlay:
		text = "This makes games FREE. "
	case !next.FreePlay && priceSummary(next) != priceSummary(now):
		text = "The price becomes " + priceSummary(next) + ". "
	}
	switch next.PIN {
	case now.PIN:
	case "":
		text += "The PIN goes off. "
	default:
		text += "The menu gets another PIN. "
	}
	return text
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
	help := m.surprises(m.books.Record().Settings.Restored(b.Record.Settings)) +
		fmt.Sprintf("Replaces the scores, books and menu settings. The backup's plays: %d. Its scores: %d.", b.Record.Audits.Plays, scores)
	if m.books.Record().SinceCollection().Coins > 0 {
		help = "Note the cash box first: " + m.cashBox() + ". " + help
	}
	it := m.link(label, help, m.question("Restore it", help, func() { m.request(Request{Task: Restore, Backup: b.Name}) }))
	it.Note = fmt.Sprintf("plays: %d", b.Record.Audits.Plays)
	return it
}
