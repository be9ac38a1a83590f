// Package starter writes a new game: examples/grab, under another name and in a module of its own.
package starter

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strconv"
	"strings"

	"github.com/kiosk/kiosk/internal/pack/source"
)

// Engine is where a game gets this module: at a Version, or else from a Checkout.
type Engine struct{ Version, Checkout string }

// ThisEngine returns the one that this program was built from.
func ThisEngine() (Engine, error) {
	if info, known := debug.ReadBuildInfo(); known && info.Main.Sum != "" { // only a download has a checksum
		return Engine{Version: info.Main.Version}, nil
	}
	_, file, _, _ := runtime.Caller(0)
	checkout := filepath.Join(file, "../../../..")
	if _, err := os.Stat(file); err != nil {
		return Engine{}, errors.New("the checkout that this program was built from cannot be found: go to one, and type go run -trimpath=false ./cmd/kiosk-new FOLDER")
	}
	return Engine{Checkout: checkout}, nil
}

// Write puts a game in a folder, and returns the paths of its files. It replaces no file, and writes none
// until all are ready. An empty name means the folder's.
func Write(folder, name string, engine Engine) ([]string, error) {
	whole, err := filepath.Abs(folder)
	if err != nil {
		return nil, err
	}
	names, err := namesFrom(cmp.Or(name, filepath.Base(whole)))
	if err != nil {
		return nil, err
	}
	if there, _ := fs.Glob(os.DirFS(folder), "*.go"); len(there) > 0 { // the pattern is valid
		return nil, inTheWay(filepath.Join(folder, there[0]))
	}
	draft, err := os.MkdirTemp("", "kiosk-new")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(draft) //nolint:errcheck // it is only temporary
	if err := build(draft, names, engine); err != nil {
		return nil, err
	}
	if _, err := os.Lstat(filepath.Join(folder, ".gitignore")); err != nil { // a new repository often has its own
		if err := os.WriteFile(filepath.Join(draft, ".gitignore"), []byte("/dist/\n/"+names.program+"\n"), 0o644); err != nil {
			return nil, err
		}
	}
	return copyInto(folder, draft)
}

func inTheWay(path string) error {
	return fmt.Errorf("%s is there already, so nothing was written: choose another folder", path)
}

func build(folder string, names names, engine Engine) error {
	goCommand := func(args ...string) (string, error) {
		out, err := source.Go(folder, []string{"GOWORK=off"}, args...)
		return strings.TrimSpace(string(out)), err
	}
	// As tools, the packager's commands keep their own dependencies in go.sum.
	mod := fmt.Sprintf("module example.com/%s\n\nrequire %s %s\n\ntool (\n%[2]s/cmd/kiosk-deb\n%[2]s/cmd/kiosk-image\n%[2]s/cmd/kiosk-site\n)\n",
		names.program, source.Module, cmp.Or(engine.Version, "v0.0.0"))
	if engine.Checkout != "" {
		mod += fmt.Sprintf("replace %s => %q\n", source.Module, engine.Checkout)
	}
	if err := os.WriteFile(filepath.Join(folder, "go.mod"), []byte(mod), 0o644); err != nil {
		return err
	}
	example, err := goCommand("list", "-mod=mod", "-find", "-f", "{{.Dir}}", source.Module+"/examples/grab")
	if err != nil {
		return err
	}
	if err := os.CopyFS(filepath.Join(folder, "assets"), os.DirFS(filepath.Join(example, "assets"))); err != nil {
		return err
	}
	rename := strings.NewReplacer(`"GRAB"`, strconv.Quote(names.title), `"grab"`, strconv.Quote(names.program), "// Grab is", "// This is")
	for _, file := range []string{"main.go", "main_test.go"} { // a checkout may have what was built there too
		text, err := os.ReadFile(filepath.Join(example, file))
		if err := cmp.Or(err, os.WriteFile(filepath.Join(folder, file), []byte(rename.Replace(string(text))), 0o644)); err != nil {
			return err
		}
	}
	_, err = goCommand("mod", "tidy")
	return err
}

func copyInto(folder, draft string) (paths []string, err error) {
	err = fs.WalkDir(os.DirFS(draft), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		paths = append(paths, filepath.Join(folder, name))
		if _, err := os.Lstat(paths[len(paths)-1]); !errors.Is(err, fs.ErrNotExist) {
			return cmp.Or(err, inTheWay(paths[len(paths)-1]))
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return paths, os.CopyFS(folder, os.DirFS(draft))
}
