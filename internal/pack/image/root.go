package image

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path"
	"regexp"
	"strconv"

	"github.com/kiosk/kiosk/internal/pack/deb"
)

const (
	units = "/etc/systemd/system/"
	// installUnit has the same name for every game.
	installUnit = "cabinet-install.service"
	// extrasFolder is named in that unit too.
	extrasFolder = "/var/cache/cabinet-install/"
)

// installIntoRoot puts the packages where the first start installs them from, and clears that start's way.
func (c *card) installIntoRoot(g game) error {
	shipped := func(name string) []byte { return deb.Shipped(g.program, "image/"+name) }
	for _, f := range []struct {
		path string
		data []byte
	}{
		{"/var/cache/" + g.Name + ".deb", g.file},
		{units + installUnit, shipped("install.service")},
		{units + "multi-user.target.d/cabinet.conf", []byte("[Unit]\nWants=" + installUnit + "\n")},
		{units + "userconfig.service.d/cabinet.conf", shipped("userconfig.conf")},
		{units + "getty@tty1.service.d/cabinet.conf", shipped("getty.conf")},
		{"/etc/cloud/cloud.cfg.d/99_cabinet.cfg", shipped("cloud.cfg")},
	} {
		if err := c.writeRoot(f.path, f.data); err != nil {
			return err
		}
	}
	for _, e := range c.extras {
		data, err := os.ReadFile(e.path)
		if err := cmp.Or(err, c.writeRoot(extrasFolder+e.Name+".deb", data)); err != nil {
			return err
		}
	}
	_, err := c.run("e2fsck", "-fn", c.rootDevice())
	return err
}

func (c *card) hasGame() bool { return c.readRoot(units+installUnit) != "" }

func (c *card) rootDevice() string { return fmt.Sprintf("%s?offset=%d", cardName, c.root.start) }

// debugfs has no status to give: it succeeds whatever becomes of its request.
func (c *card) debugfs(request string, flags ...string) string {
	out, _ := c.run("debugfs", append(flags, "-R", request, c.rootDevice())...)
	return out
}

// readRoot returns "" for a file that is not there.
func (c *card) readRoot(file string) string { return c.debugfs("cat " + file) }

func (c *card) writeRoot(file string, data []byte) error {
	if err := os.WriteFile(c.path("file"), data, 0o644); err != nil {
		return err
	}
	c.makeFolder(path.Dir(file))
	c.debugfs("write file "+file, "-w")
	c.debugfs("set_inode_field "+file+" mode 0100644", "-w") // whatever the umask
	if c.readRoot(file) != string(data) {
		return fmt.Errorf("debugfs did not write %s", file)
	}
	return nil
}

// makeFolder looks first, since debugfs damages the file system if the folder exists.
func (c *card) makeFolder(folder string) {
	if folder != "/" && c.debugfs("stat "+folder) == "" {
		c.makeFolder(path.Dir(folder))
		c.debugfs("mkdir "+folder, "-w")
		c.debugfs("set_inode_field "+folder+" mode 040755", "-w")
	}
}

var freeBlocks = regexp.MustCompile(`(?s)Free blocks: +(\d+).*Block size: +(\d+)`)

func (c *card) freeInRoot() (int64, error) {
	match := freeBlocks.FindStringSubmatch(c.debugfs("stats -h"))
	if match == nil {
		return 0, errors.New("debugfs gave no count of free blocks")
	}
	blocks, blocksErr := strconv.ParseInt(match[1], 10, 64)
	size, sizeErr := strconv.ParseInt(match[2], 10, 64)
	return blocks * size, errors.Join(blocksErr, sizeErr)
}
