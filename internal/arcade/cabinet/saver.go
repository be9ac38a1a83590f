package cabinet

import "github.com/kiosk/kiosk/sim"

const (
	// saveRetry spares a failing card from being hammered.
	saveRetry = 30 * sim.Hz
	// maxUnsaved bounds the replays held while the disk is failing.
	maxUnsaved = 10
)

// saver decides when to save: at once after a change, one save at a time, and
// never otherwise.
type saver struct {
	changed bool
	busy    bool
	retryIn int // ticks until a failed save is tried again with no further change

	games []Played
	sent  int // how many of games the save under way has
}

func (s *saver) touch() { s.changed = true }

func (s *saver) attach(game Played) {
	if len(s.games) == maxUnsaved {
		s.games, s.sent = s.games[1:], max(s.sent-1, 0)
	}
	s.games = append(s.games, game)
	s.touch()
}

func (s *saver) tick() {
	if s.retryIn > 0 {
		s.retryIn--
		s.changed = s.changed || s.retryIn == 0
	}
}

func (s *saver) begin() (games []Played, ok bool) {
	if !s.changed || s.busy {
		return nil, false
	}
	s.changed, s.busy, s.retryIn, s.sent = false, true, 0, len(s.games)
	return s.games, true
}

func (s *saver) end(saved bool) {
	s.busy = false
	if saved {
		s.games = s.games[s.sent:]
	} else {
		s.retryIn = saveRetry
	}
}
