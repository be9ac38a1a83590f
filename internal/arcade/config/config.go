// Package config reads and writes kiosk.toml, whose keys are those of a
// [settings.Schema]. It reads a guest's game.toml in the same way.
//
// The file is TOML, read a line at a time so that a mistake costs only its own
// line. A line that is not TOML counts too, if it has only one possible meaning.
// Letter case does not matter in keys or in named values.
package config

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/kiosk/kiosk/internal/arcade/pin"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/platform/fault"
	"github.com/kiosk/kiosk/internal/platform/sysname"
)

const (
	// DefaultPath is on a Pi's boot partition, which any computer can edit.
	DefaultPath = "/boot/firmware/kiosk.toml"
	// MaxSize is the largest file that is read, in bytes.
	MaxSize = 256 << 10
	// ReadLimit is how long a card that hangs may hold up the start. What is given up on is not read until the next.
	ReadLimit = 3 * time.Second
)

// Load reads a settings file. It cannot fail: whatever is wrong is a mistake.
func Load(schema *settings.Schema, path string) (r settings.Reading) {
	data, err := InTime(func() ([]byte, error) { return readSome(path) })
	switch {
	case errors.Is(err, fs.ErrNotExist):
		r = missing(path)
	case err != nil:
		r = refuse("the file cannot be read, since "+fault.Why(err), "check the card, that it is a file, and that this user may read it")
	default:
		r = Parse(schema, data)
	}
	r.Path, _ = filepath.Abs(path) // fails only if the working folder is gone, and the file with it
	r.Salt = pin.NewSalt()
	return r
}

// NoSuchFile is the mistake of asking by name for a file that is not there.
func NoSuchFile(schema *settings.Schema, path string) settings.Mistake {
	return settings.Mistake{Problem: "there is no file " + path, Cure: "check the name, put it back, or make a new one with " + exampleCommand(schema)}
}

func exampleCommand(schema *settings.Schema) string {
	return sysname.Game(schema.Program).Command() + " config example"
}

func listOfSettings(schema *settings.Schema) string {
	if schema.Program == "" {
		return "the manual lists the settings"
	}
	return exampleCommand(schema) + " lists the settings"
}

// Parse reads the contents of a settings file, in UTF-8, or in UTF-16 with a
// byte-order mark.
func Parse(schema *settings.Schema, data []byte) settings.Reading {
	if len(data) > MaxSize {
		return refuse(fmt.Sprintf("the file is larger than %d KiB", MaxSize>>10), "start a new one; "+listOfSettings(schema))
	}
	decoded, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	text, afterNUL, hasNUL := strings.Cut(string(decoded), "\x00")
	switch {
	case err != nil || strings.Trim(afterNUL, "\x00\r\n") != "":
		return refuse(fmt.Sprintf("the file is not plain text in UTF-8 (line %d has a NUL byte)", lastLine(text)), "save it as plain text in UTF-8")
	case strings.HasPrefix(text, `{\rtf`):
		return refuse("the file is rich text", "in TextEdit, choose Format, Make Plain Text, and save it again")
	case hasNUL:
		return parseCutText(schema, text)
	}
	return parseText(schema, text)
}

// parseCutText reads what stands before the NUL bytes that end a file. It leaves
// out the line that they touch, where 12 may have become 1.
func parseCutText(schema *settings.Schema, text string) settings.Reading {
	r := parseText(schema, text[:strings.LastIndexAny(text, "\r\n")+1])
	r.Mistakes = append(r.Mistakes, settings.Mistake{
		Line:    lastLine(text),
		Problem: "the file ends in NUL bytes, as when a card is pulled out too soon",
		Cure:    "delete from this line on, type again what is missing, and eject the card after saving",
	})
	return r
}

func lastLine(text string) int { return len(lineEnd.Split(text, -1)) }

// InTime gives up on a read of the card after [ReadLimit].
func InTime[T any](read func() (T, error)) (T, error) {
	var value, nothing T
	done := make(chan error, 1)
	go func() {
		var err error
		value, err = read()
		done <- err
	}()
	select {
	case err := <-done:
		return value, err
	case <-time.After(ReadLimit):
		return nothing, os.ErrDeadlineExceeded
	}
}

// readSome reads just enough to tell that a file is too large.
func readSome(path string) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close() //nolint:errcheck // nothing was written
	return io.ReadAll(io.LimitReader(f, MaxSize+1))
}

// missing looks for the name that Notepad gives a new file, and Windows hides.
func missing(path string) settings.Reading {
	file := settings.Reading{Blank: true}
	if _, err := os.Stat(path + ".txt"); err == nil {
		name := filepath.Base(path)
		file = refuse("the file is named "+name+".txt", "show file name extensions, and rename it to "+name)
	}
	file.Missing = true
	return file
}

func refuse(problem, cure string) settings.Reading {
	return settings.Reading{Blank: true, Mistakes: []settings.Mistake{{Problem: problem, Cure: cure}}}
}
