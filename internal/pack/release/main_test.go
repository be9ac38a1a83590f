package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func shell(t *testing.T, folder, script string) string {
	t.Helper()
	cmd := exec.Command("sh", "-ec", script)
	cmd.Dir, cmd.Stderr = folder, t.Output()
	cmd.Env = append(cmd.Environ(), "MAKEFLAGS=", "MAKELEVEL=")
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s", script, err, out)
	}
	return string(out)
}

// The second copy is a shallow clone, as the workflow has, with its own path, umask, time zone and build cache.
func TestTwoReleasesOfOneTagHaveTheSameBytes(t *testing.T) {
	if os.Getenv("KIOSK_RELEASE") == "" {
		t.Skip("make release-test runs this")
	}
	first, second := t.TempDir(), t.TempDir()
	shell(t, "../../..", "git ls-files -z | xargs -0 tar -c | tar -xC "+first)
	shell(t, first, `git init -q; git add -A; git -c user.name=test -c user.email=test@example.com commit -qm test; git tag v1.2.3; make release`)
	shell(t, second, "umask 077; git clone -q --depth 1 file://"+first+" .; TZ=Asia/Tokyo GOCACHE="+t.TempDir()+" make release")

	sums := shell(t, filepath.Join(first, "dist/release"), "sha256sum --check --quiet SHA256SUMS; cat SHA256SUMS")
	if again := shell(t, second, "cat dist/release/SHA256SUMS"); again != sums {
		t.Errorf("the first has\n%s\nand the second\n%s", sums, again)
	}
	for name := range strings.FieldsSeq("arm64.deb site.zip windows_amd64.zip macos_arm64.zip macos_amd64.zip linux_arm64.zip linux_amd64.zip") {
		if !strings.Contains(sums, "  kiosk_1.2.3_"+name+"\n") {
			t.Errorf("there is no %s in\n%s", name, sums)
		}
	}
	if got := shell(t, second, "unzip -qd unzipped dist/release/*_linux_"+runtime.GOARCH+".zip; unzipped/kiosk --version"); got != "kiosk 1.2.3\n" {
		t.Errorf("the program is %q", got)
	}
	if got := shell(t, second, "git tag -d v1.2.3; make release 2>&1 || true"); !strings.Contains(got, "no history to take a version from") {
		t.Errorf("with no tag and no history, it says %s", got)
	}
}
