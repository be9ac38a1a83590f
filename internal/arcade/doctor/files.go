package doctor

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"github.com/kiosk/kiosk/internal/arcade/config"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/arcade/store"
	"github.com/kiosk/kiosk/internal/platform/disk"
	"github.com/kiosk/kiosk/internal/platform/fault"
	"github.com/kiosk/kiosk/internal/platform/sysname"
	"github.com/kiosk/kiosk/internal/platform/update"
)

func volatile(dir store.Dir) string { return disk.Volatile(string(dir.Existing())) }

func (m machine) storage(s Subject, state store.State) Finding {
	dir, program := s.StateDir, s.Schema.Program
	// That folder is for the service's own user, and not for whoever is asking.
	foreign := errors.Is(state.NotSaving, fs.ErrPermission) && store.Dir(filepath.Clean(string(dir))) == store.ServiceDir(program)
	if foreign {
		state.NotSaving = nil
	}
	switch kind := m.volatile(dir); {
	case state.Trouble() != nil:
		return failed(fault.Split(state.Trouble()))
	case kind != "":
		cure := "keep the folder on a disk"
		if m.isPi() {
			cure = "turn the overlay file system off in raspi-config, or keep the folder on a partition of its own"
		}
		return failed(fmt.Sprintf("%s is on %s, so saves will not last past a restart", dir, kind), cure)
	case foreign:
		return skipped(fmt.Sprintf("%s belongs to the service", dir), "run sudo "+sysname.Game(program).Package()+" doctor")
	}
	return ok(fmt.Sprintf("saves go to %s", dir))
}

func (m machine) settingsFile(s Subject, current *settings.Settings) Finding {
	path, file := s.ConfigPath, config.Load(s.Schema, s.ConfigPath)
	if len(file.Mistakes) == 0 {
		if what, cure := current.Lacking(); current.Lacks != "" && !current.FreePlay {
			return failed("no coins are taken, since "+what, cure)
		}
		example := sysname.Game(s.Schema.Program).Command() + " config example prints one"
		switch {
		case file.Blank && path == config.DefaultPath && len(m.glob(filepath.ToSlash(filepath.Dir(path))[1:])) == 0:
			return skipped("no settings file was given with --config", example)
		case file.Blank:
			return skipped(path+" is missing or empty, so its last good values or the defaults apply", example)
		}
		return ok(path + " has no mistakes")
	}
	first, place := file.Mistakes[0], path
	if first.Line > 0 {
		place += fmt.Sprintf(", line %d", first.Line)
	}
	if len(file.Mistakes) > 1 {
		place += fmt.Sprintf(" (first of %d mistakes)", len(file.Mistakes))
	}
	return failed(place+": "+first.Problem, first.Cure)
}

func lastUpdate(r update.Report) Finding {
	if r.Good {
		return ok(r.Text)
	}
	return failed(r.Text, r.Cure)
}
