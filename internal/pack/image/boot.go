package image

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
)

// ownWords keep the screen black until the game has it. Bookworm's first start takes quiet
// out again unless it finds "splash" on the line. The last lets systemd limit a guest's memory.
var ownWords = []string{"quiet", "nosplash", "loglevel=3", "logo.nologo", "vt.global_cursor_default=0", "cgroup_enable=memory"}

// ownCmdline returns a cmdline.txt whose messages go to a terminal that is not shown.
func ownCmdline(cmdline string) string {
	words := slices.DeleteFunc(strings.Fields(cmdline), func(word string) bool { return slices.Contains(ownWords, word) })
	if i := slices.Index(words, "console=tty1"); i >= 0 {
		words[i] = "console=tty3"
	}
	return strings.Join(append(words, ownWords...), " ") + "\n"
}

// installIntoBoot also puts the settings there, so that they can be edited before the first start.
func (c *card) installIntoBoot(g game) error {
	cmdline, cmdlineErr := c.readBoot("cmdline.txt")
	config, _ := c.readBoot("config.txt") // a Pi needs none
	err := errors.Join(cmdlineErr,
		c.writeBoot("cmdline.txt", ownCmdline(cmdline)),
		c.writeBoot("config.txt", config+"\n[all]\ndisable_splash=1\n"))
	if _, absent := c.readBoot("kiosk.toml"); absent != nil && g.settings != nil {
		err = errors.Join(err, c.writeBoot("kiosk.toml", string(g.settings)))
	}
	return err
}

func (c *card) mtools(name string, args ...string) (string, error) {
	return c.run(name, append([]string{"-i", fmt.Sprintf("%s@@%d", cardName, c.boot.start)}, args...)...)
}

func (c *card) readBoot(name string) (string, error) { return c.mtools("mtype", "::"+name) }

func (c *card) writeBoot(name, text string) error {
	if err := os.WriteFile(c.path("file"), []byte(text), 0o644); err != nil {
		return err
	}
	_, err := c.mtools("mcopy", "-o", "file", "::"+name)
	return err
}

// freeInBoot reads a listing's last line, which is like "12 345 678 bytes free".
func (c *card) freeInBoot() (int64, error) {
	listing, err := c.mtools("mdir", "::")
	if err != nil {
		return 0, err
	}
	listing = strings.TrimSuffix(strings.TrimSpace(listing), "bytes free")
	return strconv.ParseInt(strings.ReplaceAll(listing[strings.LastIndex(listing, "\n")+1:], " ", ""), 10, 64)
}
