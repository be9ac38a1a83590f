// Kiosk is the arcade cabinet, with raylib as its first choice of screen.
package main

import (
	"github.com/kiosk/kiosk/display/raylib"
	"github.com/kiosk/kiosk/internal/arcade/cli"
)

func main() { cli.Main(cli.Build{GPU: raylib.Open}) }
