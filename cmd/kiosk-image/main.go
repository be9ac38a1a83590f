// Kiosk-image makes a card image that boots straight into a game, from Raspberry Pi OS
// Lite (64-bit) and a package that kiosk-deb has made:
//
//	go run github.com/kiosk/kiosk/cmd/kiosk-image raspios-lite.img.xz dist/game_1.0_arm64.deb
//
// It prints the paths of the image and of its manifest for Raspberry Pi Imager. It
// needs dpkg, e2fsprogs, mtools and xz, but no root. It uses apt-get and the network only
// to fetch packages that the game needs, or that -with names, and the base lacks.
package main

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/kiosk/kiosk/internal/pack/image"
	"github.com/kiosk/kiosk/internal/pack/tool"
)

func main() {
	o := image.Options{Progress: os.Stderr}
	flag.StringVar(&o.Folder, "out", "dist", "the `folder` for the image")
	flag.StringVar(&o.URL, "url", "", "the `address` of the folder from which Imager will get the image (default: the -out folder)")
	flag.Func("with", "more Debian `packages` for the card, with commas between them", func(more string) error {
		o.With += "," + more
		return nil
	})
	tool.Main("kiosk-image", "BASE.img.xz GAME.deb", 2, 2, func() ([]string, error) {
		// So that Ctrl-C, or closing the terminal, does not leave gigabytes behind.
		ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGHUP, syscall.SIGTERM)
		defer stop()
		fmt.Fprintln(o.Progress, "Making the image, which takes some minutes.")
		o.Base, o.Package = flag.Arg(0), flag.Arg(1)
		paths, err := image.Make(ctx, o)
		if err != nil {
			return nil, cmp.Or(context.Cause(ctx), err)
		}
		return paths, nil
	})
}
