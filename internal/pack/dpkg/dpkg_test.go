package dpkg

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

const status = `Package: libc6
Status: hold ok installed
Architecture: arm64
Version: 2.36-9+rpt2

Package: gone
Status: deinstall ok config-files
Architecture: arm64
Version: 1

Package: mesa
Status: install ok triggers-pending
Triggers-Pending: ldconfig
Architecture: arm64
Version: 1:22
Installed-Size: 3
Provides: libgl, libegl (= 1.5)
`

func TestWhatIsLacking(t *testing.T) {
	if _, err := exec.LookPath("dpkg"); err != nil {
		t.Skip(err)
	}
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "status"), []byte(status), 0o644); err != nil {
		t.Fatal(err)
	}
	all, err := Open(dir)
	if mesa := all.Find("mesa"); err != nil || mesa.Size != 3<<10 || mesa.Version != "1:22" {
		t.Fatal(mesa, err)
	}
	for depends, want := range map[string]string{
		", ": "",
		"libc6 (>= 2.4), mesa:any, libgl, libegl (>= 1), gone | libc6": "",
		"libc6 (>= 2.38), mesa, gone":                                  "libc6 (>= 2.38), gone",
		"libgl (>= 1), libegl (<< 1) | other":                          "libgl (>= 1), libegl (<< 1) | other",
	} {
		if got := all.Lacks(Package{Depends: depends}); got != want {
			t.Errorf("of %q it lacks %q, want %q", depends, got, want)
		}
	}
}
