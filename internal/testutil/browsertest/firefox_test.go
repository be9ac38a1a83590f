package browsertest

import (
	"bufio"
	"cmp"
	"context"
	"encoding/base64"
	"encoding/json"
	"io"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"

	"github.com/kiosk/kiosk/internal/testutil/legible"
)

// firefox speaks WebDriver BiDi, since chromedp cannot drive it.
type firefox struct {
	tab
	conn   *websocket.Conn
	lastID int
}

type object = map[string]any

func startFirefox(t *testing.T) *firefox {
	t.Helper()
	esr, _ := exec.LookPath("firefox-esr")
	browser := exec.CommandContext(t.Context(), cmp.Or(esr, "firefox"), "--headless", "--no-remote", "--profile", t.TempDir(), "--remote-debugging-port", "0")
	log, err := browser.StderrPipe()
	if err == nil {
		err = browser.Start()
	}
	if err != nil {
		t.Fatalf("starting Firefox (on Debian: apt install firefox-esr): %v", err)
	}
	t.Cleanup(func() { _ = browser.Wait() }) // it reports the kill, if the test failed
	for lines := bufio.NewScanner(log); lines.Scan(); {
		if _, address, found := strings.Cut(lines.Text(), "WebDriver BiDi listening on "); found {
			go io.Copy(io.Discard, log) //nolint:errcheck // it ends with the browser
			f := &firefox{tab: tab{TB: t}}
			f.conn, _, err = websocket.Dial(t.Context(), address+"/session", nil) //nolint:bodyclose // the connection owns it
			f.must(err)
			f.conn.SetReadLimit(-1)
			return f
		}
	}
	t.Fatal("Firefox ended at once")
	return nil
}

func call[T any](f *firefox, method string, params object) (result T) {
	f.Helper()
	ctx, cancel := context.WithTimeout(f.Context(), waitLimit)
	defer cancel()
	f.lastID++
	f.must(wsjson.Write(ctx, f.conn, object{"id": f.lastID, "method": method, "params": params}))
	var answer struct {
		Message string
		Result  json.RawMessage
	}
	f.must(wsjson.Read(ctx, f.conn, &answer))
	if answer.Message != "" {
		f.Fatalf("%s: %s", method, answer.Message)
	}
	f.must(json.Unmarshal(answer.Result, &result))
	return result
}

func TestInFirefoxTheSiteStartsAndTakesKeys(t *testing.T) {
	url, f := serveSite(t, "cmd/kiosk"), startFirefox(t)
	call[object](f, "session.new", object{"capabilities": object{}})
	page := call[struct{ Context string }](f, "browsingContext.create", object{"type": "tab"}).Context
	call[object](f, "browsingContext.navigate", object{"context": page, "url": url, "wait": "complete"})
	shows := func(text string) bool {
		picture := call[struct{ Result struct{ Value string } }](f, "script.evaluate", object{
			"target": object{"context": page}, "awaitPromise": false, "expression": `document.querySelector("canvas").toDataURL().split(",")[1]`,
		})
		file, err := base64.StdEncoding.DecodeString(picture.Result.Value)
		f.must(err)
		return legible.Shows(f.decode(file), text)
	}
	const enter = "\ue006"
	for _, step := range [][2]string{{"q", "FREE PLAY"}, {enter, "NOW"}, {"z", "REDRAW"}, {" ", "of path"}} {
		key, text := step[0], step[1]
		if !within(waitLimit, func() bool {
			call[object](f, "input.performActions", object{"context": page, "actions": []object{{"type": "key", "id": "keyboard", "actions": []object{
				{"type": "keyDown", "value": key}, {"type": "pause", "duration": 80}, {"type": "keyUp", "value": key},
			}}}})
			return within(2500*time.Millisecond, func() bool { return shows(text) })
		}) {
			t.Fatalf("%q never led to %s", key, text)
		}
	}
	call[object](f, "browser.close", object{})
}
