//go:build linux

package deb

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/kiosk/kiosk/internal/pack/source"
)

func TestAPrefixIsQuotedForEachPlaceInAUnit(t *testing.T) {
	g := game{Description: source.Description{Program: "kiosk"}, Game: source.Game{OnArcade: true}}
	texts := map[string]string{}
	for _, f := range g.files("/my games/100%new/${X}") {
		texts[f.path] = string(f.data)
	}
	expectIn(t, texts, units+"kiosk.service", "\n"+`ExecStart="/my games/100%%new/${X}/bin/kiosk" run --service`,
		"\n"+`ExecStopPost="-/my games/100%%new/${X}/bin/kiosk" outputs-off`)
	expectIn(t, texts, units+"kiosk-export@.service", `ExecStart="/my games/100%%new/${X}/libexec/kiosk/export" /boot/firmware`)
	expectIn(t, texts, units+"kiosk-metrics.service", `ExecStart=sh -c '"$$0" metrics >new && mv new kiosk.prom' "/my games/100%%new/$${X}/bin/kiosk"`)
}

func TestAPrefixBecomesAbsolute(t *testing.T) {
	here := t.TempDir()
	t.Chdir(here)
	for _, test := range []struct{ root, prefix, want string }{
		{"", "my games", here + "/my games"}, {"/stage", "my games", "/my games"}, {"", "/opt/../usr/", "/usr"}, {"", "", "/"},
	} {
		if got, err := resolvePrefix(test.root, test.prefix); got != test.want || err != nil {
			t.Errorf("%+v: got %q, %v", test, got, err)
		}
	}
}

func TestAPrefixThatCannotWorkInstallsNothing(t *testing.T) {
	const choose = "choose a prefix"
	for prefix, want := range map[string]string{"/bob's": choose, `/a"b`: choose, `/a\b`: choose, "/a\nb": choose, "/a\xff": choose, "~/games": "write $HOME"} {
		root := t.TempDir()
		err := Install(options("smallest"), root, prefix)
		if written, _ := os.ReadDir(root); !strings.Contains(fmt.Sprint(err), want) || len(written) > 0 {
			t.Errorf("%q gave %v, and wrote %v", prefix, err, written)
		}
	}
}

// systemd-analyze fails unless it finds each program where its unit says.
func TestSystemdFindsTheProgramsUnderAnyPrefix(t *testing.T) {
	if _, err := exec.LookPath("systemd-analyze"); err != nil {
		t.Skip("only systemd knows how it reads a unit")
	}
	prefix := filepath.Join(t.TempDir(), "my games", "100%new", "$HOME ${X} $$", "é;#*`&|:")
	if err := Install(options("duel"), "", prefix); err != nil {
		t.Fatal(err)
	}
	const name = "./kiosk-game-duel"
	verify := exec.Command("systemd-analyze", "verify", "--man=no", name+".service", name+"-export@.service", name+"-metrics.service")
	// It takes a colon in a unit's own path for the start of an alias.
	verify.Dir = t.TempDir()
	if err := os.CopyFS(verify.Dir, os.DirFS(filepath.Join(prefix, units))); err != nil {
		t.Fatal(err)
	}
	if out, err := verify.CombinedOutput(); err != nil || strings.Contains(string(out), "kiosk") {
		t.Errorf("%v: %s", err, out)
	}
}

func TestMakePassesOnItsFoldersAsTyped(t *testing.T) {
	if _, err := exec.LookPath("make"); err != nil {
		t.Skip(err)
	}
	const odd = `bob's "100%" $HOME $(X \ #;*`
	bin := t.TempDir()
	if err := os.WriteFile(filepath.Join(bin, "go"), []byte("#!/bin/sh\nprintf '%s\\n' \"$@\"\n"), 0o755); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", bin+":"+os.Getenv("PATH"))
	out, err := exec.Command("make", "-s", "-C", "../../..", "install", "DESTDIR=/"+odd, "PREFIX="+odd).CombinedOutput()
	if want := "-destdir\n/" + odd + "\n-prefix\n" + odd + "\n"; err != nil || !strings.Contains(string(out), want) {
		t.Errorf("%v: got\n%swant\n%s", err, out, want)
	}
}
