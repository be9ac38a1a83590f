// Package books keeps a cabinet's accounts: its credits, audits, top tens and
// the settings that go with them. Every change to what is saved is made here.
// It does no I/O: package store watches the books, and saves them.
package books

import (
	"slices"

	"github.com/kiosk/kiosk/internal/arcade/settings"
)

// maxUnsaved bounds the replays that are held while the disk is failing.
const maxUnsaved = 10

// Books belong to the frame loop.
type Books struct {
	record    Record
	revision  Revision
	unsaved   []Replay
	game      GameID // the newest that this program has run; another tab of a site may have a newer
	gameTicks int64  // of that game

	schema   *settings.Schema
	reading  settings.Reading
	settings *settings.Settings
	notes    []string
	unsure   bool // nothing is known yet of what was stored
}

// Revision counts the changes to the books.
type Revision uint64

// Replay is the replay file of a game.
type Replay struct {
	Game GameID
	Data []byte
}

// New opens the books at a saved record, with the settings file as it is now.
func New(schema *settings.Schema, reading settings.Reading, saved Record) *Books {
	b := &Books{record: saved, schema: schema, reading: reading}
	stored, notes := schema.Update(saved.Settings, reading)
	b.notes = notes
	b.storeSettings(stored)
	return b
}

// Record returns what would be saved now.
func (b *Books) Record() Record { return b.record }

// Revision differs after every change.
func (b *Books) Revision() Revision { return b.revision }

// change is the one way to write to the record, so that no change goes unsaved.
func (b *Books) change() *Record {
	b.revision++
	return &b.record
}

// MarkWired notes that a control has been pressed.
func (b *Books) MarkWired() {
	if !b.record.Wired {
		b.change().Wired = true
	}
}

// NotePIN counts a wrong PIN, or ends the count at the right one.
func (b *Books) NotePIN(right bool) {
	switch {
	case !right:
		b.change().WrongPINs++
	case b.record.WrongPINs > 0:
		b.change().WrongPINs = 0
	}
}

// DismissLoss ends the warning that the record before this one was destroyed, and
// an offer of backups.
func (b *Books) DismissLoss(offer Declined) {
	r := b.change()
	r.Lost, r.Declined = false, offer
}

// AddReplay keeps the newest game's replay until it is saved.
func (b *Books) AddReplay(data []byte) {
	recent := b.unsaved[max(len(b.unsaved)-maxUnsaved+1, 0):]
	b.unsaved = append(slices.Clone(recent), Replay{b.game, data})
	b.change()
}

// Unsaved returns the replays that are waiting to be saved, oldest first.
func (b *Books) Unsaved() []Replay { return b.unsaved }

// ReplaysSaved forgets the replays up to that of the given game.
func (b *Books) ReplaysSaved(last GameID) {
	for len(b.unsaved) > 0 && b.unsaved[0].Game <= last {
		b.unsaved = b.unsaved[1:]
	}
}
