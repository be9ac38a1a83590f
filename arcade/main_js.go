package arcade

import (
	"context"
	"embed"
	"math/rand/v2"
	"os"

	"github.com/kiosk/kiosk"
	"github.com/kiosk/kiosk/audio"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/arcade/store"
	"github.com/kiosk/kiosk/internal/engine/host"
)

// main plays in the page. A site has the default settings, and so no way into the
// operator's menu, and no need of a machine for its tasks.
func (t *Title) main(schema *settings.Schema) int {
	log, mixer, folder := host.NewLog(os.Stderr), audio.NewMixer(), store.Folder{FS: store.Dir(t.program()), Program: t.program()}
	s := newSite(t, newApp(t, store.Config{
		Folder: folder, Card: store.Card{FS: embed.FS{}}, Schema: schema, Reading: settings.Reading{Blank: true},
		Log: log, Go: func(job func()) { job() },
	}, nil, mixer, rand.Uint64()))
	o := kiosk.Options{Hz: Hz, Size: t.size(), Sound: mixer, Log: log, Manager: s}
	if err := s.run(func() error { return kiosk.Run(context.Background(), o, s) }); err != nil {
		log.Error("stopped", "reason", err)
		return exitFailure
	}
	return exitOK
}
