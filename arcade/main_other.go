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

	"github.com/kiosk/kiosk/internal/arcade/cli"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/platform/desktop"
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
		case filepath.Ext(name) == ".replay" && t.Replays:
			return []string{"replay", args[0]}, nil
		}
	}
	if filepath.IsAbs(args[0]) { // as a dropped file is, and no command
		return nil, errors.New("drop one file at a time: a kiosk.toml to check it, or a .replay file to watch it")
	}
	return args, nil
}
