package cabinet

import "github.com/kiosk/kiosk/internal/arcade/settings"

// errandWords are what the menu says of an errand.
var errandWords = [Errands]struct{ begun, done, failed string }{
	Export:   {"Exporting...", "Exported. Shut down, then put the SD card in a computer.", "Export failed: "},
	Restore:  {"Restoring...", "Restored.", "Nothing was restored: "},
	ShutDown: {"Shutting down...", "Shutting down. Switch off when the green light stays dark.", "Could not shut down: "},
}

// request issues one of the menu's errands, unless it is already under way.
func (c *Cabinet) request(e Errand) {
	c.menu.message = errandWords[e].begun
	if !c.menu.busy[e] {
		c.menu.busy[e] = true
		c.commands = append(c.commands, Command{Errand: e})
	}
}

func (c *Cabinet) finishErrand(o Outcome) {
	m := &c.menu
	m.busy[o.Errand], m.stale = false, true
	switch {
	case o.Errand == Examine:
		m.findings, m.outputs = o.Findings, o.Outputs
	case o.Err != nil:
		m.message = errandWords[o.Errand].failed + o.Err.Error()
	default:
		m.message = errandWords[o.Errand].done
		if o.Errand == Restore {
			c.adopt(o.Record)
		}
	}
}

func (c *Cabinet) adopt(backup Record) {
	c.record = c.record.Restored(backup)
	c.view.Latest = Unranked
	c.setOverrides(c.record.Overrides)
	c.set(settings.Setup, "false")
}

// Restored returns r with what a backup holds. Credits stay as they are, or one
// backup could be spent again and again.
func (r Record) Restored(backup Record) Record {
	r.Tables, r.Audits = backup.Tables, backup.Audits
	r.Overrides = backup.Overrides.KeepingControls(r.Overrides)
	r.LastGame = max(r.LastGame, backup.LastGame)
	r.Wired = r.Wired || backup.Wired
	return r
}
