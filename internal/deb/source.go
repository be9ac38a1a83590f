package deb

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
	"slices"
	"strings"
)

const module = "github.com/kiosk/kiosk"

// source is a game's main package, as the go command sees it.
type source struct {
	folder   string
	name     string // that go build would give the program
	onArcade bool
	modules  []string // the folders of its own module and of ours
}

var majorVersion = regexp.MustCompile(`/v\d+$`)

func findSource(folder string) (source, error) {
	src := source{folder: folder}
	if files, _ := fs.Glob(os.DirFS(folder), "*.go"); len(files) == 0 { // the pattern is valid
		return src, fmt.Errorf("%q is not a folder with Go files in it: name the folder of the game's main.go", folder)
	}
	text, err := src.goCommand(nil, "list", "-deps", "-json=ImportPath,Name,Module", ".")
	if err != nil {
		return src, err
	}
	// The package that was asked for comes after all that it imports.
	var last struct {
		ImportPath, Name string
		Module           struct{ Dir string }
	}
	var ours string
	var onEngine bool
	for list := json.NewDecoder(bytes.NewReader(text)); list.More(); {
		if err := list.Decode(&last); err != nil {
			return src, err
		}
		if last.ImportPath == module {
			ours, onEngine = last.Module.Dir, true
		}
		src.onArcade = src.onArcade || last.ImportPath == module+"/arcade"
	}
	if last.Name != "main" || !onEngine {
		return src, fmt.Errorf("%s is not a program that calls arcade.Main or kiosk.Run: name the folder of the game's main.go", last.ImportPath)
	}
	src.name, src.modules = path.Base(majorVersion.ReplaceAllString(last.ImportPath, "")), slices.Compact([]string{last.Module.Dir, ours})
	return src, nil
}

// licences returns the game's and ours, where they can be found.
func (s source) licences() string {
	var text strings.Builder
	for i, folder := range s.modules {
		for _, name := range []string{"LICENSE", "LICENSE.txt", "LICENSE.md", "COPYING"} {
			if licence, err := os.ReadFile(filepath.Join(folder, name)); err == nil && folder != "" {
				if i > 0 {
					text.WriteString("\nThe kiosk engine, which is part of this program, has this licence:\n\n")
				}
				text.Write(licence)
				break
			}
		}
	}
	return strings.TrimLeft(text.String(), "\n")
}

// run runs the game on this machine, and returns what it prints.
func (s source) run(command string) ([]byte, error) {
	return s.goCommand([]string{"GOOS=", "GOARCH="}, "run", ".", command)
}

// build builds a main package in the game's module, and so at the game's version of ours.
func (s source) build(pkg, arch, version string) ([]byte, error) {
	folder, err := os.MkdirTemp("", "kiosk-deb")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder) //nolint:errcheck // it is only temporary
	program := filepath.Join(folder, "program")
	_, err = s.goCommand([]string{"GOOS=linux", "GOARCH=" + arch, "CGO_ENABLED=0"},
		"build", "-trimpath", "-ldflags", "-s -w -X "+module+"/arcade.packageVersion="+version, "-o", program, pkg)
	if err != nil {
		return nil, err
	}
	return os.ReadFile(program)
}

func (s source) goCommand(env []string, args ...string) ([]byte, error) {
	var complaint strings.Builder
	cmd := exec.Command("go", args...)
	cmd.Dir, cmd.Stderr = s.folder, &complaint
	cmd.Env = append(cmd.Environ(), env...)
	out, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("go %s failed in %s: %w\n%s", args[0], s.folder, err, strings.TrimSpace(complaint.String()))
	}
	return out, nil
}
