package store_test

import (
	"bytes"
	"fmt"
	"slices"
	"testing"

	"github.com/kiosk/kiosk/internal/arcade/cabinet"
	"github.com/kiosk/kiosk/internal/arcade/replay"
	"github.com/kiosk/kiosk/internal/arcade/store"
	"github.com/kiosk/kiosk/internal/testutil/fakedisk"
	"github.com/kiosk/kiosk/sim"
)

// expectGames checks which replays there are, and that each is its own game's.
func expectGames(t *testing.T, disk *fakedisk.Disk, want ...cabinet.GameID) {
	t.Helper()
	var got []cabinet.GameID
	files := disk.Files()
	for id := range cabinet.GameID(1000) {
		if data, ok := files[store.ReplayName(id)]; ok && must(replay.Read(bytes.NewReader(data))).Seed == sim.Seed(id) {
			got = append(got, id)
		}
	}
	if !slices.Equal(got, want) {
		t.Errorf("replays of games %v, want %v", got, want)
	}
}

func span(first, last cabinet.GameID) (ids []cabinet.GameID) {
	for id := first; id <= last; id++ {
		ids = append(ids, id)
	}
	return ids
}

func play(s *store.Store, ids ...cabinet.GameID) {
	for _, id := range ids {
		check(s.SaveReplay(id, game(id)))
	}
}

func TestTheTopTensAndTheNewestReplaysAreKept(t *testing.T) {
	disk, s := saved(1)
	play(s, span(1, 60)...)
	expectGames(t, disk, append([]cabinet.GameID{7, 12, 41}, span(51, 60)...)...)

	// The copy before still has the scores, and may yet be loaded.
	check(s.Save(cabinet.Record{LastGame: 60}))
	play(s, 61)
	expectGames(t, disk, append([]cabinet.GameID{7, 12, 41}, span(52, 61)...)...)

	check(s.Save(cabinet.Record{LastGame: 61}))
	play(s, 62)
	expectGames(t, disk, span(53, 62)...)
}

func TestReplaysOfALostRecordNeitherCrowdOutNewOnesNorPileUp(t *testing.T) {
	disk, s := saved(0)
	for _, id := range span(500, 560) {
		disk.Put(store.ReplayName(id), must(game(id).MarshalBinary()))
	}
	play(s, 1, 2)
	expectGames(t, disk, append(span(1, 2), span(500, 529)...)...)
}

func TestCrashesAreNumberedAndBounded(t *testing.T) {
	disk := &fakedisk.Disk{}
	for n := 1; n <= 15; n++ {
		s, _ := reboot(disk, n)
		if got, want := must(s.SaveCrash(game(1))), fmt.Sprintf("/state/crash-%06d.replay", n); got != want {
			t.Errorf("saved as %s, want %s", got, want)
		}
	}
	if files := disk.Files(); len(files) != 10 || files["crash-000006.replay"] == nil {
		t.Errorf("the folder has %s", names(disk))
	}
}
