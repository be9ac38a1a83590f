// Kiosk-site builds a game for the browser, as a folder of plain files that any web host
// can serve. It needs only Go. In the game's folder, run:
//
//	go run github.com/kiosk/kiosk/cmd/kiosk-site
//
// It prints the folder's path.
package main

import (
	"cmp"
	"flag"
	"path/filepath"

	"github.com/kiosk/kiosk/internal/pack/site"
	"github.com/kiosk/kiosk/internal/pack/source"
	"github.com/kiosk/kiosk/internal/pack/tool"
)

func main() {
	out := flag.String("out", filepath.Join("dist", "site"), "the `folder` for the site")
	title := flag.String("title", "", "the page's `heading` (default: the Title's Name, else the program's)")
	tool.Main("kiosk-site", "[folder of the game's main package]", 0, 1, func() ([]string, error) {
		game, err := source.Find(cmp.Or(flag.Arg(0), "."))
		if err != nil {
			return nil, err
		}
		files, err := site.Files(game, *title)
		if err != nil {
			return nil, err
		}
		return []string{*out}, site.Write(files, *out)
	})
}
