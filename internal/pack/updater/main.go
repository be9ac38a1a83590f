//go:build unix

// Updater installs a newer package of the game from the boot partition, before the
// game starts. Then it watches the game, and goes back to the version before if the
// new one does not stay up.
//
// It runs as root, and takes its orders only from the boot partition and from its
// own folder. It never opens a file of the game's: tar does, as the game's user.
package main

import (
	"flag"
	"log"
	"time"

	"github.com/kiosk/kiosk/internal/platform/sysname"
)

func main() {
	log.SetFlags(0) // the journal has the time
	var t trial
	flag.DurationVar(&t.length, "trial", 3*time.Minute, "how long a new version must stay up")
	flag.DurationVar(&t.patience, "patience", 90*time.Second, "how long it may take to come up")
	flag.Parse()
	if flag.NArg() != 1 {
		log.Fatal("give the name of the game")
	}
	game := sysname.Game(flag.Arg(0))
	u := updater{machine: newSystem(game), game: game, trial: t}
	if err := u.run(); err != nil {
		log.Fatal(err)
	}
}
