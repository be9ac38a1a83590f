package cli

import (
	"cmp"
	"log/slog"
	"os"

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

// load counts a missing file as a mistake only if it was asked for by name.
func (f configFlag) load(log *slog.Logger) config.File {
	file := config.Load(f.Config)
	if file.Missing && f.Config != config.DefaultPath {
		file.Mistakes = []settings.Mistake{noSuchFile(f.Config)}
	}
	for _, m := range file.Mistakes {
		log.Warn("mistake in the settings file", "line", m.Line, "problem", m.Problem, "cure", m.Cure)
	}
	return file
}

func noSuchFile(path string) settings.Mistake {
	return settings.Mistake{Problem: "there is no file " + path, Cure: "check the name, or make one with kiosk config example"}
}

type stateFlag struct {
	State string `placeholder:"DIR" help:"The folder of scores, credits and replays."`
}

// own is the folder that this process would play in.
func (f stateFlag) own() string { return cmp.Or(f.State, store.DefaultDir()) }

// observed is the folder to report on: the cabinet's, where it is installed.
func (f stateFlag) observed() string {
	if _, err := os.Stat(store.ServiceDir); f.State == "" && err == nil {
		return store.ServiceDir
	}
	return f.own()
}

type screenFlags struct {
	Display *host.Driver `enum:"auto,raylib,kms,fbdev,web" placeholder:"SCREEN" help:"auto, raylib, kms, fbdev or web (default: as the settings say, else auto)."`
	Listen  string       `placeholder:"ADDR" help:"The web screen's loopback address (default: 127.0.0.1:8080, or any free port)."`
}
