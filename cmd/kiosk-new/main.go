// Kiosk-new writes a small game into a folder, with its test and its files. It needs only Go:
//
//	go run github.com/kiosk/kiosk/cmd/kiosk-new@latest mygame
//
// The game uses the version of the engine that this program came from. Run from a checkout, that is the checkout.
package main

import (
	"flag"

	"github.com/kiosk/kiosk/internal/pack/starter"
	"github.com/kiosk/kiosk/internal/pack/tool"
)

func main() {
	name := flag.String("name", "", "the game's `name`, as on its title screen (default: the folder's)")
	tool.Main("kiosk-new", "FOLDER", 1, 1, func() ([]string, error) {
		engine, err := starter.ThisEngine()
		if err != nil {
			return nil, err
		}
		paths, err := starter.Write(flag.Arg(0), *name, engine)
		if err != nil {
			return nil, err
		}
		return append(paths, "", "To play it, go to that folder and type: go run ."), nil
	})
}
