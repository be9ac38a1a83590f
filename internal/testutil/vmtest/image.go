//go:build vm

package vmtest

import (
	"crypto/sha256"
	_ "embed" // for imageScript
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"

	"golang.org/x/sys/unix"
)

//go:embed image.sh
var imageScript string

// Image returns the folder that holds the guest's kernel and clean root. The
// first call on a machine builds them, which takes minutes and needs root.
var Image = sync.OnceValues(func() (string, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	release, err := os.ReadFile("/etc/os-release") // the guest's is the host's
	if err != nil {
		return "", err
	}
	key := sha256.Sum256(append(release, imageScript...))
	dir := filepath.Join(cache, "kiosk-vm", fmt.Sprintf("%x", key[:8]))
	if err := os.MkdirAll(filepath.Dir(dir), 0o755); err != nil {
		return "", err
	}

	// Another run may be building it now. Closing the file unlocks it.
	lock, err := os.Create(dir + ".lock")
	if err != nil {
		return "", err
	}
	defer func() { _ = lock.Close() }()
	if err := unix.Flock(int(lock.Fd()), unix.LOCK_EX); err != nil {
		return "", err
	}
	if _, err := os.Stat(dir); err == nil {
		return dir, nil
	}
	return dir, buildImage(dir)
})

// buildImage makes dir appear whole or not at all.
func buildImage(dir string) error {
	partial := dir + ".partial"
	if err := os.MkdirAll(partial, 0o755); err != nil {
		return err
	}
	command := []string{"sh", "-c", imageScript, "image.sh", partial}
	if os.Geteuid() != 0 {
		command = append([]string{"sudo"}, command...)
	}
	if out, err := exec.Command(command[0], command[1:]...).CombinedOutput(); err != nil {
		return fmt.Errorf("building the guest (.ci/run lists the packages that this needs): %w\n%s",
			err, strings.TrimSpace(string(out)))
	}
	return os.Rename(partial, dir)
}
