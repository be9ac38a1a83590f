//go:build vm

// Flawed is HOLD 'EM OFF with a fault that shows a second into a player's game.
package main

import (
	"os"
	"time"

	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/examples/duel/duel"
	"github.com/kiosk/kiosk/examples/paddles/paddles"
	"github.com/kiosk/kiosk/holdem"
)

// The linker sets these. flaw is "crash", "hang", "exit" or empty. With several, the game
// has company, and the flaw is in the first of that.
var flaw, several string

func main() {
	title := withFlaw(holdem.Title())
	if several != "" {
		title = arcade.Title{Name: "CLUB", Program: "kiosk", Games: []arcade.Title{withFlaw(duel.Title), holdem.Title(), paddles.Title}}
	}
	arcade.Main(title)
}

func withFlaw(title arcade.Title) arcade.Title {
	watch := title.Watch
	title.Watch = func(v *arcade.View) {
		if v.Stage == arcade.StagePlay && v.Age > arcade.Hz {
			switch flaw {
			case "crash":
				panic("the flaw")
			case "hang":
				time.Sleep(time.Hour)
			case "exit":
				os.Exit(1)
			}
		}
		if watch != nil {
			watch(v)
		}
	}
	return title
}
