package kiosk_test

import (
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

// mayImport says which of our packages each may import, tests aside. "." is the
// root. Data flows one way because this table has no way back.
var mayImport = map[string]string{
	// The engine, which knows no game.
	"loop":                       "",
	"effects":                    "",
	"input":                      "",
	"input/gpio":                 "input internal/platform/gpiochip " + plumbing,
	"input/evdev":                "input internal/platform/inputdev " + plumbing,
	"display":                    "",
	"display/kms":                screenParts,
	"display/fbdev":              screenParts,
	"display/web":                screenParts,
	"display/raylib":             screenParts,
	"display/internal/device":    plumbing,
	"display/internal/drm":       screenParts,
	"display/internal/gpu":       screenParts,
	"internal/engine/blit":       "display",
	"internal/engine/eventq":     "input",
	"internal/platform/fault":    "",
	"internal/platform/gpiochip": "input " + plumbing,
	"internal/platform/inputdev": "input " + plumbing,
	"internal/platform/mono":     "",
	"internal/engine":            "loop display input",
	"internal/engine/host":       "internal/engine display display/kms display/fbdev display/web input input/gpio input/evdev " + plumbing,
	".":                          "internal/engine/host display input input/gpio",

	// The game.
	"sim/poker":                "",
	"sim":                      "input sim/poker",
	"internal/holdem/bot":      rules,
	"internal/arcade/replay":   rules,
	"internal/arcade/settings": "display input",
	"internal/arcade/cabinet":  rules + " internal/holdem/bot internal/arcade/replay internal/arcade/settings",
	"internal/holdem/art":      rules + " display",
	"internal/holdem/scene":    rules + " display effects internal/holdem/art internal/arcade/cabinet internal/arcade/settings",
	"internal/holdem/sound":    rules + " internal/arcade/cabinet internal/engine/synth internal/platform/mono",
	"internal/engine/synth":    "",

	// Its files and its machine.
	"internal/platform/aplay":      plumbing,
	"internal/platform/privileged": "internal/platform/fault",
	"internal/arcade/config":       "input internal/arcade/settings",
	"internal/arcade/store":        rules + " internal/arcade/cabinet internal/arcade/replay internal/arcade/settings internal/platform/fault",
	"internal/arcade/doctor": "display/kms internal/arcade/config internal/platform/gpiochip internal/platform/inputdev internal/arcade/settings " +
		"internal/platform/aplay internal/arcade/store internal/platform/fault",

	// Putting it together.
	"internal/arcade/app": rules + " display input/gpio internal/holdem/bot internal/arcade/cabinet internal/arcade/config internal/arcade/doctor " +
		"internal/engine internal/arcade/replay internal/holdem/scene internal/arcade/settings internal/holdem/sound internal/arcade/store",
	"internal/holdem/film":     rules + " display internal/arcade/app internal/arcade/replay internal/arcade/settings",
	"internal/arcade/bench":    rules + " display internal/arcade/app internal/holdem/art internal/engine/blit internal/holdem/bot internal/engine internal/arcade/replay internal/arcade/settings " + plumbing,
	"internal/arcade/cli":      anything,
	"cmd/kiosk":                "internal/arcade/cli",
	"display/raylib/cmd/kiosk": "internal/arcade/cli display/raylib",
	"internal/holdem/balance":  rules + " internal/holdem/bot",
	"examples/range":           public,
	"examples/smallest":        public,

	// For tests alone.
	"internal/testutil/fake":                 "display input",
	"internal/testutil/flash":                "display",
	"internal/testutil/legible":              "display",
	"internal/testutil/fakedisk":             "internal/arcade/store",
	"internal/testutil/vmtest":               anything,
	"internal/testutil/vmtest/testcard":      "display",
	"internal/testutil/vmtest/testcard/show": anything,
}

const (
	anything    = "*"
	plumbing    = "internal/engine/eventq internal/platform/fault internal/platform/mono"
	screenParts = "display input internal/engine/blit display/internal/device display/internal/drm display/internal/gpu " + plumbing
	rules       = "input sim sim/poker"
	public      = ". display effects input"
)

// pure packages use no clock, operating system or global random source, and
// start no goroutine, so the same calls always give the same results.
var pure = strings.Fields("loop effects input sim sim/poker internal/holdem/bot internal/arcade/settings internal/arcade/cabinet internal/holdem/scene")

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

func TestImportRules(t *testing.T) {
	seen := map[string]bool{}
	sources(t, func(name string, _ *ast.File, imports []string) {
		dir := path.Dir(name)
		seen[dir] = true
		allowed := mayImport[dir]
		for _, imported := range imports {
			ours := path.Clean("./" + strings.TrimPrefix(imported, module))
			if within(imported, module) && allowed != anything && !slices.Contains(strings.Fields(allowed), ours) {
				t.Errorf("%s may not import %s", name, ours)
			}
			if (imported == "C" || strings.Contains(imported, "raylib-go")) && dir != "display/raylib" {
				t.Errorf("%s imports %s, but only display/raylib may need cgo", name, imported)
			}
		}
	})
	for dir := range mayImport {
		if !seen[dir] {
			t.Errorf("the table names %s, which is gone", dir)
		}
	}
}

func TestPurePackages(t *testing.T) {
	sources(t, func(name string, file *ast.File, imports []string) {
		if !slices.Contains(pure, path.Dir(name)) {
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
