package arcade

import (
	"testing"

	"github.com/kiosk/kiosk/display/video"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/menu"
	"github.com/kiosk/kiosk/internal/arcade/settings"
)

var hd = video.Mode{Width: 1280, Height: 720}

// tryingThePanel has a marquee on HDMI in a chosen mode, and has just chosen the panel beside it.
func tryingThePanel(t *testing.T) *rig {
	t.Helper()
	r := inMenu(t, settings.File{settings.Mode: "1280x720"}, books.Record{})
	r.menu.Finish(menu.Outcome{SystemInfo: menu.SystemInfo{Port: "HDMI-A-1", Ports: []video.Port{"DSI-1", "HDMI-A-1"}, Modes: []video.Mode{hd}}})
	r.choose("Screen", "Port", "DSI-1")
	expect(t, "the picture on trial", r.menu.Picture(), video.Preference{Port: "DSI-1"})
	return r
}

func TestAConfirmedPortIsKept(t *testing.T) {
	r := tryingThePanel(t)
	r.choose("Yes")
	r.wait(2 * menu.TrialTicks)
	expect(t, "the row", r.row("Port"), menu.Row{Label: "Port", Value: "DSI-1", Note: "menu"})
	r = r.reboot(settings.File{settings.Mode: "1280x720"})
	expect(t, "the picture", r.menu.Picture(), video.Preference{Port: "DSI-1"})
}

func TestAPortThatIsNotConfirmedUndoesItself(t *testing.T) {
	for name, end := range map[string]func(*rig) *rig{
		"waiting":          func(r *rig) *rig { r.wait(menu.TrialTicks); return r },
		"A, pressed blind": func(r *rig) *rig { r.tap(input.A); return r },
		"B":                func(r *rig) *rig { r.tap(input.B); return r },
		"a power cut":      func(r *rig) *rig { return r.reboot(settings.File{settings.Mode: "1280x720"}) },
		"no screen at all": func(r *rig) *rig {
			for range menu.TrialTicks / 3 {
				r.session.wait(input.State{})
			}
			return r
		},
	} {
		r := end(tryingThePanel(t))
		expect(t, "the picture after "+name, r.menu.Picture(), video.Preference{Mode: hd})
		expect(t, "what is saved after "+name, len(r.record().Settings.Menu), 0)
	}
}

func TestTheScreenThatStandsInDoesNotInheritAMode(t *testing.T) {
	r := inMenu(t, settings.File{settings.Port: "DSI-1", settings.Mode: "800x480"}, books.Record{})
	r.menu.Finish(menu.Outcome{SystemInfo: menu.SystemInfo{Port: "HDMI-A-1", Ports: []video.Port{"HDMI-A-1"}, Modes: []video.Mode{hd}}})
	r.choose("Screen", "Port")
	expect(t, "the note", r.row("HDMI-A-1").Note, "this screen")
	r.choose("HDMI-A-1")
	expect(t, "the picture on trial", r.menu.Picture(), video.Preference{Port: "HDMI-A-1"})
}
