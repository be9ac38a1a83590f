package books

import (
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/settings"
)

// Settings returns the settings in force. After a change it returns a new pointer.
func (b *Books) Settings() *settings.Settings { return b.settings }

// FileSettings returns the settings as they would be with none from the menu.
func (b *Books) FileSettings() *settings.Settings {
	return b.schema.Resolve(b.record.Settings.File, nil)
}

// Schema returns the settings that there are.
func (b *Books) Schema() *settings.Schema { return b.schema }

// Mistakes returns what is wrong in the settings file.
func (b *Books) Mistakes() []settings.Mistake { return b.reading.Mistakes }

// Notes returns what the operator should know about the settings in force.
func (b *Books) Notes() []string { return b.notes }

// Origin says where a setting's value comes from.
func (b *Books) Origin(k *settings.Key) settings.Origin {
	_, origin := k.LookUp(b.record.Settings.File, b.record.Settings.Menu)
	return origin
}

// Pins returns the GPIO pins to listen to.
func (b *Books) Pins() []input.Code {
	return b.schema.Watched(b.record.Settings.File, b.record.Settings.Menu)
}

// Set changes a setting from the menu.
func (b *Books) Set(id settings.ID, value string) {
	b.storeSettings(b.schema.Set(b.record.Settings, id, value))
}

// With returns the settings that [Books.Set] would leave.
func (b *Books) With(id settings.ID, value string) *settings.Settings {
	return b.schema.Effective(b.schema.Set(b.record.Settings, id, value))
}

// FinishSetup keeps the setup screen from opening again, where a visitor could meet it.
func (b *Books) FinishSetup() { b.Set(settings.Setup, "false") }

// Forgotten returns what [Books.ForgetSettings] would leave.
func (b *Books) Forgotten() settings.Stored { return b.schema.Forgotten(b.record.Settings, b.reading) }

// Restored returns the settings that restoring a backup would leave.
func (b *Books) Restored(backup Record) settings.Stored {
	return b.record.restoredSettings(backup, b.reading)
}

// ForgetSettings goes back to what the file says now. Learnt controls stay.
func (b *Books) ForgetSettings() {
	b.notes = nil
	b.storeSettings(b.Forgotten())
	b.FinishSetup()
}

func (b *Books) storeSettings(stored settings.Stored) {
	r := b.change()
	if before, _ := r.Settings.HashPINs(b.reading); b.schema.Effective(before).PIN != b.schema.Effective(stored).PIN {
		r.WrongPINs = 0
	}
	r.Settings = stored
	b.resolve()
}

func (b *Books) resolve() {
	b.settings = b.schema.Effective(b.record.Settings)
	if b.unsure {
		b.settings.FreePlay, b.settings.Lacks, b.settings.PIN = false, settings.Price, settings.Locked
	}
}

// AwaitSettings says whether the cabinet may have a price and a PIN on a disk that has yet
// to answer. Meanwhile it takes no coin, and the menu is locked.
func (b *Books) AwaitSettings(unsure bool) {
	if unsure != b.unsure {
		b.unsure = unsure
		b.resolve()
	}
}

// SeatEveryPlayer makes the most players that the game takes the default.
func (b *Books) SeatEveryPlayer() {
	b.schema = b.schema.WithPlayers(b.schema.Needs.Players)
	b.resolve()
}
