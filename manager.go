package kiosk

import (
	"time"

	"github.com/kiosk/kiosk/internal/engine/controls"
	"github.com/kiosk/kiosk/internal/engine/host"
	"github.com/kiosk/kiosk/internal/platform/gpioout"
)

// manager returns the options' own, or else one that keeps the devices as the options have them.
func (o Options) manager(needs controls.Needs) host.Manager {
	if o.Manager != nil {
		return o.Manager
	}
	return fixed{&host.Devices{
		Picture: o.Picture, Layout: o.Layout, Overlay: o.Overlay, SoundOutput: o.SoundOutput, Controls: o.plan(needs), LongHold: o.LongHold,
		Legend: o.Legend, InUse: needs,
	}}
}

type fixed struct{ devices *host.Devices }

func (f fixed) Devices() *host.Devices        { return f.devices }
func (fixed) Outputs() gpioout.State          { return gpioout.State{} }
func (fixed) InGame() bool                    { return true }
func (fixed) Attach(host.Monitor)             {}
func (fixed) AppendStatus(line []byte) []byte { return line }

func (r *run) Now() time.Duration { return r.machine.Clock.Now() }

func (r *run) HasOwnKeys() bool { return r.inBrowser() || r.onDesktop() }

func (r *run) SoundCard() string {
	if r.speaker == nil {
		return ""
	}
	return r.speaker.Card()
}

func (r *run) MeterPulses() int64 {
	if r.outputs == nil {
		return 0
	}
	return r.outputs.Pulses()
}

func (r *run) Trouble(part host.Part) string {
	if text := r.troubles[part].Load(); text != nil {
		return *text
	}
	return ""
}
