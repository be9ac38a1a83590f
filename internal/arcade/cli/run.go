package cli

import (
	"cmp"
	"context"
	"io"
	"log/slog"
	"math/rand/v2"
	"os"
	"path/filepath"
	"time"

	"github.com/kiosk/kiosk"
	"github.com/kiosk/kiosk/audio"
	"github.com/kiosk/kiosk/internal/arcade/app"
	"github.com/kiosk/kiosk/internal/arcade/doctor"
	"github.com/kiosk/kiosk/internal/arcade/logfile"
	"github.com/kiosk/kiosk/internal/arcade/metrics"
	"github.com/kiosk/kiosk/internal/arcade/store"
	"github.com/kiosk/kiosk/internal/arcade/warning"
	"github.com/kiosk/kiosk/internal/engine/host"
	"github.com/kiosk/kiosk/internal/platform/update"
)

type runCommand struct {
	screenFlags
	configFlag
	stateFlag
	Service bool `help:"Run unattended: wait for a real screen, open no port, and let no key quit."`
}

func (c *runCommand) Run(e *env) error {
	log, mixer := host.NewLog(e.errOut), audio.NewMixer()
	var recentLog func() []byte
	if c.Service { // only the service can export a report
		kept := logfile.Open(string(c.own(e)))
		defer kept.Close()
		log, recentLog = host.NewLog(io.MultiWriter(kept, e.errOut)), kept.Recent
		log.Info("starting", "version", e.Version)
	}
	cfg := e.AppConfig(e.ctx, c.Config, c.own(e), mixer, log)
	cfg.RecentLog, cfg.Store.Folder.Spare = recentLog, c.spare(e)
	if live, err := metrics.Listen(e.ctx, liveSocket(e, c.own(e))); err == nil {
		defer live.Close() //nolint:errcheck // the next start removes it
		cfg.Publish = live.Publish
	} else {
		log.Info("going on unseen by the metrics command", "reason", err)
	}
	a := app.New(cfg)
	o := kiosk.Options{Service: c.Service, Legend: e.Legend, Sound: mixer, Log: log}
	if ignored := c.complete(&o, e, a.State().Settings); ignored != nil {
		a.Warn(warning.Driver, "kiosk.toml: display.driver is ignored: "+ignored.Error())
	}
	if report, _ := update.Read(os.DirFS("/"), e.name()); c.Service && report.News {
		log.Info("about the update", "report", report)
		a.Remark(warning.Notice{Text: report.String(), Good: report.Good})
	}
	err := a.Run(func() error { return kiosk.Run(e.ctx, o, a) })
	if c.Service { // a start with no such line before it followed a power cut or a crash
		log.Info("stopped", "reason", cmp.Or(err, context.Cause(e.ctx)))
	}
	return err
}

// spare is a folder outside the state folder, for what must be known when that cannot be read.
func (c *runCommand) spare(e *env) store.Dir {
	if dir := os.Getenv("CACHE_DIRECTORY"); c.Service && c.State == "" && dir != "" {
		return store.Dir(dir)
	}
	state, _ := filepath.Abs(string(c.own(e))) // fails only if the working folder is gone
	return store.Dir(state + ".spare")
}

// AppConfig returns a cabinet on real files and this machine.
func (p *Program) AppConfig(ctx context.Context, configPath string, state store.Dir, mixer *audio.Mixer, log *slog.Logger) app.Config {
	return app.Config{
		Version: p.Version, Game: p.NewGame(mixer), Shape: p.Shape, LongHold: p.LongHold, Seed: rand.Uint64(),
		Machine: machine{ctx, doctor.Subject{Schema: p.Schema, ConfigPath: configPath, StateDir: state}},
		Store: store.Config{
			Folder: store.Folder{FS: state, Program: p.name()},
			Card:   store.Card{FS: os.DirFS(filepath.Dir(configPath)), Program: p.name()},
			Schema: p.Schema, Reading: readSettings(p.Schema, configPath, log),
			Log: log, Go: func(job func()) { go job() }, Patience: time.Second,
		},
	}
}
