//go:build unix

package main

import (
	"encoding/json"
	"errors"
	"io/fs"
	"log"
	"os"
	"path/filepath"

	"github.com/kiosk/kiosk/internal/pack/dpkg"
)

// ledger is what the updater remembers through a power cut. One release writes it
// and another reads it, so its JSON names never change.
type ledger struct {
	Phase phase        `json:"phase,omitempty"`
	From  dpkg.Version `json:"from,omitempty"`
	To    dpkg.Version `json:"to,omitempty"`
	// Starts counts those that this update has had.
	Starts int `json:"starts,omitempty"`
	// Failed says why each version was undone.
	Failed map[dpkg.Version]string `json:"failed,omitempty"`
}

// phase is how far an update has come. Each is in the ledger before its work begins.
type phase string

const (
	idle       phase = ""
	installing phase = "installing"
	onTrial    phase = "on trial"
	undoing    phase = "undoing"
)

func (s system) ledgerPath() string { return filepath.Join(s.home, "ledger.json") }

// loadLedger takes a damaged ledger for none, or there could never be another update.
func (s system) loadLedger() (l ledger) {
	text, err := os.ReadFile(s.ledgerPath())
	if err == nil {
		err = json.Unmarshal(text, &l)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		log.Print("the ledger: ", err)
		return ledger{}
	}
	return l
}

func (s system) saveLedger(l ledger) error {
	text, err := json.Marshal(l)
	if err != nil {
		return err
	}
	return replace(s.ledgerPath(), text)
}
