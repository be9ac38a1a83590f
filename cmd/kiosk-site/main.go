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
	"fmt"
	"os"
	"path/filepath"

	"github.com/kiosk/kiosk/internal/pack/site"
	"github.com/kiosk/kiosk/internal/pack/source"
)

func main() {
	out := flag.String("out", filepath.Join("dist", "site"), "the `folder` for the site")
	title := flag.String("title", "", "the page's `heading` (default: the Title's Name, else the program's)")
	flag.Usage = func() {
		fmt.Fprint(flag.CommandLine.Output(), "Usage: kiosk-site [flags] [folder of the game's main package]\n\n")
		flag.PrintDefaults()
	}
	flag.Parse()
	if flag.NArg() > 1 {
		fmt.Fprintln(os.Stderr, "kiosk-site: give one game, and put the flags before it")
		os.Exit(2)
	}
	if err := run(cmp.Or(flag.Arg(0), "."), *title, *out); err != nil {
		fmt.Fprintln(os.Stderr, "kiosk-site:", err)
		os.Exit(1)
	}
	fmt.Println(*out)
}

func run(folder, title, out string) error {
	game, err := source.Find(folder)
	if err != nil {
		return err
	}
	files, err := site.Files(game, title)
	if err != nil {
		return err
	}
	return site.Write(files, out)
}
