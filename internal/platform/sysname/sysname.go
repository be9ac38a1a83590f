// Package sysname gives the names that a game has on the system where it is installed.
//
// Our own game is "kiosk". Every other is "kiosk-game-NAME", so that no choice of NAME
// can meet a package, program, user or unit of the system.
package sysname

import (
	"os"
	"path/filepath"
	"strings"
)

// Game is the name that a game gives its program, and writes in its saves.
type Game string

// Own is HOLD 'EM OFF.
const Own Game = "kiosk"

// Family is the user of every other game, and the virtual package that each provides.
const Family = "kiosk-game"

// OfPackage returns the game whose package has that name, if there can be one.
func OfPackage(name string) (g Game, ok bool) {
	g = Game(strings.TrimPrefix(name, Family+"-"))
	return g, g.Package() == name
}

// Package names the Debian package, the installed program and the service. The names
// of its other units and files begin with it.
func (g Game) Package() string { return g.choose(Family + "-" + string(g)) }

// User is shared by the other games, since a user's name has 31 characters at most.
// Only one game is installed at a time.
func (g Game) User() string { return g.choose(Family) }

// State is the folder of the saves within /var/lib. It ends in the game's name, which is how
// the game knows it in $STATE_DIRECTORY. It is a level below [Game.UpdaterDir], or a game
// named foo-update would have the folder of foo's updater.
func (g Game) State() string { return g.choose("kiosk-games/" + string(g)) }

func (g Game) choose(forOthers string) string {
	if g == Own {
		return string(Own)
	}
	return forOthers
}

// StateDir is the whole path of [Game.State].
func (g Game) StateDir() string { return "/var/lib/" + g.State() }

// CacheDir is the service's $CACHE_DIRECTORY.
func (g Game) CacheDir() string { return "/var/cache/" + g.Package() }

// RunDir is the service's $RUNTIME_DIRECTORY.
func (g Game) RunDir() string { return "/run/" + g.Package() }

// HelpersDir has the sockets of the root helpers.
func (g Game) HelpersDir() string { return g.RunDir() + "-helpers" }

// GuestRunDir has what the guest that is running was started with.
func (g Game) GuestRunDir() string { return g.RunDir() + "-guest" }

// GuestHomesDir has each guest's home, as a file.
func (g Game) GuestHomesDir() string { return "/var/lib/" + g.Package() + "-guests" }

// IsGuest reports whether this program has been started as another cabinet's guest.
func IsGuest() bool { return os.Getenv("KIOSK_GUEST") == "1" }

// Updater names the updater's service, and its folders in /run and /var/lib.
func (g Game) Updater() string { return g.Package() + "-update" }

// UpdaterDir has the updater's ledger and copies.
func (g Game) UpdaterDir() string { return "/var/lib/" + g.Updater() }

// Command is what to type to run this program again: the installed name if it was
// started by that, and else the game's own, as on a laptop.
func (g Game) Command() string {
	if filepath.Base(os.Args[0]) == g.Package() {
		return g.Package()
	}
	return string(g)
}
