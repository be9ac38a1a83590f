package sim

import "github.com/kiosk/kiosk/input"

// The lengths of the phases, in ticks.
const (
	firstDealTicks   = 90
	dealTicks        = 30
	clearedTicks     = 60
	firstChoiceTicks = 10 * Hz
	choiceTicks      = 8 * Hz
	draftTicks       = 15 * Hz // there are three charms to read
	hurriedTicks     = 1 * Hz  // for each choice in an abandoned game
	redrawTicks      = 4 * Hz  // the least that is left after a redraw
)

const (
	// guardTicks is how long a phase ignores A, so that a press meant for the
	// last phase does not land in it.
	guardTicks = 15
	// abandonedAfter is how many timeouts in a row mean that nobody is there.
	abandonedAfter = 3
	warnSeconds    = 3
)

func (g *Game) stepPhase() {
	g.now.Unlit = g.now.Unlit && g.now.Tick < g.now.rules().firstWait
	if g.now.Timer > 0 && (!g.now.Unlit || !g.now.Phase.choice()) {
		g.now.Timer--
	}
	switch g.now.Phase {
	case Deal:
		if g.now.Timer == 0 {
			g.beginOffer(Turn)
		}
	case Turn, River:
		g.stepOffer()
	case Showdown:
		g.stepShowdown()
	case Place:
		g.stepPlace()
	case Fight:
		g.stepFight()
	case Cleared:
		if g.now.Timer == 0 && !g.beginDraft() {
			g.beginDeal()
		}
	case Draft:
		g.stepDraft()
	case Over:
	}
}

// begin starts a phase that lasts at most the given ticks, or 0 for no limit.
func (g *Game) begin(p Phase, ticks int) {
	g.now.Phase, g.now.PhaseTicks = p, 0
	g.now.Timer, g.now.TimerLength = ticks, ticks
	for i := range g.players {
		c := &g.players[i].controls
		c.fresh, c.touched = 0, false
	}
	g.emit(Event{Kind: PhaseBegan, Phase: p, Amount: g.now.Wave.Number})
}

// choiceTime returns the ticks allowed for a choice that begins now.
func (g *Game) choiceTime() int {
	switch {
	case g.abandoned():
		return hurriedTicks
	case g.now.Phase == Draft:
		return g.generous(draftTicks)
	case g.now.Wave.Number == 1:
		return g.generous(firstChoiceTicks)
	}
	return g.generous(choiceTicks)
}

func (g *Game) generous(ticks int) int {
	if g.options.LongTimers {
		return 2 * ticks
	}
	return ticks
}

func (g *Game) abandoned() bool { return g.timeouts >= abandonedAfter }

// beginChoice starts a phase in which the chooser has something to pick.
func (g *Game) beginChoice(p Phase) {
	g.begin(p, 0)
	g.restartTimer()
}

func (g *Game) restartTimer() {
	g.now.TimerLength = g.choiceTime()
	g.now.Timer = g.now.TimerLength
}

// noticeTouch gives a player who comes back the whole of the present choice.
func (g *Game) noticeTouch() {
	for p := range g.now.seated {
		if g.players[p].controls.pressed == 0 {
			continue
		}
		hurried := g.abandoned()
		g.now.Unlit = g.now.Unlit && !g.now.Phase.choice() // the press that began the game is no touch
		g.timeouts, g.now.seats[p].Away = 0, false
		if g.now.Phase.choice() && !g.passTurn() && hurried {
			g.restartTimer()
		}
	}
	g.agree()
}

// pressed reports whether a player's button went down in this tick, after the guard.
func (g *Game) pressed(p Player, b input.Button) bool {
	return g.players[p].controls.pressed.Has(b) && g.now.PhaseTicks > guardTicks
}

// chose is pressed, for the player whose turn it is.
func (g *Game) chose(b input.Button) bool { return g.pressed(g.now.Chooser, b) }

// timedOut counts a choice down aloud, and reports whether its time is up.
func (g *Game) timedOut() bool {
	left := g.now.Timer
	if left == 0 {
		g.noticeAbsence()
		if g.passTurn() {
			return false
		}
		g.timeouts++
		g.emit(Event{Kind: TimedOut})
		return true
	}
	if left%Hz == 0 && left <= warnSeconds*Hz {
		g.emit(Event{Kind: TimerWarned, Amount: left / Hz})
	}
	return false
}

// moveCursor steps the cursor through a grid, stopping at its edges.
func (g *Game) moveCursor(columns, rows int) {
	step := g.players[g.now.Chooser].controls.nudge()
	x := min(max(g.now.Cursor%columns+step.X, 0), columns-1)
	y := min(max(g.now.Cursor/columns+step.Y, 0), rows-1)
	g.setCursor(y*columns + x)
}

func (g *Game) setCursor(index int) {
	if index != g.now.Cursor {
		g.now.Cursor = index
		g.emit(Event{Kind: CursorMoved, Index: index})
	}
}
