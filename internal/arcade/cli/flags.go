package cli

import (
	"cmp"
	"log/slog"
	"os"

	"github.com/kiosk/kiosk"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/config"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/arcade/store"
	"github.com/kiosk/kiosk/internal/engine/host"
)

type jsonFlag struct {
	JSON bool `name:"json" help:"Print one JSON value and nothing else."`
}

type configFlag struct {
	Config string `placeholder:"FILE" default:"${config}" help:"The settings file (default: ${config})."`
}

type stateFlag struct {
	State store.Dir `placeholder:"DIR" help:"The folder of scores, credits and replays."`
}

// own is the folder that this process would play in.
func (f stateFlag) own(e *env) store.Dir { return cmp.Or(f.State, store.DefaultDir(e.name())) }

// observed is the folder to report on: the cabinet's, where it is installed.
func (f stateFlag) observed(e *env) store.Dir {
	service := store.ServiceDir(e.name())
	if _, err := os.Stat(string(service)); f.State == "" && err == nil {
		return service
	}
	return f.own(e)
}

type screenFlags struct {
	Display *host.Driver `enum:"auto,raylib,kms,fbdev,web" placeholder:"SCREEN" help:"auto, raylib, kms, fbdev or web (default: as the settings say, else auto)."`
	Listen  string       `placeholder:"ADDR" help:"The web screen's loopback address (default: 127.0.0.1:8080, or any free port)."`
}

// complete fills in o from the flags and the settings. If only the file asks for a
// screen that this program cannot use, it takes auto and returns why: no file may
// keep the cabinet from running.
func (f screenFlags) complete(o *kiosk.Options, e *env, s *settings.Settings) (ignored error) {
	o.Title, o.Hz, o.GPU, o.Listen, o.Display = s.Name, books.Hz, e.GPU, f.Listen, s.Driver
	if f.Display != nil {
		o.Display = string(*f.Display)
	} else if ignored = host.Options(*o).CheckDisplay(); ignored != nil {
		o.Log.Warn("ignoring display.driver", "reason", ignored)
		o.Display = string(host.Auto)
	}
	return ignored
}

// readSettings counts a missing file as a mistake only if it was asked for by name.
func readSettings(schema *settings.Schema, path string, log *slog.Logger) settings.Reading {
	file := config.Load(schema, path)
	if file.Missing && path != config.DefaultPath && len(file.Mistakes) == 0 {
		file.Mistakes = []settings.Mistake{config.NoSuchFile(schema, path)}
	}
	for _, m := range file.Mistakes {
		log.Warn("mistake in the settings file", "line", m.Line, "problem", m.Problem, "cure", m.Cure)
	}
	return file
}
