package store_test

import (
	"bytes"
	"fmt"
	"slices"
	"syscall"
	"testing"

	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/store"
	"github.com/kiosk/kiosk/internal/testutil/fakedisk"
)

// expectGames checks which replays there are, and that each is its own game's.
func expectGames(t *testing.T, disk *fakedisk.Disk, want ...books.GameID) {
	t.Helper()
	var got []books.GameID
	files := disk.Files()
	for id := range books.GameID(1000) {
		if bytes.Equal(files[store.ReplayName(id)], game(id)) {
			got = append(got, id)
		}
	}
	if !slices.Equal(got, want) {
		t.Errorf("replays of games %v, want %v", got, want)
	}
}

func span(first, last books.GameID) (ids []books.GameID) {
	for id := first; id <= last; id++ {
		ids = append(ids, id)
	}
	return ids
}

func play(s *store.Store, r books.Record, ids ...books.GameID) {
	for _, id := range ids {
		check(s.Save(r, books.Replay{Game: id, Data: game(id)}))
	}
}

func TestTheTopTensAndTheNewestReplaysAreKept(t *testing.T) {
	disk, s := saved(1)
	r := record(1)
	r.Lost = false
	play(s, r, span(1, 60)...)
	expectGames(t, disk, append([]books.GameID{7, 12, 41}, span(51, 60)...)...)

	// The copy before still has the scores, and may yet be loaded.
	check(s.Save(books.Record{LastGame: 60}))
	play(s, books.Record{LastGame: 61}, 61)
	expectGames(t, disk, append([]books.GameID{7, 12, 41}, span(52, 61)...)...)

	play(s, books.Record{LastGame: 62}, 62)
	expectGames(t, disk, span(53, 62)...)
}

func TestReplaysOfALostRecordKeepTheirNumbersAndDoNotPileUp(t *testing.T) {
	disk := &fakedisk.Disk{}
	for _, id := range span(500, 560) {
		disk.Put(store.ReplayName(id), game(id))
	}
	disk.Put(saveName, []byte("damaged"))
	s, found := open(disk)
	play(s, found.Record, found.Record.LastGame+1, found.Record.LastGame+2)
	expectGames(t, disk, span(523, 562)...)
}

func TestCrashesAreNumberedAndBounded(t *testing.T) {
	disk := &fakedisk.Disk{}
	for n := 1; n <= 15; n++ {
		disk.PowerCut(seeded(n))
		s, _ := open(disk)
		if got, want := must(s.SaveCrash(game(1))), fmt.Sprintf("/state/crash-%06d.replay", n); got != want {
			t.Errorf("saved as %s, want %s", got, want)
		}
	}
	if files := disk.Files(); len(files) != 10 || files["crash-000006.replay"] == nil {
		t.Errorf("the folder has %s", names(disk))
	}
}

func TestAReplayThatCannotBeWrittenDoesNotCostTheRecord(t *testing.T) {
	disk, s := saved(1)
	disk.FailAfter(4, syscall.ENOSPC) // three reads and a listing, and then the replay's file
	expectError(t, s.Save(record(2), books.Replay{Game: 1, Data: game(1)}), "the disk is full")
	expectGames(t, disk)
	expectRecord(t, read(disk), record(2))
}
