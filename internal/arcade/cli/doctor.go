package cli

import (
	"errors"
	"fmt"
	"slices"

	"github.com/kiosk/kiosk/internal/arcade/doctor"
)

type doctorCommand struct {
	configFlag
	stateFlag
	jsonFlag
}

func (c *doctorCommand) Run(e *env) error {
	findings := doctor.Subject{Schema: e.Schema, ConfigPath: c.Config, StateDir: c.observed(e)}.Examine()
	var failure error
	if slices.ContainsFunc(findings, func(f doctor.Finding) bool { return f.Status == doctor.Failed }) {
		failure = errors.New("a check failed")
	}
	if c.JSON {
		return errors.Join(failure, PrintJSON(e.out, findings))
	}
	for _, f := range findings {
		fmt.Fprintf(e.out, "%-8v %-12s %s\n", f.Status, f.Name, f.Reason)
		if f.Cure != "" {
			fmt.Fprintf(e.out, "%21s Cure: %s\n", "", f.Cure)
		}
	}
	return failure
}
