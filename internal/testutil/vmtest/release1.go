//go:build vm

package vmtest

import (
	"os"
	"path/filepath"
	"testing"
)

// Release1 is the version of the package that [OldPackage] makes.
const Release1 Version = "0.1.1"

const release1Commit = "19fea40"

// OldPackage returns the guest's path of release 1's package. The first call on a
// machine builds it from the Git history, with that commit's own Makefile.
func OldPackage(t *testing.T) string {
	t.Helper()
	packaging.Lock()
	defer packaging.Unlock()
	path := filepath.Join("/host/release-1", debName(Release1))
	if _, err := os.Stat(Shared("release-1")); err == nil {
		return path
	}
	dir, err := cached(release1Commit+string(Release1), func(dir string) error {
		Host(t, `git archive "$1" | tar -x -C "$2"
			make -C "$2" deb DIST="$3" VERSION="$4"
			rm "$3/kiosk-arm64"`, release1Commit, t.TempDir(), dir, string(Release1))
		return nil
	})
	if err == nil {
		err = os.CopyFS(Shared("release-1"), os.DirFS(dir))
	}
	if err != nil {
		t.Fatal(err)
	}
	return path
}
