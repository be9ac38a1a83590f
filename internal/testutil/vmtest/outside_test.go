//go:build vm

package vmtest_test

import (
	"bufio"
	"image/color"
	"io"
	"net/http"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/testutil/vmtest"
	"github.com/kiosk/kiosk/sim"
)

func TestRangeFromAnotherModule(t *testing.T) {
	c := vmtest.Installed(t)
	vmtest.Host(t, `checkout=$PWD
		cp -R examples/range/. go.sum "$1"
		cd "$1"
		go mod init example.org/range
		go mod edit -replace github.com/kiosk/kiosk="$checkout" -require github.com/kiosk/kiosk@v0.0.0
		GOARCH=arm64 go build -mod=mod -o "$2" .`, t.TempDir(), vmtest.Shared("range"))

	c.Spawn("range", onTTY1+" -p StandardOutput=truncate:/run/range /host/range")
	signShown := func() bool {
		return c.Screenshot().RGBAAt(80*vmtest.Scale, 80*vmtest.Scale) == color.RGBA{R: 0x47, G: 0x18, B: 0x2f, A: 0xff}
	}
	c.Wait("the title", signShown)
	c.WaitButtons()
	c.Tap(input.A)
	c.Wait("a round", func() bool { return !signShown() })
	c.Press(input.A) // the sight starts on a row of targets
	c.WaitFrames(5 * sim.Hz)
	c.Keep("round", c.Screenshot())
	if out := c.Sh("systemctl stop spawned-range; cat /run/range"); !regexp.MustCompile(`best score: [1-9]`).MatchString(out) {
		t.Errorf("nothing was hit: %s", out)
	}
}

// It installs the last commit, and so does not see edits in the work tree.
func TestInstallFromAClone(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	vmtest.Host(t, `git clone -q "file://$PWD" "$1/clone"
		make -C "$1/clone" install DESTDIR="$1/a root" PREFIX=/opt/arcade
		rm -rf "$1/clone"
		cd "$1/a root/opt/arcade"
		grep -q '^ExecStart=/opt/arcade/bin/kiosk ' lib/systemd/system/kiosk.service
		bin/kiosk demo --json | grep -q digest`, dir)

	game := exec.CommandContext(t.Context(), filepath.Join(dir, "a root/opt/arcade/bin/kiosk"),
		"run", "--display", "web", "--listen", "127.0.0.1:0", "--state", filepath.Join(dir, "state"))
	game.Dir = dir
	stdout, err := game.StdoutPipe()
	if err == nil {
		err = game.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = game.Wait() }) // the context has killed it by then

	var address string
	for lines := bufio.NewScanner(stdout); address == "" && lines.Scan(); {
		address = regexp.MustCompile(`http://(127\.0\.0\.1|localhost):\d+`).FindString(lines.Text())
	}
	response, err := http.Get(address)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = response.Body.Close() }()
	if page, _ := io.ReadAll(response.Body); !strings.Contains(string(page), "<canvas") {
		t.Errorf("the page has no game: %s", page)
	}
}
