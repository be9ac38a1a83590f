// Package fault describes trouble in the two parts that an operator needs: what
// is wrong, and what to do about it.
package fault

import (
	"cmp"
	"errors"
	"io/fs"
	"log/slog"
	"slices"
	"strings"
)

// Error is trouble with a known cure.
type Error struct {
	Reason, Cure string
	Err          error // the cause, for [errors.Is] and the log; may be nil
}

func (e *Error) Error() string { return e.Reason + ": " + e.Cure }

func (e *Error) Unwrap() error { return e.Err }

// LogValue gives the log the [Detail].
func (e *Error) LogValue() slog.Value { return slog.StringValue(Detail(e)) }

// Explain says what failed, [Why] it did, and the cure.
func Explain(what string, err error, cure string) error {
	return &Error{what + " (" + Why(err) + ")", cure, err}
}

// Split returns the two parts of err in plain words. There is always a cure.
func Split(err error) (reason, cure string) {
	if e, ok := errors.AsType[*Error](Plain(err)); ok {
		return e.Reason, cmp.Or(e.Cure, restart)
	}
	return err.Error(), restart
}

// Join makes one line of several errors, and gives each cure once. It returns
// nil if all are nil.
func Join(errs ...error) error {
	var reasons, cures []string
	for _, err := range errs {
		if err != nil {
			reason, cure := Split(err)
			reasons, cures = append(reasons, reason), withCure(cures, cure)
		}
	}
	if reasons == nil {
		return nil
	}
	return &Error{strings.Join(reasons, "; "), strings.Join(cures, "; "), errors.Join(errs...)}
}

func withCure(cures []string, cure string) []string {
	if slices.Contains(cures, cure) {
		return cures
	}
	return append(cures, cure)
}

// Detail is err's text, and then its causes in the system's own words, for the log.
func Detail(err error) string {
	var causes strings.Builder
	walk(err, func(part error) (done bool) {
		if _, explained := errors.AsType[*Error](part); explained {
			return false
		}
		// A bare ErrNotExist is only our mark for "no such hardware".
		if part != fs.ErrNotExist && !strings.Contains(err.Error(), part.Error()) { //nolint:errorlint // only the bare one
			causes.WriteString(" [" + part.Error() + "]")
		}
		return true
	})
	return err.Error() + causes.String()
}

// walk visits err, and then the errors within it unless visit is done with it.
func walk(err error, visit func(error) (done bool)) {
	if err == nil || visit(err) {
		return
	}
	walk(errors.Unwrap(err), visit)
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		for _, part := range joined.Unwrap() {
			walk(part, visit)
		}
	}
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
