package arcade

import (
	"strconv"
	"strings"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/screen"
	"github.com/kiosk/kiosk/internal/arcade/settings"
)

// plain chooses the words of the screens that a game has not replaced. Package screen lays them out.
type plain struct {
	*runner
	look            screen.Plain
	name, tagline   string
	topTen, heading string // the last that was drawn, and the words for it
	notes           [books.Ranks]cachedNote
}

func (r *runner) withPlainScreens(s Screens) Screens {
	p := &plain{runner: r, look: screen.Plain{Font: r.title.Font}, name: settings.ScreenSpelling(r.title.Name), tagline: settings.ScreenSpelling(r.title.Tagline)}
	if r.title.Font != nil { // it may have the letters that ours lacks
		p.tagline = r.title.Tagline
	}
	for own, usual := range map[*Screen]Screen{
		&s.Title: p.drawTitle, &s.Demo: p.drawDemo, &s.TopTen: p.drawTopTen, &s.GameOver: p.drawGameOver, &s.Initials: p.drawInitials,
		&s.Continue: p.drawContinue, &s.Overlay: p.drawOverlay,
	} {
		if *own == nil {
			*own = usual
		}
	}
	return s
}

func (p *plain) drawTitle(c *display.Canvas, v *View, _ float64) {
	p.look.Title(c, v.tick, p.name, p.tagline, v.Name)
	drawFooter(c, v, p.look)
}

func (p *plain) drawDemo(c *display.Canvas, v *View, alpha float64) {
	p.drawPlay(c, alpha)
	p.look.DemoBar(c, v.tick)
	drawFooter(c, v, p.look)
}

func (p *plain) drawTopTen(c *display.Canvas, v *View, _ float64) {
	var notes [books.Ranks]string
	for i, score := range v.TopTen {
		cached := &p.notes[i]
		if cached.game != score.Game || cached.points != score.Points || cached.time != score.Time {
			*cached = cachedNote{score.Game, score.Points, score.Time, p.title.note(score)}
		}
		notes[i] = cached.text
	}
	if v.TopTenName != p.topTen || p.heading == "" {
		if p.topTen, p.heading = v.TopTenName, p.title.heading(v.TopTenName); len(v.effective.Games) > 1 {
			p.heading = strings.TrimSuffix(p.name+", "+p.heading, ", ")
		}
	}
	p.look.TopTen(c, v.tick, p.heading, v.TopTen, notes[:], v.Latest)
	drawFooter(c, v, p.look)
}

// cachedNote is the note of one line, which is kept because making it allocates.
type cachedNote struct {
	game   books.GameID
	points int // a restored backup can reuse a game's ID
	time   Time
	text   string
}

func drawFooter(c *display.Canvas, v *View, look screen.Plain) {
	var buffer [24]byte
	prompt, offer := "INSERT COIN", ""
	switch {
	case v.barred && !v.OutOfOrder:
		prompt = "CHOOSE ANOTHER GAME"
	case v.ShortForTwo:
		prompt = string(append(strconv.AppendInt(append(buffer[:0], "2 PLAYERS: "...), int64(2*v.Price), 10), " CREDITS"...))
	case v.CanStart():
		prompt = "PRESS " + v.Key(input.Start)
	case v.OutOfOrder:
		prompt = "NO COINS PLEASE"
	}
	if v.Rematch {
		offer = v.Key(input.B) + ": rematch"
	} else if v.Stage == StageContinue {
		offer = v.Key(input.B) + ": no"
	}
	look.Footer(c, v.tick, offer, prompt, v.CreditText)
}

func (p *plain) drawContinue(c *display.Canvas, v *View, _ float64) {
	p.drawPlay(c, 1)
	p.look.Continue(c, (v.Length-v.Age-1)/Hz, v.priceText)
	drawFooter(c, v, p.look)
}

func (p *plain) drawGameOver(c *display.Canvas, v *View, _ float64) {
	p.drawPlay(c, 1)
	thanks := "Thanks for playing"
	switch {
	case v.Age < Hz: // time to see how it ended
		return
	case v.Replaying:
		thanks = "Replay"
	case v.Latest != books.Unranked:
		thanks = "You made the top ten!"
	case v.Rematch:
		thanks = v.Key(input.B) + ": rematch"
	}
	p.look.GameOver(c, p.result, !p.title.Unscored, thanks)
}

func (p *plain) drawInitials(c *display.Canvas, v *View, _ float64) {
	p.look.Initials(c, v.tick, v.Latest, p.result, v.Length-v.Age, StageInitials.length())
	var signers [input.Seats]screen.Signer
	for i, e := range v.Entries {
		signers[i] = screen.Signer{Seat: e.Seat, Initials: e.Initials, Cursor: e.Cursor, Refused: e.Refused, Done: e.Done}
		signers[i].A, signers[i].B = v.Key(e.Seat.Button(input.A)), v.Key(e.Seat.Button(input.B))
	}
	p.look.Entries(c, signers[:len(v.Entries)], screen.Means{Spins: p.title.Analog, Types: v.Typing, Start: v.Key(input.Start)})
}

// drawOverlay says over a game that it is a replay, that it is about to be ended, or how
// other players can join it.
func (p *plain) drawOverlay(c *display.Canvas, v *View, _ float64) {
	var buffer [48]byte
	switch {
	case v.Replaying:
		p.look.Corner(c, 0, "REPLAY") // at 8 times the speed a blink would be a flicker
	case v.LeavesIn > 0:
		p.look.Corner(c, v.tick, string(strconv.AppendInt(append(buffer[:0], "ANYONE THERE? PRESS A BUTTON: "...), int64((v.LeavesIn+Hz-1)/Hz), 10)))
	case v.Inviting:
		p.look.Corner(c, v.tick, string(appendInvitation(buffer[:0], v)))
	}
}

// appendInvitation adds words such as "PLAYER 2, 4: PRESS START".
func appendInvitation(text []byte, v *View) []byte {
	text = append(text, "PLAYER"...)
	var start string
	for seat, free := range v.FreeSeats {
		if free {
			text = append(text, ' ', '1'+byte(seat), ',')
			if start == "" {
				start = v.Key(input.Seat(seat).Button(input.Start))
			} else { // each has a key of their own
				start = "START"
			}
		}
	}
	if text = text[:len(text)-1]; v.CanStart() {
		return append(append(text, ": PRESS "...), start...)
	} else if v.Credits > 0 { // but too few
		return append(append(text, ": "...), v.CreditText...)
	}
	return append(text, ": INSERT COIN"...)
}
