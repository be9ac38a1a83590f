// Package update is how the updater tells the game what it has done. Nothing goes the other way.
package update

import (
	"encoding/json"
	"io/fs"

	"github.com/kiosk/kiosk/internal/platform/sysname"
)

// Report is what became of the package on the boot partition. One release writes
// it and another reads it, so its JSON names never change.
type Report struct {
	Good bool   `json:"good"`
	Text string `json:"text"`
	Cure string `json:"cure,omitempty"`
	// News says that the operator may not know of it yet.
	News bool `json:"news"`
}

func (r Report) String() string {
	if r.Cure == "" {
		return r.Text + "."
	}
	return r.Text + ": " + r.Cure + "."
}

// Path returns where a game's report is, from the root folder. A restart removes it.
func Path(game sysname.Game) string { return "run/" + game.Updater() + "/report.json" }

// Read returns the report of this start, if there is one.
func Read(root fs.FS, program string) (r Report, found bool) {
	text, err := fs.ReadFile(root, Path(sysname.Game(program)))
	found = err == nil && json.Unmarshal(text, &r) == nil
	return r, found
}
