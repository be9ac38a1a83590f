package cli

import (
	"errors"
	"flag"
	"fmt"
	"slices"
	"strings"
)

// An Action runs a command whose flags have been read.
type Action func(*Env) error

// A Command is one of the cabinet's, or one of a game's.
type Command struct {
	Name     string // one word, or two as in "config check"
	Argument string // the name of the one that it takes, if any, which is then the flags' Arg(0)
	Help     string
	Hidden   bool
	Flags    func(*flag.FlagSet) Action // only declares them
}

// UsageError is a mistake in the command line.
type UsageError string

func (e UsageError) Error() string { return string(e) }

// IsUsageError reports whether err is one.
func IsUsageError(err error) bool { return errors.As(err, new(UsageError)) }

// Program is a command line. It uses package flag, since a parser that finds methods
// by reflection makes the linker keep every method, which costs 2 MB of memory.
type Program struct {
	About    string
	Commands []Command // the first is run when none is named
}

// Run runs the command that args name.
func (p Program) Run(e *Env, args []string) error {
	for _, c := range p.Commands {
		if name := strings.Fields(c.Name); slices.Equal(name, args[:min(len(name), len(args))]) {
			return withHint(c.run(e, args[len(name):]), e.Command()+" "+c.Name)
		}
	}
	return withHint(p.runUnnamed(e, args), e.Command())
}

// runUnnamed takes args that begin with no command: the default one's flags, a call for help, or a mistake.
func (p Program) runUnnamed(e *Env, args []string) error {
	if len(args) == 0 {
		return p.Commands[0].run(e, nil)
	}
	var names, group []string
	for _, c := range p.listed() {
		first, second, _ := strings.Cut(c.Name, " ")
		names = append(names, first)
		if first == args[0] {
			group = append(group, second)
		}
	}
	switch {
	case asksForHelp(args), len(group) > 0 && asksForHelp(args[1:]):
		return p.printHelp(e)
	case len(group) > 0:
		return UsageError(args[0] + " must be followed by " + strings.Join(group, " or "))
	case !strings.HasPrefix(args[0], "-"):
		return unknown("command", args[0], names)
	}
	err := p.Commands[0].run(e, args)
	if i := slices.IndexFunc(args, func(arg string) bool { return slices.Contains(names, arg) }); i >= 0 && IsUsageError(err) {
		return UsageError("put " + args[i] + " first, and its flags after it")
	}
	return err
}

func (p Program) listed() []Command {
	return slices.DeleteFunc(slices.Clone(p.Commands), func(c Command) bool { return c.Hidden })
}

func asksForHelp(args []string) bool {
	return len(args) > 0 && slices.Contains([]string{"help", "-h", "-help", "--help"}, args[0])
}

func withHint(err error, command string) error {
	if IsUsageError(err) {
		return UsageError(fmt.Sprintf("%v\nSee %s --help.", err, command))
	}
	return err
}

func (c Command) run(e *Env, args []string) error {
	flags := flag.NewFlagSet(c.Name, flag.ContinueOnError)
	version, help := flags.Bool("version", false, "Print the version."), flags.Bool("help", false, "Show this help.")
	action := c.Flags(flags)
	arguments, err := setFlags(flags, args)
	switch most := min(len(c.Argument), 1); {
	case *help:
		return c.printHelp(e, flags)
	case err != nil:
		return err
	case *version:
		_, err = fmt.Fprintln(e.Out, e.Schema.Program, e.Version)
		return err
	case len(arguments) > most:
		return UsageError("unexpected argument " + arguments[most])
	}
	_ = flags.Parse(append([]string{"--"}, arguments...)) // only sets Arg(0)
	return action(e)
}
