package holdem

import "github.com/kiosk/kiosk/arcade"

// commands has none, since a site has no command line, and need not download the encoders of demo's pictures.
func commands() []arcade.Command { return nil }
