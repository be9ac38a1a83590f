package menu

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/arcade/warning"
)

func (m *Menu) backupPage() page {
	p := page{title: "Backup", items: []item{
		action("Export report and backup", "Writes kiosk-report.txt, kiosk-audits.csv and kiosk-backup.zip beside kiosk.toml on the SD card.",
			func() { m.request(Request{Task: Export}) }),
		m.link("Restore backup", "Brings back the scores and menu settings of a backup. What they replace is kept, and listed here too.", m.restorePage),
		m.confirmed("Forget menu settings", m.changeWarnings(m.books.Forgotten(), "file")+"Every setting goes back to what kiosk.toml says. Learnt controls stay.", func() {
			m.books.ForgetSettings()
			m.message = "The menu's settings are forgotten."
		}),
	}}
	if m.warnings.Has(warning.Damage) || m.warnings.Has(warning.Backup) {
		p.items = append(p.items, m.confirmed("Dismiss the warning",
			"Goes on without restoring. The backups stay on the card, and any takings that only they have stay out of the books.", func() { m.request(Request{Task: DismissDamage}) }))
	}
	return p
}

// changeWarnings warns of what other settings would do to the money and the PIN.
func (m *Menu) changeWarnings(stored settings.Stored, whose string) (text string) {
	now, next := m.books.Settings(), m.books.Schema().Effective(stored)
	switch {
	case next.FreePlay && !now.FreePlay:
		text = "This makes games FREE. "
	case !next.FreePlay && next.Lacks != "":
		text = "No coins are taken after this: " + priceSummary(next) + ". "
	case !next.FreePlay && priceSummary(next) != priceSummary(now):
		text = "The price becomes " + priceSummary(next) + ". "
	}
	if !next.FreePlay && !slices.EqualFunc(next.Games, now.Games, func(a, b settings.GameSettings) bool { return a.Credits == b.Credits }) {
		text += "Some games' prices change. "
	}
	if value := next.Prices.Values[0]; value != now.Prices.Values[0] && value > 0 {
		text += "A coin counts as " + next.Exact(value) + ". "
	}
	switch next.PIN {
	case now.PIN:
	case "":
		text += "The PIN goes off. "
	default:
		text += "The menu gets the " + whose + "'s PIN. "
	}
	return text
}

func (m *Menu) restorePage() page {
	p := page{title: "Restore backup"}
	for _, b := range m.systemInfo.Backups {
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

func (m *Menu) backupItem(b books.Backup) item {
	const longestName = 30 // leaves room for the note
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
	surprises := m.changeWarnings(m.books.Restored(b.Record), "backup")
	help := surprises + fmt.Sprintf("Its menu settings and %s replace this cabinet's. No takings are lost.", count(scores, "score"))
	if len(m.books.Record().Saved) > 0 {
		help += " What games have saved is replaced too."
	}
	if b.Replaced {
		help = "From just before a restore. " + help
	}
	it := m.link(label, help, func() page { return m.restoreQuestion(b, surprises, help) })
	it.Note = m.takingsAndPlays(b, b.Record.Audits)
	return it
}

func (m *Menu) takingsAndPlays(b books.Backup, a books.Audits) string {
	its := m.books.Schema().Effective(b.Record.Settings)
	takings, _, _ := strings.Cut(worth(a.Tally(), its.Currency, its.Priced), " + ") // there is no room for coins from before the price
	return takings + ", " + count(a.Plays, "play")
}

// restoreQuestion asks before anything is added to books that are in use. The wrong takings could not be taken back.
func (m *Menu) restoreQuestion(b books.Backup, surprises, help string) page {
	from := func(source books.Source) func() {
		return func() { m.request(Request{Task: Restore, Backup: b, Source: source}) }
	}
	r := m.books.Record()
	gain := r.Lacks(b.Record).Audits
	if !r.Used() || gain.Tally() == (books.Tally{}) {
		return m.question("Restore it", help, from(books.ThisCabinet))()
	}
	add := m.answer("Yes, and add to the books", surprises+"For this cabinet's own backup, when the books lack its takings. This cannot be undone.", from(books.ThisCabinet))
	add.Note = m.takingsAndPlays(b, gain)
	return page{title: "Restore it?", items: []item{
		action("No", help, m.back),
		m.answer("Yes, and leave the books alone", surprises+"For another cabinet's backup, or one whose takings are in the books already.", from(books.OtherCabinet)),
		add,
	}}
}
