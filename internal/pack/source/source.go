// Package source finds a game's main package, asks it about itself, and builds it.
package source

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"strings"
)

// Module is the path of this module.
const Module = "github.com/kiosk/kiosk"

// Game is a game's main package, as the go command sees it.
type Game struct {
	Folder   string
	Command  string // the name that go build would give the program
	OnArcade bool

	own, ours module
}

// Outside reports whether it is in a module other than ours.
func (g Game) Outside() bool { return g.own != g.ours }

type module struct{ Path, Dir string }

type listed struct {
	ImportPath, Name string
	Module           module
}

var majorVersion = regexp.MustCompile(`/v\d+$`)

// Find fails unless the folder has a program that runs on the engine.
func Find(folder string) (Game, error) {
	g := Game{Folder: folder}
	if files, _ := fs.Glob(os.DirFS(folder), "*.go"); len(files) == 0 { // the pattern is valid
		return g, fmt.Errorf("%q is not a folder with Go files in it: name the folder of the game's main.go", folder)
	}
	all, err := g.list(Target{})
	if err != nil {
		return g, err
	}
	for _, p := range all {
		if p.ImportPath == Module {
			g.ours = p.Module
		}
		g.OnArcade = g.OnArcade || p.ImportPath == Module+"/arcade"
	}
	last := all[len(all)-1]
	if last.Name != "main" || g.ours.Path == "" {
		return g, fmt.Errorf("%s is not a program that calls arcade.Main or kiosk.Run: name the folder of the game's main.go", last.ImportPath)
	}
	g.Command, g.own = path.Base(majorVersion.ReplaceAllString(last.ImportPath, "")), last.Module
	return g, nil
}

// list returns all that the game imports, and last its own package.
func (g Game) list(t Target) (all []listed, err error) {
	text, err := g.goCommand(t, "list", "-deps", "-json=ImportPath,Name,Module", ".")
	for list := json.NewDecoder(bytes.NewReader(text)); err == nil && list.More(); {
		all = append(all, listed{})
		err = list.Decode(&all[len(all)-1])
	}
	return all, err
}

// Description is what a program on package arcade prints for its hidden command "describe".
type Description struct{ Program, Name, Tagline, Settings string }

// Describe runs a game that is on package arcade, on this machine.
func (g Game) Describe() (d Description, err error) {
	text, err := g.goCommand(Target{}, "run", ".", "describe")
	if err != nil {
		return d, err
	}
	if err := json.Unmarshal(text, &d); err != nil {
		return d, fmt.Errorf("the game did not describe itself (%w): its main must print nothing before it calls arcade.Main", err)
	}
	return d, nil
}

// Target is a system to build for, by Go's names. The zero Target is this machine.
type Target struct{ OS, Arch string }

// Build builds a main package in the game's module, and so at the game's version of ours.
// The same source and Go give the same bytes, wherever they are.
func (g Game) Build(pkg string, t Target, version string) ([]byte, error) {
	folder, err := os.MkdirTemp("", "kiosk-build")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder) //nolint:errcheck // it is only temporary
	program := filepath.Join(folder, "program")
	_, err = g.goCommand(t, "build", "-trimpath", "-buildvcs=false", "-ldflags", "-s -w -X "+Module+"/arcade.packageVersion="+version, "-o", program, pkg)
	if err != nil {
		return nil, err
	}
	return os.ReadFile(program)
}

// GoFile reads a file of the Go that builds the game.
func (g Game) GoFile(name string) ([]byte, error) {
	root, err := g.goCommand(Target{}, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(strings.TrimSpace(string(root)), name))
}

func (g Game) goCommand(t Target, args ...string) ([]byte, error) {
	env := []string{"GOOS=" + t.OS, "GOARCH=" + t.Arch}
	if t != (Target{}) {
		env = append(env, "CGO_ENABLED=0")
	}
	return Go(g.Folder, env, args...)
}

// Go runs the go command in a folder, with more of an environment. It keeps a compiler's lines apart in its error.
func Go(folder string, env []string, args ...string) ([]byte, error) {
	var complaint strings.Builder
	cmd := exec.Command("go", args...)
	cmd.Dir, cmd.Stderr = folder, &complaint
	cmd.Env = append(cmd.Environ(), env...)
	out, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("go %s failed in %s: %w\n%s", args[0], folder, err, strings.TrimSpace(complaint.String()))
	}
	return out, nil
}
