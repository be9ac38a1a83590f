package source

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// Licences returns the game's and ours, where they can be found.
func (g Game) Licences() string {
	text := g.own.licence()
	if ours := g.ours.licence(); g.Outside() && ours != "" {
		text += "\nThe kiosk engine, which is part of this program, has this licence:\n\n" + ours
	}
	return strings.TrimLeft(text, "\n")
}

// Notices returns the licences of Go and of the other modules that are built in for a target.
func (g Game) Notices(t Target) (string, error) {
	all, err := g.list(t)
	if err != nil {
		return "", err
	}
	var text strings.Builder
	add := func(name, licence string) {
		if licence != "" {
			fmt.Fprintf(&text, "\n%s, which is part of this program, has this licence:\n\n%s", name, licence)
		}
	}
	ofGo, _ := g.GoFile("LICENSE") // some systems keep it elsewhere
	add("Go's library", string(ofGo))
	seen := map[module]bool{g.own: true, g.ours: true}
	for _, p := range all {
		if !seen[p.Module] {
			add(p.Module.Path, p.Module.licence())
		}
		seen[p.Module] = true
	}
	return text.String(), nil
}

func (m module) licence() string {
	for _, name := range []string{"LICENSE", "LICENSE.txt", "LICENSE.md", "COPYING"} {
		if text, err := os.ReadFile(filepath.Join(m.Dir, name)); err == nil && m.Dir != "" {
			return string(text)
		}
	}
	return ""
}
