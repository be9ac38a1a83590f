package cli

import "github.com/kiosk/kiosk/internal/arcade/config"

// describeCommand tells kiosk-deb what it needs to package the program.
type describeCommand struct{}

func (describeCommand) Run(e *env) error {
	return PrintJSON(e.out, struct{ Program, Name, Tagline, Settings string }{
		e.name(), e.Name, e.Tagline, config.Example(e.Schema),
	})
}
