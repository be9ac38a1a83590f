package cli

import (
	"errors"
	"fmt"
	"slices"

	"github.com/kiosk/kiosk/internal/arcade/doctor"
)

// Doctor checks the machine.
type Doctor struct {
	ConfigFlag
	StateFlag
	JSONFlag
}

// Run runs the command.
func (c *Doctor) Run(e *Env) error {
	findings := doctor.Subject{Schema: e.Schema, ConfigPath: c.Config, StateDir: c.Observed(e)}.Examine()
	var failure error
	if slices.ContainsFunc(findings, func(f doctor.Finding) bool { return f.Status == doctor.Failed }) {
		failure = errors.New("a check failed")
	}
	if c.JSON {
		return errors.Join(failure, PrintJSON(e.Out, findings))
	}
	for _, f := range findings {
		fmt.Fprintf(e.Out, "%-8v %-12s %s\n", f.Status, f.Name, f.Reason)
		if f.Cure != "" {
			fmt.Fprintf(e.Out, "%21s Cure: %s\n", "", f.Cure)
		}
	}
	return failure
}
