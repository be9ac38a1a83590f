package arcade

import (
	"strconv"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/settings"
)

const (
	raceTicks, raceKey             = 5 * Hz, settings.GameKey("race")
	raceCredits        settings.ID = "games.race.credits"
)

// fakeRace has what fakeGame lacks: two continues, a time, a top ten for each of two courses, and saved data.
// It saves how often it has been played, and takes that off its time, so a replay must know what it began with.
type fakeRace struct {
	fakeGame
	Continues, Before int
	Pressed           input.Buttons // ever
}

func (g *fakeRace) title() Title {
	return Title{
		Name: "RACE", Replays: true, Settings: []Setting{Number{Name: "laps", Default: 3, Min: 1, Max: 9}},
		New: func(s Setup) Play {
			g.Setup, g.Played, g.Continues, g.Pressed = s, 0, 0, 0
			g.Before, _ = strconv.Atoi(string(s.Saved)) // which is 0 if there is none
			return g
		},
		Players: 2, SoloByDefault: true, JoinSeat: func(Play, input.Seat) bool { return true },
		Continue: func(Play) { g.Continues++ },
		Demo:     Demo{Buttons: func(Play) input.Buttons { return 0 }},
	}
}

func (g *fakeRace) Update(in input.State) {
	g.Pressed |= in.Pressed
	g.fakeGame.Update(in)
}

func (g *fakeRace) Over() bool { return g.Played >= raceTicks*(1+g.Continues) }

func (g *fakeRace) Result() Result {
	return Result{
		Time: Time(100_000 + int(g.Seed%1000) - g.Before), TopTen: [...]string{"forest", "desert"}[g.Seed/4%2], Final: g.Continues == 2,
		Saved: strconv.AppendInt(nil, int64(g.Before+1), 10), Figures: map[string]int{"seed": int(g.Seed)},
	}
}

// fakeClub is a race, the fake game that was once alone on the cabinet, and a plain game for one.
type fakeClub struct {
	race       fakeRace
	home, last fakeGame
}

func (c *fakeClub) title() *Title {
	last := Title{Name: "LAST", Replays: true, New: c.last.title().New}
	return &Title{Name: "CLUB", Program: "kiosk", Games: []Title{c.race.title(), *c.home.title(), last}}
}
