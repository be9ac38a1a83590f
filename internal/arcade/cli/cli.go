// Package cli is the kiosk command: its flags, its output, and the wiring of
// each command to the real machine.
package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/alecthomas/kong"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/internal/arcade/config"
)

// version is set by the Makefile.
var version string

// Build is what differs between the two programs that are made from this one.
type Build struct {
	GPU func() (display.Screen, error) // opens the raylib screen; nil in the pure-Go build
}

// The exit statuses.
const (
	exitOK = iota
	exitFailure
	exitUsage
)

type commands struct {
	Version kong.VersionFlag `help:"Print the version."`

	Run    runCommand    `cmd:"" default:"withargs" help:"Play. This is the default."`
	Demo   demoCommand   `cmd:"" help:"Let a bot play, with no screen, at full speed."`
	Replay replayCommand `cmd:"" help:"Watch or verify a recorded game."`
	Config configCommand `cmd:"" help:"Check a settings file, or print an example."`
	Doctor doctorCommand `cmd:"" help:"Check the screen, buttons, sound, storage and power supply."`
	Scores scoresCommand `cmd:"" help:"Print the top ten."`
	Audits auditsCommand `cmd:"" help:"Print plays, coins, play time and restarts."`
	Bench  benchCommand  `cmd:"" help:"Measure frame cost and latency on this machine."`
}

// env is what every command is given.
type env struct {
	ctx         context.Context
	build       Build
	out, errOut io.Writer
}

// Main runs the command line and exits. Call it from the main goroutine.
func Main(build Build) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	// A second signal ends a program that has not heeded the first.
	context.AfterFunc(ctx, stop)
	os.Exit(execute(&env{ctx, build, os.Stdout, os.Stderr}, os.Args[1:]))
}

func execute(e *env, args []string) int {
	parser := kong.Must(&commands{},
		kong.Name("kiosk"),
		kong.Description("HOLD 'EM OFF: pick two cards, place the unit they make, shoot."),
		kong.Vars{"version": "kiosk " + e.version(), "config": config.DefaultPath},
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
	)
	command, err := parser.Parse(args)
	if err != nil {
		fmt.Fprintf(e.errOut, "kiosk: %v\nSee kiosk --help.\n", err)
		return exitUsage
	}
	if err := command.Run(e); err != nil {
		if errors.Is(err, context.Canceled) {
			err = errors.New("interrupted")
		}
		fmt.Fprintf(e.errOut, "kiosk: %v\n", err)
		return exitFailure
	}
	return exitOK
}

func (e *env) version() string {
	if info, ok := debug.ReadBuildInfo(); version == "" && ok {
		return info.Main.Version
	}
	return version
}

func printJSON[T any](e *env, value T) error {
	encoder := json.NewEncoder(e.out)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}
