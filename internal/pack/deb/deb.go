// Package deb makes a game's Debian package, from the files in systemd/. HOLD 'EM
// OFF's own package is made here too.
//
// It imports no other module, so that it builds with any game's go.sum.
package deb

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/kiosk/kiosk/internal/pack/source"
)

// Options are the flags of kiosk-deb, which describes them. Any may be empty.
type Options struct {
	Source, Name, Version, Maintainer string
	Arch, Manual, Binary, Depends     string
}

// Make writes the package into a folder, and returns its path.
func Make(o Options, folder string) (string, error) {
	g, err := examine(o)
	if err != nil {
		return "", err
	}
	if g.updater, err = g.Build(source.Module+"/internal/pack/updater", g.target(), g.version); err != nil {
		return "", err
	}
	notices, err := g.Notices(g.target())
	if err != nil {
		return "", err
	}
	g.notices = compress([]byte(notices))
	data, err := g.archive()
	if err != nil {
		return "", err
	}
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return "", err
	}
	path := filepath.Join(folder, fmt.Sprintf("%s_%s_%s.deb", g.Program, g.version, g.arch))
	return path, os.WriteFile(path, data, 0o644)
}

// Install puts the files that the game needs to run under root and prefix, with no package.
func Install(o Options, root, prefix string) error {
	prefix, err := resolvePrefix(root, prefix)
	if err != nil {
		return err
	}
	g, err := examine(o)
	if err != nil {
		return err
	}
	for _, f := range g.files(prefix) {
		path := filepath.Join(root, prefix, f.path)
		if err := makeFolder(filepath.Dir(path)); err != nil {
			return err
		}
		_ = os.Remove(path) // a running program cannot be written to; any other failure comes again below
		if err := os.WriteFile(path, f.data, f.mode); err != nil {
			return err
		}
		if err := os.Chmod(path, f.mode); err != nil { // whatever the umask
			return err
		}
	}
	return nil
}

// resolvePrefix returns the absolute path that the units need. A relative prefix starts
// at root, or with no root at the working folder.
func resolvePrefix(root, prefix string) (_ string, err error) {
	if strings.HasPrefix(prefix, "~") {
		return "", fmt.Errorf("the shell left the ~ in the prefix %q: write $HOME in its place", prefix)
	}
	if root == "" && prefix != "" {
		if prefix, err = filepath.Abs(prefix); err != nil {
			return "", err
		}
	}
	if !canExecute(prefix) {
		return "", fmt.Errorf("systemd cannot run a program under %q: choose a prefix in UTF-8 with no quote, backslash or control character", prefix)
	}
	return filepath.Join("/", prefix), nil
}

// makeFolder lets the service's user into the folders that it makes, whatever the umask.
func makeFolder(path string) error {
	if _, err := os.Stat(path); !os.IsNotExist(err) {
		return err
	}
	if err := makeFolder(filepath.Dir(path)); err != nil {
		return err
	}
	if err := os.Mkdir(path, 0o755); err != nil {
		return err
	}
	return os.Chmod(path, 0o755)
}
