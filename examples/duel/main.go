// Duel is a whole cabinet for two. The game is a package of its own, so that examples/club can have it too.
package main

import (
	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/examples/duel/duel"
)

func main() { arcade.Main(duel.Title) }
