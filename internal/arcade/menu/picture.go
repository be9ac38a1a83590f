package menu

import (
	"fmt"
	"slices"
	"time"

	"github.com/kiosk/kiosk/display/video"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/settings"
)

// TrialTicks is how long a new port or mode waits to be confirmed. A television takes some seconds to show it.
const TrialTicks = 15 * books.Hz

// trial is a port and mode that are in force but not saved, so that a power cut undoes them too.
type trial struct {
	preferred video.Preference
	left      int // ticks; 0 if there is no trial
}

// Picture returns where the picture should be now.
func (m *Menu) Picture() video.Preference {
	if m.trial.left > 0 {
		return m.trial.preferred
	}
	return m.books.Settings().Picture
}

func (m *Menu) screenPage() page {
	return page{title: "Screen", figure: TestCard, items: []item{
		m.setting("Rotation", settings.Rotate),
		m.setting("Margin", settings.Margin),
		m.setting("Fit to screen", settings.Fit),
		m.setting("Aspect", settings.Aspect),
		m.tubeSetting(),
		m.triedSetting("Port", settings.Port, m.portPage),
		m.triedSetting("Mode", settings.Mode, m.modePage),
		m.setting("Frame figures", settings.Overlay),
	}}
}

// tubeSetting can always be turned off, but on only where it would show.
func (m *Menu) tubeSetting() item {
	it := m.setting("Tube look", settings.Tube)
	if !m.systemInfo.Shader {
		it.help = "It needs the GPU version of the game, and a screen that the GPU draws."
		if !m.books.Settings().Layout.Tube {
			it.Value, it.Note, it.adjust = "not on this screen", "", nil
		}
	}
	return it
}

// triedSetting opens a list, since stepping through the values would blank the screen at each.
func (m *Menu) triedSetting(label string, id settings.ID, list func() page) item {
	it := m.setting(label, id)
	it.adjust, it.choose = nil, func() {
		m.open(list)
		m.Refresh() // a screen may have been plugged in since the menu opened
	}
	return it
}

func (m *Menu) portPage() page {
	p, now := page{title: "Port"}, m.books.Settings().Picture
	offered := slices.ContainsFunc(m.systemInfo.Modes, func(size video.Mode) bool { return size.Allows(now.Mode) })
	for _, port := range append([]video.Port{""}, m.systemInfo.Ports...) {
		preferred := video.Preference{Port: port}
		if port == now.Port || port == m.systemInfo.Port && offered { // another screen has modes of its own
			preferred.Mode = now.Mode
		}
		it := m.trialItem(port.String(), preferred, port == now.Port)
		if port != "" && port == m.systemInfo.Port {
			it.Note = "this screen"
		}
		p.items = append(p.items, it)
	}
	return p
}

func (m *Menu) modePage() page {
	p, now := page{title: "Mode"}, m.books.Settings().Picture
	for _, mode := range append([]video.Mode{{}}, m.systemInfo.Modes...) {
		p.items = append(p.items, m.trialItem(mode.String(), video.Preference{Port: now.Port, Mode: mode}, mode == now.Mode))
	}
	return p
}

func (m *Menu) trialItem(label string, preferred video.Preference, current bool) item {
	it := action(label, "Tries it. If you see no picture, wait 15 seconds and this one comes back.", func() {
		m.back()
		if preferred != m.books.Settings().Picture {
			m.open(m.trialPage)
			m.trial = trial{preferred, TrialTicks}
		}
	})
	if current {
		it.Note = "chosen"
	}
	return it
}

func (m *Menu) trialPage() page {
	keep := func() {
		m.books.Set(settings.Port, m.trial.preferred.Port.String())
		m.books.Set(settings.Mode, m.trial.preferred.Mode.String())
		m.back()
	}
	return page{
		title: "Keep this picture?",
		help:  fmt.Sprintf("Port %s, mode %s. Without a Yes, the picture goes back to how it was.", m.trial.preferred.Port, m.trial.preferred.Mode),
		items: []item{action("No", "", m.back), action("Yes", "", keep)},
	}
}

func (m *Menu) ageTrial(ticks int) {
	switch {
	case m.trial.left > ticks:
		m.trial.left -= ticks
	case m.trial.left > 0:
		m.back()
		m.message = "That was not confirmed, so the picture is as it was."
	}
}

// mark puts the time that is left on the page.
func (t trial) mark(p *Page) {
	const tick = time.Second / books.Hz
	p.Left, p.Whole = time.Duration(t.left)*tick, TrialTicks*tick
}
