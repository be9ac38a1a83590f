//go:build vm

package vmtest_test

import (
	"bufio"
	"image/color"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/testutil/vmtest"
	"github.com/kiosk/kiosk/sim"
)

// packageOutside copies an example into a module of its own, and makes its package
// as the guide says. Any changes are commands to run there first. It returns the guest's path of that.
func packageOutside(t *testing.T, example string, changes ...string) string {
	t.Helper()
	deb := vmtest.Host(t, `checkout=$PWD
		cp -R "examples/$3/." go.sum "$1"
		cd "$1"
		sed -i "s,github.com/kiosk/kiosk/examples,example.org," main.go
		`+strings.Join(changes, "\n")+`
		{
			go mod init "example.org/$3"
			go mod edit -replace github.com/kiosk/kiosk="$checkout" -require github.com/kiosk/kiosk@v0.0.0
			go build -mod=mod -o /dev/null .
		} 2>log || { cat log; exit 1; }
		go run github.com/kiosk/kiosk/cmd/kiosk-deb -out "$2"`, t.TempDir(), vmtest.Shared(""), example)
	vmtest.Host(t, `lintian --allow-root --fail-on error,warning "$1"`, deb)
	return "/host/" + filepath.Base(deb)
}

// TestSlowStrangersGames follows one card from HOLD 'EM OFF to a game on kiosk.Run, and
// on to one on arcade.
func TestSlowStrangersGames(t *testing.T) {
	c := vmtest.Clean(t)
	c.Install(vmtest.Release)
	c.Sh("dpkg -i " + packageOutside(t, "range") + "; test ! -e /usr/bin/kiosk")
	c.Program = "range"
	playRange(t, c)

	c.Sh("rm /boot/firmware/kiosk.toml; apt install -y " + packageOutside(t, "duel"))
	c.Program = "duel"
	c.Sh("kiosk-game-duel config example | cmp - /boot/firmware/kiosk.toml; test ! -e /usr/bin/kiosk-game-range")
	playDuel(t, c)
}

func playRange(t *testing.T, c *vmtest.Cabinet) {
	t.Helper()
	c.PullScreen()
	c.Sh("systemctl start kiosk-game-range")
	c.WaitStatus("waiting for a screen") // where by hand it would turn to the browser
	c.PlugScreen()
	signShown := func() bool {
		return c.Screenshot().RGBAAt(80*vmtest.Scale, 80*vmtest.Scale) == color.RGBA{R: 0x47, G: 0x18, B: 0x2f, A: 0xff}
	}
	c.Wait("the title", signShown)
	c.WaitButtons()
	c.Tap(input.A)
	c.Wait("a round", func() bool { return !signShown() })
	c.Press(input.A) // the sight starts on a row of targets
	c.WaitFrames(5 * sim.Hz)
	c.Keep("range", c.Screenshot())
	c.Release(input.A)
	c.Sh("systemctl stop kiosk-game-range")
	c.WaitLog(`best score: [1-9]`)
}

// TestTheGuide runs the guide's commands in an empty folder, with the last commit as a git URL, as far as
// a package and a site. Playing and installing are for the tests above.
func TestTheGuide(t *testing.T) {
	t.Parallel()
	page, err := os.ReadFile(vmtest.Checkout + "/docs/your-own-game.md")
	steps, _, found := strings.Cut(string(page), "## 5.")
	if err != nil || !found {
		t.Fatal("the guide has no step 5:", err)
	}
	// Its settings and its modules are its own, and the others' come from this machine's cache.
	script := `git clone -q --bare . "$1/kiosk.git"
		export GOPROXY="file://$(go env GOMODCACHE)/cache/download" GOCACHE="$(go env GOCACHE)" GOSUMDB=off GOFLAGS='-modcacherw -trimpath'
		export GOMODCACHE="$1/modules" GOENV="$1/go.env" GIT_CONFIG_GLOBAL="$1/git.config"
		mkdir "$1/empty"; cd "$1/empty"
		`
	for _, block := range regexp.MustCompile("(?s)```sh\n(.*?)```").FindAllStringSubmatch(steps, -1) {
		script += strings.NewReplacer("/path/to/kiosk.git", `"$1"/kiosk.git`, "go run .\n", "go run . --help\n").Replace(block[1])
	}
	out := vmtest.Host(t, script+"dpkg -c dist/mygame_1.0_arm64.deb; grep '<title' dist/site/index.html; ls dist/site; go tool kiosk-image -help; cat go.mod", t.TempDir())
	for _, want := range []string{"PASS", "/kiosk-game-mygame.service", "MYGAME", "game.wasm"} {
		if !strings.Contains(out, want) || strings.Contains(out, "replace") {
			t.Errorf("want %q, and no replace, in:\n%s", want, out)
		}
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
