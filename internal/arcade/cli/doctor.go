package cli

import (
	"errors"
	"flag"
	"fmt"
	"slices"

	"github.com/kiosk/kiosk/internal/arcade/doctor"
)

// Doctor checks the machine.
func Doctor(f *flag.FlagSet) Action {
	config, state, asJSON := ConfigFlag(f), StateFlag(f), JSONFlag(f)
	return func(e *Env) error {
		findings := doctor.Subject{Schema: e.WithGuests(*config), ConfigPath: *config, StateDir: state.Observed(e)}.Examine()
		var failure error
		if slices.ContainsFunc(findings, func(f doctor.Finding) bool { return f.Status == doctor.Failed }) {
			failure = errors.New("a check failed")
		}
		if *asJSON {
			return errors.Join(failure, PrintJSON(e.Out, findings))
		}
		for _, found := range findings {
			fmt.Fprintf(e.Out, "%-8v %-12s %s\n", found.Status, found.Name, found.Reason)
			if found.Cure != "" {
				fmt.Fprintf(e.Out, "%21s Cure: %s\n", "", found.Cure)
			}
		}
		return failure
	}
}
