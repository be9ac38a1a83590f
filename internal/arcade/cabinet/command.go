package cabinet

import "github.com/kiosk/kiosk/internal/arcade/replay"

// Errand is a kind of work that the cabinet cannot do itself.
type Errand uint8

// The errands. Only one of each kind is ever outstanding.
const (
	Save     Errand = iota // Record and Games, synced to disk
	Examine                // the machine's health and its sound outputs
	Export                 // a health report and a backup, to the boot partition
	Restore                // from the backup on the boot partition
	ShutDown               // the machine
	// Errands counts the kinds.
	Errands
)

// Command asks for an errand. Every command must get one [Outcome].
type Command struct {
	Errand Errand
	Record Record
	Games  []Played
}

// Played is a game whose replay is to be kept.
type Played struct {
	Game   GameID
	Replay replay.Replay
}

// Outcome is how an errand went.
type Outcome struct {
	Errand Errand
	Err    error

	Findings []Finding // of Examine
	Outputs  []string  // of Examine: the values that audio.output can take
	Record   Record    // of Restore
}

// Finding is one line of the health page.
type Finding struct {
	Name, Summary, Detail string
	Tone                  Tone
}

// Commands returns what the cabinet wants done, once each.
func (c *Cabinet) Commands() []Command {
	commands := c.commands
	c.commands = nil
	if games, ok := c.saver.begin(); ok {
		commands = append(commands, Command{Errand: Save, Record: c.record, Games: games})
	}
	return commands
}

// Tell gives the cabinet the outcome of a command.
func (c *Cabinet) Tell(o Outcome) {
	if o.Errand != Save {
		c.finishErrand(o)
		return
	}
	c.saver.end(o.Err == nil)
	if o.Err == nil {
		c.Warn(Storage, "")
		return
	}
	c.Warn(Storage, "The last save failed: "+o.Err.Error())
}
