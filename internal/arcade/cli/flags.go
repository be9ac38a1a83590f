package cli

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"log/slog"
	"os"
	"slices"
	"strings"

	"github.com/kiosk/kiosk"
	"github.com/kiosk/kiosk/display/video"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/config"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/arcade/store"
)

// JSONFlag declares --json.
func JSONFlag(f *flag.FlagSet) *bool {
	return f.Bool("json", false, "Print one JSON value and nothing else.")
}

// ConfigFlag declares --config.
func ConfigFlag(f *flag.FlagSet) *string {
	return f.String("config", config.DefaultPath, "The settings `FILE`.")
}

// ChoiceFlag declares a flag that takes one of a few values.
func ChoiceFlag[T any](f *flag.FlagSet, value *T, name, help string, choices ...T) {
	var names []string
	for _, choice := range choices {
		names = append(names, fmt.Sprint(choice))
	}
	list := "one of " + strings.Join(names, ", ")
	f.Func(name, fmt.Sprintf(help, list), func(text string) error {
		i := slices.Index(names, text)
		if i < 0 {
			return errors.New("it must be " + list)
		}
		*value = choices[i]
		return nil
	})
}

// State is the value of --state.
type State struct{ dir string }

// StateFlag declares --state.
func StateFlag(f *flag.FlagSet) *State {
	s := new(State)
	f.StringVar(&s.dir, "state", "", "Scores, credits and replays are in the folder `DIR`.")
	return s
}

// Given reports whether the flag names a folder.
func (s State) Given() bool { return s.dir != "" }

// Own is the folder that this process would play in.
func (s State) Own(e *Env) store.Dir {
	return cmp.Or(store.Dir(s.dir), store.DefaultDir(e.Schema.Program))
}

// Observed is the folder to report on: the cabinet's, where it is installed.
func (s State) Observed(e *Env) store.Dir {
	service := store.ServiceDir(e.Schema.Program)
	if _, err := os.Stat(string(service)); !s.Given() && err == nil {
		return service
	}
	return s.Own(e)
}

// Screen is where the flags say that a game is shown.
type Screen struct{ display, listen string }

// ScreenFlags declares --display and --listen.
func ScreenFlags(f *flag.FlagSet) *Screen {
	s := new(Screen)
	ChoiceFlag(f, &s.display, "display", "The `SCREEN`: %s (default: as the settings say, else auto).", video.DriverNames()...)
	f.StringVar(&s.listen, "listen", "", "The web screen's loopback address, `ADDR` (default: 127.0.0.1:8080, or any free port).")
	return s
}

// Complete fills in o from the flags and the settings. If only the file asks for a
// screen that this program cannot use, it takes auto and returns why: no file may
// keep the cabinet from running.
func (f Screen) Complete(o *kiosk.Options, s *settings.Settings) (ignored error) {
	o.Title, o.Hz, o.Listen, o.Display = s.Name, books.Hz, f.listen, string(s.Driver)
	if f.display != "" {
		o.Display = f.display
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
