package menu

import (
	"cmp"
	"fmt"
	"strconv"

	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/settings"
)

func (m *Menu) scoresPage() page {
	if !m.books.Schema().Several() {
		return m.gameScoresPage(settings.Home)
	}
	p, r := page{title: "Scores"}, m.books.Record()
	for _, g := range r.ByGame(m.books.Settings()) {
		if topTens := len(r.TopTenNames(g.Key)); topTens > 0 || m.game(g.Key).Scored {
			it := m.link(g.Name, "Opens its top tens.", func() page { return m.gameScoresPage(g.Key) })
			it.Note = count(topTens, "top ten")
			p.items = append(p.items, it)
		}
	}
	return p
}

// gameScoresPage has the top ten that one player plays for now, and below it a row for each of the others.
func (m *Menu) gameScoresPage(game settings.GameKey) page {
	current, r := m.game(game).TopTen, m.books.Record()
	p := m.topTenPage(books.TopTenID{Game: game, Name: current})
	for _, name := range r.TopTenNames(game) {
		if id := (books.TopTenID{Game: game, Name: name}); name != current {
			it := m.link("Open: "+cmp.Or(m.heading(id), "no name"), "Opens another top ten.", func() page { return m.topTenPage(id) })
			it.Note = strconv.Itoa(len(r.TopTens[id])) // a long name would run into a value
			p.items = append(p.items, it)
		}
	}
	return p
}

func (m *Menu) topTenPage(id books.TopTenID) page {
	p, note := page{title: "Scores"}, m.game(id.Game).Note
	if g := m.books.Settings().Game(id.Game); g != nil && m.books.Schema().Several() {
		p.title = g.Name
	}
	if heading := m.heading(id); heading != "" {
		p.title += " (" + heading + ")"
	}
	for i, s := range m.books.Record().TopTens[id] {
		remove := m.question(fmt.Sprintf("Remove %s, %s", s.AppendNames(nil), s.AppendResult(nil)), "This cannot be undone.", func() { m.books.RemoveScore(id, s) })
		it := m.link(fmt.Sprintf("%2d  %s", i+1, s.AppendNames(nil)), "Removes this score, after asking.", remove).showing(string(s.AppendResult(nil)))
		if note != nil {
			it.Note = note(s)
		}
		p.items = append(p.items, it)
	}
	if len(p.items) == 0 {
		p.items = []item{{Row: Row{Label: "No scores yet"}, help: "This top ten is empty."}}
		return p
	}
	p.items = append(p.items, m.confirmed("Remove all", "Empties this top ten. This cannot be undone.", func() { m.books.RemoveScores(id) }))
	return p
}

func (m *Menu) heading(id books.TopTenID) string {
	if heading := m.game(id.Game).Heading; heading != nil {
		return heading(id.Name)
	}
	return id.Name
}
