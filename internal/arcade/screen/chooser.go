package screen

import (
	"cmp"
	"image"
	"strconv"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/internal/arcade/books"
)

// Card is a game as the chooser shows it.
type Card struct {
	Name    string
	Picture *Picture
}

// Choice is what the chooser shows.
type Choice struct {
	Cabinet      string
	Place, Games int     // the chosen game's, from 0, and how many there are
	Cards        [3]Card // the game on its left, itself, and the one on its right
	// The rest is of the chosen game.
	Tagline, Players, Price string
	Lacks                   string // why it cannot be played, in place of the tagline
	TopTen                  []books.Score
}

// chooserLayout is the rows of its parts.
type chooserLayout struct {
	head, name, nameSize, facts, tagline, taglineLines int
	picture                                            image.Rectangle // the room for it
	wide                                               bool            // the neighbours are beside it, and the facts on one line
}

func layOut(s sheet) chooserLayout {
	l := chooserLayout{wide: !s.narrow(), nameSize: 2, taglineLines: 2}
	factLines := 2
	if l.wide {
		factLines = 1
	}
	if s.h < display.Height {
		l.nameSize, l.taglineLines = 1, 1
	}
	above, below := 16+11*l.nameSize+3, 6+12*factLines+l.taglineLines*display.LineHeight
	width := s.w - 44
	if l.wide {
		width = s.w * 2 / 5
	}
	height := min(s.footerTop()-above-below-2, width)
	l.head = 3 + (s.footerTop()-above-below-height)/2
	l.name, l.picture = l.head+13, image.Rect(0, 0, width, height).Add(image.Pt((s.w-width)/2, l.head+above-2))
	l.facts = l.picture.Max.Y + 6
	l.tagline = l.facts + 12*factLines
	return l
}

// Chooser draws a row of games, with the chosen one in the middle.
func Chooser(c *display.Canvas, tick int64, choice *Choice) {
	s := backdrop(c, tick)
	l, x := layOut(s), s.w/2+drift(tick, 2)
	centred := display.Pen{Color: sky, Shadow: ink, Align: display.Center}
	if choice.Games == 0 {
		s.wrapped(x, s.name(s.h/3+drift(tick, 15), choice.Cabinet)+10, s.w-2*pageEdge, 3, "Every game is hidden or broken. See Games in the operator menu.", centred)
		return
	}
	chosen, middle := choice.Cards[1], (l.picture.Min.Y+l.picture.Max.Y)/2
	s.heading(x, l.head, choice, centred)
	s.headline(x, l.name, chosen.Name, display.Center, l.nameSize)
	s.picture(x, middle, chosen.Picture, 1, false)
	for slot := 0; slot <= 2 && choice.Games > 1; slot += 2 {
		side, card := slot-1, choice.Cards[slot]
		if l.wide {
			at, room := x+side*(s.w/2+l.picture.Dx()/2+10)/2, (s.w-l.picture.Dx())/2-14
			s.picture(at, middle-8, card.Picture, slot, true)
			s.wrapped(at, middle-8+l.picture.Dy()/4+5, room, 2, card.Name, display.Pen{Color: mist, Shadow: ink, Align: display.Center})
		}
		s.arrow(x+side*(l.picture.Dx()/2+4+int(tick/(books.Hz/2)%2)), middle-8, side, 7, gold)
	}
	s.facts(x, l, choice)
	if centred.Color = cream; choice.Lacks != "" {
		centred.Color = coral
	}
	s.wrapped(x, l.tagline, s.w-2*pageEdge, l.taglineLines, cmp.Or(choice.Lacks, choice.Tagline), centred)
}

// heading has as much as fits of "CLUB  Left, right: choose a game  2 of 5".
func (s *sheet) heading(x, y int, choice *Choice, pen display.Pen) {
	var buffer [16]byte
	place := string(strconv.AppendInt(append(strconv.AppendInt(buffer[:0], int64(choice.Place)+1, 10), " of "...), int64(choice.Games), 10))
	advice, reach := "Left, right: choose a game", s.w/2-6
	if s.w < 200 {
		advice = "Choose a game"
	}
	pen.Align = display.Right
	s.Text(x+reach, y, place, pen)
	if room := reach - pen.Width(advice)/2 - 6; s.narrow() {
		pen.Align = display.Left
		x -= reach
	} else {
		s.wrapped(x-reach, y, room, 1, choice.Cabinet, display.Pen{Color: steel, Shadow: ink})
		pen.Align = display.Center
	}
	if pen.Color = white; choice.Games > 1 {
		s.Text(x, y, advice, pen)
	}
}

// facts draws the players, the price and the best score.
func (s *sheet) facts(x int, l chooserLayout, choice *Choice) {
	const gap = 14
	var buffer [32]byte
	var best string
	if len(choice.TopTen) > 0 {
		top := choice.TopTen[0]
		best = string(append(append(top.AppendResult(append(buffer[:0], "BEST "...)), ' '), top.Initials[:]...))
	}
	pen := display.Pen{Shadow: ink, Bold: true}
	width := func() int {
		sum := pen.Width(choice.Players) + gap + pen.Width(choice.Price)
		if l.wide && best != "" {
			sum += gap + pen.Width(best)
		}
		return sum
	}
	pen.Bold = width() <= s.w-pageEdge
	pen.Color = mist
	end := s.Text(x-width()/2, l.facts, choice.Players, pen)
	pen.Color = lime
	end = s.Text(end+gap, l.facts, choice.Price, pen)
	if pen.Color = sky; l.wide {
		s.Text(end+gap, l.facts, best, pen)
	} else {
		pen.Align = display.Center
		s.fitted(x, l.facts+12, s.w-pageEdge, best, pen)
	}
}

// arrow points to one side, -1 or 1, from its base at x.
func (s *sheet) arrow(x, y, side, size int, col display.Color) {
	for i := range size {
		s.Fill(x+side*i-max(-side, 0), y-(size-i)+1, 1, 2*(size-i)-1, col)
	}
}

// MoreGames says over a game's own attract screens that there are others, and which this is.
// It takes turns with what it covers. age is the screen's.
func MoreGames(c *display.Canvas, age int, name string) {
	words := [...]string{"More games", name, ""}[age/(2*books.Hz)%3]
	if words == "" {
		return
	}
	s, pen := over(c), display.Pen{Color: cream, Align: display.Center}
	width := min(pen.Width(words)+26, s.w-2)
	x, y := s.w-width-1, s.footerTop()-19
	s.box(x, y, width, 14, gold)
	s.wrapped(x+width/2, y+3, width-24, 1, words, pen)
	s.arrow(x+9, y+7, -1, 4, gold)
	s.arrow(x+width-9, y+7, 1, 4, gold)
}
