package arcade

import (
	"fmt"
	"image"
	"image/color"
	"testing"

	"golang.org/x/image/font/inconsolata"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/display/typeface"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/warning"
	"github.com/kiosk/kiosk/internal/testutil/alloc"
	"github.com/kiosk/kiosk/internal/testutil/flash"
	"github.com/kiosk/kiosk/internal/testutil/golden"
)

// still is a cabinet around a game that has no screens of its own.
type still struct {
	View
	title   Title
	runner  *runner // made at the first picture
	notices notices
	score   Score
	canvas  display.Canvas
}

func someScores() (topTen books.TopTen) {
	for i, name := range []string{"ACE", "MOW", "J-9", "KAT", "BUG", "ZED", "PIP"} {
		topTen = append(topTen, books.Score{
			Initials: books.Initials([]byte(name)), Points: 412_350 / (1 + i*i), Game: books.GameID(i + 1), Figures: map[string]int{"wave": 24 - 3*i},
		})
	}
	return topTen
}

func stillOf(stage Stage, change func(*still)) *still {
	r := &still{
		View: View{
			Stage: stage, Age: 2 * Hz, Length: stage.length(), tick: 2 * Hz, effective: schema.Defaults(),
			Name: "MOON PATROL", FreePlay: true, TopTen: someScores(), Latest: books.Unranked, CreditText: "FREE PLAY",
		},
		title: Title{Name: "MOON PATROL", Tagline: "Jump the craters and shoot the rocks.", Note: func(s Score) string { return fmt.Sprint("wave ", s.Figures["wave"]) }},
		score: someScores()[3],
	}
	if change != nil {
		change(r)
	}
	return r
}

type stillGame struct{ Play }

func (stillGame) Draw(c *display.Canvas, _ float64) { drawGame(c) }

// drawGame stands for a stranger's game, which sets only a few colours.
func drawGame(c *display.Canvas) {
	c.Palette = display.Palette{1: color.RGBA{0x30, 0x60, 0xa0, 0xff}, 2: color.RGBA{0xb0, 0x90, 0x60, 0xff}, 3: color.RGBA{0xff, 0xff, 0xff, 0xff}}
	c.Clear(1)
	c.Fill(0, 130, display.MaxSide, display.MaxSide, 2)
	c.Fill(40, 118, 24, 12, 3)
	c.Text(4, 4, "SCORE 41235", display.Pen{Color: 3})
}

func (r *still) draw() *display.Canvas {
	if r.runner == nil {
		r.runner = newRunner(&r.title, "", nil)
		r.runner.play, r.runner.result = stillGame{}, r.score
	}
	r.runner.draw(&r.canvas, &r.View, 1)
	r.notices.draw(&r.canvas, &r.View)
	return &r.canvas
}

