package store

import (
	"slices"

	"github.com/kiosk/kiosk/internal/arcade/cabinet"
	"github.com/kiosk/kiosk/internal/arcade/replay"
)

// keepAhead is how many replays are kept of games that the record has not
// reached: those of a record that was lost, which a backup may bring back.
const keepAhead = 30

// ReplayName returns the name, within the folder, of a game's replay.
func ReplayName(id cabinet.GameID) string { return gameFiles.name(int64(id)) }

// SaveReplay keeps a game's replay, and removes those of games that are neither
// recent nor in a top ten.
func (s *Store) SaveReplay(id cabinet.GameID, r replay.Replay) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	data, err := r.MarshalBinary()
	if err != nil {
		return err
	}
	if s.refusal == nil {
		s.pruneGames(id) // first, which makes room on a full disk
	}
	return s.write(ReplayName(id), data)
}

// SaveCrash keeps the replay of a game that ended in a panic, and returns its path.
func (s *Store) SaveCrash(r replay.Replay) (path string, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	data, err := r.MarshalBinary()
	if err != nil {
		return "", err
	}
	name, err := crashFiles.next(s.fs)
	if err != nil {
		return "", Explain(s.fs, err)
	}
	if err := s.write(name, data); err != nil {
		return "", err
	}
	crashFiles.trim(s.fs)
	return s.fs.Path(name), nil
}

// pruneGames spares the top tens of every record that may yet be loaded.
func (s *Store) pruneGames(newest cabinet.GameID) {
	latest, _ := decode(s.latest) // empty before the first save
	ranked := slices.Concat(rankedGames(latest), rankedGames(s.restored))
	for _, c := range readCopies(s.fs) {
		if c.unreadable() {
			return
		}
		ranked = append(ranked, rankedGames(c.record)...)
	}
	numbers, _ := gameFiles.numbers(s.fs) // a failure leaves them for the next time
	split, _ := slices.BinarySearch(numbers, int64(newest))
	// The one about to be written counts among the newest.
	spare := slices.Concat(older(append(numbers[:split:split], int64(newest))), numbers[min(split+keepAhead, len(numbers)):])
	gameFiles.remove(s.fs, slices.DeleteFunc(spare, func(n int64) bool { return slices.Contains(ranked, cabinet.GameID(n)) }))
}

func rankedGames(r cabinet.Record) []cabinet.GameID {
	var games []cabinet.GameID
	for i := range r.Tables {
		for _, score := range r.Tables[i].Scores() {
			games = append(games, score.Game)
		}
	}
	slices.Sort(games)
	return slices.Compact(games)
}
