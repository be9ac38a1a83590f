//go:build vm

package vmtest

import (
	"slices"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/menu"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/arcade/warning"
	"github.com/kiosk/kiosk/internal/engine/controls"
)

// Menu opens the operator menu and chooses each row in turn by its label, with
// the buttons. A menu on the host takes the same presses, and so knows the way.
func (c *Cabinet) Menu(labels ...string) {
	c.t.Helper()
	model := c.modelMenu()
	model.Open(input.Panel{})
	// A tap that the guest reads late is too short for Service, which takes it for static.
	c.Press(input.Service)
	c.WaitStatus("operator menu")
	c.Release(input.Service)
	c.WaitFrames(tapFrames)
	tap := func(b input.Button) {
		model.Step(input.State{Held: input.Of(b), Pressed: input.Of(b)}, input.Panel{})
		c.Tap(b)
	}
	page := model.Page()
	for _, label := range labels {
		row := slices.IndexFunc(page.Rows, func(r menu.Row) bool { return r.Label == label })
		if row < 0 {
			c.t.Fatalf("the page %q has no row %q", page.Title, label)
		}
		way := input.Down
		if row > len(page.Rows)/2 {
			way = input.Up
		}
		for page.Cursor != row {
			tap(way)
		}
		tap(input.A)
	}
}

// modelMenu returns the menu of a new cabinet with no warnings. Like the guest's,
// it has a Game page and a Scores page, but it does not know their rows.
func (c *Cabinet) modelMenu() *menu.Menu {
	c.t.Helper()
	schema, err := settings.NewSchema(program, "MODEL", settings.Game{Program: program, Needs: controls.Needs{Players: 1}, Keys: []*settings.Key{settings.GameToggle("any", "Any", "Stands for the game's settings.", false)}})
	c.must(err)
	scoring := func(settings.GameKey) menu.Game { return menu.Game{Scored: true} }
	return menu.New(books.New(schema, settings.Reading{}, books.Record{}), new(warning.List), scoring)
}
