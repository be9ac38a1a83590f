package main

import (
	"bufio"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/coder/websocket"

	"github.com/kiosk/kiosk/display"
)

// BenchmarkStart times the real program from its start until a client has a
// frame of the title screen, beside one that only prints its version.
func BenchmarkStart(b *testing.B) {
	program := filepath.Join(b.TempDir(), "kiosk")
	if out, err := exec.Command("go", "build", "-o", program, ".").CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, out)
	}
	b.Run("version", func(b *testing.B) {
		for b.Loop() {
			check(b, exec.Command(program, "--version").Run())
		}
	})
	b.Run("first frame", func(b *testing.B) {
		state := b.TempDir()
		for b.Loop() {
			firstFrame(b, exec.Command(program, "--display", "web", "--listen", "127.0.0.1:0", "--state", state))
		}
	})
}

func firstFrame(b *testing.B, kiosk *exec.Cmd) {
	b.Helper()
	out, err := kiosk.StdoutPipe()
	check(b, err)
	check(b, kiosk.Start())
	defer func() {
		b.StopTimer()
		check(b, kiosk.Process.Kill())
		_ = kiosk.Wait() // reports the kill
		b.StartTimer()
	}()
	line, err := bufio.NewReader(out).ReadString('\n')
	check(b, err)
	address := strings.Fields(line)[2]
	page, _, err := websocket.Dial(b.Context(), address+"play", nil) //nolint:bodyclose // the connection owns it
	check(b, err)
	defer func() { _ = page.CloseNow() }() // the program may be gone first
	page.SetReadLimit(-1)
	// Sound and an empty canvas are far smaller than a picture.
	for message := []byte{}; len(message) < display.Width*display.Height/2; {
		_, message, err = page.Read(b.Context())
		check(b, err)
	}
}

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}
