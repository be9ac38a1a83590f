package deb

import (
	"bytes"
	"path"
	"regexp"
	"strings"
	"text/template"
	"time"
	"unicode/utf8"

	"github.com/kiosk/kiosk/internal/pack/source"
	"github.com/kiosk/kiosk/internal/platform/sysname"
	"github.com/kiosk/kiosk/systemd"
)

// installation is what the templates in systemd/ know. A game's names need no quoting.
// Its title and its prefix can hold anything, so a unit passes them through the functions below.
type installation struct {
	sysname.Game
	Title    string
	OnArcade bool
	prefix   string

	// These are only for a package's own documents.
	About, Version, Arch, Maintainer, Depends string
	Made                                      time.Time
	Kibibytes                                 int
}

func (g *game) installation(prefix string) installation {
	about := strings.TrimSuffix(strings.TrimSuffix("The game is "+g.Name+": "+g.Tagline, ": "), ".") + "."
	return installation{g.system(), oneLine(g.Name), g.OnArcade, prefix, about, g.version, g.arch, g.maintainer, g.depends, g.made, 0}
}

// IsOwn reports whether the game is HOLD 'EM OFF.
func (in installation) IsOwn() bool { return in.Game == sysname.Own }

// Binary returns the path of the game's program.
func (in installation) Binary() string { return path.Join(in.prefix, "bin", in.Package()) }

// Helper returns the path of one of the programs that root runs.
func (in installation) Helper(name string) string {
	return path.Join(in.prefix, "libexec", in.Package(), name)
}

// templates go by their files' base names.
var templates = template.Must(template.New("").
	Funcs(template.FuncMap{"text": unitText, "executable": unitExecutable, "argument": unitArgument, "dir": path.Dir}).
	Funcs(template.FuncMap{"paragraph": paragraph, "roff": strings.NewReplacer(`\`, `\e`).Replace}).
	Funcs(template.FuncMap{"family": constant(sysname.Family), "own": constant(sysname.Own.Package()), "module": constant(source.Module)}).
	ParseFS(systemd.Files, "kiosk*", "sysusers.conf", "udev.rules", "deb/*", "guest/*", "image/*"))

func constant(text string) func() string { return func() string { return text } }

func (in installation) render(name string) []byte {
	var text bytes.Buffer
	if err := templates.ExecuteTemplate(&text, path.Base(name), in); err != nil {
		panic(err) // the templates are part of the program
	}
	return text.Bytes()
}

// verbatim returns a file in systemd/ that is the same for every game.
func verbatim(name string) []byte {
	text, err := systemd.Files.ReadFile(name)
	if err != nil {
		panic(err) // the files are part of the program
	}
	return text
}

// Shipped returns one of the templates in systemd/, filled in with a game's names.
func Shipped(game sysname.Game, name string) []byte {
	return installation{Game: game, prefix: packagePrefix}.render(name)
}

var (
	plainWord = regexp.MustCompile(`^[\w/.-]+$`)
	// systemd refuses these in a program's path, however they are quoted.
	notInExecutable = regexp.MustCompile(`["'\\[:cntrl:]]`)
)

// canExecute reports whether a unit can run a program from that path.
func canExecute(path string) bool {
	return utf8.ValidString(path) && !notInExecutable.MatchString(path)
}

// unitText quotes text for a unit, where % begins a specifier.
func unitText(text string) string { return strings.ReplaceAll(text, "%", "%%") }

// unitExecutable quotes the first word of a command, which must pass [canExecute].
// systemd expands no variable there, so a $ stays single.
func unitExecutable(path string) string {
	if plainWord.MatchString(path) {
		return path
	}
	return `"` + unitText(path) + `"`
}

// unitArgument is [unitExecutable] for a later word, where $ begins a variable.
func unitArgument(path string) string { return unitExecutable(strings.ReplaceAll(path, "$", "$$")) }

// paragraph folds sentences into the indented lines of a field in the control file.
func paragraph(sentences ...string) string {
	return " " + strings.TrimSpace(fullLine.ReplaceAllString(oneLine(strings.Join(sentences, " ")), "$1\n "))
}

// fullLine is as many words as fit, or one that is too long.
var fullLine = regexp.MustCompile(`(.{1,78}|\S+)(?: |$)`)
