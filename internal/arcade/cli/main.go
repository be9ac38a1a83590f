//go:build !js

package cli

import (
	"context"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/kiosk/kiosk/internal/platform/desktop"
)

// Main runs this process's command line, and returns the exit status.
func (p *Program) Main() int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	// A second signal ends a program that has not heeded the first.
	context.AfterFunc(ctx, stop)
	status := p.Execute(ctx, p.forDroppedFile(os.Args[1:]), os.Stdout, os.Stderr)
	if ctx.Err() == nil {
		stop()
		desktop.HoldWindow()
	}
	return status
}

// forDroppedFile returns the command for a file that was dropped on the program's icon.
func (p *Program) forDroppedFile(args []string) []string {
	if len(args) != 1 || strings.HasPrefix(args[0], "-") {
		return args
	}
	switch name := strings.ToLower(args[0]); {
	case filepath.Ext(name) == ".toml", strings.HasSuffix(name, ".toml.txt"):
		return []string{"config", "check", "--brief", args[0]}
	case filepath.Ext(name) == ".replay" && p.ReadReplay != nil:
		return []string{"replay", args[0]}
	}
	return args
}
