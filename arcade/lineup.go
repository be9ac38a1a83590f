//go:build !js

package arcade

import (
	"fmt"
	"slices"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/guest"
	"github.com/kiosk/kiosk/internal/arcade/guest/folder"
	"github.com/kiosk/kiosk/internal/arcade/screen"
	"github.com/kiosk/kiosk/internal/arcade/settings"
)

// lineup is a program's own games, and after them the guests that are beside a settings file.
type lineup struct {
	*Title
	schema  *settings.Schema
	folders []*folder.Folder
	guests  map[*folder.Folder]*guestGame
}

// lineup is for a Title that has been checked.
func (t *Title) lineup(settingsFile string) *lineup {
	var taken []string
	for _, g := range t.games() {
		taken = append(taken, g.program())
	}
	l := &lineup{Title: t, guests: map[*folder.Folder]*guestGame{}}
	l.folders = folder.Find(folder.Beside(settingsFile), append(taken, t.program()), MaxGames-len(taken))
	for _, f := range l.folders {
		if f.Program != "" {
			l.guests[f] = &guestGame{Game: guest.Game{Guest: f.Guest}, fault: reason(f.Fault)}
			l.Title = l.withGuest(f.Program, l.guests[f])
		}
	}
	var err error
	if l.schema, err = l.Title.schema(); err != nil {
		panic(err) // Find gives only what fits
	}
	return l
}

func reason(err error) string {
	if err == nil {
		return ""
	}
	return settings.Capitalise(err.Error())
}

// withGuest returns a copy of the cabinet's Title that has one more game.
func (t *Title) withGuest(program string, g *guestGame) *Title {
	more, size := *t, t.size()
	more.Games = append(slices.Clip(t.Games), Title{
		Name: g.Name, Tagline: g.Tagline, Program: program, Size: size, Players: g.Players, SoloByDefault: true,
		LongHold: input.PlayerButtons, Legend: map[input.Button]string{}, guest: g,
		New:     g.begin,
		Picture: func(c *display.Canvas) { screen.Plain{}.Title(c, 0, g.Name, "", "") },
	})
	return &more
}

func (g *guestGame) begin(Setup) Play {
	p := &guestPlay{guest.Turn{Game: g.Game}, g, "To leave, hold Start for 5 seconds."}
	if g.Minutes == 1 {
		p.advice = "You have 1 minute.\n" + p.advice
	} else if g.Minutes > 1 {
		p.advice = fmt.Sprintf("You have %d minutes.\n%s", g.Minutes, p.advice)
	}
	return p
}
