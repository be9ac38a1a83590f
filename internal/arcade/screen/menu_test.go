package screen

import (
	"maps"
	"testing"
	"time"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/testutil/fake"
)

var someFindings = []cabinet.Finding{
	{Name: "screen", Summary: "HDMI-A-1 at 1920x1080, 60 Hz", Tone: cabinet.Good},
	{Name: "buttons", Summary: "9 pins are ready", Tone: cabinet.Good},
	{Name: "keyboards", Summary: "no keyboard, encoder or pad is plugged in at the moment"},
	{
		Name: "power", Summary: "the voltage has been too low", Tone: cabinet.Bad,
		Detail: "the voltage has been too low: use the official power supply, with no switch or extension in its cable",
	},
	{Name: "frames", Summary: "3 missed of 216003", Tone: cabinet.Good},
}

// operate returns a rig that shows a real cabinet after some presses.
func operate(file settings.File, panel input.Panel, presses ...input.Button) *rig {
	record := cabinet.Record{Tables: [2]cabinet.Table{someScores()}}
	c := cabinet.New(cabinet.Config{File: file, Loaded: cabinet.Loaded{Record: record, Writable: true}})
	c.Tell(cabinet.Outcome{Errand: cabinet.Examine, Findings: someFindings})
	for _, b := range presses {
		c.Step(input.State{Pressed: input.Of(b)}, input.Panel{Touched: fake.Pin(b)})
	}
	c.Step(input.State{}, panel)
	return &rig{scene: New(), view: c.View()}
}

func inMenu(row int, then ...input.Button) *rig {
	presses := []input.Button{input.Service}
	for range row {
		presses = append(presses, input.Down)
	}
	return operate(settings.File{settings.Volume: "40"}, input.Panel{}, append(presses, then...)...)
}

var operatorScreens = map[string]func() *rig{
	"menu":        func() *rig { return inMenu(3) },
	"menu-screen": func() *rig { return inMenu(2, input.A, input.Down) },
	"menu-sound":  func() *rig { return inMenu(3, input.A, input.Up, input.A) },
	"menu-scores": func() *rig { return inMenu(7, input.A, input.Down) },
	"menu-health": func() *rig { return inMenu(8, input.A, input.Up, input.Up) },
	"switch-test": func() *rig {
		left := fake.Pin(input.Left)
		panel := input.Panel{Closed: []input.Switch{fake.Pin(input.A), left}, Stuck: []input.Switch{left}, Pulse: 48 * time.Millisecond}
		return operate(nil, panel, input.Service, input.A)
	},
	"setup": func() *rig {
		return operate(settings.File{settings.Setup: "true"}, input.Panel{}, input.Down, input.Up, input.Left)
	},
}

func init() {
	maps.Copy(screens, operatorScreens)
	inGuide = append(inGuide, "menu", "menu-screen", "menu-health", "switch-test", "setup")
}

func TestTheOperatorsScreensAllocateNothing(t *testing.T) {
	for name, reach := range operatorScreens {
		r := reach()
		if n := testing.AllocsPerRun(2, func() { r.draw() }); n != 0 {
			t.Errorf("drawing %s made %v allocations", name, n)
		}
	}
}
