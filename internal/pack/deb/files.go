package deb

import (
	"fmt"
	"io/fs"
	"path"
	"regexp"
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

// renamed gives the game's name to what systemd/ calls kiosk. The files on the boot
// partition and the metrics keep theirs, so that one manual and one set of alerts serve for every game.
func (g *game) renamed(text string) string {
	var pairs []string
	for _, fixed := range []string{"kiosk.toml", "kiosk-off*", "kiosk-off.txt", "kiosk-off file", "kiosk-report", "kiosk-backup", "kiosk-audits", "kiosk.prom", "kiosk_"} {
		pairs = append(pairs, fixed, fixed)
	}
	if !g.OnArcade {
		pairs = append(pairs, " run --service", "", "ExecStopPost=", "#ExecStopPost=", " kiosk-metrics.timer", "")
	}
	title := strings.ReplaceAll(oneLine(g.Name), "%", "%%") // in a unit, % begins a specifier
	return strings.NewReplacer(append(pairs, "HOLD 'EM OFF", title, "kiosk", g.Program)...).Replace(text)
}

func (g *game) shipped(name string) []byte {
	text, err := systemd.Files.ReadFile(name)
	if err != nil {
		panic(err) // the files are part of the program
	}
	return []byte(g.renamed(string(text)))
}

// Shipped returns one of the files in systemd/, as the game of that package name has it.
func Shipped(program, name string) []byte {
	return (&game{Description: source.Description{Program: program}}).shipped(name)
}

// program matches the start of a unit's line that runs one of the package's programs.
var program = regexp.MustCompile(`(?m)^(Exec\w+=-?)/usr/`)

// files is the one list of what the game needs to run.
func (g *game) files(prefix string) []file {
	name := g.Program
	files := []file{
		{"bin/" + name, runnable, g.binary},
		{"libexec/" + name + "/export", runnable, g.shipped("export")},
		{"lib/sysusers.d/" + name + ".conf", plain, g.shipped("sysusers.conf")},
		{"lib/udev/rules.d/60-" + name + ".rules", plain, g.shipped("udev.rules")},
		{"share/man/man6/" + name + ".6.gz", plain, compress(g.manual)},
	}
	units, _ := fs.Glob(systemd.Files, "kiosk*") // the pattern is valid
	for _, unit := range units {
		if !g.OnArcade && strings.HasPrefix(unit, "kiosk-metrics") || g.updater == nil && strings.HasPrefix(unit, "kiosk-update") {
			continue
		}
		text := program.ReplaceAllString(string(g.shipped(unit)), "${1}"+strings.ReplaceAll(path.Join(prefix), "$", "$$")+"/")
		files = append(files, file{"lib/systemd/system/" + g.renamed(unit), plain, []byte(text)})
	}
	if g.updater != nil {
		files = append(files, file{"libexec/" + name + "/updater", runnable, g.updater})
	}
	if g.OnArcade {
		files = append(files, file{"share/" + name + "/kiosk.toml", plain, []byte(g.Settings)}, file{"share/" + name + "/alerts.yml", plain, g.shipped("alerts.yml")})
	}
	return files
}

// documents is what Debian asks of any package.
func (g *game) documents() []file {
	changelog := fmt.Appendf(nil, "%s (%s) stable; urgency=medium\n\n  * The source's history lists the changes.\n\n -- %s  %s\n",
		g.Program, g.version, g.maintainer, g.made.Format(time.RFC1123Z))
	return []file{
		{"share/doc/" + g.Program + "/copyright", plain, []byte(g.Licences())},
		{"share/doc/" + g.Program + "/notices.gz", plain, g.notices},
		{"share/doc/" + g.Program + "/changelog.gz", plain, compress(changelog)},
		{"share/lintian/overrides/" + g.Program, plain, g.shipped("deb/lintian-overrides")},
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
`, g.Program, strings.ReplaceAll(oneLine(g.Name), `\`, `\e`), source.Module)
}
