// Package systemd carries the service's files to the command kiosk-deb, which puts
// them in a game's package under that game's name. A game need not import it.
package systemd

import "embed"

// Files are the units, the root helpers, the alert rules and the package's scripts, as the program
// kiosk has them. Their names and contents change between releases.
//
//go:embed *.service *.socket *.timer alerts.yml export sysusers.conf udev.rules deb
var Files embed.FS