func plainScreens() map[string]*still {
	return map[string]*still{
		"plain-title": stillOf(StageTitle, nil),
		"plain-title-longest": stillOf(StageTitle, func(r *still) {
			r.title.Name, r.Name = "Wild Women of Wombat Way", "The Red Lion"
			r.title.Tagline = "Round up the wombats before the sun goes down, and do not let a single one of them near the vegetables."
			r.FreePlay, r.CreditText = false, "3 MORE COINS"
		}),
		"plain-title-first-day": stillOf(StageTitle, func(r *still) {
			r.unwired, r.notice = true, warning.Notice{Text: "Scores and settings were restored from the backup.", Good: true}
		}),
		"plain-demo":    stillOf(StageDemo, func(r *still) { r.FreePlay, r.Credits, r.CreditText = false, 2, "CREDIT 2" }),
		"plain-top-ten": stillOf(StageTopTen, func(r *still) { r.Latest, r.TopTenName = 3, "easy" }),
		"plain-top-ten-widest": stillOf(StageTopTen, func(r *still) {
			r.TopTen, r.TopTenName = nil, "two players, tournament"
			r.title.Note = func(Score) string { return "reached the far side of the moon" }
			for i := range books.Ranks {
				r.TopTen = append(r.TopTen, Score{Initials: books.Initials{'W', 'M', 'W'}, Points: 2_000_000_000 >> (2 * i), Game: books.GameID(i + 1)})
			}
		}),
		"plain-top-ten-empty": stillOf(StageTopTen, func(r *still) { r.TopTen = nil }),
		"plain-game-over":     stillOf(StageGameOver, func(r *still) { r.Latest = 3 }),
		"plain-win-unscored":  stillOf(StageGameOver, func(r *still) { r.score.Won, r.title.Unscored = true, true }),
		"plain-initials": stillOf(StageInitials, func(r *still) {
			r.Latest, r.Entries = 3, []Entry{{Initials: [3]byte{'J', 'O', 'A'}, Cursor: 1}}
		}),
		"plain-initials-typed": stillOf(StageInitials, func(r *still) {
			r.setMethod(input.ByKeyboard)
			r.Typing, r.Latest, r.Entries = true, 3, []Entry{{Initials: [3]byte{'J', 'O', '-'}, Cursor: 2}}
		}),
		"plain-initials-refused": stillOf(StageInitials, func(r *still) {
			r.Latest, r.Entries = 0, []Entry{{Initials: [3]byte{'W', '0', 'O'}, Cursor: 2, Refused: true}, {Seat: 1, Initials: books.Anonymous}}
		}),
		"plain-initials-four": stillOf(StageInitials, func(r *still) {
			r.title.Analog, r.Latest, r.Entries = true, 1, []Entry{
				{Initials: [3]byte{'J', 'O', 'A'}, Cursor: 1}, {Seat: 1, Initials: books.Anonymous},
				{Seat: 2, Initials: [3]byte{'W', 'M', 'W'}, Done: true}, {Seat: 3, Initials: [3]byte{'B', 'A', 'D'}, Cursor: 2, Refused: true},
			}
		}),
		"plain-initials-far-seats": stillOf(StageInitials, func(r *still) {
			r.title.Analog, r.Latest, r.Entries = true, 1, []Entry{{Seat: 1, Initials: [3]byte{'J', 'O', 'A'}, Cursor: 1}, {Seat: 3, Initials: books.Anonymous}}
		}),
		"plain-top-ten-fours": stillOf(StageTopTen, func(r *still) {
			for i := range r.TopTen {
				copy(r.TopTen[i].Partners[:i%4], []books.Initials{{'W', 'M', 'W'}, {'M', 'W', 'M'}, {'W', 'W', 'W'}})
			}
		}),
		"plain-invitation-three": stillOf(StagePlay, func(r *still) { r.Inviting, r.FreeSeats = true, [...]bool{true, true, false, true} }),
		"plain-top-ten-pairs": stillOf(StageTopTen, func(r *still) {
			r.Rematch = true
			for i := range r.TopTen {
				r.TopTen[i].Partners[0], r.TopTen[i].Rematch = books.Initials{'W', 'M', 'W'}, i == 1
			}
		}),
		"plain-game-over-rematch": stillOf(StageGameOver, func(r *still) { r.Rematch = true }),
		"plain-invitation":        stillOf(StagePlay, func(r *still) { r.Inviting, r.FreeSeats[1], r.FreePlay = true, true, false }),
		"plain-left-alone":        stillOf(StagePlay, func(r *still) { r.Inviting, r.LeavesIn = true, 14*Hz+1 }),
		"plain-replay":            stillOf(StagePlay, func(r *still) { r.Replaying = true }),
		"not-saving":              stillOf(StagePlay, func(r *still) { r.notSaving = true }),
	}
}

func TestGoldenPlainScreens(t *testing.T) {
	for name, r := range plainScreens() {
		t.Run(name, func(t *testing.T) {
			r.draw()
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
		for r.Age = 0; r.Age < 3*Hz; r.Age++ {
			r.tick++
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
		for r.tick = 0; r.tick < 60*Hz; r.tick += 20 {
			burn.See(r.draw())
		}
		if err := burn.Err(); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestANoteFollowsItsScore(t *testing.T) {
	used := stillOf(StageTopTen, nil)
	used.draw()
	for _, game := range []books.GameID{0, 1, 99} {
		scores := books.TopTen{{Initials: books.Initials{'N', 'E', 'W'}, Points: 5 + int(game), Game: game, Figures: map[string]int{"wave": int(game)}}}
		used.TopTen = scores
		fresh := stillOf(StageTopTen, func(r *still) { r.TopTen = scores })
		if *used.draw() != *fresh.draw() {
			t.Errorf("game %d has the note of another", game)
		}
	}
}

// roaming leaves its camera far away, and a clip set.
type roaming struct{ stillGame }

func (roaming) Draw(c *display.Canvas, _ float64) {
	drawGame(c)
	c.Camera, c.Clip = image.Pt(900, 50), image.Rect(1, 1, 9, 9)
}

func TestAGamesCameraMovesNothingOfTheCabinetsOrOfItsNextFrame(t *testing.T) {
	for name, r := range plainScreens() {
		want := *r.draw()
		r.runner.play = roaming{}
		if r.draw(); *r.draw() != want {
			t.Errorf("%s has changed", name)
		}
	}
}

func TestATaglineKeepsTheAccentsThatItsFontHas(t *testing.T) {
	font := typeface.New(inconsolata.Regular8x16)
	draw := func(tagline string) display.Canvas {
		return *stillOf(StageTitle, func(r *still) { r.title.Font, r.title.Tagline, r.title.Size = font, tagline, image.Pt(640, 480) }).draw()
	}
	if draw("Łódź") == draw("Lódz") {
		t.Error("they were taken off")
	}
}
