package cli

import (
	"context"
	"embed"
	"math/rand/v2"
	"os"

	"github.com/kiosk/kiosk"
	"github.com/kiosk/kiosk/audio"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/app"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/arcade/store"
	"github.com/kiosk/kiosk/internal/engine/host"
)

// Main plays in the page. A site has the default settings, and so no way into the
// operator's menu, and no need of an app.Machine.
func (p *Program) Main() int {
	log, mixer, folder := host.NewLog(os.Stderr), audio.NewMixer(), store.Folder{FS: store.Dir(p.name()), Program: p.name()}
	s := newSite(p, mixer, folder)
	s.App = app.New(app.Config{
		Version: p.Version, Game: s.game, Shape: p.Shape, LongHold: p.LongHold, Seed: rand.Uint64(), Deal: s.deal,
		Store: store.Config{
			Folder: folder, Card: store.Card{FS: embed.FS{}}, Schema: p.Schema, Reading: settings.Reading{Blank: true},
			Log: log, Go: func(job func()) { job() },
		},
	})
	delete(p.Legend, input.Coin)
	if err := s.Run(func() error {
		return kiosk.Run(context.Background(), kiosk.Options{Hz: books.Hz, Legend: p.Legend, Sound: mixer, Log: log}, s)
	}); err != nil {
		log.Error("stopped", "reason", err)
		return exitFailure
	}
	return exitOK
}
