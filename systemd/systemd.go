// Package systemd carries the service's files to the commands kiosk-deb and kiosk-image,
// which put them in a game's package and card image under that game's name. A game need not import it.
package systemd

import "embed"

// Files are the units, the root helpers, the alert rules, the package's scripts and the
// image's settings. Most are for text/template. Their names and contents change between releases.
//
//go:embed *.service *.socket *.timer alerts.yml export sysusers.conf udev.rules deb guest image
var Files embed.FS
