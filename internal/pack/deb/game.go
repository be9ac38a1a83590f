package deb

import (
	"cmp"
	"fmt"
	"net/mail"
	"os"
	"regexp"
	"strings"
	"time"

	"github.com/kiosk/kiosk/internal/pack/source"
	"github.com/kiosk/kiosk/internal/platform/sysname"
)

// game is all that goes into a package.
type game struct {
	source.Description
	source.Game
	version          string
	maintainer, arch string
	depends          string
	made             time.Time
	binary, manual   []byte
	updater, notices []byte // only a package has these
}

var (
	// validName suits a Debian package, a unit and a folder, and needs no quoting in a script.
	validName    = regexp.MustCompile(`^[a-z][a-z0-9-]{0,29}[a-z0-9]$`)
	validVersion = regexp.MustCompile(`^[0-9][A-Za-z0-9.+~]*$`)
	preRelease   = regexp.MustCompile(`-([A-Za-z])`)
)

func examine(o Options) (*game, error) {
	g := &game{arch: cmp.Or(o.Arch, "arm64"), depends: oneLine(o.Depends)}
	if g.arch != "arm64" && g.arch != "amd64" {
		return nil, fmt.Errorf("there is no -arch %q: use arm64 or amd64", g.arch)
	}
	src, err := source.Find(cmp.Or(o.Source, "."))
	if err != nil {
		return nil, err
	}
	g.Game = src
	if g.made, err = source.BuildTime(); err != nil {
		return nil, err
	}
	if err := cmp.Or(g.describe(o.Name), g.setVersion(o.Version, o.Maintainer)); err != nil {
		return nil, err
	}
	g.manual = g.installation(packagePrefix).render("deb/manual")
	if o.Manual != "" {
		if g.manual, err = os.ReadFile(o.Manual); err != nil {
			return nil, err
		}
	}
	if o.Binary != "" {
		g.binary, err = os.ReadFile(o.Binary)
	} else {
		g.binary, err = g.Build(".", g.target(), g.version)
	}
	return g, err
}

func (g *game) system() sysname.Game { return sysname.Game(g.Program) }

func (g *game) target() source.Target { return source.Target{OS: "linux", Arch: g.arch} }

func (g *game) describe(name string) (err error) {
	cure := "choose one with -name"
	g.Program = cmp.Or(name, strings.ReplaceAll(strings.ToLower(g.Command), "_", "-"))
	g.Name = g.Program
	if g.OnArcade {
		cure = "set the Title's Program"
		if g.Description, err = g.Describe(); err != nil {
			return err
		}
	}
	switch {
	case name != "" && name != g.Program:
		return fmt.Errorf("the game calls itself %q, and saves under that name: leave out -name, and %s", g.Program, cure)
	case !validName.MatchString(g.Program):
		return fmt.Errorf("a package cannot be named %q, since it needs 2 to 31 small letters, digits and inner dashes, with a letter first: %s", g.Program, cure)
	case g.system() == sysname.Own && g.Outside():
		return fmt.Errorf("a package cannot be named %q, since HOLD 'EM OFF has that name: %s", g.Program, cure)
	}
	return nil
}

// setVersion sets the version and the maintainer.
func (g *game) setVersion(version, maintainer string) error {
	version = cmp.Or(version, g.made.Format("0.0.20060102.150405")) // so that each package is an upgrade
	// Go writes v1.2-rc1 where Debian writes 1.2~rc1, which comes before 1.2.
	g.version = strings.ReplaceAll(preRelease.ReplaceAllString(strings.TrimPrefix(version, "v"), "~$1"), "-", ".")
	if !validVersion.MatchString(g.version) {
		return fmt.Errorf("a package cannot have the version %q: give -version a number such as 1.2", version)
	}
	who, err := mail.ParseAddress(cmp.Or(maintainer, "The "+g.Program+" authors <authors@"+g.Program+".example>"))
	if err != nil || who.Name == "" {
		return fmt.Errorf("the maintainer cannot be %q: write it as \"Name <address>\"", maintainer)
	}
	g.maintainer = oneLine(who.Name + " <" + who.Address + ">")
	return nil
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
