package arcade

import (
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/display/video"
	"github.com/kiosk/kiosk/internal/arcade/guest"
	"github.com/kiosk/kiosk/internal/arcade/metrics"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/arcade/store"
	"github.com/kiosk/kiosk/internal/arcade/warning"
	"github.com/kiosk/kiosk/internal/engine/host"
)

// collect takes in whatever has happened beside the frame loop since the last tick.
func (a *app) collect() {
	for len(a.tasks.Outcomes) > 0 {
		a.session.menu.Finish(<-a.tasks.Outcomes)
	}
	for len(a.examined) > 0 {
		(<-a.examined)()
	}
	if p := a.session.guestInPlay(); p != nil && a.monitor.ScreenPulled() {
		p.End(guest.ScreenPulled)
	}
	a.bookMeter()
	a.session.plug(a.monitor.Plugged())
	a.warnings.Set(warning.Buttons, a.monitor.Trouble(host.Buttons))
	a.warnings.Set(warning.SharedPins, a.monitor.Trouble(host.SharedPins))
	a.warnings.Set(warning.Outputs, a.monitor.Trouble(host.Outputs))
	a.warnings.Set(warning.Keyboards, a.monitor.Trouble(host.Keyboards))
	a.warnOfTubeAndSound()
	if s := a.monitor.Status(); s.ModeSets != a.modeSets {
		a.modeSets = s.ModeSets
		a.warnOfPicture(s.Mode)
		a.session.menu.Refresh()
	}
	if a.keeper.State() != a.storage {
		a.warnOfStorage()
		a.session.menu.Refresh()
	}
	a.warnings.Set(warning.Backup, a.keeper.Offer())
	a.followLoad()
}

// followLoad does what must wait for the books, which a slow disk may give only after the first picture.
func (a *app) followLoad() {
	if a.loaded || a.keeper.Loading() {
		return
	}
	a.loaded = true
	if a.keeper.Restored() {
		a.warnings.Remark(warning.Notice{Text: "The backup on the card was restored.", Good: true})
	}
	for _, note := range a.keeper.Books().Notes() {
		a.keeper.Log.Warn("about the settings", "note", note)
	}
	if a.keeper.Writable() {
		a.session.offerSetup()
	}
}

// warnOfPicture passes over a screen with no port, which has no choice of modes either.
func (a *app) warnOfPicture(m display.Mode) {
	text := a.session.menu.Picture().Unmet(video.Port(m.Port), m.Width, m.Height, m.Refresh)
	if m.Port == "" || text == "" {
		a.warnings.Set(warning.Picture)
		return
	}
	a.warnings.Set(warning.Picture, text+". Choose again under Screen in the operator menu.")
}

func (a *app) warnOfTubeAndSound() {
	var tube, sound string
	s := a.view.effective
	if screen := a.monitor.Status(); s.Layout.Tube && screen.Driver != "" && !screen.Mode.Shader {
		tube = "This screen cannot show the tube look, which needs the GPU version of the game. Turn it off under Screen in the operator menu."
	}
	if s.Output != "off" {
		sound = a.monitor.Trouble(host.Speakers)
	}
	a.warnings.Set(warning.Tube, tube)
	a.warnings.Set(warning.Sound, sound)
}

func (a *app) warnOfStorage() {
	was := a.storage
	a.storage = a.keeper.State()
	notSaving, damage := "", a.storage.Note
	if err := a.storage.NotSaving; err != nil {
		notSaving = "Scores and credits are not being saved: " + err.Error() + "."
		if a.storage.HeldBack {
			notSaving += " The saved credits come back then."
		}
	}
	if a.storage.Lost {
		damage = settings.Capitalise(store.ErrLost.Error()) + "."
	}
	if damage != "" && (a.storage.Lost != was.Lost || a.storage.Note != was.Note) {
		a.keeper.Log.Warn("loading the save", "reason", damage)
	}
	a.warnings.Set(warning.Damage, damage)
	a.warnings.Set(warning.Storage, notSaving)
}

func (a *app) takeFailures() {
	for _, f := range a.session.failed {
		a.onFailure(f)
		a.keeper.KeepCrash(f.replay)
	}
	a.session.failed = nil
}

// dispatch starts the work that this tick has asked for.
func (a *app) dispatch() {
	for _, request := range a.session.menu.Requests() {
		a.tasks.Start(request, a.monitor.Status(), a.warnings.All())
	}
	a.takeFailures()
	a.keeper.Tick(a.monitor.Now())
	if a.publish != nil {
		s, frames := a.view, a.monitor.Status()
		a.publish(metrics.Live{
			Screen: a.onScreen, Saving: !s.notSaving, CoinJammed: s.coinJammed, Warnings: len(a.warnings.All()), Frames: frames.Frames, Missed: frames.Missed,
		})
	}
}
