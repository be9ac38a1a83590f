//go:build vm

package vmtest_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/kiosk/kiosk/internal/testutil/vmtest"
)

// vandal is a version that ruins the saves, plants a link to a file of root's, and dies.
const vandal = `#!/bin/sh
cd /var/lib/kiosk
for save in kiosk.save kiosk.save.previous; do echo ruined >$save; done
ln -sf /etc/hostname kiosk.save.settings
sync
exit 1
`

// Each cut has its own copy of one card. The cuts are evenly spread over the writes
// that the update makes when it is left alone.
func TestSlowUpdateCuts(t *testing.T) {
	c, score := inService(t)
	setTrial(c, "10s")
	c.ShutDown()
	program := filepath.Join(t.TempDir(), "vandal")
	if err := os.WriteFile(program, []byte(vandal), 0o755); err != nil {
		t.Fatal(err)
	}
	for _, update := range []struct {
		name, deb, result string
		ends              vmtest.Version
	}{
		{"good", vmtest.Package(t, vmtest.NextRelease), "Version 1.0.1 is installed.", vmtest.NextRelease},
		{"bad", vmtest.PackageOf(t, "2.0", program), "Version 2.0 was undone, because it crashed", vmtest.Release},
	} {
		offered := func(t *testing.T) *vmtest.Cabinet {
			t.Helper()
			twin := c.Copy(t)
			twin.OnLaptop(`mcopy "$1" c:`, update.deb)
			return twin
		}
		finish := func(t *testing.T, c *vmtest.Cabinet) (writes int) {
			t.Helper()
			c.Boot()
			waitResult(c, update.result)
			writes = c.Writes()
			expectRunning(t, c, update.ends)
			expectBooks(t, c, score, 2)
			c.Sh("test $(cat /etc/hostname) = cabinet")
			return writes
		}
		var writes int
		t.Run(update.name, func(t *testing.T) { writes = finish(t, offered(t)) })
		for cut := range min(*cuts, writes) {
			t.Run(fmt.Sprint(update.name, cut+1), func(t *testing.T) {
				t.Parallel()
				c, last := offered(t), writes*(2*cut+1)/(2**cuts)
				c.SwitchOn()
				c.Run()
				c.Wait("the moment", func() bool { return c.Writes() >= last })
				c.CutPower()
				finish(t, c)
				first, _, _ := strings.Cut(c.Sh("journalctl -b -q -o cat -t updater"), "\n")
				t.Logf("cut at write %d of %d, and then: %s", last, writes, first)
			})
		}
	}
}

// FAT has no journal, so a cut can leave a file whose place is listed as free. Unless the partition
// is checked before the updater writes to it, Linux makes it read-only when that file is replaced.
func TestSlowUpdateAfterACutHasDamagedTheBootPartition(t *testing.T) {
	c := vmtest.Clean(t)
	c.Install(vmtest.Release)
	setTrial(c, "10s")
	c.ShutDown()
	c.OnLaptop(`mcopy "$1" c:
		field() { od -An -tu2 -j$1 -N2 boot.img; }
		head -c $((512 * ($(field 14) + 2 * $(field 22)))) boot.img >tables
		head -c 50000 /dev/zero >spacer # so that the updater's own files are put elsewhere
		mcopy spacer c:
		echo 'Version 1.0.0 is installed.' | mcopy - c:kiosk-update.txt
		mdel c:spacer
		dd if=tables of=boot.img conv=notrunc status=none`, vmtest.Package(t, vmtest.NextRelease))
	c.Boot()
	waitResult(c, "Version 1.0.1 is installed.")
	c.Sh("findmnt -O rw /boot/firmware")
}
