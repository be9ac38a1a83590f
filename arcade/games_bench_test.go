package arcade

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/arcade/store"
)

// fullCabinet returns so many games, and a folder in which each has four full top tens and all the data that it may save.
func fullCabinet(b *testing.B, games int) (t Title, folder string, saveBytes int) {
	b.Helper()
	t, folder = Title{Name: "CLUB"}, b.TempDir()
	r := books.Record{Uses: books.Uses{}, GamePart: books.GamePart{TopTens: map[books.TopTenID]books.TopTen{}, Saved: map[settings.GameKey]string{}}}
	for i := range games {
		game := new(fakeRace).title()
		game.Name = fmt.Sprint("RACE ", i)
		key := settings.GameKey(game.program())
		t.Games, r.Saved[key], r.Uses[key] = append(t.Games, game), strings.Repeat("x", books.MaxSaved), books.Use{Plays: 40}
		for n := range 4 * books.Ranks {
			r.LastGame++
			id := books.TopTenID{Game: key, Name: fmt.Sprint("course ", n/books.Ranks)}
			r.TopTens[id] = append(r.TopTens[id], Score{Initials: books.Anonymous, Time: Time(1000 + n), Figures: map[string]int{"laps": 3}, Game: r.LastGame})
			if err := os.WriteFile(filepath.Join(folder, store.ReplayName(r.LastGame)), nil, 0o600); err != nil {
				b.Fatal(err)
			}
		}
	}
	r.Audits.Plays = int(r.LastGame)
	s := store.NewStore(store.Folder{FS: store.Dir(folder), Program: t.program()})
	_, claimErr := s.Claim()
	saveErr := s.Save(r)
	saved, err := os.ReadFile(filepath.Join(folder, "kiosk.save"))
	if err := errors.Join(claimErr, saveErr, err, s.Close()); err != nil {
		b.Fatal(err)
	}
	return t, folder, len(saved)
}

// BenchmarkManyGames gives each cost for one byte of the save, so the figures for 5 and for 50 games can be compared.
func BenchmarkManyGames(b *testing.B) {
	for _, games := range []int{5, 50} {
		title, folder, size := fullCabinet(b, games)
		open := func(b *testing.B) *Cabinet {
			b.Helper()
			c, err := Open(title, folder)
			if err != nil {
				b.Fatal(err)
			}
			return c
		}
		measure := func(what string, run func(*testing.B)) {
			b.Run(fmt.Sprintf("%s/%d", what, games), func(b *testing.B) {
				run(b)
				b.ReportMetric(float64(size), "save-bytes")
				b.ReportMetric(float64(b.Elapsed())/float64(b.N*size), "ns/save-byte")
			})
		}
		canvas := new(display.Canvas)
		measure("start", func(b *testing.B) {
			b.Helper()
			for b.Loop() {
				c := open(b)
				c.Draw(canvas, 1)
				b.StopTimer()
				_ = c.Close() // the other benchmarks check that it saves
				b.StartTimer()
			}
		})
		measure("save", func(b *testing.B) {
			b.Helper()
			c := open(b)
			for b.Loop() {
				c.Tap(input.Coin)
			}
			if err := c.Close(); err != nil {
				b.Fatal(err)
			}
		})
		// The save that a start causes is beside the frame loop, so the session alone is timed.
		measure("press", func(b *testing.B) {
			b.Helper()
			c := open(b)
			s := c.app.session
			for b.Loop() {
				s.step(input.State{Held: input.Of(input.Start), Pressed: input.Of(input.Start)}, input.Panel{})
				if s.draw(canvas, 1); s.view.Stage != StagePlay {
					b.Fatal("the frame of the press is not the game's")
				}
				s.showTitle()
			}
			_ = c.Close() // as above
		})
	}
}
