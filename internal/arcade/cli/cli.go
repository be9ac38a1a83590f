// Package cli reads a cabinet's command line. It has the flags that commands share, and the
// commands that need nothing of a game but its settings.
package cli

import (
	"context"
	"encoding/json"
	"fmt"
	"io"

	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/arcade/store"
	"github.com/kiosk/kiosk/internal/platform/sysname"
)

// Env is what every command is given.
type Env struct {
	Ctx    context.Context
	Schema *settings.Schema
	// WithGuests returns the Schema with the guests that are beside a settings file.
	WithGuests  func(settingsFile string) *settings.Schema
	Version     string
	Out, ErrOut io.Writer
}

// Command returns the name by which the program is run.
func (e *Env) Command() string { return sysname.Game(e.Schema.Program).Command() }

// PrintJSON prints one value, as every --json does.
func PrintJSON[T any](w io.Writer, value T) error {
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

// ReadRecord warns if the folder has no record, since its name may be mistyped.
// It adds that cabinet's guests to the schema.
func ReadRecord(e *Env, dir store.Dir) (books.Record, error) {
	found, err := store.Folder{FS: dir, Program: e.Schema.Program}.Read()
	if path := found.Record.Settings.Path; path != "" {
		e.Schema = e.WithGuests(path)
	}
	switch {
	case err != nil:
		return books.Record{}, err
	case found.Destroyed():
		return books.Record{}, fmt.Errorf("%s: %w", dir, store.ErrLost)
	case found.Record.Lost:
		fmt.Fprintf(e.ErrOut, "%s: warning: %s: %v\n", e.Command(), dir, store.ErrLost)
	case found.Fresh:
		fmt.Fprintf(e.ErrOut, "%s: warning: nothing has been saved in %s: if games have been played, check --state\n", e.Command(), dir)
	}
	return found.Record, nil
}
