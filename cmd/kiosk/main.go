// Kiosk is the arcade cabinet HOLD 'EM OFF. See kiosk --help.
package main

import (
	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/holdem"
)

func main() { arcade.Main(holdem.Title()) }
