package cli

import (
	"math/rand/v2"

	"github.com/kiosk/kiosk/internal/arcade/app"
	"github.com/kiosk/kiosk/internal/arcade/cabinet"
	"github.com/kiosk/kiosk/internal/arcade/doctor"
	"github.com/kiosk/kiosk/internal/arcade/store"
	"github.com/kiosk/kiosk/internal/engine/host"
	"github.com/kiosk/kiosk/sim"
)

type runCommand struct {
	screenFlags
	configFlag
	stateFlag
	Service bool `help:"Run unattended: wait for a real screen, open no port, and let no key quit."`
}

func (c *runCommand) Run(e *env) error {
	log := host.NewLog(e.errOut)
	a := app.New(app.Config{
		Version: e.version(), File: c.load(log), Disk: store.Dir(c.own()), Seed: sim.Seed(rand.Uint64()),
		Machine: machine{e.ctx, doctor.Subject{ConfigPath: c.Config, StateDir: c.own()}},
		Log:     log, Go: func(errand func()) { go errand() },
	})
	topics := map[host.Part]cabinet.Topic{host.Buttons: cabinet.Buttons, host.Keyboards: cabinet.Keyboards}
	rig, err := c.openRig(e, a.View().Settings, host.Options{
		Service: c.Service, Sound: a.Sound(), Wiring: a.Wiring(), Log: log, Describe: a.Describe,
		Trouble: func(part host.Part, err error) {
			text := ""
			if err != nil {
				text = err.Error()
			}
			a.Warn(topics[part], text)
		},
	}, func(text string) { a.Warn(cabinet.Picture, text) })
	if err != nil {
		return err
	}
	return a.Run(e.ctx, rig)
}
