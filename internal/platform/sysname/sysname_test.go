package sysname_test

import (
	"os"
	"strings"
	"testing"

	"github.com/kiosk/kiosk/internal/platform/sysname"
)

// Installed cabinets have these names, so they never change.
func TestNames(t *testing.T) {
	for g, want := range map[sysname.Game]string{
		"kiosk": "kiosk kiosk /var/lib/kiosk /var/cache/kiosk /run/kiosk /run/kiosk-helpers /var/lib/kiosk-update",
		"dash": "kiosk-game-dash kiosk-game /var/lib/kiosk-games/dash /var/cache/kiosk-game-dash /run/kiosk-game-dash " +
			"/run/kiosk-game-dash-helpers /var/lib/kiosk-game-dash-update",
	} {
		if got := strings.Join([]string{g.Package(), g.User(), g.StateDir(), g.CacheDir(), g.RunDir(), g.HelpersDir(), g.UpdaterDir()}, " "); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestAPackageTellsItsGame(t *testing.T) {
	for _, g := range []sysname.Game{"kiosk", "dash", "kiosk-update", "kiosk-game-dash"} {
		if got, ok := sysname.OfPackage(g.Package()); got != g || !ok {
			t.Errorf("%s is of %s, %v", g.Package(), got, ok)
		}
	}
	for _, name := range []string{"dash", "kiosk-game", "kiosk-game-kiosk"} {
		if got, ok := sysname.OfPackage(name); ok {
			t.Errorf("%s is of %s", name, got)
		}
	}
}

func TestTheCommandIsTheOneThatWasRun(t *testing.T) {
	defer func(args []string) { os.Args = args }(os.Args)
	for started, want := range map[string]string{"/usr/bin/kiosk-game-dash": "kiosk-game-dash", "./dash": "dash", "main": "dash"} {
		os.Args = []string{started}
		if got := sysname.Game("dash").Command(); got != want {
			t.Errorf("started as %s, the command is %s", started, got)
		}
	}
}
