package main

import (
	"encoding/json"
	"errors"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/kiosk/kiosk/internal/platform/update"
)

const (
	bootDir = "/boot/firmware"
	// resultName is beside the package, for an operator with a laptop.
	resultName = "kiosk-update.txt"
)

// system is the real [machine].
type system struct {
	program string
	// home is the updater's own folder, and work is where prepare puts its copies.
	home, work string
}

func newSystem(program string) system {
	home := "/var/lib/" + program + "-update"
	return system{program, home, filepath.Join(home, "work")}
}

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

// publish takes the zero Report for nothing to tell. A full or locked boot partition costs only the text file.
func (s system) publish(r update.Report) {
	path := "/" + update.Path(s.program)
	if r == (update.Report{}) {
		_ = os.Remove(path) // as a rule there is none
		return
	}
	log.Print(r)
	forGame, err := json.Marshal(r)
	logged(errors.Join(err, replace(path, forGame)))

	path, text := filepath.Join(bootDir, resultName), r.String()+"\r\n"
	if before, _ := os.ReadFile(path); string(before) != text { // FAT is best left alone
		logged(replace(path, []byte(text)))
	}
}

func (system) say(text string) {
	const clearScreen, margin = "\x1b[H\x1b[2J", "\r\n        " // a television may cut the edges off
	tty, err := os.OpenFile("/dev/tty1", os.O_WRONLY|syscall.O_NOCTTY, 0)
	if err == nil {
		_, err = tty.WriteString(clearScreen + strings.ReplaceAll("\n\n\n\n"+text, "\n", margin))
		err = errors.Join(err, tty.Close())
	}
	logged(err)
}

// replace leaves the old file or the new one, whenever the power goes. Package renameio
// would do, but a game that is not on package arcade lacks it in go.sum.
func replace(path string, data []byte) error {
	temporary := path + ".new"
	defer os.Remove(temporary) //nolint:errcheck // it is there only after a failure
	if err := os.WriteFile(temporary, data, 0o644); err != nil {
		return err
	}
	if err := flush(temporary); err != nil {
		return err
	}
	if err := os.Rename(temporary, path); err != nil {
		return err
	}
	return flush(filepath.Dir(path))
}

func flush(path string) error {
	f, err := os.Open(path)
	if err != nil {
		return err
	}
	return errors.Join(f.Sync(), f.Close())
}

// logged is for a failure that must not stop the update.
func logged(err error) {
	if err != nil {
		log.Print(err)
	}
}
