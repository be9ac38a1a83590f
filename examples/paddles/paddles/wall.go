package paddles

import (
	"image"
	"math/rand/v2"
)

type brick uint8

const (
	gap brick = iota
	plain
	steel // takes two hits
	bomb  // breaks its neighbours
	extra // has one more ball
	wide  // widens the paddle
)

const (
	columns, mostRows       = 10, 26
	brickWidth, brickHeight = 22 * px, 10 * px
	firstRows               = 7
)

// deadline is where the wall costs a spare ball, or with none ends the game.
const deadline = paddleLine - 16*px

// wall comes down a little in each tick, and gets a new row at the top when there is room.
type wall struct {
	rows   [mostRows][columns]brick // from the top; the first is only partly in view
	drop   int                      // of the first row into view, in sixteenths of a pixel
	effort int                      // towards the next of those
	added  int                      // rows, since the start
	chance *rand.Rand
}

func (w *wall) build(chance *rand.Rand) {
	w.chance = chance
	for range firstRows + 1 {
		w.addRow()
	}
	w.added = 0
}

// addRow makes the halves alike, which looks built and not spilt.
func (w *wall) addRow() {
	copy(w.rows[1:], w.rows[:])
	w.added++
	for x := range columns / 2 {
		kind := plain
		switch roll := w.chance.IntN(100); {
		case roll < 14:
			kind = gap
		case roll < 20:
			kind = bomb
		case roll < 24:
			kind = extra
		case roll < 27:
			kind = wide
		case roll < 27+min(w.added, 30):
			kind = steel
		}
		w.rows[0][x], w.rows[0][columns-1-x] = kind, kind
	}
}

// descend is faster for more players and as the game goes on, and hurries while there is little to hit.
func (w *wall) descend(players int) {
	w.effort += (12 + w.added) * (3 + players)
	if w.foot() < field.Min.Y+4*brickHeight {
		w.effort += 600
	}
	w.drop, w.effort = w.drop+w.effort/300, w.effort%300
	if w.drop >= brickHeight {
		w.drop -= brickHeight
		w.addRow()
	}
}

// lift clears the rows that are more than half way down.
func (w *wall) lift() { clear(w.rows[mostRows/2:]) }

func (w *wall) top() int { return field.Min.Y - brickHeight + w.drop }

// foot returns the bottom of the lowest brick.
func (w *wall) foot() int {
	rows := mostRows
	for rows > 0 && w.rows[rows-1] == [columns]brick{} {
		rows--
	}
	return w.top() + rows*brickHeight
}

func (w *wall) cellAt(at image.Point) image.Point {
	return image.Pt((at.X-field.Min.X)/brickWidth, (at.Y-w.top())/brickHeight)
}

func (w *wall) middleOf(cell image.Point) image.Point {
	return image.Pt(field.Min.X+cell.X*brickWidth+brickWidth/2, max(w.top()+cell.Y*brickHeight+brickHeight/2, field.Min.Y+radius))
}

func (w *wall) brick(cell image.Point) brick {
	if !cell.In(image.Rect(0, 0, columns, mostRows)) {
		return gap
	}
	return w.rows[cell.Y][cell.X]
}

func (w *wall) set(cell image.Point, b brick) { w.rows[cell.Y][cell.X] = b }
