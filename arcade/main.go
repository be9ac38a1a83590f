package arcade

import (
	"fmt"
	"os"
	"runtime/debug"
)

// The exit statuses.
const (
	exitOK = iota
	exitFailure
	exitUsage
)

// Main runs the command line, and exits: with 0 for success, 1 for a failure and 2
// for wrong usage. With no arguments it plays. Call it from the main goroutine.
// In a site that kiosk-site has made, it plays in the page.
func Main(t Title) {
	schema, err := t.schema()
	if err != nil {
		fmt.Fprintln(os.Stderr, "arcade:", err)
		os.Exit(exitFailure)
	}
	os.Exit(t.main(schema))
}

// packageVersion is set by the linker, for kiosk-deb and the Makefile.
var packageVersion string

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && packageVersion == "" {
		return info.Main.Version
	}
	return packageVersion
}

// builtInCommands are the names that a game's commands cannot have.
var builtInCommands = []string{"run", "replay", "config", "doctor", "scores", "audits", "metrics", "bench", "describe", "outputs-off"}
