// Package tool runs the system's programs, and reads the command lines of our own tools.
package tool

import (
	"cmp"
	"fmt"
	"os/exec"
	"strings"
)

// Run runs a command, and returns its output unless that has somewhere to go
// already. An error has what the command complained of, on one line.
func Run(cmd *exec.Cmd) (string, error) {
	var out, complaint strings.Builder
	if cmd.Stdout == nil {
		cmd.Stdout = &out
	}
	cmd.Stderr = &complaint
	cmd.Env = append(cmd.Environ(), "LC_ALL=C") // callers read the words
	if err := cmd.Run(); err != nil {
		said := strings.Join(strings.Fields(complaint.String()), " ")
		return out.String(), fmt.Errorf("%s (%w)", cmp.Or(said, cmd.Args[0]+" failed"), err)
	}
	return out.String(), nil
}

// Output is [Run] for a command that needs nothing but its arguments.
func Output(name string, args ...string) (string, error) { return Run(exec.Command(name, args...)) }
