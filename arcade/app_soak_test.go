package arcade

import (
	"os"
	"runtime"
	"testing"
	"time"

	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/store"
)

const (
	day  = 24 * time.Hour
	week = 7 * day
	year = 365 * day
)

func needSoak(t *testing.T) {
	t.Helper()
	if os.Getenv("KIOSK_SOAK") == "" {
		t.Skip("run make soak")
	}
}

func TestSoakFrequentRestarts(t *testing.T) {
	needSoak(t)
	simulate(t, 7, 26, 8*time.Hour, 5*time.Minute)
}

// The year is shared among seeds, so that it uses every core and a failure is quick to see again.
func TestSoakAYearOfFaults(t *testing.T) {
	needSoak(t)
	const seeds = 73
	simulate(t, 101, 100+seeds, year/seeds, time.Hour)
}

type usage struct{ heapKB, goroutines, descriptors, files, folderKB int }

func measure(t *testing.T, dir store.Dir) usage {
	t.Helper()
	var memory runtime.MemStats
	runtime.GC()
	runtime.GC() // what a sync.Pool holds outlasts the first
	runtime.ReadMemStats(&memory)
	descriptors, err := os.ReadDir("/dev/fd")
	if err != nil {
		t.Error(err)
	}
	names, _ := dir.List()
	u := usage{heapKB: int(memory.HeapAlloc >> 10), goroutines: runtime.NumGoroutine(), descriptors: len(descriptors), files: len(names)}
	for _, name := range names {
		if info, err := os.Stat(dir.Path(name)); err == nil {
			u.folderKB += int(info.Size()>>10) + 1
		}
	}
	return u
}

// mostFiles is what docs/storage.md allows: three saves, and ten files for each series and each top ten of the last three records.
func mostFiles(r books.Record) int {
	const saves, series = 3, 4
	return saves + 10*(series+3*len(r.TopTens))
}

// One process and a real folder, since every restart would hide a leak.
func TestSoakAWeekWithoutARestart(t *testing.T) {
	needSoak(t)
	s := newSimulation(t, max(*onlySeed, 1), true)
	dir := s.world.disk.(store.Dir)
	var days []usage
	s.live(week, func() {
		if s.Clock.Time >= time.Duration(len(days)+1)*day {
			s.Wirings = nil // the fake's own record, which would look like a leak
			today := measure(t, dir)
			days = append(days, today)
			t.Logf("day %d: %+v", len(days), today)
			if most := mostFiles(s.record()); today.files > most || today.folderKB > 1024 {
				names, _ := dir.List()
				t.Errorf("the folder may have %d files and 1 MB, and has %d KB in %v", most, today.folderKB, names)
			}
		}
	})
	t.Log(s.counts)
	first, last := days[0], days[len(days)-1]
	if last.heapKB > first.heapKB+64 || last.goroutines > first.goroutines || last.descriptors > first.descriptors {
		t.Errorf("grew from %+v to %+v", first, last)
	}
}
