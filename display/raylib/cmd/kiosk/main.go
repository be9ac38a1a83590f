// Kiosk is the arcade cabinet, with raylib as its first choice of screen.
package main

import (
	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/display/raylib"
	"github.com/kiosk/kiosk/holdem"
)

func main() {
	title := holdem.Title()
	title.GPU = raylib.Open
	arcade.Main(title)
}
