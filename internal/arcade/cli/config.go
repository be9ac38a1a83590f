package cli

import (
	"errors"
	"flag"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/kiosk/kiosk/internal/arcade/config"
	"github.com/kiosk/kiosk/internal/arcade/settings"
)

// ConfigCheck prints the settings that a file gives, or its mistakes.
func ConfigCheck(f *flag.FlagSet) Action {
	asJSON := JSONFlag(f)
	return func(e *Env) error {
		path := config.DefaultPath
		if f.NArg() > 0 {
			path = f.Arg(0)
		}
		s, err := checkFile(e, path, *asJSON)
		switch {
		case err != nil:
			return err
		case *asJSON:
			return PrintJSON(e.Out, config.Tables(e.Schema, s))
		}
		_, err = fmt.Fprint(e.Out, config.Text(e.Schema, s))
		return err
	}
}

// ConfigDropped checks a file that was dropped on the program, and its name too.
func ConfigDropped(f *flag.FlagSet) Action {
	return func(e *Env) error {
		if _, err := checkFile(e, f.Arg(0), false); err != nil {
			return err
		}
		if name := filepath.Base(f.Arg(0)); !strings.EqualFold(name, "kiosk.toml") {
			return fmt.Errorf("its lines are right, but a cabinet will not read a file named %s: rename it kiosk.toml. "+
				"Windows shows the whole name once you turn on File name extensions, under View", name)
		}
		_, err := fmt.Fprintln(e.Out, f.Arg(0), "has no mistakes.")
		return err
	}
}

// checkFile prints a file's mistakes and warnings, and fails if it has a mistake.
func checkFile(e *Env, path string, asJSON bool) (*settings.Settings, error) {
	if strings.EqualFold(filepath.Base(path), "game.toml") {
		return nil, fmt.Errorf("that is a guest's file: to check it, run %s games --config with the kiosk.toml that is beside its games folder", e.Command())
	}
	e.Schema = e.WithGuests(path)
	file := config.Load(e.Schema, path)
	if file.Missing {
		file.Mistakes = append(file.Mistakes, config.NoSuchFile(e.Schema, path))
	}
	for _, m := range file.Mistakes {
		fmt.Fprintf(e.ErrOut, "%s: %v\n", path, m)
	}
	if len(file.Mistakes) > 0 {
		failure := errors.New("the check failed")
		if asJSON {
			failure = errors.Join(failure, PrintJSON(e.Out, map[string][]settings.Mistake{"mistakes": file.Mistakes}))
		}
		return nil, failure
	}
	if file.Blank {
		fmt.Fprintf(e.ErrOut, "%s: warning: the file is empty, so a cabinet that has run keeps its last good values in place of these\n", path)
	}
	s := e.Schema.Resolve(file.Values, nil)
	for _, caution := range append(s.Cautions(), s.Advice()...) {
		fmt.Fprintf(e.ErrOut, "%s: warning: %s\n", path, caution)
	}
	return s, nil
}

// ConfigExample prints a commented settings file.
func ConfigExample(*flag.FlagSet) Action {
	return func(e *Env) error {
		_, err := fmt.Fprint(e.Out, config.Example(e.WithGuests(config.DefaultPath)))
		return err
	}
}
