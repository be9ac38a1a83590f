//go:build !js

package arcade

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/kiosk/kiosk/internal/arcade/cli"
)

func (c Command) parse(e *cli.Env, args []string) (func() error, error) {
	flags := flag.NewFlagSet(c.Name, flag.ContinueOnError)
	flags.SetOutput(io.Discard) // the caller prints the error
	version := flags.Bool("version", false, "Print the version.")
	help := flags.Bool("help", false, "Show this help.")
	run := c.Flags(flags)
	switch err := flags.Parse(args); {
	case errors.Is(err, flag.ErrHelp), *help:
		return func() error { return c.printHelp(e, flags) }, nil
	case *version:
		return func() error {
			_, err := fmt.Fprintln(e.Out, e.Schema.Program, e.Version)
			return err
		}, nil
	case err != nil:
		return nil, errors.New(strings.NewReplacer("flag -", "flag --", ": -", ": --").Replace(err.Error()))
	case flags.NArg() > 0:
		return nil, fmt.Errorf("unexpected argument %s", flags.Arg(0))
	}
	return func() error { return run(e.Ctx, e.Out) }, nil
}

// printHelp writes flags with two dashes, as the other commands do.
func (c Command) printHelp(e *cli.Env, flags *flag.FlagSet) error {
	fmt.Fprintf(e.Out, "Usage: %s %s [flags]\n\n%s\n\nFlags:\n", e.Command(), c.Name, c.Help)
	table := tabwriter.NewWriter(e.Out, 0, 0, 4, ' ', 0)
	flags.VisitAll(func(f *flag.Flag) {
		value, help := flag.UnquoteUsage(f)
		if !slices.Contains([]string{"", "0", "false"}, f.DefValue) && !strings.Contains(help, "default") {
			help += " (default: " + f.DefValue + ")"
		}
		fmt.Fprintf(table, "  --%s\t%s\n", strings.TrimSuffix(f.Name+"="+value, "="), help)
	})
	return table.Flush()
}
