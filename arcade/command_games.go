//go:build !js

package arcade

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"path/filepath"
	"slices"

	"github.com/kiosk/kiosk/internal/arcade/cli"
	"github.com/kiosk/kiosk/internal/arcade/config"
	"github.com/kiosk/kiosk/internal/arcade/doctor"
	"github.com/kiosk/kiosk/internal/arcade/guest/folder"
	"github.com/kiosk/kiosk/internal/arcade/menu"
	"github.com/kiosk/kiosk/internal/arcade/settings"
)

type gameLine struct {
	Name     string   `json:"name"`
	Program  string   `json:"program"`
	Folder   string   `json:"folder,omitempty"`
	Credits  int      `json:"credits"`
	Hidden   bool     `json:"hidden"`
	Playable bool     `json:"playable"`
	Problems []string `json:"problems"`
}

func (t *Title) gamesCommand(f *flag.FlagSet) cli.Action {
	settingsFile, state, asJSON := cli.ConfigFlag(f), cli.StateFlag(f), cli.JSONFlag(f)
	return func(e *cli.Env) (failure error) {
		l := t.lineup(*settingsFile)
		now := doctor.Subject{Schema: l.schema, ConfigPath: *settingsFile, StateDir: state.Observed(e)}.Settings()
		lines := l.list(e.Ctx, now, *settingsFile == config.DefaultPath)
		if slices.ContainsFunc(lines, func(g gameLine) bool { return len(g.Problems) > 0 }) {
			failure = errors.New("a game needs attention")
		}
		if *asJSON {
			return errors.Join(failure, cli.PrintJSON(e.Out, lines))
		}
		for _, g := range lines {
			g.print(e.Out)
		}
		if len(l.folders) == 0 {
			fmt.Fprintf(e.Out, "There are no guests in %s.\n", folder.Beside(*settingsFile))
		}
		return failure
	}
}

// list has the games in the chooser's order, and then what is in the guests' folder and is no game.
func (l *lineup) list(ctx context.Context, now *settings.Settings, confined bool) (lines []gameLine) {
	for _, g := range now.InOrder() {
		lines = append(lines, gameLine{Name: g.Name, Program: g.Program, Credits: g.Credits, Hidden: g.Hidden, Playable: true, Problems: []string{}})
		if line := &lines[len(lines)-1]; g.Unpriced && !now.FreePlay {
			line.Playable, line.Problems = false, []string{"Its price in kiosk.toml cannot be read: config check says why."}
		}
	}
	for _, f := range l.folders {
		i := slices.IndexFunc(lines, func(g gameLine) bool { return g.Program == f.Program })
		if f.Program == "" {
			i, lines = len(lines), append(lines, gameLine{Name: filepath.Base(f.Path)})
		}
		report, g := f.Examine(ctx, confined), &lines[i]
		g.Folder, g.Playable, g.Problems = f.Path, g.Playable && report.Fault == nil, append(g.Problems, report.Warnings(f)...)
	}
	return lines
}

func (g gameLine) print(out io.Writer) {
	state, place := "ok", "built in"
	if !g.Playable {
		state = "failed"
	} else if g.Hidden {
		state = "hidden"
	}
	if g.Folder != "" {
		place = g.Folder
	}
	price := menu.Price(g.Credits)
	if g.Program == "" {
		price = ""
	}
	fmt.Fprintf(out, "%-7s %-24s %-16s %-10s %s\n", state, g.Name, g.Program, price, place)
	for _, problem := range g.Problems {
		fmt.Fprintf(out, "%7s %s\n", "", problem)
	}
}
