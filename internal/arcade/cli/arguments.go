package cli

import (
	"cmp"
	"flag"
	"fmt"
	"strings"

	"github.com/kiosk/kiosk/internal/arcade/config"
)

// setFlags returns the arguments that are not flags, and the first mistake. Parse would stop
// at an argument, and in "--state $EMPTY --json" it would take --json for a folder.
func setFlags(flags *flag.FlagSet, args []string) (arguments []string, err error) {
	for i := 0; i < len(args); i++ {
		typed, value, hasValue := strings.Cut(args[i], "=")
		f := flags.Lookup(strings.TrimLeft(typed, "-"))
		if f == nil && typed == "-h" {
			f = flags.Lookup("help")
		}
		switch {
		case args[i] == "--":
			return append(arguments, args[i+1:]...), err
		case typed == "-" || !strings.HasPrefix(typed, "-"):
			arguments = append(arguments, args[i])
			continue
		case f == nil:
			var names []string
			flags.VisitAll(func(f *flag.Flag) { names = append(names, "--"+f.Name) })
			err = cmp.Or(err, unknown("flag", typed, names))
			continue
		case hasValue:
		case isSwitch(f):
			value = "true"
		case i+1 == len(args) || strings.HasPrefix(args[i+1], "--"):
			err = cmp.Or(err, error(UsageError(typed+" needs a value")))
			continue
		default:
			i++
			value = args[i]
		}
		if why := flags.Set(f.Name, value); why != nil && err == nil {
			err = UsageError(fmt.Sprintf("invalid value %q for %s: %v", value, typed, why))
		}
	}
	return arguments, err
}

func isSwitch(f *flag.Flag) bool {
	value, ok := f.Value.(interface{ IsBoolFlag() bool })
	return ok && value.IsBoolFlag()
}

func unknown(kind, name string, names []string) error {
	if meant := config.Nearest(name, names); meant != "" {
		name += ": did you mean " + meant + "?"
	}
	return UsageError("unknown " + kind + " " + name)
}
