package screen

import (
	"image/color"
	"testing"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/session"
	"github.com/kiosk/kiosk/internal/arcade/warning"
	"github.com/kiosk/kiosk/internal/testutil/alloc"
	"github.com/kiosk/kiosk/internal/testutil/fakegame"
	"github.com/kiosk/kiosk/internal/testutil/flash"
	"github.com/kiosk/kiosk/internal/testutil/golden"
)

// rig is a cabinet around a game that has no screens of its own.
type rig struct {
	session.State
	plain   Plain
	notices Notices
	score   books.Score
	scored  bool
	canvas  display.Canvas
}

func at(stage session.Stage, change func(*rig)) *rig {
	r := &rig{
		State: session.State{
			Stage: stage, Age: 2 * books.Hz, Length: stage.Length(), Tick: 2 * books.Hz,
			Settings: fakegame.Schema().Defaults(), TopTen: someScores(), Latest: books.Unranked, CreditText: "FREE PLAY",
		},
		plain: Plain{Name: "MOON PATROL", Tagline: "Jump the craters and shoot the rocks.", Note: waveNote},
		score: someScores()[3], scored: true,
	}
	r.Settings.Name = r.plain.Name
	if change != nil {
		change(r)
	}
	return r
}

// drawGame stands for a stranger's game, which sets only a few colours.
func drawGame(c *display.Canvas) {
	c.Palette = display.Palette{1: color.RGBA{0x30, 0x60, 0xa0, 0xff}, 2: color.RGBA{0xb0, 0x90, 0x60, 0xff}, 3: color.RGBA{0xff, 0xff, 0xff, 0xff}}
	c.Clear(1)
	c.Fill(0, 130, display.Width, 50, 2)
	c.Fill(40, 118, 24, 12, 3)
	c.Text(4, 4, "SCORE 41235", display.Pen{Color: 3})
}

func (r *rig) draw() *display.Canvas {
	c, s := &r.canvas, &r.State
	drawGame(c)
	switch s.Stage {
	case session.Title:
		r.plain.Title(c, s)
	case session.Demo:
		r.plain.Footer(c, s)
	case session.TopTen:
		r.plain.TopTen(c, s)
	case session.GameOver:
		r.plain.GameOver(c, s, r.score, r.scored)
	case session.Initials:
		r.plain.Initials(c, s, r.score)
	default:
		r.plain.Overlay(c, s)
	}
	r.notices.Draw(c, s)
	return c
}

func plainScreens() map[string]*rig {
	return map[string]*rig{
		"plain-title": at(session.Title, nil),
		"plain-title-longest": at(session.Title, func(r *rig) {
			r.plain.Name, r.Settings.Name = "Wild Women of Wombat Way", "The Red Lion"
			r.plain.Tagline = "Round up the wombats before the sun goes down, and do not let a single one of them near the vegetables."
			r.Settings.FreePlay, r.CreditText = false, "3 MORE COINS"
		}),
		"plain-title-first-day": at(session.Title, func(r *rig) {
			r.Unwired, r.Notice = true, warning.Notice{Text: "Scores and settings were restored from the backup.", Good: true}
		}),
		"plain-demo":    at(session.Demo, func(r *rig) { r.Settings.FreePlay, r.Credits, r.CreditText = false, 2, "CREDIT 2" }),
		"plain-top-ten": at(session.TopTen, func(r *rig) { r.Latest, r.TopTenName = 3, "easy" }),
		"plain-top-ten-widest": at(session.TopTen, func(r *rig) {
			r.TopTen, r.TopTenName = nil, "two players, tournament"
			r.plain.Note = func(books.Score) string { return "reached the far side of the moon" }
			for i := range books.Ranks {
				r.TopTen = append(r.TopTen, books.Score{Initials: books.Initials{'W', 'M', 'W'}, Points: 2_000_000_000 >> (2 * i), Game: books.GameID(i + 1)})
			}
		}),
		"plain-top-ten-empty": at(session.TopTen, func(r *rig) { r.TopTen = nil }),
		"plain-game-over":     at(session.GameOver, func(r *rig) { r.Latest = 3 }),
		"plain-win-unscored":  at(session.GameOver, func(r *rig) { r.score.Won, r.scored = true, false }),
		"plain-initials": at(session.Initials, func(r *rig) {
			r.Latest, r.Entries = 3, []session.Entry{{Initials: [3]byte{'J', 'O', 'A'}, Cursor: 1}}
		}),
		"plain-initials-refused": at(session.Initials, func(r *rig) {
			r.Latest, r.Entries = 0, []session.Entry{{Initials: [3]byte{'W', '0', 'O'}, Cursor: 2, Refused: true}, {Initials: books.Anonymous}}
		}),
		"plain-top-ten-pairs": at(session.TopTen, func(r *rig) {
			r.Rematch = true
			for i := range r.TopTen {
				r.TopTen[i].Partner, r.TopTen[i].Rematch = books.Initials{'W', 'M', 'W'}, i == 1
			}
		}),
		"plain-game-over-rematch": at(session.GameOver, func(r *rig) { r.Rematch = true }),
		"plain-invitation":        at(session.Play, func(r *rig) { r.Inviting, r.Settings.FreePlay = true, false }),
		"plain-left-alone":        at(session.Play, func(r *rig) { r.Inviting, r.LeavesIn = true, 14*books.Hz+1 }),
		"plain-replay":            at(session.Play, func(r *rig) { r.Replaying = true }),
		"not-saving":              at(session.Play, func(r *rig) { r.NotSaving = true }),
	}
}

func TestGoldenPlainScreens(t *testing.T) {
	for name, r := range plainScreens() {
		t.Run(name, func(t *testing.T) {
			if n := alloc.Count(func() { r.draw() }); n != 0 {
				t.Errorf("drawing it made %v allocations", n)
			}
			golden.Check(t, name, r.draw())
		})
	}
}

func TestPlainScreensKeepTheFlashLimit(t *testing.T) {
	for _, name := range []string{"plain-title-longest", "plain-title-first-day", "plain-top-ten", "plain-game-over", "plain-left-alone"} {
		r, meter := plainScreens()[name], new(flash.Meter)
		for r.Age = 0; r.Age < 3*books.Hz; r.Age++ {
			r.Tick++
			meter.See(r.draw())
		}
		if err := meter.Worst().Err(); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

// A game with no demonstration and no top ten shows its title all day.
func TestThePlainTitleAloneDoesNotBurnIn(t *testing.T) {
	for _, name := range []string{"plain-title", "plain-title-longest", "plain-title-first-day"} {
		r, burn := plainScreens()[name], new(golden.BurnIn)
		for r.Tick = 0; r.Tick < 60*books.Hz; r.Tick += 20 {
			burn.See(r.draw())
		}
		if err := burn.Err(); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestANoteFollowsItsScore(t *testing.T) {
	used := at(session.TopTen, nil)
	used.draw()
	for _, game := range []books.GameID{0, 1, 99} {
		scores := books.TopTen{{Initials: books.Initials{'N', 'E', 'W'}, Points: 5 + int(game), Game: game, Figures: map[string]int{"wave": int(game)}}}
		used.TopTen = scores
		fresh := at(session.TopTen, func(r *rig) { r.TopTen = scores })
		if *used.draw() != *fresh.draw() || used.plain.notes[0].text != waveNote(scores[0]) {
			t.Errorf("game %d has the note %q", game, used.plain.notes[0].text)
		}
	}
}
