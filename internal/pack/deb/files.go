package deb

import (
	"fmt"
	"io/fs"
	"strings"
	"time"

	"github.com/kiosk/kiosk/internal/pack/source"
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

// files is the one list of what the game needs to run.
func (g *game) files(prefix string) []file {
	in := g.installation(prefix)
	name := in.Package()
	files := []file{
		{"bin/" + name, runnable, g.binary},
		{"libexec/" + name + "/export", runnable, verbatim("export")},
		{"lib/sysusers.d/" + name + ".conf", plain, in.render("sysusers.conf")},
		{"lib/udev/rules.d/60-" + name + ".rules", plain, verbatim("udev.rules")},
		{"share/man/man6/" + name + ".6.gz", plain, compress(g.manual)},
	}
	units, _ := fs.Glob(systemd.Files, "kiosk*") // the pattern is valid
	for _, unit := range units {
		if !g.OnArcade && strings.HasPrefix(unit, "kiosk-metrics") || g.updater == nil && strings.HasPrefix(unit, "kiosk-update") {
			continue
		}
		files = append(files, file{"lib/systemd/system/" + name + strings.TrimPrefix(unit, "kiosk"), plain, in.render(unit)})
	}
	if g.updater != nil {
		files = append(files, file{"libexec/" + name + "/updater", runnable, g.updater})
	}
	if g.OnArcade {
		files = append(files, file{"share/" + name + "/kiosk.toml", plain, []byte(g.Settings)}, file{"share/" + name + "/alerts.yml", plain, verbatim("alerts.yml")})
	}
	return files
}

// documents is what Debian asks of any package.
func (g *game) documents() []file {
	name := g.system().Package()
	changelog := fmt.Appendf(nil, "%s (%s) stable; urgency=medium\n\n  * The source's history lists the changes.\n\n -- %s  %s\n",
		name, g.version, g.maintainer, g.made.Format(time.RFC1123Z))
	return []file{
		{"share/doc/" + name + "/copyright", plain, []byte(g.Licences())},
		{"share/doc/" + name + "/notices.gz", plain, g.notices},
		{"share/doc/" + name + "/changelog.gz", plain, compress(changelog)},
		{"share/lintian/overrides/" + name, plain, g.installation(packagePrefix).render("deb/lintian-overrides")},
	}
}

func (g *game) shortManual() []byte {
	return fmt.Appendf(nil, `.TH %[1]s 6
.SH NAME
%[1]s \- the arcade cabinet %[2]s
.SH DESCRIPTION
.B %[1]s.service
starts the game at power-on, unless there is a file named
.IR /boot/firmware/kiosk\-off .
Its log is in
.BR "journalctl \-u %[1]s" .
.SH SEE ALSO
The docs folder of https://%[3]s
`, g.system().Package(), strings.ReplaceAll(oneLine(g.Name), `\`, `\e`), source.Module)
}
