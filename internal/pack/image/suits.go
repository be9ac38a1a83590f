package image

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/kiosk/kiosk/internal/pack/dpkg"
)

// spareRoom is for what the first start writes before the root has grown, in bytes.
const spareRoom = 16 << 20

const desktop = "lightdm"

// suits returns why the base would not become a cabinet for this game, or nil. It fetches the packages that the base lacks.
func (c *card) suits(g game) error {
	if _, err := c.run("e2fsck", "-fn", c.rootDevice()); err != nil && strings.Contains(err.Error(), "unsupported feature") {
		return errors.New("has a newer kind of ext4 than this machine's e2fsprogs knows: the download is good, so use e2fsprogs 1.47 or later, as in Debian 12 or Ubuntu 24.04")
	} else if err != nil {
		return fmt.Errorf("has a root partition that is damaged or is not ext4: %w", err)
	}
	if _, err := c.readBoot("cmdline.txt"); err != nil {
		return errors.New("has no cmdline.txt on its boot partition: " + useLite)
	}
	switch {
	case !strings.Contains(c.readRoot("/etc/fstab"), "/boot/firmware"):
		return errors.New("does not mount its boot partition at /boot/firmware, as Bookworm and later do: " + useLite)
	case c.hasGame():
		return errors.New("is a cabinet's image already: " + useLite)
	}
	for line := range strings.Lines(c.readRoot("/etc/shadow")) {
		if user, hash, _ := strings.Cut(line, ":"); hash != "" && hash[0] != '*' && hash[0] != '!' {
			return fmt.Errorf("lets %q log in, with a password that every cabinet would share: %s", user, useLite)
		}
	}
	if err := c.findPackagesFor(g); err != nil {
		return err
	}
	return c.makeRoomFor(g)
}

func (c *card) findPackagesFor(g game) error {
	if err := os.WriteFile(c.path("status"), []byte(c.readRoot("/var/lib/dpkg/status")), 0o644); err != nil {
		return err
	}
	all, err := dpkg.Open(c.work)
	switch arch := all.Find("dpkg").Arch; {
	case err != nil || arch == "":
		return errors.New("is not a Debian system: " + useLite)
	case arch != g.Arch:
		return fmt.Errorf("is for %s, and the game is for %s: %s", arch, g.Arch, useLite)
	case all.Find(desktop).Whole:
		return errors.New("has a desktop, which would take the screen: " + useLite)
	}
	c.installed = all
	if lacking := all.Lacks(g.Package); lacking != "" {
		if c.extras, err = c.fetch(lacking); err != nil {
			return fmt.Errorf("lacks %s, and %w", lacking, err)
		}
	}
	if slices.ContainsFunc(c.extras, func(e extra) bool { return e.Name == desktop }) {
		return errors.New("would get a desktop with those packages, which would take the screen")
	}
	return nil
}

func (c *card) makeRoomFor(g game) error {
	root, rootErr := c.freeInRoot()
	boot, bootErr := c.freeInBoot()
	if err := errors.Join(rootErr, bootErr); err != nil {
		return fmt.Errorf("cannot be measured: %w", err)
	}
	size := int64(len(g.file))
	if boot < size { // for an update
		return fmt.Errorf("has no room: its boot partition has %d MiB free, and %s needs %d", boot>>20, g.Name, size>>20+1)
	}
	need := size + g.Size + spareRoom
	for _, e := range c.extras {
		need += e.bytes + e.Size
	}
	if need <= root {
		return nil
	}
	if err := c.growRoot(need - root); err != nil {
		return fmt.Errorf("has no room: its root partition has %d MiB free, %s with %d more packages needs %d, and %w", root>>20, g.Name, len(c.extras), need>>20+1, err)
	}
	return nil
}
