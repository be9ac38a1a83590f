//go:build !js

package arcade

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"

	"github.com/kiosk/kiosk/display/video"
	"github.com/kiosk/kiosk/internal/arcade/cli"
	"github.com/kiosk/kiosk/internal/arcade/config"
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
			return []string{"config", "check", "--brief", args[0]}, nil
		case filepath.Ext(name) == ".replay" && t.hasReplays():
			return []string{"replay", args[0]}, nil
		}
	}
	if filepath.IsAbs(args[0]) { // as a dropped file is, and no command
		return nil, errors.New("drop one file at a time: a kiosk.toml to check it, or a .replay file to watch it")
	}
	return args, nil
}

func (t *Title) parser(e *cli.Env) *kong.Kong {
	options := []kong.Option{
		kong.Name(e.Command()), kong.Description(strings.TrimSuffix(t.Name+": "+t.Tagline, ": ")),
		kong.Vars{"version": t.program() + " " + e.Version, "config": config.DefaultPath, "drivers": strings.Join(video.DriverNames(), ", ")},
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
	}
	for _, c := range t.commands() { // only for the list in --help
		options = append(options, kong.DynamicCommand(c.Name, c.Help, "", &struct{}{}))
	}
	if t.hasReplays() {
		options = append(options, kong.DynamicCommand("replay", "Watch or verify a recorded game.", "", &replayCommand{}))
	}
	if t.anyGame(func(g *Title) bool { return !g.Unscored }) {
		options = append(options, kong.DynamicCommand("scores", "Print the top ten.", "", &scoresCommand{}))
	}
	return kong.Must(&struct {
		Version    kong.VersionFlag `help:"Print the version."`
		Run        runCommand       `cmd:"" default:"withargs" help:"Play. This is the default."`
		Config     cli.Config       `cmd:"" help:"Check a settings file, or print an example."`
		Doctor     cli.Doctor       `cmd:"" help:"Check the screen, buttons, sound, storage and power supply."`
		Audits     cli.Audits       `cmd:"" help:"Print takings, collections, plays and restarts."`
		Metrics    cli.Metrics      `cmd:"" help:"Print takings and health for Prometheus."`
		Bench      benchCommand     `cmd:"" help:"Measure frame cost and latency on this machine."`
		Describe   describeCommand  `cmd:"" hidden:""`
		OutputsOff cli.OutputsOff   `cmd:"" hidden:""`
	}{}, options...)
}

// execute runs a command line, and returns the exit status.
func (t *Title) execute(e *cli.Env, args []string) int {
	run, err := t.parse(e, args)
	if err != nil {
		fmt.Fprintf(e.ErrOut, "%s: %v\nSee %[1]s --help.\n", e.Command(), err)
		return exitUsage
	}
	if err := run(); err != nil {
		if errors.Is(err, context.Canceled) {
			err = errors.New("interrupted")
		}
		fmt.Fprintf(e.ErrOut, "%s: %v\n", e.Command(), fault.Plain(err))
		return exitFailure
	}
	return exitOK
}

func (t *Title) parse(e *cli.Env, args []string) (run func() error, err error) {
	for _, c := range t.commands() {
		if len(args) > 0 && args[0] == c.Name {
			return c.parse(e, args[1:])
		}
	}
	command, err := t.parser(e).Parse(args)
	return func() error { return command.Run(e, t) }, err
}

// describeCommand tells kiosk-deb what it needs to package the program.
type describeCommand struct{}

func (describeCommand) Run(e *cli.Env, t *Title) error {
	return cli.PrintJSON(e.Out, struct{ Program, Name, Tagline, Settings string }{t.program(), t.Name, t.Tagline, config.Example(e.Schema)})
}
