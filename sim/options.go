package sim

import "fmt"

// Seed decides every card of a game, and from [Rules2] on its waves, table and charms.
type Seed uint64

// RulesVersion names one set of rules. Any change to the outcome of any game
// makes a new version, and the older ones stay playable.
type RulesVersion uint16

// The versions.
const (
	// Rules1 has the same 24 waves in every game, and one player.
	Rules1 RulesVersion = 1
	// Rules2 deals 16 waves and a table. It adds seals, charms, the dare, the slam
	// and a second player.
	Rules2 RulesVersion = 2
	// Rules3 is Rules2 with tougher first waves, a stronger shot and a redraw that is sure to help.
	Rules3 RulesVersion = 3

	newestRules = Rules3
)

// Difficulty says how tough the bugs are.
type Difficulty uint8

// The difficulties. Their values are stored in files and never change.
const (
	Normal Difficulty = iota
	Easy
)

// String returns "normal" or "easy".
func (d Difficulty) String() string {
	switch d {
	case Normal:
		return "normal"
	case Easy:
		return "easy"
	}
	return fmt.Sprintf("difficulty %d", uint8(d))
}

// Options are the choices that are fixed before a game. The zero value is
// the newest rules at normal difficulty.
type Options struct {
	Rules      RulesVersion // 0 means the newest; name one for a game that must repeat in later releases
	Difficulty Difficulty
	LongTimers bool // twice the time for each choice
}

// Validate returns an error if this release cannot play a game with o.
func (o Options) Validate() error {
	if o.Rules > newestRules {
		return fmt.Errorf("rules version %d is newer than this release, which plays up to version %d: upgrade kiosk", o.Rules, newestRules)
	}
	if o.Difficulty > Easy {
		return fmt.Errorf("unknown %v: use %v or %v", o.Difficulty, Normal, Easy)
	}
	return nil
}
