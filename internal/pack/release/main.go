// Release is the body of `make release`. Into the folder that has the package, it puts a zip
// file of the program for each desktop and one of the site, and then the checksums of all.
package main

import (
	"archive/zip"
	"bytes"
	"cmp"
	"crypto/sha256"
	"flag"
	"fmt"
	"log"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/kiosk/kiosk/internal/pack/site"
	"github.com/kiosk/kiosk/internal/pack/source"
)

const program, sumsName = "kiosk", "SHA256SUMS"

// desktops are by the names that their users know.
var desktops = map[string]source.Target{
	"windows_amd64": {OS: "windows", Arch: "amd64"},
	"macos_arm64":   {OS: "darwin", Arch: "arm64"}, "macos_amd64": {OS: "darwin", Arch: "amd64"},
	"linux_arm64": {OS: "linux", Arch: "arm64"}, "linux_amd64": {OS: "linux", Arch: "amd64"},
}

type release struct {
	game            source.Game
	version, folder string
	made            time.Time
}

func main() {
	var r release
	flag.StringVar(&r.version, "version", "", "the release's version")
	flag.StringVar(&r.folder, "out", "", "its folder")
	flag.Parse()
	if err := r.make(); err != nil {
		log.Fatal(err)
	}
}

func (r release) make() (err error) {
	if r.made, err = source.BuildTime(); err != nil {
		return err
	}
	if r.game, err = source.Find("cmd/kiosk"); err != nil {
		return err
	}
	for name, target := range desktops {
		if err := r.desktop(name, target); err != nil {
			return err
		}
	}
	files, err := site.Files(r.game, "")
	if err != nil {
		return err
	}
	return cmp.Or(r.writeZip("site", files), r.writeSums())
}

func (r release) desktop(name string, target source.Target) error {
	binary, buildErr := r.game.Build(".", target, r.version)
	notices, noticesErr := r.game.Notices(target)
	if err := cmp.Or(buildErr, noticesErr); err != nil {
		return err
	}
	file := program
	if target.OS == "windows" {
		file += ".exe"
	}
	return r.writeZip(name, map[string][]byte{file: binary, "LICENSE.txt": []byte(r.game.Licences() + notices)})
}

func (r release) writeZip(name string, files map[string][]byte) error {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, path := range slices.Sorted(maps.Keys(files)) {
		header := &zip.FileHeader{Name: path, Method: zip.Deflate, Modified: r.made}
		header.SetMode(0o644)
		if path == program {
			header.SetMode(0o755)
		}
		w, err := archive.CreateHeader(header)
		if err != nil {
			return err
		}
		_, _ = w.Write(files[path]) // Close fails too
	}
	if err := archive.Close(); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(r.folder, fmt.Sprintf("%s_%s_%s.zip", program, r.version, name)), out.Bytes(), 0o644)
}

// writeSums writes what sha256sum --check reads.
func (r release) writeSums() error {
	entries, err := os.ReadDir(r.folder)
	if err != nil {
		return err
	}
	var sums strings.Builder
	for _, entry := range entries {
		data, err := os.ReadFile(filepath.Join(r.folder, entry.Name()))
		if err != nil {
			return err
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(data), entry.Name())
	}
	return os.WriteFile(filepath.Join(r.folder, sumsName), []byte(sums.String()), 0o644)
}
