// Kiosk-deb builds a game for the Raspberry Pi, and makes the Debian package that
// starts it at power-on. It needs only Go. In the game's folder, run:
//
//	go run github.com/kiosk/kiosk/cmd/kiosk-deb
//
// It prints the package's path. The package, its program and its service are named
// kiosk-game-NAME, so that they can replace nothing of the system's.
package main

import (
	"flag"

	"github.com/kiosk/kiosk/internal/pack/deb"
	"github.com/kiosk/kiosk/internal/pack/tool"
)

func main() {
	var o deb.Options
	out := flag.String("out", "dist", "the `folder` for the package")
	flag.StringVar(&o.Version, "version", "", "the package's `version`, such as 1.2 (default: the date and time)")
	flag.StringVar(&o.Name, "name", "", "the `name` of a game on kiosk.Run (default: as go build names it)")
	flag.StringVar(&o.Maintainer, "maintainer", "", "who made it, as `\"Name <address>\"`")
	flag.StringVar(&o.Arch, "arch", "arm64", "arm64 for a Pi, or amd64 for a PC")
	flag.StringVar(&o.Manual, "manual", "", "a man `page`, in place of the short one")
	flag.StringVar(&o.Binary, "binary", "", "a `program` that is already built, as one with cgo must be")
	flag.StringVar(&o.Depends, "depends", "", "more Debian `packages` that it needs, with commas between them")
	tool.Main("kiosk-deb", "[folder of the game's main package]", 0, 1, func() ([]string, error) {
		o.Source = flag.Arg(0)
		path, err := deb.Make(o, *out)
		return []string{path}, err
	})
}
