//go:build !js

package arcade

import (
	"context"
	"io"
	"path/filepath"
	"runtime/debug"
	"slices"

	"github.com/kiosk/kiosk/internal/arcade/guest"
	"github.com/kiosk/kiosk/internal/arcade/guest/folder"
	"github.com/kiosk/kiosk/internal/arcade/guest/launch"
	"github.com/kiosk/kiosk/internal/arcade/screen"
	"github.com/kiosk/kiosk/internal/arcade/warning"
	"github.com/kiosk/kiosk/internal/engine/controls"
	"github.com/kiosk/kiosk/internal/platform/sysname"
	"github.com/kiosk/kiosk/internal/platform/uinput"
)

// host lets the app run its guests, and has their folders examined beside the frame loop, so
// that they do not hold up the first picture. Without the service their output goes to echo.
func (a *app) host(ctx context.Context, l *lineup, service bool, echo io.Writer) (stopGuest func()) {
	var last *launch.Run
	for f, g := range l.guests {
		g.OwnsKeys = !service
		g.Launch = func() guest.Program {
			if service {
				last = a.serviceFor(f).Start(f)
			} else {
				last = launch.Child(f, echo)
			}
			return last
		}
	}
	a.onAttach = func() { a.examine(ctx, l, service) } // since no file may be opened while periph starts
	return func() {
		if last != nil {
			last.Close()
		}
	}
}

func (a *app) serviceFor(f *folder.Folder) launch.Service {
	now := a.view.effective
	s := launch.Service{
		Socket: filepath.Join(sysname.Game(now.Program).HelpersDir(), "launch"), Create: uinput.Create, SoundCard: a.monitor.SoundCard(), Volume: now.Volume,
		Controls: uinput.Layout{
			Seats: min(f.Players, now.Players), Keys: f.Keys, Spinner: slices.ContainsFunc(a.monitor.Plugged(), func(d controls.Device) bool { return d.Spinner }),
		},
	}
	if now.Output == "off" {
		s.Volume = 0
	}
	return s
}

func (a *app) examine(ctx context.Context, l *lineup, confined bool) {
	if len(l.folders) == 0 {
		return
	}
	found, size := make(chan func(), len(l.folders)), a.session.size
	a.examined = found
	var strays []string
	a.keeper.Go(func() {
		for _, f := range l.folders {
			report, picture := f.Examine(ctx, confined), (*screen.Picture)(nil)
			if report.Picture != nil {
				picture, report.Picture = new(screen.Shrink(report.Picture, size)), nil
				debug.FreeOSMemory() // a photograph takes many times what the cabinet does
			}
			texts := report.Warnings(f)
			for _, text := range texts {
				a.keeper.Log.Warn("about a guest", "note", text)
			}
			found <- func() {
				if g := l.guests[f]; g != nil {
					g.fault, g.warnings, g.picture = reason(report.Fault), texts[:min(len(texts), maxMistakes)], picture
					a.session.noteGuests()
				} else {
					strays = append(strays, texts[0])
					a.warnings.Set(warning.Folders, strays...)
				}
			}
		}
	})
}

// noteGuests takes in what has been found in their folders.
func (s *session) noteGuests() {
	for _, g := range s.games {
		if guest := g.title.guest; guest != nil && guest.picture != nil {
			g.card.Picture = guest.picture
		}
	}
	s.offerGames()
	s.menu.Refresh()
}
