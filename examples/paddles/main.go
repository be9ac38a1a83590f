// Paddles is a whole cabinet for one to four. The game is a package of its own, so that examples/club can have it too.
package main

import (
	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/examples/paddles/paddles"
)

func main() { arcade.Main(paddles.Title) }
