package cli

import (
	"context"
	"errors"
	"io/fs"

	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/engine"
	"github.com/kiosk/kiosk/internal/engine/host"
	"github.com/kiosk/kiosk/internal/platform/aplay"
	"github.com/kiosk/kiosk/sim"
)

// rig is the machine's screen and controls, with its loudspeaker.
type rig struct {
	*host.Host
	speaker *aplay.Player // nil when the browser has the sound
}

// openRig completes o from the flags and the settings. A screen that only the
// file asks for, and that this program cannot use, goes to warn: no file may
// keep the cabinet from running.
func (f screenFlags) openRig(e *env, s settings.Settings, o host.Options, warn func(string)) (*rig, error) {
	o.Title, o.Hz, o.Listen, o.GPU, o.Out = s.Name, sim.Hz, f.Listen, e.build.GPU, e.out
	o.Driver = host.Driver(s.Driver)
	if f.Display != nil {
		o.Driver = *f.Display
	} else if err := o.Check(); err != nil {
		o.Log.Warn("ignoring display.driver", "reason", err)
		warn("kiosk.toml: display.driver is ignored: " + err.Error())
		o.Driver = host.Auto
	}
	h, err := host.Open(o)
	if err != nil {
		return nil, err
	}
	r := &rig{Host: h}
	if !h.InBrowser() {
		r.speaker = aplay.Start(o.Sound, func(err error) {
			switch {
			case err == nil:
				o.Log.Info("playing sound")
			case errors.Is(err, fs.ErrNotExist):
				o.Log.Info("going on without sound", "reason", err)
			default:
				o.Log.Warn("trouble with sound", "reason", err)
			}
		})
	}
	return r, nil
}

func (r *rig) Route(output, port string) {
	if r.speaker != nil {
		r.speaker.Route(output, port)
	}
}

func (r *rig) Run(ctx context.Context, game engine.Game) error {
	err := r.Host.Run(ctx, game)
	if r.speaker != nil {
		err = errors.Join(err, r.speaker.Close())
	}
	return err
}
