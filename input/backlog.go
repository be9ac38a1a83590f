package input

// backlog is the presses and releases of one player that wait for a tick.
type backlog struct {
	level Buttons      // where the switches are
	held  Buttons      // where the ticks have got to
	edges [F + 1]uint8 // the changes between the two
}

// add queues the changes that lead to level, up to limit for each button.
func (q *backlog) add(level Buttons, limit uint8) {
	if level == q.level {
		return
	}
	for b := range (level ^ q.level).All() {
		// Dropping two edges at a time keeps the final level right.
		q.edges[b]++
		if q.edges[b] > limit {
			q.edges[b] -= 2
		}
	}
	q.level = level
}

// next takes one change of each button.
func (q *backlog) next() Player {
	before := q.held
	if q.edges == [len(q.edges)]uint8{} {
		return Player{Held: before}
	}
	for b := range q.edges {
		if q.edges[b] > 0 {
			q.edges[b]--
			q.held ^= Of(Button(b))
		}
	}
	return Player{Held: q.held, Pressed: q.held &^ before}
}
