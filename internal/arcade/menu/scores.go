package menu

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
)

// scoresPage has the top ten that one player plays for now, and below it a row for each of the others.
func (m *Menu) scoresPage() page {
	current, all := m.scoring.TopTen(m.books.Settings(), 1), m.books.Record().TopTens
	p := m.topTenPage(current)
	for _, name := range slices.Sorted(maps.Keys(all)) {
		if name != current {
			it := m.link("Top ten: "+cmp.Or(name, "no name"), "Opens another top ten.", func() page { return m.topTenPage(name) })
			it.Note = strconv.Itoa(len(all[name])) // a long name would run into a value
			p.items = append(p.items, it)
		}
	}
	return p
}

func (m *Menu) topTenPage(name string) page {
	p := page{title: "Scores"}
	if name != "" {
		p.title += " (" + name + ")"
	}
	for i, s := range m.books.Record().TopTens[name] {
		remove := m.question(fmt.Sprintf("Remove %s, %d", s.AppendNames(nil), s.Points), "This cannot be undone.", func() { m.books.RemoveScore(name, s) })
		it := m.link(fmt.Sprintf("%2d  %s", i+1, s.AppendNames(nil)), "Removes this score, after asking.", remove)
		it.Value, it.Note = strconv.Itoa(s.Points), m.scoring.Note(s)
		p.items = append(p.items, it)
	}
	if len(p.items) == 0 {
		p.items = []item{{Row: Row{Label: "No scores yet"}, help: "This top ten is empty."}}
		return p
	}
	p.items = append(p.items, m.confirmed("Remove all", "Empties this top ten. This cannot be undone.", func() { m.books.RemoveScores(name) }))
	return p
}
