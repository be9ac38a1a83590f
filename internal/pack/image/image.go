// Package image makes a card image that boots into a game, from Raspberry Pi OS Lite
// and the game's package. It edits the partitions as files, so it needs no root.
package image

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/kiosk/kiosk/internal/pack/dpkg"
	"github.com/kiosk/kiosk/internal/pack/tool"
)

// Options are the arguments of kiosk-image, which describes them.
type Options struct {
	Base, Package, Folder, URL, With string
	Progress                         io.Writer
}

// Make writes the image and its manifest, and returns their paths. It only reads
// the base, and after an error it leaves nothing behind.
func Make(ctx context.Context, o Options) (paths []string, err error) {
	if err := findTools(); err != nil {
		return nil, err
	}
	with, err := readWith(o.With)
	if err != nil {
		return nil, err
	}
	g, err := readGame(o.Package)
	if err != nil {
		return nil, fmt.Errorf("%s %w", o.Package, err)
	}
	g.Depends += ", " + with
	if err := os.MkdirAll(o.Folder, 0o755); err != nil {
		return nil, err
	}
	// Beside the result, since /tmp may be in memory.
	work, err := os.MkdirTemp(o.Folder, ".image")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(work) //nolint:errcheck // it is only temporary

	c := &card{ctx: ctx, work: work}
	if err = c.unpack(o.Base); err == nil {
		err = c.suits(g)
	}
	if err != nil {
		return nil, fmt.Errorf("%s %w", o.Base, err)
	}
	for _, e := range c.extras {
		fmt.Fprintln(o.Progress, "Adding", e.Name, e.Version)
	}
	if err := errors.Join(c.installIntoRoot(g), c.installIntoBoot(g)); err != nil {
		return nil, fmt.Errorf("cannot write the game into the image: %w", err)
	}
	return c.publish(g, o)
}

// findTools also looks where Debian keeps root's programs, which is on no other user's path.
func findTools() error {
	if err := os.Setenv("PATH", os.Getenv("PATH")+":/usr/sbin:/sbin"); err != nil {
		return err
	}
	for _, name := range []string{"dpkg-deb", "debugfs", "mcopy", "xz"} {
		if _, err := exec.LookPath(name); err != nil {
			return fmt.Errorf("there is no %s: on Debian, Ubuntu or WSL, run sudo apt install e2fsprogs mtools xz-utils", name)
		}
	}
	return nil
}

// card is the copy of the base that becomes the image.
type card struct {
	ctx        context.Context
	work       string
	boot, root partition
	hasThird   bool // partition
	installed  dpkg.Database
	extras     []extra
}

// cardName is its name in the work folder. The tools give a meaning to ? and @ in a path, so they get no other.
const cardName = "card.img"

func (c *card) path(name string) string { return filepath.Join(c.work, name) }

func (c *card) command(name string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(c.ctx, name, args...)
	cmd.Dir = c.work
	return cmd
}

func (c *card) run(name string, args ...string) (string, error) {
	return tool.Run(c.command(name, args...))
}

// publish compresses the card, and moves it and its manifest out of the work folder.
func (c *card) publish(g game, o Options) ([]string, error) {
	stem := filepath.Join(o.Folder, fmt.Sprintf("%s_%s", g.program, g.Version))
	image, manifest := stem+".img.xz", stem+".rpi-imager-manifest"
	// The usual level is several times slower, for a file that is written once.
	if _, err := c.run("xz", "--keep", "--threads=0", "-2", cardName); err != nil {
		return nil, err
	}
	text, err := c.manifest(g, image, o.URL)
	if err != nil {
		return nil, err
	}
	if err := errors.Join(os.Rename(c.path(cardName+".xz"), image), os.WriteFile(manifest, text, 0o644)); err != nil {
		return nil, err
	}
	return []string{image, manifest}, nil
}
