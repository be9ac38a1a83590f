package cli

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"
)

func (c Command) usage() string { return strings.TrimSpace(c.Name + " " + c.Argument) }

func (p Program) printHelp(e *Env) error {
	table := tabwriter.NewWriter(e.Out, 0, 0, 4, ' ', 0)
	fmt.Fprintf(table, "Usage: %s [COMMAND] [flags]\n\n%s\n\nCommands:\n", e.Command(), p.About)
	for _, c := range p.listed() {
		fmt.Fprintf(table, "  %s\t%s\n", c.usage(), c.Help)
	}
	fmt.Fprintf(table, "\n%s COMMAND --help lists a command's flags, and %[1]s --version prints the version.\n", e.Command())
	return table.Flush()
}

func (c Command) printHelp(e *Env, flags *flag.FlagSet) error {
	table := tabwriter.NewWriter(e.Out, 0, 0, 4, ' ', 0)
	fmt.Fprintf(table, "Usage: %s %s [flags]\n\n%s\n\nFlags:\n", e.Command(), c.usage(), c.Help)
	flags.VisitAll(func(f *flag.Flag) {
		value, help := flag.UnquoteUsage(f)
		if !slices.Contains([]string{"", "0", "false"}, f.DefValue) && !strings.Contains(help, "default") {
			help = strings.TrimSuffix(help, ".") + " (default: " + f.DefValue + ")."
		}
		fmt.Fprintf(table, "  --%s\t%s\n", strings.TrimSuffix(f.Name+"="+value, "="), help)
	})
	return table.Flush()
}
