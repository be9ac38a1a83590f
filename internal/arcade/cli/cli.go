// Package cli is a cabinet's command line: its flags, its output, and the real
// files and machine behind each command. It knows no game.
package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/kiosk/kiosk/audio"
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/app"
	"github.com/kiosk/kiosk/internal/arcade/bench"
	"github.com/kiosk/kiosk/internal/arcade/config"
	"github.com/kiosk/kiosk/internal/arcade/session"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/platform/fault"
	"github.com/kiosk/kiosk/internal/platform/sysname"
)

// Program is all that the commands know of a game. Package arcade makes it from a Title.
type Program struct {
	Schema        *settings.Schema
	Name, Tagline string
	Version       string
	GPU           func() (display.Screen, error) // nil in a pure-Go build
	Shape         session.Shape
	LongHold      input.Buttons
	Legend        map[input.Button]string
	Commands      []Command

	NewGame     func(*audio.Mixer) app.Game
	Bench       func() bench.Game
	PrintScores func(w io.Writer, rows []ScoreRow, asJSON bool) error
	// ReadReplay is nil if the game has no replays.
	ReadReplay func(io.Reader) (Replay, error)
}

func (p *Program) name() string { return p.Schema.Program }

func (p *Program) command() string { return sysname.Game(p.name()).Command() }

// The exit statuses.
const (
	exitOK = iota
	exitFailure
	exitUsage
)

// env is what every command is given.
type env struct {
	*Program
	ctx         context.Context
	out, errOut io.Writer
}

// BuiltIn are the names that a game's commands cannot have.
var BuiltIn = []string{"run", "replay", "config", "doctor", "scores", "audits", "metrics", "bench", "describe", "outputs-off"}

func (p *Program) parser() *kong.Kong {
	options := []kong.Option{
		kong.Name(p.command()), kong.Description(strings.TrimSuffix(p.Name+": "+p.Tagline, ": ")),
		kong.Vars{"version": p.name() + " " + p.Version, "config": config.DefaultPath},
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
	}
	for _, c := range p.Commands { // only for the list in --help
		options = append(options, kong.DynamicCommand(c.Name, c.Help, "", &gameCommand{}))
	}
	if p.ReadReplay != nil {
		options = append(options, kong.DynamicCommand("replay", "Watch or verify a recorded game.", "", &replayCommand{}))
	}
	options = append(options,
		kong.DynamicCommand("config", "Check a settings file, or print an example.", "", &configCommand{}),
		kong.DynamicCommand("doctor", "Check the screen, buttons, sound, storage and power supply.", "", &doctorCommand{}))
	if p.Shape.TopTen != nil {
		options = append(options, kong.DynamicCommand("scores", "Print the top ten.", "", &scoresCommand{}))
	}
	return kong.Must(&struct {
		Version    kong.VersionFlag  `help:"Print the version."`
		Run        runCommand        `cmd:"" default:"withargs" help:"Play. This is the default."`
		Describe   describeCommand   `cmd:"" hidden:""`
		OutputsOff outputsOffCommand `cmd:"" hidden:""`
	}{}, append(options,
		kong.DynamicCommand("audits", "Print takings, collections, plays and restarts.", "", &auditsCommand{}),
		kong.DynamicCommand("metrics", "Print takings and health for Prometheus.", "", &metricsCommand{}),
		kong.DynamicCommand("bench", "Measure frame cost and latency on this machine.", "", &benchCommand{}))...)
}

// Execute runs a command line, and returns the exit status.
func (p *Program) Execute(ctx context.Context, args []string, out, errOut io.Writer) int {
	e := &env{p, ctx, out, errOut}
	run, err := e.parse(args)
	if err != nil {
		fmt.Fprintf(errOut, "%s: %v\nSee %[1]s --help.\n", p.command(), err)
		return exitUsage
	}
	if err := run(); err != nil {
		if errors.Is(err, context.Canceled) {
			err = errors.New("interrupted")
		}
		fmt.Fprintf(errOut, "%s: %v\n", p.command(), fault.Plain(err))
		return exitFailure
	}
	return exitOK
}

func (e *env) parse(args []string) (run func() error, err error) {
	if i := slices.IndexFunc(e.Commands, func(c Command) bool { return len(args) > 0 && args[0] == c.Name }); i >= 0 {
		return e.Commands[i].parse(e, args[1:])
	}
	command, err := e.parser().Parse(args)
	return func() error { return command.Run(e) }, err
}

// PrintJSON prints one value, as every --json does.
func PrintJSON[T any](w io.Writer, value T) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}
