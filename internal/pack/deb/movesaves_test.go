//go:build linux

package deb

import (
	"fmt"
	"os/exec"
	"strings"
	"testing"
)

// fakeSystem lets the script run without root. A folder's owner is in its file "owner".
// The power goes before the step that $cut counts.
const fakeSystem = `
stat() { cat $4/owner; }
getent() { echo "duel:x:999:999:$gecos:./lib/duel:/usr/sbin/nologin"; }
mountpoint() { [ $2 = "$mounted" ]; }
query() { if [ $1 = --search ]; then [ -n "$packaged" ]; else echo "$provides"; fi; }
step() { [ $((cut -= 1)) != 0 ] || exit 9; }
chown() { step; echo ${2%:} >$3/owner; }
mv() { step; command mv "$@"; }
cp() { step; mkdir $3; touch $3/owner; step; command cp "$@"; }
sync() { step; }
`

func TestTheSavesOfRelease2MoveOnlyIfTheyAreTheGames(t *testing.T) {
	const (
		old     = "lib/duel/owner:duel lib/duel/save:old "
		moved   = "lib/kiosk-games/duel/owner:kiosk-game lib/kiosk-games/duel/save:old "
		ourUser = "gecos='Arcade cabinet'\n"
	)
	script := strings.NewReplacer("/var/lib", "./lib", "dpkg-query", "query").Replace(string(Shipped("duel", "deb/move-saves")))
	for name, test := range map[string]struct{ files, system, want string }{
		"the usual":                {"", ourUser, moved},
		"the owner's user":         {"", "gecos=Owner provides=kiosk-game", moved},
		"an empty new folder":      {"mkdir -p lib/kiosk-games/duel", ourUser, moved},
		"a USB stick":              {"", ourUser + "mounted=./lib/duel", old + moved},
		"a daemon's folder":        {"", "gecos=Daemon", old},
		"a folder of a package's":  {"", ourUser + "packaged=yes", old},
		"a folder of root's":       {"echo root >lib/duel/owner", ourUser, "lib/duel/owner:root lib/duel/save:old "},
		"a cabinet with no folder": {"rm -r lib/duel", ourUser, ""},
		"saves in both": {
			"mkdir -p lib/kiosk-games/duel; cd lib/kiosk-games/duel; echo kiosk-game >owner; echo new >save", ourUser,
			old + "lib/kiosk-games/duel/owner:kiosk-game lib/kiosk-games/duel/save:new ",
		},
	} {
		for cut, ended := 1, false; !ended && cut < 20; cut++ {
			dir := t.TempDir()
			run := func(script string) (string, error) {
				cmd := exec.Command("sh", "-ec", script)
				cmd.Dir = dir
				out, err := cmd.CombinedOutput()
				return string(out), err
			}
			must := func(script string) string {
				out, err := run(script)
				if err != nil {
					t.Fatalf("%s, cut at step %d: %v: %s", name, cut, err, out)
				}
				return out
			}
			must("mkdir -p lib/duel; echo duel >lib/duel/owner; echo old >lib/duel/save\n" + test.files)
			postinst := fakeSystem + test.system + "\n" + script
			_, err := run(fmt.Sprintf("cut=%d\n%s", cut, postinst))
			if ended = err == nil; !ended {
				must("cut=0\n" + postinst)
			}
			if got := must(`grep -r '' lib | sort | tr '\n' ' '`); got != test.want {
				t.Errorf("%s, cut at step %d: got %s, want %s", name, cut, got, test.want)
			}
		}
	}
}
