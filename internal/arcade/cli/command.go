package cli

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/kiosk/kiosk/internal/arcade/config"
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
			return c.run(e, args[len(name):])
		}
	}
	switch {
	case slices.ContainsFunc(args, asksForHelp):
		return p.printHelp(e)
	case len(args) == 0 || strings.HasPrefix(args[0], "-"):
		return p.Commands[0].run(e, args)
	}
	var names, group []string
	for _, c := range p.listed() {
		first, second, _ := strings.Cut(c.Name, " ")
		if names = append(names, first); first == args[0] {
			group = append(group, second)
		}
	}
	if len(group) > 0 {
		return UsageError(args[0] + " must be followed by " + strings.Join(group, " or "))
	}
	return unknown("command", args[0], names)
}

func (p Program) listed() []Command {
	return slices.DeleteFunc(slices.Clone(p.Commands), func(c Command) bool { return c.Hidden })
}

func asksForHelp(arg string) bool { return slices.Contains([]string{"-h", "-help", "--help"}, arg) }

func (c Command) run(e *Env, args []string) error {
	flags := flag.NewFlagSet(c.Name, flag.ContinueOnError)
	flags.SetOutput(io.Discard) // the caller prints the error
	version, help := flags.Bool("version", false, "Print the version."), flags.Bool("help", false, "Show this help.")
	action := c.Flags(flags)
	err := flags.Parse(args)
	var arguments []string
	for err == nil && flags.NArg() > 0 { // Parse stops at an argument, and more flags may follow it
		arguments = append(arguments, flags.Arg(0))
		err = flags.Parse(flags.Args()[1:])
	}
	switch most := min(len(c.Argument), 1); {
	case *help || errors.Is(err, flag.ErrHelp):
		return c.printHelp(e, flags)
	case *version:
		_, err = fmt.Fprintln(e.Out, e.Schema.Program, e.Version)
		return err
	case err != nil:
		return reword(err, flags)
	case len(arguments) > most:
		return UsageError("unexpected argument " + arguments[most])
	}
	_ = flags.Parse(append([]string{"--"}, arguments...)) // only sets Arg(0)
	return action(e)
}

var flagInError = regexp.MustCompile(`(flag|for|argument:) -`)

// reword writes flags with two dashes, as the manual does.
func reword(err error, flags *flag.FlagSet) UsageError {
	name, undefined := strings.CutPrefix(err.Error(), "flag provided but not defined: -")
	if !undefined {
		return UsageError(flagInError.ReplaceAllString(err.Error(), "$0-"))
	}
	var names []string
	flags.VisitAll(func(f *flag.Flag) { names = append(names, "--"+f.Name) })
	return unknown("flag", "--"+name, names)
}

func unknown(kind, name string, names []string) UsageError {
	if meant := config.Nearest(name, names); meant != "" {
		name += ": did you mean " + meant + "?"
	}
	return UsageError("unknown " + kind + " " + name)
}
