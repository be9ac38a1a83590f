package kiosk_test

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"
)

const module = "github.com/kiosk/kiosk"

// A layer is some folders, and those of our packages that they may import besides
// their own. A name stands for that folder and all within it; "." is the root package alone.
type layer struct{ name, folders, mayImport string }

const (
	enginePublic = ". audio display effects input loop"
	engineAll    = enginePublic + " internal/engine internal/platform"
)

// The first layer that has a folder is its layer. Data flows one way because
// nothing here imports a layer above it.
var layers = []layer{
	{"the packager", "cmd/kiosk-deb cmd/kiosk-image cmd/kiosk-new cmd/kiosk-site internal/pack systemd", "internal/platform display/video"},
	{"a program", "cmd display/raylib/cmd", "arcade display/raylib holdem"},
	{"an example", "examples", enginePublic + " arcade holdem"},
	{"the game's rules", "sim", "input"},
	{"the game", "holdem internal/holdem", enginePublic + " arcade sim"},
	{"the cabinet", "arcade internal/arcade", engineAll},
	{"the drivers", "audio display input internal/platform", ""},
	{"the engine", engineAll, ""},
	{"the tests' tools", "internal/testutil", engineAll + " arcade examples holdem sim internal"},
}

func isIn(dir, folders string) bool {
	return slices.ContainsFunc(strings.Fields(folders), func(folder string) bool { return within(dir, folder) })
}

// checkImport says why one of our packages may not import another, if it may not.
func checkImport(from, to string) error {
	i := slices.IndexFunc(layers, func(l layer) bool { return isIn(from, l.folders) })
	if i < 0 {
		return fmt.Errorf("%s is in no layer", from)
	}
	if l := layers[i]; !isIn(to, l.folders+" "+l.mayImport) {
		return fmt.Errorf("%s is in %s, so it may not import %s", from, l.name, to)
	}
	return nil
}

// pure packages, and the files of the session, use no clock, operating system or global random source, and
// start no goroutine, so the same calls always give the same results.
var pure = strings.Fields(`loop effects input sim sim/poker internal/holdem/bot internal/holdem/scene
	internal/arcade/books internal/arcade/guest internal/arcade/menu internal/arcade/screen internal/arcade/settings internal/arcade/warning`)

var (
	impureImports = strings.Fields("os syscall net log/slog unsafe math/rand crypto/rand golang.org/x/sys " + module + "/internal/platform/mono")
	clockCalls    = strings.Fields("Now Since Until Sleep After AfterFunc Tick NewTicker NewTimer")
)

// sources parses every Go file but the tests', in all modules and for all platforms.
func sources(t *testing.T, visit func(name string, file *ast.File, imports []string)) {
	t.Helper()
	err := fs.WalkDir(os.DirFS("."), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && (entry.Name() == "testdata" || entry.Name() == "dist" || name != "." && entry.Name()[0] == '.'):
			return fs.SkipDir
		case path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, 0)
		if err != nil {
			return err
		}
		var imports []string
		for _, spec := range file.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value) // it has parsed
			imports = append(imports, imported)
		}
		visit(name, file, imports)
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

func within(imported, root string) bool { return strings.HasPrefix(imported+"/", root+"/") }

func TestLayers(t *testing.T) {
	sources(t, func(name string, _ *ast.File, imports []string) {
		dir := path.Dir(name)
		if err := checkImport(dir, dir); err != nil {
			t.Error(err)
		}
		for _, imported := range imports {
			if err := checkImport(dir, path.Clean("./"+strings.TrimPrefix(imported, module))); within(imported, module) && err != nil {
				t.Errorf("%s: %v", name, err)
			}
			if (imported == "C" || strings.Contains(imported, "raylib-go")) && dir != "display/raylib" {
				t.Errorf("%s imports %s, but only display/raylib may need cgo", name, imported)
			}
		}
	})
}

func TestTheLayersRefuseWhatTheyAreFor(t *testing.T) {
	for _, pair := range [][2]string{
		{"internal/holdem/scene", "internal/arcade/screen"}, {"internal/holdem", "internal/platform/mono"}, {"examples/range", "internal/holdem"},
		{"arcade", "internal/holdem"}, {"internal/arcade/store", "sim/poker"}, {"internal/arcade/tasks", "internal/testutil/fake"},
		{".", "arcade"}, {"display/kms", "internal/engine"}, {"input", "internal/engine/controls"}, {"internal/platform/page", "."}, {"internal/engine/host", "internal/arcade/settings"}, {"display/web", "sim"}, {"internal/new", "input"},
	} {
		if checkImport(pair[0], pair[1]) == nil {
			t.Errorf("%s may import %s", pair[0], pair[1])
		}
	}
}

func TestPurePackages(t *testing.T) {
	for _, dir := range pure {
		if _, err := os.Stat(dir); err != nil {
			t.Error(err)
		}
	}
	sources(t, func(name string, file *ast.File, imports []string) {
		if !slices.Contains(pure, path.Dir(name)) && !strings.HasPrefix(name, "arcade/session") {
			return
		}
		for _, imported := range imports {
			if slices.ContainsFunc(impureImports, func(root string) bool { return within(imported, root) }) {
				t.Errorf("%s imports %s", name, imported)
			}
		}
		for node := range ast.Preorder(file) {
			switch node := node.(type) {
			case *ast.GoStmt:
				t.Errorf("%s starts a goroutine", name)
			case *ast.SelectorExpr:
				if pkg, ok := node.X.(*ast.Ident); ok && pkg.Name == "time" && slices.Contains(clockCalls, node.Sel.Name) {
					t.Errorf("%s uses time.%s", name, node.Sel.Name)
				}
			}
		}
	})
}

func TestTheRootModuleDoesNotNameRaylib(t *testing.T) {
	mod, err := os.ReadFile("go.mod")
	if err != nil || strings.Contains(string(mod), "raylib") {
		t.Errorf("go.mod is %q, %v", mod, err)
	}
}

func TestOnlyAGameBringsInALoader(t *testing.T) {
	loaders := []string{module + "/audio/mp3", module + "/display/aseprite", module + "/display/tiled", module + "/display/typeface", "golang.org/x/image", "github.com/hajimehoshi", "encoding/xml"}
	sources(t, func(name string, _ *ast.File, imports []string) {
		for _, imported := range imports {
			for _, loader := range loaders {
				if within(imported, loader) && !isIn(name, "examples/runner audio/mp3 display/aseprite display/tiled display/typeface") {
					t.Errorf("%s imports %s, which every game would then pay for", name, imported)
				}
			}
		}
	})
}
