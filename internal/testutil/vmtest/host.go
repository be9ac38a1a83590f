//go:build vm

package vmtest

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

// Checkout is the project's root, seen from a running test.
const Checkout = "../../.."

// work holds everything that this run makes.
var work string

// Main runs the tests, and then switches off and removes every cabinet.
func Main(m *testing.M) (err error) {
	if work, err = os.MkdirTemp("", "kiosk-vm"); err != nil {
		return err
	}
	if err := os.Mkdir(Shared(""), 0o755); err != nil {
		return err
	}
	m.Run()
	for c := borrow(); c != nil; c = borrow() {
		c.CutPower()
	}
	return os.RemoveAll(work)
}

// Shared returns the host's path of the file that every guest sees as /host/name.
func Shared(name string) string { return filepath.Join(work, "shared", name) }

// Host runs a shell script on the host, in the checkout, with the given
// arguments as $1 and so on. It returns the output, trimmed.
func Host(t *testing.T, script string, args ...string) string {
	t.Helper()
	cmd := exec.Command("sh", append([]string{"-ec", "PATH=$PATH:/usr/sbin:/sbin\n" + script, "sh"}, args...)...)
	cmd.Dir = Checkout
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("on the host: %s: %v\n%s", script, err, out)
	}
	return strings.TrimSpace(string(out))
}

var building sync.Mutex

// buildOnce runs a script that makes a shared file, unless that is there, and returns its path.
func buildOnce(t *testing.T, name, script string, args ...string) string {
	t.Helper()
	building.Lock()
	defer building.Unlock()
	if _, err := os.Stat(Shared(name)); err != nil {
		Host(t, script, args...)
	}
	return Shared(name)
}

// GuestProgram builds the command in a folder of this package for the guest, once,
// and returns the guest's path of it.
func GuestProgram(t *testing.T, folder string) string {
	t.Helper()
	name := strings.ReplaceAll(strings.TrimPrefix(folder, "../"), "/", "-")
	buildOnce(t, name, `CGO_ENABLED=0 GOARCH=arm64 go build -trimpath -tags vm -o "$1" "./internal/testutil/vmtest/$2"`, Shared(name), folder)
	return "/host/" + name
}

// Version is the version of a package built from the checkout.
type Version string

// The same code under two versions, for an upgrade.
const (
	Release     Version = "1.0.0"
	NextRelease Version = "1.0.1"
)

func debName(v Version) string { return fmt.Sprintf("kiosk_%s_arm64.deb", v) }

// Package returns the host's path of what `make deb` makes, building it once.
func Package(t *testing.T, v Version) string {
	t.Helper()
	return buildOnce(t, debName(v), `make deb DIST="$1" VERSION="$2"`, Shared(""), string(v))
}

// PackageOf returns the host's path of a package that has another program in the game's place.
func PackageOf(t *testing.T, v Version, binary string) string {
	t.Helper()
	folder := Shared(strings.ReplaceAll(t.Name(), "/", "-"))
	return Host(t, `go run ./cmd/kiosk-deb -out "$1" -version "$2" -binary "$3" cmd/kiosk`, folder, string(v), binary)
}
