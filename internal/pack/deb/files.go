package deb

import (
	"crypto/md5"
	"fmt"
	"io/fs"
	"regexp"
	"strings"

	"github.com/kiosk/kiosk/systemd"
)

// file is one file of a package, with a path that is relative to its prefix.
type file struct {
	path string
	mode fs.FileMode
	data []byte
}

const plain, runnable fs.FileMode = 0o644, 0o755

// packagePrefix is where a package's files go.
const packagePrefix = "/usr"

var arcadeOnly = regexp.MustCompile(`^kiosk-(metrics|launch|guest)`)

// files is the one list of what the game needs to run.
func (g *game) files(prefix string) []file {
	in := g.installation(prefix)
	name := in.Package()
	files := []file{
		{"bin/" + name, runnable, g.binary},
		{"libexec/" + name + "/export", runnable, verbatim("export")},
		{"lib/sysusers.d/" + name + ".conf", plain, in.render("sysusers.conf")},
		{"lib/udev/rules.d/60-" + name + ".rules", plain, in.render("udev.rules")},
		{"share/man/man6/" + name + ".6.gz", plain, compress(g.manual)},
	}
	units, _ := fs.Glob(systemd.Files, "kiosk*") // the pattern is valid
	for _, unit := range units {
		if !g.OnArcade && arcadeOnly.MatchString(unit) || g.updater == nil && strings.HasPrefix(unit, "kiosk-update") {
			continue
		}
		files = append(files, file{"lib/systemd/system/" + name + strings.TrimPrefix(unit, "kiosk"), plain, in.render(unit)})
	}
	if g.updater != nil {
		files = append(files, file{"libexec/" + name + "/updater", runnable, g.updater})
	}
	if g.OnArcade {
		files = append(files, file{"share/" + name + "/kiosk.toml", plain, []byte(g.Settings)}, file{"share/" + name + "/alerts.yml", plain, verbatim("alerts.yml")})
		for _, script := range []string{"guest-launch", "guest-start"} {
			files = append(files, file{"libexec/" + name + "/" + script, runnable, in.render(script)})
		}
	}
	return files
}

// documents is what Debian asks of any package.
func (g *game) documents() []file {
	in, name := g.installation(packagePrefix), g.system().Package()
	return []file{
		{"share/doc/" + name + "/copyright", plain, []byte(g.Licences())},
		{"share/doc/" + name + "/notices.gz", plain, g.notices},
		{"share/doc/" + name + "/changelog.gz", plain, compress(in.render("deb/changelog"))},
		{"share/lintian/overrides/" + name, plain, in.render("deb/lintian-overrides")},
	}
}

// control returns what dpkg needs to know about a package of these files.
func (g *game) control(files []file) []file {
	var sums []byte
	in := g.installation(packagePrefix)
	for _, f := range files {
		sums = fmt.Appendf(sums, "%x  %s\n", md5.Sum(f.data), f.path)
		in.Kibibytes += (len(f.data) + 1023) / 1024
	}
	return []file{
		{"control", plain, in.render("deb/control")}, {"md5sums", plain, sums},
		{"postinst", runnable, in.render("deb/postinst")}, {"prerm", runnable, in.render("deb/prerm")}, {"postrm", runnable, in.render("deb/postrm")},
	}
}
