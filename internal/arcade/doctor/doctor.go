// Package doctor examines a cabinet and says what is wrong and how to cure it.
//
// It takes nothing over: no grab, no line request, no mode set and no write. So
// it is harmless, and gives the same answers, beside the service and inside it.
package doctor

import (
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/kiosk/kiosk/display/kms"
	"github.com/kiosk/kiosk/display/video"
	"github.com/kiosk/kiosk/internal/arcade/config"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/arcade/store"
	"github.com/kiosk/kiosk/internal/platform/aplay"
	"github.com/kiosk/kiosk/internal/platform/disk"
	"github.com/kiosk/kiosk/internal/platform/gpiochip"
	"github.com/kiosk/kiosk/internal/platform/update"
)

// Status is the verdict of one check.
type Status string

// The verdicts.
const (
	OK      Status = "ok"
	Skipped Status = "skipped" // there is nothing of the kind to examine
	Failed  Status = "failed"
)

// Finding is the result of one check. One that failed has a cure.
type Finding struct {
	Name   string `json:"name"`
	Status Status `json:"status"`
	Reason string `json:"reason"`
	Cure   string `json:"cure"`
}

func (f Finding) String() string { return strings.TrimSuffix(f.Reason+": "+f.Cure, ": ") }

// Subject says which cabinet to examine.
type Subject struct {
	Schema     *settings.Schema
	ConfigPath string
	StateDir   store.Dir
}

// Examine returns a finding each for screen, buttons, keyboards, sound, storage,
// power, temperature and settings, in that order, and then one for the update if
// there is a package on the card. It may take some seconds if a sound card hangs.
func (s Subject) Examine() []Finding {
	return s.ExamineRunning(s.inspect(s.StateDir))
}

// Settings returns those that the game would start with.
func (s Subject) Settings() *settings.Settings {
	_, current := s.inspect(s.StateDir)
	return current
}

// inspect returns the storage state and the settings that the game would start with.
func (s Subject) inspect(folder store.FS) (store.State, *settings.Settings) {
	found, storage := store.Folder{FS: folder, Program: s.Schema.Program}.Inspect()
	stored, _ := s.Schema.Update(found.Record.Settings, config.Load(s.Schema, s.ConfigPath))
	return storage, s.Schema.Effective(stored)
}

// ExamineRunning is [Subject.Examine] for the running game, which knows the state
// of its storage and its settings better than the disk does.
func (s Subject) ExamineRunning(storage store.State, current *settings.Settings) []Finding {
	return thisMachine().examine(s, storage, current)
}

// machine is the outside world, which tests replace.
type machine struct {
	root       fs.FS
	access     func(path string, use disk.Use) error
	findScreen func(video.Preference) (kms.Output, error)
	findChip   func() (gpiochip.Chip, error)
	checkSound func(output, port string) (string, error)
	volatile   func(store.Dir) string
}

func thisMachine() machine {
	return machine{os.DirFS("/"), disk.Access, kms.Probe, gpiochip.Find, aplay.Check, volatile}
}

func (m machine) examine(s Subject, storage store.State, current *settings.Settings) []Finding {
	output, screenErr := m.findScreen(current.Picture)
	board := m.board()
	findings := []Finding{
		m.screen(current, output, screenErr).named("screen"),
		m.buttons(s.Schema.Program, slices.AppendSeq(current.Pins.Of(current.Needs), maps.Values(current.Outputs))).named("buttons"),
		m.keyboards(current).named("keyboards"),
		m.sound(current, output.Mode.Port).named("sound"),
		m.storage(s, storage).named("storage"),
		board.power().named("power"),
		board.temperature().named("temperature"),
		m.settingsFile(s, current).named("settings"),
	}
	if report, found := update.Read(m.root, s.Schema.Program); found {
		findings = append(findings, lastUpdate(report).named("update"))
	}
	return findings
}

// read returns a one-line file from sysfs, or "" if there is none.
func (m machine) read(path string) string {
	text, _ := fs.ReadFile(m.root, path)
	return strings.Trim(string(text), "\n\x00")
}

func (m machine) glob(pattern string) []string {
	paths, _ := fs.Glob(m.root, pattern) // fails only for a bad pattern
	return paths
}

func (f Finding) named(name string) Finding {
	f.Name = name
	return f
}

func ok(reason string) Finding { return Finding{Status: OK, Reason: reason} }

func skipped(reason, cure string) Finding {
	return Finding{Status: Skipped, Reason: reason, Cure: cure}
}

func failed(reason, cure string) Finding { return Finding{Status: Failed, Reason: reason, Cure: cure} }
