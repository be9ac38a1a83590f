package image

import (
	"archive/tar"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path"
	"regexp"
	"strings"

	"github.com/kiosk/kiosk/internal/pack/dpkg"
	"github.com/kiosk/kiosk/internal/platform/sysname"
)

// game is a package that kiosk-deb has made.
type game struct {
	dpkg.Package
	program  sysname.Game
	file     []byte
	title    string
	settings []byte // its kiosk.toml, if it has one
}

var description = regexp.MustCompile(`(?m)^Description=(.+)`)

// readGame returns errors that go on from the file's name.
func readGame(file string) (g game, err error) {
	var files bytes.Buffer
	if g.Package, err = dpkg.Read(file); err == nil {
		err = dpkg.Unpack(file, &files)
	}
	if err == nil {
		g.file, err = os.ReadFile(file)
	}
	if err != nil {
		return g, fmt.Errorf("should be the game's package, a whole .deb file: %w", err)
	}
	archive := tar.NewReader(&files)
	for header, err := archive.Next(); err == nil; header, err = archive.Next() {
		data, _ := io.ReadAll(archive) // Next fails too
		switch path.Clean(header.Name) {
		case "usr/share/" + g.Name + "/kiosk.toml":
			g.settings = data
		case "usr/lib/systemd/system/" + g.Name + ".service":
			if match := description.FindSubmatch(data); match != nil && bytes.Contains(data, []byte("kiosk-off")) {
				g.title = strings.ReplaceAll(string(match[1]), "%%", "%")
			}
		}
	}
	var named bool
	switch g.program, named = sysname.OfPackage(g.Name); {
	case g.title == "":
		return g, errors.New("is not a game's package: make one with kiosk-deb")
	case !named:
		return g, fmt.Errorf("could replace a package of the system's named %s: make it again with this release's kiosk-deb", g.Name)
	case g.Arch != "arm64":
		return g, fmt.Errorf("is for %s, and a Pi needs arm64", g.Arch)
	}
	return g, nil
}
