// Install is the body of `make install`. It puts the files of the game's package under a prefix.
package main

import (
	"flag"
	"log"

	"github.com/kiosk/kiosk/internal/pack/deb"
)

func main() {
	o := deb.Options{Source: "./cmd/kiosk", Manual: "systemd/kiosk.6"}
	flag.StringVar(&o.Binary, "binary", "", "the program")
	root := flag.String("destdir", "", "the folder that stands for /")
	prefix := flag.String("prefix", "/usr/local", "where the files are when they are used")
	flag.Parse()
	log.SetFlags(0)
	if err := deb.Install(o, *root, *prefix); err != nil {
		log.Fatal(err)
	}
}
