// Package site makes the folder of plain files in which a game runs in a browser.
package site

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/kiosk/kiosk/internal/pack/source"
	"github.com/kiosk/kiosk/internal/platform/page"
)

var browser = source.Target{OS: "js", Arch: "wasm"}

// Files returns a game's site, by path. An empty title means the game's own name.
func Files(g source.Game, title string) (map[string][]byte, error) {
	if g.OnArcade {
		d, err := g.Describe()
		if err != nil {
			return nil, err
		}
		title = cmp.Or(title, d.Name)
	}
	program, err := g.Build(".", browser, "")
	if err != nil {
		return nil, err
	}
	loader, loaderErr := g.GoFile("lib/wasm/wasm_exec.js") // it must be of the Go that built the program
	notices, noticesErr := g.Notices(browser)
	files := map[string][]byte{
		"index.html": []byte(page.HTML(page.Site, cmp.Or(title, g.Command))),
		"game.wasm":  program, "wasm_exec.js": loader, "LICENSE.txt": []byte(g.Licences() + notices),
	}
	names, _ := fs.Glob(page.Assets(), "*") // the pattern is valid
	for _, name := range names {
		if name != string(page.Served)+".js" {
			files["page/"+name], _ = fs.ReadFile(page.Assets(), name) // it is part of the program
		}
	}
	return files, errors.Join(loaderErr, noticesErr)
}

// Write puts the files in a folder, and leaves whatever else is there.
func Write(files map[string][]byte, folder string) error {
	for name, data := range files {
		path := filepath.Join(folder, name)
		if err := cmp.Or(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, data, 0o644)); err != nil {
			return err
		}
	}
	return nil
}
