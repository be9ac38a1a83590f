package main

import (
	"bufio"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
)

// wine runs Windows programs in a prefix of its own.
type wine struct {
	*testing.T
	command, folder string
}

func (w wine) cmd(args ...string) *exec.Cmd {
	cmd := exec.CommandContext(w.Context(), w.command, args...)
	cmd.Dir, cmd.WaitDelay = w.folder, time.Second // Wine's server keeps the pipes for a while
	cmd.Env = append(cmd.Environ(), "WINEPREFIX="+filepath.Join(w.folder, "prefix"), "WINEDEBUG=-all", "XDG_STATE_HOME=")
	return cmd
}

func (w wine) expect(says string, args ...string) {
	w.Helper()
	if out, err := w.cmd(args...).CombinedOutput(); !strings.Contains(string(out), says) {
		w.Fatalf("%v does not say %q: %v\n%s", args, says, err, out)
	}
}

func (w wine) build(args ...string) {
	w.Helper()
	build := exec.Command("go", args...)
	build.Env = append(build.Environ(), "GOOS=windows", "GOARCH=amd64")
	if out, err := build.CombinedOutput(); err != nil {
		w.Fatalf("%v\n%s", err, out)
	}
}

func (w wine) write(name, text string) {
	w.Helper()
	check(w, os.WriteFile(filepath.Join(w.folder, name), []byte(text), 0o644))
}

// play starts the program as a double-click does, and returns the address that it gives the browser.
func (w wine) play() (kiosk *exec.Cmd, url string) {
	w.Helper()
	opened := filepath.Join(w.folder, "opened.txt")
	_ = os.Remove(opened) // the first time there is none
	kiosk = w.cmd("kiosk.exe")
	out, err := kiosk.StdoutPipe()
	check(w, err)
	check(w, kiosk.Start())
	line, err := bufio.NewReader(out).ReadString('\n')
	check(w, err)
	url = strings.Fields(line)[2]
	w.await("the browser to be opened", func() bool {
		text, _ := os.ReadFile(opened)
		return strings.Contains(string(text), url)
	})
	return kiosk, url
}

func (w wine) await(what string, condition func() bool) {
	w.Helper()
	for start := time.Now(); !condition(); time.Sleep(200 * time.Millisecond) {
		if time.Since(start) > time.Minute {
			w.Fatal("gave up waiting for", what)
		}
	}
}

func TestWine(t *testing.T) {
	w := wine{t, os.Getenv("KIOSK_WINE"), t.TempDir()}
	if w.command == "" {
		t.Skip("make windows-test runs this")
	}
	defer func() { _ = w.cmd("wineboot", "--kill", "--shutdown").Run() }() // so that the folder can go
	w.build("build", "-o", filepath.Join(w.folder, "kiosk.exe"), ".")
	w.build("test", "-c", "-o", filepath.Join(w.folder, "store.exe"), "../../internal/arcade/store")
	w.expect("--- PASS: TestARealFolderHasOneWriterAtATime", "store.exe", "-test.v", "-test.failfast", "-test.run", "TestARealFolder")

	w.write("kiosk.toml", "\ufeff[audio]\r\nvolme = 3\r\n")
	w.expect("line 2: there is no setting", "kiosk.exe", "kiosk.toml")
	w.write("kiosk.toml", "\ufeff[audio]\r\nvolume = 3\r\n")
	w.expect("has no mistakes", "kiosk.exe", "kiosk.toml")
	old, _ := filepath.Glob("../../testdata/release-1/*/*.replay") // the pattern is valid
	replay, err := filepath.Abs(old[0])
	check(t, err)
	w.expect(`"digest"`, "kiosk.exe", "replay", "--verify", replay)

	// The user's browser is a command that writes the address down.
	w.expect("", "reg", "delete", `HKCR\http\shell\open\ddeexec`, "/f")
	w.expect("", "reg", "add", `HKCR\http\shell\open\command`, "/ve", "/f", "/d", `C:\windows\system32\cmd.exe /c echo "%1" >Z:`+filepath.Join(w.folder, "opened.txt"))
	first, url := w.play()
	response, err := http.Get(url + "page/main.js")
	check(t, err)
	check(t, response.Body.Close())
	if kind := response.Header.Get("Content-Type"); !strings.HasPrefix(kind, "text/javascript") {
		t.Errorf("a browser would refuse a script of the type %q", kind)
	}
	page, _, err := websocket.Dial(t.Context(), url+"play", nil) //nolint:bodyclose // the connection owns it
	check(t, err)
	page.SetReadLimit(-1)
	_, picture, err := page.Reader(t.Context())
	check(t, err)
	_, err = io.Copy(io.Discard, picture)
	check(t, err)
	const enter = 28
	for _, down := range []byte{1, 0} {
		check(t, page.Write(t.Context(), websocket.MessageBinary, []byte{down, enter}))
	}
	w.await("the game to be saved", func() bool {
		out, _ := w.cmd("kiosk.exe", "audits", "--json").Output()
		return strings.Contains(string(out), `"plays": 1,`)
	})

	second, otherURL := w.play()
	if otherURL == url {
		t.Errorf("two programs are both at %s", url)
	}
	for _, kiosk := range []*exec.Cmd{second, first} {
		check(t, kiosk.Process.Kill())
		_ = kiosk.Wait() // reports the kill
	}
	w.expect(`"plays": 1,`, "kiosk.exe", "audits", "--json")
	w.expect(`AppData\\Roaming\\kiosk`, "kiosk.exe", "doctor", "--json")
}
