//go:build !js

package arcade

import (
	"cmp"
	"context"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"

	"github.com/kiosk/kiosk"
	"github.com/kiosk/kiosk/audio"
	"github.com/kiosk/kiosk/internal/arcade/cli"
	"github.com/kiosk/kiosk/internal/arcade/doctor"
	"github.com/kiosk/kiosk/internal/arcade/logfile"
	"github.com/kiosk/kiosk/internal/arcade/metrics"
	"github.com/kiosk/kiosk/internal/arcade/store"
	"github.com/kiosk/kiosk/internal/arcade/tasks"
	"github.com/kiosk/kiosk/internal/arcade/warning"
	"github.com/kiosk/kiosk/internal/engine/host"
	"github.com/kiosk/kiosk/internal/platform/update"
)

type runCommand struct {
	cli.ScreenFlags
	cli.ConfigFlag
	cli.StateFlag
	Service bool `help:"Run unattended: wait for a real screen, open no port, and let no key quit."`
}

func (c *runCommand) Run(e *cli.Env, t *Title) error {
	log, mixer := host.NewLog(e.ErrOut), audio.NewMixer()
	var recentLog func() []byte
	if c.Service { // only the service can export a report
		kept := logfile.Open(string(c.Own(e)))
		defer kept.Close()
		log, recentLog = host.NewLog(io.MultiWriter(kept, e.ErrOut)), kept.Recent
		log.Info("starting", "version", e.Version)
	}
	subject := doctor.Subject{Schema: e.Schema, ConfigPath: c.Config, StateDir: c.Own(e)}
	files := realFiles(subject, cli.ReadSettings(e.Schema, c.Config, log), log)
	files.Folder.Spare = c.spare(e)
	a := newApp(t, files, tasks.ThisMachine(e.Ctx, subject), mixer, rand.Uint64())
	a.tasks.RecentLog = recentLog
	if live, err := metrics.Listen(e.Ctx, cli.LiveSocket(e, c.Own(e))); err == nil {
		defer live.Close() //nolint:errcheck // the next start removes it
		a.publish = live.Publish
	} else {
		log.Info("going on unseen by the metrics command", "reason", err)
	}
	o := kiosk.Options{Service: c.Service, Size: t.size(), GPU: t.GPU, Manager: a, Sound: mixer, Log: log}
	if ignored := c.Complete(&o, a.view.effective); ignored != nil {
		a.warnings.Set(warning.Driver, "kiosk.toml: display.driver is ignored: "+ignored.Error())
	}
	if report, _ := update.Read(os.DirFS("/"), e.Schema.Program); c.Service && report.News {
		log.Info("about the update", "report", report)
		a.warnings.Remark(warning.Notice{Text: report.String(), Good: report.Good})
	}
	err := a.run(func() error { return kiosk.Run(e.Ctx, o, a) })
	if c.Service { // a start with no such line before it followed a power cut or a crash
		log.Info("stopped", "reason", cmp.Or(err, context.Cause(e.Ctx)))
	}
	return err
}

// spare is a folder outside the state folder, for what must be known when that cannot be read.
func (c *runCommand) spare(e *cli.Env) store.Dir {
	if dir := os.Getenv("CACHE_DIRECTORY"); c.Service && c.State == "" && dir != "" {
		return store.Dir(dir)
	}
	state, _ := filepath.Abs(string(c.Own(e))) // fails only if the working folder is gone
	return store.Dir(state + ".spare")
}
