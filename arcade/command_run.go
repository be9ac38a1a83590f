//go:build !js

package arcade

import (
	"cmp"
	"context"
	"flag"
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
	screen  *cli.Screen
	config  *string
	state   *cli.State
	service bool
}

func (t *Title) runCommand(f *flag.FlagSet) cli.Action {
	c := &runCommand{screen: cli.ScreenFlags(f), config: cli.ConfigFlag(f), state: cli.StateFlag(f)}
	f.BoolVar(&c.service, "service", false, "Run unattended: wait for a real screen, open no port, and let no key quit.")
	return func(e *cli.Env) error { return c.run(e, t) }
}

func (c *runCommand) run(e *cli.Env, t *Title) error {
	log, mixer := host.NewLog(e.ErrOut), audio.NewMixer()
	var recentLog func() []byte
	if c.service { // only the service can export a report
		kept := logfile.Open(string(c.state.Own(e)))
		defer kept.Close()
		log, recentLog = host.NewLog(io.MultiWriter(kept, e.ErrOut)), kept.Recent
		log.Info("starting", "version", e.Version)
	}
	games := t.lineup(*c.config)
	t, e.Schema = games.Title, games.schema
	subject := doctor.Subject{Schema: e.Schema, ConfigPath: *c.config, StateDir: c.state.Own(e)}
	files := realFiles(subject, cli.ReadSettings(e.Schema, *c.config, log), log)
	files.Folder.Spare = c.spare(e)
	a := newApp(t, files, tasks.ThisMachine(e.Ctx, subject), mixer, rand.Uint64())
	a.tasks.RecentLog = recentLog
	defer a.host(e.Ctx, games, c.service, e.ErrOut)()
	if live, err := metrics.Listen(e.Ctx, cli.LiveSocket(e, c.state.Own(e))); err == nil {
		defer live.Close() //nolint:errcheck // the next start removes it
		a.publish = live.Publish
	} else {
		log.Info("going on unseen by the metrics command", "reason", err)
	}
	o := kiosk.Options{Service: c.service, Size: t.size(), GPU: t.GPU, Manager: a, Sound: mixer, Log: log}
	if ignored := c.screen.Complete(&o, a.view.effective); ignored != nil {
		a.warnings.Set(warning.Driver, "kiosk.toml: display.driver is ignored: "+ignored.Error())
	}
	if report, _ := update.Read(os.DirFS("/"), e.Schema.Program); c.service && report.News {
		log.Info("about the update", "report", report)
		a.warnings.Remark(warning.Notice{Text: report.String(), Good: report.Good})
	}
	err := a.run(func() error { return kiosk.Run(e.Ctx, o, a) })
	if c.service { // a start with no such line before it followed a power cut or a crash
		log.Info("stopped", "reason", cmp.Or(err, context.Cause(e.Ctx)))
	}
	return err
}

// spare is a folder outside the state folder, for what must be known when that cannot be read.
func (c *runCommand) spare(e *cli.Env) store.Dir {
	if dir := os.Getenv("CACHE_DIRECTORY"); c.service && !c.state.Given() && dir != "" {
		return store.Dir(dir)
	}
	state, _ := filepath.Abs(string(c.state.Own(e))) // fails only if the working folder is gone
	return store.Dir(state + ".spare")
}
