package cli

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/kiosk/kiosk/internal/arcade/config"
	"github.com/kiosk/kiosk/internal/arcade/settings"
)

// Config checks a settings file, or prints an example.
type Config struct {
	Check   checkCommand   `cmd:"" help:"Print the settings that a file gives, or its mistakes."`
	Example exampleCommand `cmd:"" help:"Print a commented settings file."`
}

type checkCommand struct {
	File  string `arg:"" default:"${config}" help:"The settings file (default: ${config})."`
	Brief bool   `hidden:""` // for a file that was dropped on the program
	JSONFlag
}

func (c *checkCommand) Run(e *Env) error {
	file := config.Load(e.Schema, c.File)
	if file.Missing {
		file.Mistakes = append(file.Mistakes, config.NoSuchFile(e.Schema, c.File))
	}
	if len(file.Mistakes) > 0 {
		return c.reportMistakes(e, file.Mistakes)
	}
	if file.Blank {
		fmt.Fprintf(e.ErrOut, "%s: warning: the file is empty, so a cabinet that has run keeps its last good values in place of these\n", c.File)
	}
	s := e.Schema.Resolve(file.Values, nil)
	for _, caution := range append(s.Cautions(), s.Advice()...) {
		fmt.Fprintf(e.ErrOut, "%s: warning: %s\n", c.File, caution)
	}
	if c.JSON {
		return PrintJSON(e.Out, config.Tables(e.Schema, s))
	}
	text := config.Text(e.Schema, s)
	if c.Brief {
		if name := filepath.Base(c.File); !strings.EqualFold(name, "kiosk.toml") {
			return fmt.Errorf("its lines are right, but a cabinet will not read a file named %s: rename it kiosk.toml. "+
				"Windows shows the whole name once you turn on File name extensions, under View", name)
		}
		text = c.File + " has no mistakes.\n"
	}
	_, err := fmt.Fprint(e.Out, text)
	return err
}

func (c *checkCommand) reportMistakes(e *Env, mistakes []settings.Mistake) error {
	for _, m := range mistakes {
		fmt.Fprintf(e.ErrOut, "%s: %v\n", c.File, m)
	}
	failure := errors.New("the check failed")
	if c.JSON {
		return errors.Join(failure, PrintJSON(e.Out, map[string][]settings.Mistake{"mistakes": mistakes}))
	}
	return failure
}

type exampleCommand struct{}

func (exampleCommand) Run(e *Env) error {
	_, err := fmt.Fprint(e.Out, config.Example(e.Schema))
	return err
}
