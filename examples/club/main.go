// Club is one cabinet with all of our games, a chooser and one purse.
package main

import (
	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/examples/duel/duel"
	"github.com/kiosk/kiosk/examples/paddles/paddles"
	"github.com/kiosk/kiosk/holdem"
)

var title = arcade.Title{
	Name:    "CLUB",
	Tagline: "Three games, for one to four players.",
	Games:   []arcade.Title{holdem.Title(), duel.Title, paddles.Title},
}

func main() { arcade.Main(title) }
