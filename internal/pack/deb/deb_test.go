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

const units = "lib/systemd/system/"

func TestOurOwnPackageKeepsItsNames(t *testing.T) {
	texts := contents(t, Options{Source: "../../../cmd/kiosk", Binary: "deb.go"})
	expectIn(t, texts, units+"kiosk.service", "Description=HOLD 'EM OFF ", "\nExecStart=/usr/bin/kiosk run --service\n",
		"\nUser=kiosk\nStateDirectory=kiosk\nCacheDirectory=kiosk\nRuntimeDirectory=kiosk\n")
	expectIn(t, texts, units+"kiosk-update.service", "ExecStart=/usr/libexec/kiosk/updater $OPTIONS kiosk\n")
	expectIn(t, texts, units+"kiosk-metrics.service", "/node-exporter/kiosk.prom\n")
	expectIn(t, texts, "lib/sysusers.d/kiosk.conf", `u kiosk - "Arcade cabinet" /var/lib/kiosk`+"\n")
	expectIn(t, texts, "postrm", "rm -rf /var/lib/kiosk-update ", "rm -rf /var/lib/kiosk /var/cache/kiosk ")
	expectIn(t, texts, "control", "Package: kiosk\n")
	for path, text := range texts {
		if path != "bin/kiosk" && path != "share/kiosk/alerts.yml" && strings.Contains(path+text, "kiosk-game") {
			t.Errorf("%s has another game's names:\n%s", path, text)
		}
	}
}

func TestAnotherGamesPackageHasItsOwnNamesThroughout(t *testing.T) {
	const name = "kiosk-game-duel"
	texts := contents(t, options("duel"))
	expectIn(t, texts, units+name+".service", "Description=DUEL ", "\nExecStart=/usr/bin/kiosk-game-duel run --service\n",
		"\nExecStopPost=-/usr/bin/kiosk-game-duel outputs-off\n", "=HOME=/var/lib/kiosk-games/duel\n",
		"\nUser=kiosk-game\nStateDirectory=kiosk-games/duel\nCacheDirectory=kiosk-game-duel\nRuntimeDirectory=kiosk-game-duel\n",
		"Wants=kiosk-game-duel-export.socket kiosk-game-duel-shutdown.socket kiosk-game-duel-off.service kiosk-game-duel-update.service\n",
		"=!/boot/firmware/kiosk-off*\n", "ProtectSystem=strict\n")
	expectIn(t, texts, units+name+"-export.socket", "ListenStream=/run/kiosk-game-duel-helpers/export\n", "SocketGroup=kiosk-game\n")
	expectIn(t, texts, units+name+"-update.service", "ExecStart=/usr/libexec/kiosk-game-duel/updater $OPTIONS duel\n",
		"Before=kiosk-game-duel.service ", "RuntimeDirectory=kiosk-game-duel-update\n", "RequiresMountsFor=/var/lib/kiosk-games/duel\n")
	expectIn(t, texts, units+name+"-metrics.service", `.prom' /usr/bin/kiosk-game-duel`+"\n", "/node-exporter/kiosk-game-duel.prom\n")
	expectIn(t, texts, "libexec/"+name+"/export", "kiosk-backup.zip")
	expectIn(t, texts, "share/"+name+"/kiosk.toml", "seconds = 60")
	expectIn(t, texts, "postinst", "=/boot/firmware/kiosk.toml\n", "=/usr/share/kiosk-game-duel/kiosk.toml\n", "\nold=/var/lib/duel\n")
	expectIn(t, texts, "postrm", "rm -rf /var/lib/kiosk-games/duel /var/cache/kiosk-game-duel ")
	expectIn(t, texts, "control", "Package: kiosk-game-duel\n", "Provides: kiosk-game\nConflicts: kiosk-game, kiosk\nReplaces: kiosk-game, kiosk\n")

	watched := regexp.MustCompile(`file=~"(.*)"`).FindStringSubmatch(texts["share/"+name+"/alerts.yml"])
	if watched == nil || !regexp.MustCompile("^"+watched[1]+"$").MatchString("/a/"+name+".prom") {
		t.Errorf("the alerts watch the age of %q", watched)
	}

	forEveryGame := regexp.MustCompile(`kiosk(-game|-guest|_|: |\.toml|-off\*|-off\.txt|-off file|-report|-backup|-audits)`)
	for path, text := range texts {
		free := path == "control" || path == "bin/"+name || strings.HasSuffix(path, "/alerts.yml") || strings.HasPrefix(path, "share/doc/") || strings.HasPrefix(path, "share/man/")
		if rest := forEveryGame.ReplaceAllString(path+text, ""); !free && strings.Contains(rest, "kiosk") {
			t.Errorf("%s still names kiosk:\n%s", path, text)
		}
	}
}

func TestAGameWithANameOfTheSystemsTakesNothingOfTheSystems(t *testing.T) {
	for _, name := range []string{"dash", "dpkg", "root", "login"} {
		o := options("smallest")
		o.Name = name
		texts := contents(t, o)
		expectIn(t, texts, "control", "Package: kiosk-game-"+name+"\n")
		bare := regexp.MustCompile(`(?m)(^(Package|Provides|Conflicts|Replaces):.* |^[um] |^User=|Group=|Directory=|/var/(lib|cache)/|/run/|/usr/\w+/)` + name + `\b`)
		for path, text := range texts {
			if strings.Contains(path, "/") && !strings.Contains(path, "kiosk-game-"+name) {
				t.Errorf("the game %s installs %s", name, path)
			}
			// That one line is for the saves of release 2, and has its own tests.
			if found := bare.FindString(strings.Replace(text, "\nold=/var/lib/"+name+"\n", "", 1)); found != "" {
				t.Errorf("%s has %q", path, found)
			}
		}
	}
}

func TestAGameWithNoCabinetGetsNoArgumentsAndNoSettings(t *testing.T) {
	o := options("smallest")
	o.Name, o.Version = "squares", "v1.2-3-rc1"
	texts := contents(t, o)
	expectIn(t, texts, units+"kiosk-game-squares.service", "\nExecStart=/usr/bin/kiosk-game-squares\n", "KIOSK_SERVICE=1")
	expectIn(t, texts, "control", "Version: 1.2.3~rc1\n")
	for path, text := range texts {
		if strings.HasSuffix(path, "kiosk.toml") || strings.Contains(text, "CacheDirectory") || strings.Contains(path, "metrics") || strings.Contains(text, "\nExecStopPost") {
			t.Errorf("it has a part of a cabinet's in %s", path)
		}
	}
}

func TestATitleStaysText(t *testing.T) {
	g := game{Description: source.Description{Program: "odd", Name: "100% kiosk", Tagline: "One.\n\nPackage: evil"}}
	if unit := string(g.installation("/usr").render("kiosk.service")); !strings.Contains(unit, "Description=100%% kiosk arcade cabinet\n") {
		t.Error(unit)
	}
	if control := string(g.control(nil)[0].data); strings.Contains(control, "\nPackage:") || strings.Contains(control, "\n\n") {
		t.Error(control)
	}
}

func TestWhatCannotBePackagedSaysWhatToDo(t *testing.T) {
	for want, spoil := range map[string]func(*Options){
		"choose one with -name":          func(o *Options) { o.Name = "1942" },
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
