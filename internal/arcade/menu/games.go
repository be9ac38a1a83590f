package menu

import (
	"fmt"
	"slices"
	"strings"

	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/settings"
)

// Game is what the menu needs to know of one, beside its settings and books.
type Game struct {
	Scored  bool
	TopTen  string // the one that one player plays for
	Heading func(topTen string) string
	Note    func(books.Score) string // a few words about a score
	Lacks   string                   // why it cannot be played, or empty
	Retry   func()                   // is set while the game is hidden for failing
}

// gamesLink is no row at all for an only game that has nothing to set.
func (m *Menu) gamesLink() []item {
	if m.books.Schema().Several() {
		link := m.link("Games", "Each game's price, settings and place in the chooser.", m.gamesPage)
		if slices.ContainsFunc(m.gamesPage().items, func(it item) bool { return it.Tone == Bad }) {
			link.Value, link.Tone = "needs attention", Bad
		}
		return []item{link}
	}
	only := func() page {
		p := page{title: "Game", items: slices.Concat(m.ownSettings(settings.Home), m.panelSettings(), m.savedData(settings.Home))}
		if g := m.books.Settings().Game(settings.Home); g.Credits != 1 || g.Unpriced || m.showsPrice {
			p.items, m.showsPrice = append(p.items, m.price(g)), true
		}
		return p
	}
	var labels []string
	for _, it := range only().items {
		labels = append(labels, strings.ToLower(it.Label))
	}
	if labels == nil {
		return nil
	}
	return []item{m.link("Game", sentence(strings.Join(labels, ", ")), only)}
}

func (m *Menu) gamesPage() page {
	p := page{title: "Games"}
	for _, g := range m.books.Settings().InOrder() {
		it := m.link(g.Name, "Its price, settings and place in the chooser.", func() page { return m.gamePage(g.Key) })
		switch state := m.game(g.Key); {
		case g.Hidden:
			it.Note = "hidden"
		case state.Retry != nil:
			it.Note, it.Tone, it.help = "keeps failing", Bad, "It is hidden until it is tried again, or the cabinet restarts."
		case state.Lacks != "":
			it.Note, it.Tone, it.help = "cannot be played", Bad, sentence(state.Lacks)
		default:
			it.Note = Price(g.Credits)
		}
		p.items = append(p.items, it)
	}
	p.items = append(p.items, m.panelSettings()...)
	return p
}

// Price writes so many credits as a game's price.
func Price(credits int) string {
	if credits == 0 {
		return "free"
	}
	return count(credits, "credit")
}

func (m *Menu) price(g *settings.GameSettings) item {
	it := m.setting("Price", g.CreditsID()).showing(Price(g.Credits))
	if m.books.Settings().FreePlay {
		it.help = "It counts once Free play is off, under Coins."
	}
	return it
}

func (m *Menu) gamePage(key settings.GameKey) page {
	g := m.books.Settings().Game(key)
	p := page{title: g.Name, items: slices.Concat([]item{m.price(g), m.setting("Hidden", g.HiddenID()), m.place(key)}, m.ownSettings(key), m.savedData(key))}
	if retry := m.game(key).Retry; retry != nil {
		p.items = slices.Insert(p.items, 0, action("Try it again", "It kept failing, and was hidden. This puts it back in the chooser.", func() {
			retry()
			m.back()
		}))
	}
	return p
}

func (m *Menu) place(key settings.GameKey) item {
	var order []string
	at := 0
	for i, g := range m.books.Settings().InOrder() {
		if order = append(order, g.Program); g.Key == key {
			at = i
		}
	}
	it := m.setting("Place", settings.GameOrder).showing(fmt.Sprint(at+1, " of ", len(order)))
	it.help = "Where it is in the chooser. The first is chosen at power-on."
	it.adjust = func(step int) {
		to := min(max(at+step, 0), len(order)-1)
		order[at], order[to] = order[to], order[at]
		m.books.Set(settings.GameOrder, strings.Join(order, " "))
	}
	return it
}

func (m *Menu) ownSettings(key settings.GameKey) (items []item) {
	for _, k := range m.books.Settings().Game(key).Keys {
		items = append(items, m.setting(k.Label, k.ID))
	}
	return items
}

// panelSettings are the numbers of players and buttons, where the games leave a choice.
func (m *Menu) panelSettings() (items []item) {
	schema := m.books.Schema()
	add := func(id settings.ID, choices int) {
		if k := schema.Find(id); k != nil && choices > 1 {
			it := m.setting(k.Label, id)
			it.adjust = func(step int) { m.setPanel(k, neighbour(k.Choices[:choices], it.Value, step)) }
			items = append(items, it)
		}
	}
	add(settings.Players, schema.Needs.Players)
	add(settings.Buttons, schema.MostButtons()-1)
	return items
}

func (m *Menu) setPanel(k *settings.Key, value string) {
	if !m.books.With(k.ID, value).GuardsAsWellAs(m.books.Settings()) {
		m.refuseSwitch(fmt.Sprintf("With %s %s, one of them would have the key of Coin or Service. Give those other keys first.", value, strings.ToLower(k.Label)))
		return
	}
	m.books.Set(k.ID, value)
}

func (m *Menu) savedData(key settings.GameKey) []item {
	if m.books.Record().Saved[key] == "" {
		return nil
	}
	const label, help = "Erase saved data", "The game forgets what players have unlocked or reached. Its scores stay. This cannot be undone."
	return []item{m.link(label, help, m.question(label, help, func() {
		m.books.SetSaved(key, "")
		if len(m.path[len(m.path)-1].build().items) == 0 { // that was the page's only row
			m.back()
		}
	}))}
}
