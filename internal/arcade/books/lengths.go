package books

import (
	"fmt"
	"slices"
	"strconv"
	"time"
)

// LengthLimits are the minutes that part the rows of [Lengths].
var LengthLimits = [...]int{1, 2, 3, 5, 7, 10}

// Lengths says how long games last. It leaves out those that were cut short.
type Lengths struct {
	Games [len(LengthLimits) + 1]int `json:"games"` // under each limit, and then the rest
	Ticks int64                      `json:"ticks"` // of all those games
}

func (l *Lengths) add(ticks int64) {
	row, _ := slices.BinarySearch(LengthLimits[:], int(ticks/Hz/60)+1)
	l.Games[row]++
	l.Ticks += ticks
}

func (l *Lengths) addDelta(from, to Lengths) {
	move(&l.Ticks, from.Ticks, to.Ticks)
	for i := range l.Games {
		move(&l.Games[i], from.Games[i], to.Games[i])
	}
}

// Average returns the length of a game, to the second, or 0 if none has ended.
func (l Lengths) Average() time.Duration {
	games := 0
	for _, n := range l.Games {
		games += n
	}
	return time.Duration(l.Ticks/Hz/int64(max(games, 1))) * time.Second
}

// Lines returns the average, and the games of each length.
func (l Lengths) Lines() []AuditLine {
	lines, from := []AuditLine{{"Average game", l.Average().String()}}, 0
	for i, to := range LengthLimits {
		lines = append(lines, AuditLine{fmt.Sprintf("%d to %d minutes", from, to), strconv.Itoa(l.Games[i])})
		from = to
	}
	return append(lines, AuditLine{fmt.Sprintf("Over %d minutes", from), strconv.Itoa(l.Games[len(LengthLimits)])})
}
