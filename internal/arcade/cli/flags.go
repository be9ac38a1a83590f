package cli

import (
	"cmp"
	"log/slog"
	"os"

	"github.com/kiosk/kiosk"
	"github.com/kiosk/kiosk/display/video"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/config"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/arcade/store"
)

// JSONFlag is --json.
type JSONFlag struct {
	JSON bool `name:"json" help:"Print one JSON value and nothing else."`
}

// ConfigFlag is --config.
type ConfigFlag struct {
	Config string `placeholder:"FILE" default:"${config}" help:"The settings file (default: ${config})."`
}

// StateFlag is --state.
type StateFlag struct {
	State store.Dir `placeholder:"DIR" help:"The folder of scores, credits and replays."`
}

// Own is the folder that this process would play in.
func (f StateFlag) Own(e *Env) store.Dir { return cmp.Or(f.State, store.DefaultDir(e.Schema.Program)) }

// Observed is the folder to report on: the cabinet's, where it is installed.
func (f StateFlag) Observed(e *Env) store.Dir {
	service := store.ServiceDir(e.Schema.Program)
	if _, err := os.Stat(string(service)); f.State == "" && err == nil {
		return service
	}
	return f.Own(e)
}

// ScreenFlags choose where a game is shown.
type ScreenFlags struct {
	Display *video.Driver `enum:"${drivers}" placeholder:"SCREEN" help:"One of ${drivers} (default: as the settings say, else auto)."`
	Listen  string        `placeholder:"ADDR" help:"The web screen's loopback address (default: 127.0.0.1:8080, or any free port)."`
}

// Complete fills in o from the flags and the settings. If only the file asks for a
// screen that this program cannot use, it takes auto and returns why: no file may
// keep the cabinet from running.
func (f ScreenFlags) Complete(o *kiosk.Options, s *settings.Settings) (ignored error) {
	o.Title, o.Hz, o.Listen, o.Display = s.Name, books.Hz, f.Listen, string(s.Driver)
	if f.Display != nil {
		o.Display = string(*f.Display)
	} else if ignored = s.Driver.Check(o.GPU != nil, o.Service); ignored != nil {
		o.Log.Warn("ignoring display.driver", "reason", ignored)
		o.Display = string(video.Auto)
	}
	return ignored
}

// ReadSettings counts a missing file as a mistake only if it was asked for by name.
func ReadSettings(schema *settings.Schema, path string, log *slog.Logger) settings.Reading {
	file := config.Load(schema, path)
	if file.Missing && path != config.DefaultPath && len(file.Mistakes) == 0 {
		file.Mistakes = []settings.Mistake{config.NoSuchFile(schema, path)}
	}
	for _, m := range file.Mistakes {
		log.Warn("mistake in the settings file", "line", m.Line, "problem", m.Problem, "cure", m.Cure)
	}
	return file
}
