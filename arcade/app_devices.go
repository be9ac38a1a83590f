package arcade

import (
	"cmp"
	"image"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/menu"
	"github.com/kiosk/kiosk/internal/engine/host"
)

// Devices implements [host.Manager].
func (a *app) Devices() *host.Devices {
	var longHold input.Buttons
	if a.view.Stage == StagePlay { // afterwards a real jam is found, and reported
		longHold = a.session.title.LongHold
	}
	picture, layout := a.session.menu.Picture(), a.layout()
	shown := a.shown
	if shown == nil || a.session.hasOwnKeys { // only then is there a page, so a cabinet's devices need not follow the chooser
		shown = a.session.game
	}
	visitor := a.session.guestInPlay()
	lent := visitor != nil && visitor.HasScreen() && !a.session.hasOwnKeys
	if s, d := a.view.effective, a.devices; s != a.applied || lent != (d.Guest != nil) || shown != a.shown || longHold != d.LongHold || picture != d.Picture || layout != d.Layout {
		a.applied, a.shown = s, shown
		a.devices = &host.Devices{
			Picture: picture, Layout: layout, Overlay: s.Overlay, SoundOutput: s.Output,
			Controls: s.Plan(), CoinNormallyClosed: s.CoinNormallyClosed, LongHold: longHold, ExtraPins: a.keeper.Books().Pins(),
			Legend: shown.title.legend(len(a.session.games) > 1), InUse: s.Needs,
		}
		if len(a.session.games) > 1 {
			a.devices.InUse = shown.needs
		}
		if lent {
			a.devices.Guest, a.devices.SoundOutput, a.devices.Controls.AllButtons = visitor.Relay, "off", true
		}
		if a.noCoins {
			delete(a.devices.Legend, input.Coin)
		}
	}
	return a.devices
}

// layout is the operator's, except where the menu's canvas needs another than the game's.
func (a *app) layout() display.Layout {
	l, menuSize := a.view.effective.Layout, image.Pt(display.Width, display.Height)
	if a.view.Stage != StageOperator || a.monitor == nil || a.monitor.HasOwnKeys() {
		return l
	}
	switch screen := a.monitor.Status().Mode; {
	case a.session.menu.Page().Figure == menu.TestCard: // its edge must reach as far as the game's can
		l.Fit = l.Fit || cmp.Or(a.session.title.Size, menuSize) != menuSize
	case l.Rotate%180 != 0 && screen.Height < menuSize.X && screen.Width >= menuSize.X:
		l.Rotate = 0 // text can be read sideways, but not with columns missing
	}
	return l
}
