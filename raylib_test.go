package kiosk_test

import (
	"errors"
	"go/ast"
	"go/build"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path"
	"strings"
	"testing"
)

// The module display/raylib needs raylib-go and a C compiler, so the other tests
// never build it. These check its types against our packages, with raylib-go left
// unresolved. They do not check its calls to raylib.

const (
	adapterDir = "display/raylib"
	raylibGo   = "github.com/gen2brain/raylib-go/raylib"
)

type adapterCheck struct {
	files    *token.FileSet
	compiled types.Importer
	adapter  *types.Package
}

func newAdapterCheck(t *testing.T) *adapterCheck {
	t.Helper()
	list := []string{"list", "-export", "-deps", "-f", "{{.ImportPath}}={{.Export}}"}
	sources(t, func(name string, _ *ast.File, imports []string) {
		for _, imported := range imports {
			if within(name, adapterDir) && imported != raylibGo && imported != "C" && imported != module+"/"+adapterDir {
				list = append(list, imported)
			}
		}
	})
	out, err := exec.Command("go", list...).Output()
	if err != nil {
		t.Fatalf("the adapter's imports do not build: %v", err)
	}
	exports := map[string]string{}
	for line := range strings.Lines(string(out)) {
		name, file, _ := strings.Cut(strings.TrimSpace(line), "=")
		exports[name] = file
	}
	c := &adapterCheck{files: token.NewFileSet()}
	c.compiled = importer.ForCompiler(c.files, "gc", func(name string) (io.ReadCloser, error) { return os.Open(exports[name]) })
	return c
}

func (c *adapterCheck) Import(name string) (*types.Package, error) {
	if name == module+"/"+adapterDir {
		return c.adapter, nil
	}
	return c.compiled.Import(name)
}

// check checks the adapter and its program, after edit has seen each file.
func (c *adapterCheck) check(tag string, edit *strings.Replacer) error {
	var errs []error
	config := types.Config{Importer: c, FakeImportC: true, Error: func(err error) {
		if !strings.Contains(err.Error(), "could not import "+raylibGo) {
			errs = append(errs, err)
		}
	}}
	target := build.Default
	target.GOOS, target.CgoEnabled, target.BuildTags = "linux", true, []string{tag}
	for _, dir := range []string{adapterDir, adapterDir + "/cmd/kiosk"} {
		found, err := target.ImportDir(dir, 0)
		if err != nil {
			return err
		}
		var files []*ast.File
		for _, name := range append(found.GoFiles, found.CgoFiles...) {
			text, readErr := os.ReadFile(path.Join(dir, name))
			file, parseErr := parser.ParseFile(c.files, path.Join(dir, name), edit.Replace(string(text)), 0)
			if err := errors.Join(readErr, parseErr); err != nil {
				return err
			}
			files = append(files, file)
		}
		c.adapter, _ = config.Check(module+"/"+dir, c.files, files, nil) // Error has them all
	}
	return errors.Join(errs...)
}

func TestTheRaylibAdapterFitsOurPackages(t *testing.T) {
	c := newAdapterCheck(t)
	for _, tag := range []string{"drm", "window"} {
		if err := c.check(tag, strings.NewReplacer()); err != nil {
			t.Errorf("%s: %v", tag, err)
		}
		for old, misfit := range map[string]string{") Swap()": ") Flip()", "m.Width": "m.Breadth", "title.GPU": "title.Screen"} {
			if c.check(tag, strings.NewReplacer(old, misfit)) == nil {
				t.Errorf("%s: %q in place of %q went unseen", tag, misfit, old)
			}
		}
	}
}
