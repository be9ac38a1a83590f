package deb

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/kiosk/kiosk/internal/pack/source"
)

// options stand in a small file for the program, which takes long to build for a Pi.
func options(example string) Options {
	return Options{Source: "../../../examples/" + example, Binary: "deb.go"}
}

func contents(t *testing.T, o Options) map[string]string {
	t.Helper()
	g, err := examine(o)
	if err != nil {
		t.Fatal(err)
	}
	g.updater = []byte("an updater")
	texts := map[string]string{}
	for _, f := range slices.Concat(g.files("/usr"), g.documents(), g.control(nil)) {
		texts[f.path] = string(f.data)
	}
	return texts
}

func expectIn(t *testing.T, texts map[string]string, path string, lines ...string) {
	t.Helper()
	for _, line := range lines {
		if !strings.Contains(texts[path], line) {
			t.Errorf("%s lacks %q:\n%s", path, line, texts[path])
		}
	}
}

func TestAGamesPackageHasItsOwnNameThroughout(t *testing.T) {
	texts := contents(t, options("duel"))
	expectIn(t, texts, "lib/systemd/system/duel.service", "Description=DUEL ", "ExecStart=/usr/bin/duel run --service\n", "User=duel\n",
		"StateDirectory=duel\n", "Wants=duel-export.socket duel-shutdown.socket duel-off.service duel-update.service\n", "=!/boot/firmware/kiosk-off*\n", "ProtectSystem=strict\n")
	expectIn(t, texts, "lib/systemd/system/duel-export.socket", "ListenStream=/run/duel-helpers/export\n", "SocketGroup=duel\n")
	expectIn(t, texts, "lib/systemd/system/duel.service", "\nExecStopPost=-/usr/bin/duel outputs-off\n")
	expectIn(t, texts, "lib/systemd/system/duel-update.service", "ExecStart=/usr/libexec/duel/updater $OPTIONS duel\n", "Before=duel.service ", "RuntimeDirectory=duel-update\n")
	expectIn(t, texts, "share/duel/alerts.yml", "kiosk_running", "kiosk.prom")
	expectIn(t, texts, "libexec/duel/export", "kiosk-backup.zip")
	expectIn(t, texts, "share/duel/kiosk.toml", "seconds = 60")
	expectIn(t, texts, "postinst", "=/boot/firmware/kiosk.toml\n", "=/usr/share/duel/kiosk.toml\n")
	expectIn(t, texts, "control", "Package: duel\n", "Conflicts: kiosk-game, kiosk\n")

	forEveryGame := regexp.MustCompile(`kiosk(\.toml|-off\*|-off\.txt|-off file|-report|-backup|-audits|\.prom|_[a-z]+)`)
	for path, text := range texts {
		free := path == "control" || path == "bin/duel" || strings.HasPrefix(path, "share/doc/") || strings.HasPrefix(path, "share/man/")
		if rest := forEveryGame.ReplaceAllString(path+text, ""); !free && strings.Contains(rest, "kiosk") {
			t.Errorf("%s still names kiosk:\n%s", path, text)
		}
	}
}

func TestAGameWithNoCabinetGetsNoArgumentsAndNoSettings(t *testing.T) {
	o := options("smallest")
	o.Name, o.Version = "squares", "v1.2-3-rc1"
	texts := contents(t, o)
	expectIn(t, texts, "lib/systemd/system/squares.service", "ExecStart=/usr/bin/squares\n", "KIOSK_SERVICE=1")
	expectIn(t, texts, "control", "Version: 1.2.3~rc1\n")
	for path, text := range texts {
		if path == "share/squares/kiosk.toml" || strings.Contains(path, "metrics") || strings.Contains(text, "\nExecStopPost") {
			t.Errorf("it has a part of a cabinet's in %s", path)
		}
	}
}

func TestAPrefixStaysText(t *testing.T) {
	g := game{Description: source.Description{Program: "odd"}}
	texts := map[string]string{}
	for _, f := range g.files("/opt/$1") {
		texts[f.path] = string(f.data)
	}
	expectIn(t, texts, "lib/systemd/system/odd.service", "ExecStart=/opt/$1/bin/odd\n")
}

func TestATitleStaysText(t *testing.T) {
	g := game{Description: source.Description{Program: "odd", Name: "100% kiosk", Tagline: "One.\n\nPackage: evil"}}
	if unit := string(g.shipped("kiosk.service")); !strings.Contains(unit, "Description=100%% kiosk arcade cabinet\n") {
		t.Error(unit)
	}
	if control := string(g.control(nil)[0].data); strings.Contains(control, "\nPackage:") || strings.Contains(control, "\n\n") {
		t.Error(control)
	}
}

func TestWhatCannotBePackagedSaysWhatToDo(t *testing.T) {
	for want, spoil := range map[string]func(*Options){
		"choose one with -name":          func(o *Options) { o.Name = "1942" },
		`"root", since the system uses`:  func(o *Options) { o.Name = "root" },
		"inner dashes":                   func(o *Options) { o.Name = "snake-" },
		"leave out -name":                func(o *Options) { o.Source, o.Name = "../../../examples/duel", "other" },
		"a number such as 1.2":           func(o *Options) { o.Version = "latest" },
		"Name <address>":                 func(o *Options) { o.Maintainer = "me" },
		"use arm64 or amd64":             func(o *Options) { o.Arch = "armhf" },
		"calls arcade.Main or kiosk.Run": func(o *Options) { o.Source = "../../../loop" },
		"is not a folder with Go files":  func(o *Options) { o.Source = "nowhere" },
	} {
		o, out := options("smallest"), filepath.Join(t.TempDir(), "dist")
		spoil(&o)
		_, err := Make(o, out)
		if _, statErr := os.Stat(out); !strings.Contains(fmt.Sprint(err), want) || statErr == nil {
			t.Errorf("got %v, want %q and nothing written", err, want)
		}
	}
}

func TestTheSameSourceAndDateGiveTheSameBytes(t *testing.T) {
	t.Setenv("SOURCE_DATE_EPOCH", "1800000000")
	var made [2][]byte
	for i := range made {
		path, err := Make(options("smallest"), t.TempDir())
		if err == nil {
			made[i], err = os.ReadFile(path)
		}
		if err != nil || filepath.Base(path) != "smallest_0.0.20270115.080000_arm64.deb" {
			t.Fatal(path, err)
		}
	}
	if !bytes.Equal(made[0], made[1]) {
		t.Error("two packages differ")
	}
}
