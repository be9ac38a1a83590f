// Package fault describes trouble in the two parts that an operator needs: what
// is wrong, and what to do about it.
package fault

import (
	"errors"
	"slices"
	"strings"
)

// Error is trouble with a known cure.
type Error struct {
	Reason, Cure string
	Err          error // the cause, for [errors.Is]; may be nil
}

func (e *Error) Error() string { return e.Reason + ": " + e.Cure }

func (e *Error) Unwrap() error { return e.Err }

// Split returns the two parts of err. An error of another type has no cure.
func Split(err error) (reason, cure string) {
	if e, ok := errors.AsType[*Error](err); ok {
		return e.Reason, e.Cure
	}
	return err.Error(), ""
}

// Join makes one line of several errors, and gives each cure once. It returns
// nil if all are nil.
func Join(errs ...error) error {
	var reasons, cures []string
	for _, err := range errs {
		if err == nil {
			continue
		}
		reason, cure := Split(err)
		reasons = append(reasons, reason)
		if cure != "" && !slices.Contains(cures, cure) {
			cures = append(cures, cure)
		}
	}
	if len(cures) == 0 {
		return errors.Join(errs...)
	}
	return &Error{strings.Join(reasons, "; "), strings.Join(cures, "; "), errors.Join(errs...)}
}

// Changes returns a function that drops repeats. It calls report the first time,
// and then only when the error's text changes. report may be nil.
func Changes(report func(error)) func(error) {
	var last string
	var begun bool
	return func(err error) {
		var text string
		if err != nil {
			text = err.Error()
		}
		if report != nil && (!begun || text != last) {
			report(err)
		}
		last, begun = text, true
	}
}
