//go:build vm

package vmtest

import (
	"slices"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/cabinet"
)

// Menu opens the operator menu and chooses each row in turn by its label, with
// the buttons. A cabinet on the host takes the same presses, and so knows the way.
func (c *Cabinet) Menu(labels ...string) {
	c.t.Helper()
	model := cabinet.New(cabinet.Config{})
	tap := func(b input.Button) {
		model.Step(input.State{Held: input.Of(b), Pressed: input.Of(b)}, input.Panel{})
		c.Tap(b)
	}
	tap(input.Service)
	for _, label := range labels {
		page := &model.View().Page
		row := slices.IndexFunc(page.Rows, func(r cabinet.Row) bool { return r.Label == label })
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
