//go:build !js

package arcade

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/kiosk/kiosk/internal/arcade/cli"
	"github.com/kiosk/kiosk/internal/arcade/config"
	"github.com/kiosk/kiosk/internal/arcade/guest/folder"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/platform/desktop"
	"github.com/kiosk/kiosk/internal/platform/fault"
)

// main runs this process's command line, and returns the exit status.
func (t *Title) main(schema *settings.Schema) int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	// A second signal ends a program that has not heeded the first.
	context.AfterFunc(ctx, stop)
	status := exitUsage
	if args, err := t.forDroppedFiles(os.Args[1:]); err != nil {
		fmt.Fprintf(os.Stderr, "%s: %v\n", t.program(), err)
	} else {
		status = t.execute(&cli.Env{Ctx: ctx, Schema: schema, Version: version(), Out: os.Stdout, ErrOut: os.Stderr}, args)
	}
	if ctx.Err() == nil {
		stop()
		desktop.HoldWindow()
	}
	return status
}

// forDroppedFiles returns the command for a file that was dropped on the program's icon.
// Any other arguments are left as they are.
func (t *Title) forDroppedFiles(args []string) ([]string, error) {
	if len(args) == 0 || strings.HasPrefix(args[0], "-") {
		return args, nil
	}
	if name := strings.ToLower(args[0]); len(args) == 1 {
		switch {
		case filepath.Ext(name) == ".toml", strings.HasSuffix(name, ".toml.txt"):
			return []string{"config", "dropped", args[0]}, nil
		case filepath.Ext(name) == ".replay" && t.hasReplays():
			return []string{"replay", args[0]}, nil
		}
	}
	if filepath.IsAbs(args[0]) { // as a dropped file is, and no command
		return nil, errors.New("drop one file at a time: a kiosk.toml to check it, or a .replay file to watch it")
	}
	return args, nil
}

func (t *Title) commandLine() cli.Program {
	all := []cli.Command{
		{Name: "run", Flags: t.runCommand, Help: "Play. This is the default."},
		{Name: "config check", Argument: "[FILE]", Flags: cli.ConfigCheck, Help: "Print the settings that a file gives, or its mistakes (default: the cabinet's file)."},
		{Name: "config example", Flags: cli.ConfigExample, Help: "Print a commented settings file."},
		{Name: "config dropped", Argument: "FILE", Flags: cli.ConfigDropped, Hidden: true},
		{Name: "doctor", Flags: cli.Doctor, Help: "Check the screen, buttons, sound, storage and power supply."},
		{Name: "audits", Flags: cli.Audits, Help: "Print takings, collections, plays and restarts."},
		{Name: "metrics", Flags: cli.Metrics, Help: "Print takings and health for Prometheus."},
		{Name: "bench", Flags: t.benchCommand, Help: "Measure frame cost and latency on this machine."},
		{Name: "describe", Flags: t.describeCommand, Hidden: true},
		{Name: "outputs-off", Flags: cli.OutputsOff, Hidden: true},
	}
	if !slices.ContainsFunc(t.commands(), func(c Command) bool { return c.Name == "games" }) { // a game may have that name for its own
		all = append(all, cli.Command{Name: "games", Flags: t.gamesCommand, Help: "List the games, and say what is wrong with any guest's folder."})
	}
	if t.hasReplays() {
		all = append(all, cli.Command{Name: "replay", Argument: "FILE", Flags: t.replayCommand, Help: "Watch or verify a recorded game."})
	}
	if _, err := os.Stat(folder.Beside(config.DefaultPath)); err == nil || t.anyGame(func(g *Title) bool { return !g.Unscored }) {
		all = append(all, cli.Command{Name: "scores", Flags: t.scoresCommand, Help: "Print the top ten."})
	}
	for _, c := range t.commands() {
		all = append(all, cli.Command{Name: c.Name, Help: c.Help, Flags: func(f *flag.FlagSet) cli.Action {
			run := c.Flags(f)
			return func(e *cli.Env) error { return run(e.Ctx, e.Out) }
		}})
	}
	return cli.Program{About: strings.TrimSuffix(t.Name+": "+t.Tagline, ": "), Commands: all}
}

// execute runs a command line, and returns the exit status.
func (t *Title) execute(e *cli.Env, args []string) int {
	e.WithGuests = func(settingsFile string) *settings.Schema { return t.lineup(settingsFile).schema }
	err := t.commandLine().Run(e, args)
	switch {
	case err == nil:
		return exitOK
	case cli.IsUsageError(err):
		fmt.Fprintf(e.ErrOut, "%s: %v\n", e.Command(), err)
		return exitUsage
	case errors.Is(err, context.Canceled):
		err = errors.New("interrupted")
	}
	fmt.Fprintf(e.ErrOut, "%s: %v\n", e.Command(), fault.Plain(err))
	return exitFailure
}

// describeCommand tells kiosk-deb what it needs to package the program.
func (t *Title) describeCommand(*flag.FlagSet) cli.Action {
	return func(e *cli.Env) error {
		return cli.PrintJSON(e.Out, struct{ Program, Name, Tagline, Settings string }{t.program(), t.Name, t.Tagline, config.Example(e.Schema)})
	}
}
