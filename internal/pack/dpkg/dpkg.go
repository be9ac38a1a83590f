// Package dpkg asks dpkg about package files and installed packages. It changes nothing.
package dpkg

import (
	"fmt"
	"io"
	"os/exec"
	"slices"
	"strconv"
	"strings"

	"github.com/kiosk/kiosk/internal/pack/tool"
)

// Version is a package's version. Only [Version.Is] knows their order.
type Version string

// Is tests a relation as Debian writes it, such as ">=" or "<<".
func (v Version) Is(relation string, other Version) bool {
	_, err := tool.Output("dpkg", "--compare-versions", "--", string(v), relation, string(other))
	return err == nil
}

// Package is what a package says of itself.
type Package struct {
	Name, Arch        string
	Version           Version
	Depends, Provides string
	Size              int64 // once installed, in bytes
	Whole             bool  // it is installed, and not half so
}

const format = `${Package}\t${Architecture}\t${Version}\t${Pre-Depends}, ${Depends}\t${Provides}\t${Installed-Size}\t${Status}\n`

func parse(line string) Package {
	f := append(strings.Split(strings.TrimSuffix(line, "\n"), "\t"), make([]string, 6)...)
	kibibytes, _ := strconv.ParseInt(f[5], 10, 64) // the field is optional
	status := f[6][strings.LastIndex(f[6], " ")+1:]
	return Package{
		Name: f[0], Arch: f[1], Version: Version(f[2]), Depends: f[3], Provides: f[4], Size: kibibytes << 10,
		Whole: status == "installed" || strings.HasPrefix(status, "triggers-"),
	}
}

// Read reads the head of a package file.
func Read(path string) (Package, error) {
	line, err := tool.Output("dpkg-deb", "--show", "--showformat", format, "--", path)
	return parse(line), err
}

// Unpack writes a package's files as a tar archive. It fails if the package is cut short or damaged.
func Unpack(path string, to io.Writer) error {
	cmd := exec.Command("dpkg-deb", "--fsys-tarfile", "--", path)
	cmd.Stdout = to
	_, err := tool.Run(cmd)
	return err
}

// Database is the packages that a system knows.
type Database []Package

// Installed returns this system's.
func Installed() (Database, error) { return query() }

// Open returns another system's, from a folder that has its file "status".
func Open(folder string) (Database, error) { return query("--admindir", folder) }

func query(options ...string) (Database, error) {
	text, err := tool.Output("dpkg-query", append(options, "--show", "--showformat", format)...)
	if err != nil {
		return nil, fmt.Errorf("cannot list the installed packages: %w", err)
	}
	var all Database
	for line := range strings.Lines(text) {
		all = append(all, parse(line))
	}
	return all, nil
}

// Find returns the zero Package for a name that it does not know.
func (d Database) Find(name string) Package {
	if i := slices.IndexFunc(d, func(p Package) bool { return p.Name == name }); i >= 0 {
		return d[i]
	}
	return Package{}
}

// Lacks returns what a package depends on and is not installed, or "".
func (d Database) Lacks(p Package) string {
	var lacking []string
	for need := range strings.SplitSeq(p.Depends, ",") {
		if need = strings.TrimSpace(need); need != "" && !slices.ContainsFunc(strings.Split(need, "|"), d.meets) {
			lacking = append(lacking, need)
		}
	}
	return strings.Join(lacking, ", ")
}

// meets takes one need, such as "libc6 (>= 2.36)".
func (d Database) meets(need string) bool {
	name, relation, version := split(need)
	fits := func(n string, v Version) bool {
		return n == name && (relation == "" || v != "" && v.Is(relation, version))
	}
	return slices.ContainsFunc(d, func(p Package) bool {
		return p.Whole && (fits(p.Name, p.Version) || slices.ContainsFunc(strings.Split(p.Provides, ","), func(provided string) bool {
			n, _, v := split(provided)
			return fits(n, v)
		}))
	})
}

// split takes the form in which dpkg prints a need.
func split(need string) (name, relation string, version Version) {
	name, bound, _ := strings.Cut(strings.TrimSpace(need), " (")
	name, _, _ = strings.Cut(name, ":")
	relation, number, _ := strings.Cut(strings.TrimSuffix(bound, ")"), " ")
	return name, relation, Version(number)
}
