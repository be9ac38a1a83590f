package cli

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"
)

// Command is one of a game's own. arcade.Command describes it.
type Command struct {
	Name, Help string
	Flags      func(*flag.FlagSet) (run func(ctx context.Context, out io.Writer) error)
}

// gameCommand holds a [Command]'s place in the help.
type gameCommand struct{}

func (c Command) parse(e *env, args []string) (func() error, error) {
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
			_, err := fmt.Fprintln(e.out, e.name(), e.Version)
			return err
		}, nil
	case err != nil:
		return nil, errors.New(strings.NewReplacer("flag -", "flag --", ": -", ": --").Replace(err.Error()))
	case flags.NArg() > 0:
		return nil, fmt.Errorf("unexpected argument %s", flags.Arg(0))
	}
	return func() error { return run(e.ctx, e.out) }, nil
}

// printHelp writes flags with two dashes, as the other commands do.
func (c Command) printHelp(e *env, flags *flag.FlagSet) error {
	fmt.Fprintf(e.out, "Usage: %s %s [flags]\n\n%s\n\nFlags:\n", e.command(), c.Name, c.Help)
	table := tabwriter.NewWriter(e.out, 0, 0, 4, ' ', 0)
	flags.VisitAll(func(f *flag.Flag) {
		value, help := flag.UnquoteUsage(f)
		if !slices.Contains([]string{"", "0", "false"}, f.DefValue) && !strings.Contains(help, "default") {
			help += " (default: " + f.DefValue + ")"
		}
		fmt.Fprintf(table, "  --%s\t%s\n", strings.TrimSuffix(f.Name+"="+value, "="), help)
	})
	return table.Flush()
}
