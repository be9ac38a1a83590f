//go:build unix

package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/kiosk/kiosk/internal/pack/dpkg"
	"github.com/kiosk/kiosk/internal/platform/fault"
	"github.com/kiosk/kiosk/internal/platform/update"
)

// resultName is beside the package, for an operator with a laptop.
const resultName = "kiosk-update.txt"

func upToDate(v dpkg.Version) update.Report {
	return update.Report{Good: true, Text: fmt.Sprintf("Version %s is installed", v)}
}

func undone(v dpkg.Version, why string) update.Report {
	return update.Report{Text: fmt.Sprintf("Version %s was undone, because %s", v, why), Cure: "delete its file from the card, and wait for a newer one"}
}

func refusal(file string, err error) update.Report {
	f := explain(err)
	logged(f.Err)
	return update.Report{Text: fmt.Sprintf("%s was not installed, because %s", file, f.Reason), Cure: f.Cure, News: true}
}

// tryAgain is the cure when the cause is not known.
const tryAgain = "switch off and on. If this lasts, export a backup and write a new card"

// explain puts any error in the operator's words. Those of Go and the tools stay in Err, for the log.
func explain(err error) fault.Error {
	switch f, known := errors.AsType[*fault.Error](err); {
	case known:
		return *f
	case errors.Is(err, syscall.ENOSPC):
		return fault.Error{Reason: "the card is full", Cure: largerCard, Err: err}
	case errors.Is(err, syscall.EROFS):
		return fault.Error{Reason: readOnly, Cure: makeWritable, Err: err}
	}
	return fault.Error{Reason: "the files for the update could not be read or written", Cure: tryAgain, Err: err}
}

// publish takes the zero Report for nothing to tell. A full or locked boot partition costs only the text file.
func (s system) publish(r update.Report) {
	path := "/" + update.Path(s.game)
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
