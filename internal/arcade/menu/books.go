package menu

import (
	"cmp"
	"fmt"

	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/money"
	"github.com/kiosk/kiosk/internal/arcade/warning"
)

// worth sums up a period's money in a few words.
func worth(t books.Tally, c money.Currency, priced bool) string {
	takings, coins := c.Mark(t.Takings.String()), count(t.UnvaluedCoins(), "coin")
	switch {
	case t.Takings == 0 && (t.Coins > 0 || !priced):
		return coins
	case t.UnvaluedCoins() > 0:
		return takings + " + " + coins
	}
	return takings
}

// plays adds the credits that were returned.
func plays(t books.Tally) string {
	if t.Refunds > 0 {
		return fmt.Sprintf("%s (%s back)", count(t.Plays, "play"), count(t.Refunds, "credit"))
	}
	return count(t.Plays, "play")
}

func (m *Menu) cashBox() string {
	s := m.books.Settings()
	return worth(m.books.Record().SinceCollection(), s.Currency, s.Priced)
}

func (m *Menu) booksPage() page {
	r, s := m.books.Record(), m.books.Settings()
	since, last := "Since this cabinet was first switched on.", "none yet"
	if list := r.CashBox.Collections; len(list) > 0 {
		since, last = "Since the last collection.", "last: "+collectionName(list[0])
	}
	figures := func(label, value, help string, lines func(books.Record) []books.AuditLine) item {
		return m.link(label, help, func() page { return figuresPage(label, help, lines(m.books.Record())) }).showing(value)
	}
	box := r.SinceCollection()
	p := page{title: "Books", items: []item{
		figures("Cash box", m.cashBox()+", "+plays(box), since,
			func(r books.Record) []books.AuditLine { return r.SinceCollection().Lines(s.Currency) }),
		m.collectLink(),
		m.link("Past collections", fmt.Sprintf("The last %d. One has a date only if the clock could be trusted.", books.MaxCollections), m.collectionsPage).showing(last),
		figures("Audits", worth(r.Audits.Tally(), s.Currency, s.Priced)+", "+plays(r.Audits.Tally()),
			"Since this cabinet was first switched on. These are never reset.", func(r books.Record) []books.AuditLine { return r.Audits.Lines(s.Currency) }),
		figures("Game lengths", r.Lengths.Average().String()+" on average", "Games that a power cut or this menu ended are left out.",
			func(r books.Record) []books.AuditLine { return r.Lengths.Lines() }),
	}}
	if len(r.ByGame(s)) > 1 {
		p.items = append(p.items, m.link("By game", "The plays, credits and time of each game. These are never reset.", m.byGamePage))
	}
	return p
}

func (m *Menu) byGamePage() page {
	p := page{title: "By game"}
	for _, g := range m.books.Record().ByGame(m.books.Settings()) {
		help := fmt.Sprintf("%s of play. Choose it to see all of its figures.", g.PlayTime())
		if g.TakenOut {
			help = "It has been taken out. " + help
		}
		it := m.link(g.Name, help, func() page { return figuresPage(g.Name, "", g.Lines()) })
		it.Note = count(g.Plays, "play") + ", " + count(g.CreditsSpent, "credit")
		p.items = append(p.items, it)
	}
	return p
}

func (m *Menu) collectLink() item {
	const help = "Choose this when you empty the cash box. It notes the amount and starts the count again. Players keep their credits."
	if m.warnings.Has(warning.Storage) { // and the books may be without what the disk has
		return m.link("Collect", help, m.fullText("Cannot collect", "The books are not being saved, so the collection would be lost. See why under Health."))
	}
	if m.warnings.Has(warning.Backup) { // whose takings would be left to collect from an empty box
		return m.link("Collect", help, m.fullText("Cannot collect", "A backup on the card has takings or games that the books lack. Go to Backup, restore it, and add it to the books. If it is another cabinet's, dismiss the warning there."))
	}
	return m.link("Collect", help, func() page { // which follows any coin that goes in meanwhile
		if why := m.books.Record().WhyNotCollect(); why != "" {
			return m.fullText("Nothing was collected", why)()
		}
		return m.question("Collect "+m.cashBox(), help, func() { m.request(Request{Task: Collect}) })()
	})
}

func (m *Menu) collect(date books.Date) {
	m.message = cmp.Or(m.books.Record().WhyNotCollect(), "Collected "+m.cashBox()+".")
	m.books.Collect(date)
}

func collectionName(c books.Collection) string {
	return cmp.Or(string(c.Date), fmt.Sprint("number ", c.Number))
}

func (m *Menu) collectionsPage() page {
	p := page{title: "Past collections"}
	for _, c := range m.books.Record().CashBox.Collections {
		it := m.link(fmt.Sprintf("%d  %s", c.Number, cmp.Or(c.Date, "no date")), plays(c.Tally)+". Choose it to see all of its figures.",
			func() page {
				return figuresPage(fmt.Sprint("Collection ", c.Number), string(c.Date), c.Lines(c.Currency))
			})
		it.Value, it.Note = worth(c.Tally, c.Currency, c.Currency != ""), count(c.Plays, "play")
		p.items = append(p.items, it)
	}
	if p.items == nil {
		p.items = []item{{Row: Row{Label: "None yet"}, help: "Choose Collect when you empty the cash box."}}
	}
	return p
}

func figuresPage(title, help string, lines []books.AuditLine) page {
	p := page{title: title, help: help}
	for _, line := range lines {
		p.items = append(p.items, item{Row: Row{Label: line.Label, Value: line.Value}})
	}
	return p
}
