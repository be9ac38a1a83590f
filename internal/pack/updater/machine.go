//go:build unix

package main

import (
	"errors"
	"log"
	"os"
	"path/filepath"
	"time"

	"github.com/kiosk/kiosk/internal/pack/dpkg"
	"github.com/kiosk/kiosk/internal/platform/sysname"
	"github.com/kiosk/kiosk/internal/platform/update"
)

// machine is the cabinet as the updater works it. The power can go during any of
// these, so each that changes something can be done again from its start.
type machine interface {
	loadLedger() ledger
	saveLedger(ledger) error

	// offers lists the package files on the boot partition.
	offers() ([]offer, error)
	packages() (dpkg.Database, error)
	// prepare copies the offer, the installed version and the saves to where only root
	// can reach them. tidy removes those copies.
	prepare(o offer, installed dpkg.Package) error
	tidy()
	install(copyOf) error
	restoreSaves() error

	// The game's service waits for letGameStart, even after a startGame.
	letGameStart()
	startGame()
	stopGame() error
	// lookAtGame waits for so long first.
	lookAtGame(after time.Duration) gameState

	// say writes on the screen, while the game does not have it.
	say(text string)
	publish(update.Report)
}

// copyOf is one of the two packages that prepare has copied.
type copyOf string

const newVersion, oldVersion copyOf = "new.deb", "old.deb"

const bootDir = "/boot/firmware"

// system is the real [machine].
type system struct {
	game sysname.Game
	// home is the updater's own folder, and work is where prepare puts its copies.
	home, work string
}

func newSystem(game sysname.Game) system {
	return system{game, game.UpdaterDir(), filepath.Join(game.UpdaterDir(), "work")}
}

// replace leaves the old file or the new one, whenever the power goes. Package renameio
// would do, but a game that is not on package arcade lacks it in go.sum.
func replace(path string, data []byte) error {
	temporary := path + ".new"
	defer os.Remove(temporary) //nolint:errcheck // it is there only after a failure
	if err := os.WriteFile(temporary, data, 0o644); err != nil {
		return err
	}
	if err := flush(temporary); err != nil {
		return err
	}
	if err := os.Rename(temporary, path); err != nil {
		return err
	}
	return flush(filepath.Dir(path))
}

func flush(path string) error {
	f, err := os.Open(path)
	if err != nil {
		return err
	}
	return errors.Join(f.Sync(), f.Close())
}

// logged is for a failure that must not stop the update.
func logged(err error) {
	if err != nil {
		log.Print(err)
	}
}
