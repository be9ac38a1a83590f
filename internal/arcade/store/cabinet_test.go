package store_test

import (
	"errors"
	"log/slog"
	"testing"
	"time"

	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/arcade/store"
	"github.com/kiosk/kiosk/internal/engine/controls"
	"github.com/kiosk/kiosk/internal/testutil/fakedisk"
)

const (
	tick = 100 * time.Millisecond
	// recovery is how soon saving must start again once trouble has ended.
	recovery = 30 * time.Second
)

var (
	schema = must(settings.NewSchema(program, "ANY", settings.Game{Program: program, Needs: controls.Needs{Players: 1}}))
	paid   = settings.File{settings.FreePlay: "false"}
)

// cabinet is a keeper with a made-up clock, whose jobs finish within their tick.
type cabinet struct {
	*store.Keeper
	t    *testing.T
	now  time.Duration
	hang bool   // jobs do not run
	hung func() // the one that is waiting
}

func start(t *testing.T, fsys store.FS, card files) *cabinet {
	t.Helper()
	return startWith(t, fsys, card, paid)
}

func startWith(t *testing.T, fsys store.FS, card files, toml settings.File) *cabinet {
	t.Helper()
	c := &cabinet{t: t}
	c.Keeper = store.Open(store.Config{
		Folder: folder(fsys), Card: cardWith(card), Schema: schema, Log: slog.New(slog.DiscardHandler),
		Reading: settings.Reading{Path: "/boot/kiosk.toml", Values: toml, Blank: toml == nil},
		Go: func(job func()) {
			if c.hung = job; !c.hang {
				job()
			}
		},
	})
	c.wait(time.Second)
	return c
}

// used returns the disk of a cabinet that was stopped after some games, with some credits left.
func used(t *testing.T, games, credits int) *fakedisk.Disk {
	t.Helper()
	disk := &fakedisk.Disk{}
	c := start(t, disk, nil)
	for n := range games {
		c.play(100 + n)
	}
	c.coins(credits)
	check(c.Close())
	return disk
}

func destroy(disk *fakedisk.Disk) {
	disk.Put(saveName, nil)
	disk.Put(previousName, nil)
}

func (c *cabinet) wait(d time.Duration) {
	for range d / tick {
		c.now += tick
		c.Tick(c.now)
	}
}

func (c *cabinet) coins(n int) {
	for range n {
		c.Books().TakeCoins(books.Pulses{1, 0})
		c.wait(2 * tick)
	}
}

// play pays for a game and plays it. Its replay is marked with its points.
func (c *cabinet) play(points int) {
	b := c.Books()
	b.TakeCoins(books.Pulses{1, 0})
	b.StartGame(settings.Home)
	b.EndGame(false)
	b.AddScore(books.TopTenID{Name: "normal"}, books.Score{Points: points})
	b.AddReplay(game(points))
	c.wait(2 * tick)
}

func (c *cabinet) restore() error {
	result := errors.New("the restore never ended")
	c.Restore(store.Choice{Name: store.BackupName}, func(err error) { result = err })
	c.wait(time.Second)
	return result
}

func (c *cabinet) export() ([]byte, error) {
	made, err := c.Export()()
	return made.Backup, err
}

// expectSaved checks that the keeper says all is safe, and that it is.
func (c *cabinet) expectSaved(fsys store.FS, plays, credits int) {
	c.t.Helper()
	c.expectScores(fsys, plays, plays, credits)
}

func (c *cabinet) expectScores(fsys store.FS, plays, scores, credits int) {
	c.t.Helper()
	if err := c.State().NotSaving; err != nil || !c.Saved() {
		c.t.Fatalf("not saved: %v", err)
	}
	for where, r := range map[string]books.Record{"books": c.Books().Record(), "disk": read(fsys)} {
		if r.Audits.Plays != plays || r.Credits != credits || len(r.TopTens[books.TopTenID{Name: "normal"}]) != scores {
			c.t.Fatalf("want %d plays, %d scores and %d credits, and the %s have %+v", plays, scores, credits, where, r)
		}
	}
}

// expectReplays checks that each saved score has its own replay.
func (c *cabinet) expectReplays(fsys store.FS) {
	c.t.Helper()
	for _, score := range read(fsys).TopTens[books.TopTenID{Name: "normal"}] {
		if got, err := fsys.ReadFile(store.ReplayName(score.Game), 100); string(got) != string(game(score.Points)) {
			c.t.Fatalf("%d points have the replay %q, %v", score.Points, got, err)
		}
	}
}
