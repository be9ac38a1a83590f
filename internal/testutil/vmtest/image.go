//go:build vm

package vmtest

import (
	"crypto/sha256"
	_ "embed" // for the scripts
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"

	"golang.org/x/sys/unix"
)

var (
	//go:embed image.sh
	imageScript string
	//go:embed modules.sh
	modulesScript string
	//go:embed standin.sh
	standInScript string
)

// A system is what a guest runs, and on which processor.
type system struct {
	suite  string // empty for the host's
	kernel string // Debian's flavour
	cpu    string // QEMU's model
}

var (
	usualSystem = system{kernel: "arm64", cpu: "cortex-a53"}
	pi5System   = system{suite: "trixie", kernel: "arm64-16k", cpu: "cortex-a76"}
)

// Debian13 is an [Option]: the release that Raspberry Pi OS is built on, with a
// Pi 5's processor and 16 KB pages. It takes no header and no vkms.
func Debian13(c *Cabinet) { c.system = pi5System }

// Image returns the folder that holds the usual guest's kernel and clean root. The
// first call on a machine builds them, which takes minutes and needs root.
func Image() (string, error) { return usualSystem.image() }

func (s system) image() (string, error) {
	release, err := os.ReadFile("/etc/os-release")
	if err != nil {
		return "", err
	}
	return cached(string(release)+imageScript+s.suite+s.kernel, func(dir string) error {
		return build("the guest (.ci/run lists the packages that this needs)", asRoot("sh", "-c", imageScript, "image.sh", dir, s.suite, s.kernel)...)
	})
}

// standIn returns the path of a card image that stands in for Raspberry Pi OS Lite.
// The first call on a machine builds it, as with [Image].
func (s system) standIn() (string, error) {
	image, err := s.image()
	if err != nil {
		return "", err
	}
	dir, err := cached(image+standInScript, func(dir string) error {
		return build("the stand-in for Raspberry Pi OS", asRoot("sh", "-c", standInScript, "standin.sh", dir, filepath.Join(image, "root.img"))...)
	})
	return filepath.Join(dir, "standin.img"), err
}

func asRoot(command ...string) []string {
	if os.Geteuid() != 0 {
		return append([]string{"sudo"}, command...)
	}
	return command
}

// shareModules puts vkms and gpio-sim for the kernel of [Image] in /host/modules.
// The first call on a machine builds them.
var shareModules = sync.OnceValue(func() error {
	image, err := Image()
	if err != nil {
		return err
	}
	// A rebuilt image has the same name, and may have a newer kernel.
	kernel, err := os.ReadFile(filepath.Join(image, "kernel"))
	if err != nil {
		return err
	}
	dir, err := cached(string(kernel)+modulesScript, func(dir string) error {
		return build("the guest's modules (this needs gcc-aarch64-linux-gnu)",
			"sh", "-c", modulesScript, "modules.sh", dir, filepath.Join(image, "kernel"))
	})
	if err != nil {
		return err
	}
	return os.CopyFS(Shared("modules"), os.DirFS(dir))
})

// cached returns the folder that fill makes of these inputs, and calls fill only
// if no earlier run has. The folder appears whole or not at all.
func cached(inputs string, fill func(dir string) error) (string, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	key := sha256.Sum256([]byte(inputs))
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
	partial := dir + ".partial"
	if err := os.MkdirAll(partial, 0o755); err != nil {
		return "", err
	}
	if err := fill(partial); err != nil {
		return "", err
	}
	return dir, os.Rename(partial, dir)
}

func build(what string, command ...string) error {
	if out, err := exec.Command(command[0], command[1:]...).CombinedOutput(); err != nil {
		return fmt.Errorf("building %s: %w\n%s", what, err, strings.TrimSpace(string(out)))
	}
	return nil
}
