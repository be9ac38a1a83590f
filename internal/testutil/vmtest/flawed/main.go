//go:build vm

// Flawed is HOLD 'EM OFF with a fault that shows a second into a player's game.
package main

import (
	"time"

	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/internal/holdem"
)

// flaw is "crash" or "hang", and is set by the linker.
var flaw string

func main() {
	title := holdem.Title()
	watch := title.Watch
	title.Watch = func(v *arcade.View) {
		if v.Stage == arcade.StagePlay && v.Age > arcade.Hz {
			if flaw == "hang" {
				time.Sleep(time.Hour)
			}
			panic("the flaw")
		}
		watch(v)
	}
	arcade.Main(title)
}
