package menu

import (
	"github.com/kiosk/kiosk/display/video"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/doctor"
	"github.com/kiosk/kiosk/internal/arcade/pin"
	"github.com/kiosk/kiosk/internal/arcade/settings"
)

// Task is a kind of work that the menu cannot do itself.
type Task uint8

// The tasks. Only one of each kind is under way at a time.
const (
	Examine       Task = iota // the machine, for a [SystemInfo]
	Export                    // a health report, the books and a backup, to the boot partition
	Restore                   // a backup from the boot partition
	DismissDamage             // to the saves
	Collect                   // the cash box, which needs the date
	HashPIN                   // a new one, which is too slow for the frame loop
	CheckPIN                  // as is that
	ShutDown                  // the machine
	// Tasks counts the kinds.
	Tasks
)

// Request asks for a task. Every request must get one [Outcome].
type Request struct {
	Task   Task
	Backup books.Backup // to restore
	Source books.Source // of that
	Digits string       // of a PIN
}

// Outcome is how a task went.
type Outcome struct {
	Task       Task
	Err        error
	SystemInfo SystemInfo // of Examine
	Date       books.Date // for Collect
	PIN        pin.Hash   // of HashPIN
	Right      bool       // of CheckPIN
}

// SystemInfo is what the menu shows of the machine.
type SystemInfo struct {
	Findings []doctor.Finding
	Outputs  []string   // the values that audio.output can take
	Port     video.Port // that has the picture
	Ports    []video.Port
	Modes    []video.Mode // of Port
	Shader   bool         // draws the picture
	Backups  []books.Backup
}

var taskWords = [Tasks]struct{ begun, done, failed string }{
	Export:        {"Exporting...", "Exported. Shut down, then put the SD card in a computer.", "No backup was made"},
	Restore:       {"Restoring...", "Restored.", "Nothing was restored"},
	DismissDamage: {done: "The warning is dismissed."},
	ShutDown:      {"Shutting down...", "Shutting down. Switch off when the green light stays dark.", "Could not shut down"},
}

// request asks for a task, unless it is already under way.
func (m *Menu) request(r Request) {
	m.message = taskWords[r.Task].begun
	if !m.busy[r.Task] {
		m.busy[r.Task] = true
		m.requests = append(m.requests, r)
	}
}

// Requests returns what the menu wants done, once each.
func (m *Menu) Requests() []Request {
	requests := m.requests
	m.requests = nil
	return requests
}

// Finish gives the menu the outcome of a request.
func (m *Menu) Finish(o Outcome) {
	m.busy[o.Task], m.stale = false, true
	switch words := taskWords[o.Task]; {
	case o.Task == Examine:
		m.systemInfo = o.SystemInfo
		return
	case o.Task == Collect:
		m.collect(o.Date)
		return
	case o.Task == HashPIN:
		m.books.Set(settings.MenuPIN, string(o.PIN))
		m.message = "The PIN is set."
		return
	case o.Task == CheckPIN:
		m.pinChecked(o.Right)
		return
	case o.Err == nil:
		m.message = words.done
	case m.IsOpen() && m.current.step == nil && m.trial.left == 0:
		m.open(m.fullText(words.failed, sentence(o.Err.Error())))
		m.show()
	default:
		m.message = words.failed + ": " + o.Err.Error()
	}
	if o.Task == Restore && o.Err == nil {
		m.books.FinishSetup()
	}
	if o.Task != ShutDown {
		m.Refresh()
	}
}

// Refresh has an open menu look again at the health and the backups.
func (m *Menu) Refresh() {
	m.stale = true
	if m.IsOpen() && !m.busy[Examine] {
		m.busy[Examine], m.requests = true, append(m.requests, Request{Task: Examine})
	}
}
