//go:build vm

package vmtest_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/store"
	"github.com/kiosk/kiosk/internal/testutil/vmtest"
)

// packageNamed returns the guest's path of an example's package.
func packageNamed(t *testing.T, example, name string) string {
	t.Helper()
	deb := vmtest.Host(t, `go run ./cmd/kiosk-deb -out "$1" -version 99 -name "$2" "examples/$3"`, vmtest.Shared(t.Name()), name, example)
	return "/host/" + strings.TrimPrefix(deb, vmtest.Shared(""))
}

func TestSlowGamesWithTheNamesOfDebiansPackages(t *testing.T) {
	c := vmtest.Clean(t)
	const debians = `dpkg-query -W -f '${Package} ${Version} ${Status}\n' dash dpkg; md5sum /usr/bin/dash /usr/bin/dpkg
		stat -c %U /var/lib/dpkg/status; getent passwd dash dpkg || true`
	before := c.Sh(debians)
	for _, name := range []string{"dash", "dpkg"} {
		c.Sh("apt-get install -y " + packageNamed(t, "range", name))
		c.Program = name
		c.Sh("systemctl start kiosk-game-" + name)
		c.WaitStatus("^screen kms")
		c.Sh("systemctl stop kiosk-game-" + name + "; test -d /var/lib/kiosk-games/" + name)
		if after := c.Sh(debians); after != before {
			t.Errorf("before the game %s there was\n%s\nand now\n%s", name, before, after)
		}
	}
	c.Sh("dpkg --purge kiosk-game-dash kiosk-game-dpkg; test ! -e /var/lib/kiosk-games")
	if after := c.Sh(debians); after != before {
		t.Errorf("before there was\n%s\nand after the purge\n%s", before, after)
	}
}

// release2Duel installs as much of release 2's package of DUEL as the next one meets, with the saves in /host/release-2.
const release2Duel = `mkdir -p /run/duel/DEBIAN; cd /run/duel/DEBIAN
	printf '%s\n' 'Package: duel' 'Version: 1.0' 'Architecture: arm64' 'Maintainer: A <a@a.example>' 'Description: a game' \
		'Provides: kiosk-game' 'Conflicts: kiosk-game, kiosk' 'Replaces: kiosk-game, kiosk' >control
	printf '#!/bin/sh\n[ "$1" != purge ] || rm -rf /var/lib/duel\n' >postrm; chmod 755 postrm
	dpkg-deb --build /run/duel /run/duel.deb; dpkg -i /run/duel.deb
	systemd-sysusers --inline 'u duel - "Arcade cabinet" /var/lib/duel'
	install -d -o duel -g duel /var/lib/duel; install -o duel -g duel -m 644 /host/release-2/* /var/lib/duel`

func TestSlowAnotherGameKeepsTheSavesOfRelease2(t *testing.T) {
	c := vmtest.Clean(t)
	c.Program = "duel"
	s := store.NewStore(c.StateFolder(vmtest.Shared("release-2")))
	_, err := s.Claim()
	if err = errors.Join(err, s.Save(books.Record{Purse: books.Purse{Credits: 3}}), s.Close()); err != nil {
		t.Fatal(err)
	}
	c.Configure(paid)
	install := "apt-get install -y " + packageNamed(t, "duel", "duel")
	const strangers = "find /var/lib/kiosk-games/duel ! -user kiosk-game -o ! -group kiosk-game"

	c.Sh(release2Duel)
	if got := c.Sh(install + " >/dev/null 2>&1; test ! -e /var/lib/duel; dpkg --purge duel >/dev/null; " + strangers); got != "" {
		t.Errorf("the game does not own %s", got)
	}
	c.StartGame()
	c.WaitStatus(`\b3 credits`)
	c.Sh("test -d /var/cache/kiosk-game-duel; dpkg --purge kiosk-game-duel; test ! -e /var/cache/kiosk-game-duel; test ! -e /var/lib/kiosk-games")

	t.Log("with the saves on a USB stick")
	c.Sh(release2Duel)
	c.PlugStick()
	c.WaitStick()
	asOwner(c, strings.NewReplacer("/var/lib/kiosk", "/var/lib/duel", "stop kiosk", "daemon-reload").Replace(fromManual(t, "(?s)## A read-only root.*?```sh\n(.*?)```")))
	c.Sh("mount /var/lib/duel; " + install + "; cmp /var/lib/duel/kiosk.save /var/lib/kiosk-games/duel/kiosk.save")
	asOwner(c, strings.ReplaceAll(fromManual(t, "`(sudo sed .*? /etc/fstab)`"), "grab", "duel"))
	c.Reboot()
	c.WaitStatus(`\b3 credits; screen `)
	if got := c.Sh("findmnt -n -o SOURCE /var/lib/kiosk-games/duel; " + strangers); got != "/dev/sda1" {
		t.Errorf("the saves' disk, and what the game does not own there: %s", got)
	}
}
