package store

import (
	"slices"

	"github.com/kiosk/kiosk/internal/arcade/books"
)

// keepLost is how many more replays are kept while the record that ranked them is lost.
const keepLost = 30

// ReplayName returns the name, within the folder, of a game's replay.
func ReplayName(id books.GameID) string { return gameFiles.name(int64(id)) }

// lastGame returns the highest number that a record or a replay has. None is
// used twice, so no score can come to stand beside another game's replay.
func (f Folder) lastGame(r books.Record) (books.GameID, error) {
	numbers, err := gameFiles.numbers(f)
	return books.GameID(slices.Max(append(numbers, int64(r.LastGame)))), Explain(f, err)
}

// SaveCrash keeps the replay of a game that ended in a panic, and returns its path.
func (s *Store) SaveCrash(replay []byte) (path string, err error) {
	if !s.claimed {
		return "", errChanged
	}
	name, err := crashFiles.next(s.folder)
	if err != nil {
		return "", Explain(s.folder, err)
	}
	if err := s.write(name, replay); err != nil {
		return "", err
	}
	crashFiles.trim(s.folder)
	return s.folder.Path(name), nil
}

// pruneGames removes the replays of games that are neither recent nor in a top
// ten of a record that may yet be loaded.
func (s *Store) pruneGames(newest books.GameID, r books.Record, saved copies) {
	ranked := rankedGames(r, saved[0].record, saved[1].record)
	numbers, _ := gameFiles.numbers(s.folder) // a failure leaves them for the next time
	split, _ := slices.BinarySearch(numbers, int64(newest))
	spare := older(append(numbers[:split], int64(newest))) // the one about to be written counts among the newest
	if r.Lost {
		spare = spare[:max(len(spare)-keepLost, 0)]
	}
	gameFiles.remove(s.folder, slices.DeleteFunc(spare, func(n int64) bool {
		_, isRanked := slices.BinarySearch(ranked, books.GameID(n))
		return isRanked
	}))
}

// rankedGames returns those in any top ten of some records, in ascending order.
func rankedGames(records ...books.Record) (games []books.GameID) {
	for _, r := range records {
		for _, topTen := range r.TopTens {
			for _, score := range topTen {
				games = append(games, score.Game)
			}
		}
	}
	slices.Sort(games)
	return slices.Compact(games)
}
