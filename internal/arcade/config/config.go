// Package config reads and writes kiosk.toml, whose keys are those of
// [settings.Keys].
//
// The file is TOML, read a line at a time so that a mistake costs only its own
// line. Letter case does not matter in keys or in named values.
package config

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/kiosk/kiosk/internal/arcade/settings"
)

const (
	// DefaultPath is on a Pi's boot partition, which any computer can edit.
	DefaultPath = "/boot/firmware/kiosk.toml"
	// MaxSize is the largest file that is read, in bytes.
	MaxSize = 64 << 10
)

// File is what a settings file held.
type File struct {
	Values   settings.File      // every setting that could be read
	Mistakes []settings.Mistake // in the order of their lines
	Missing  bool               // there is no such file, which is no mistake
}

// Load reads a settings file. It cannot fail: whatever is wrong is a mistake.
func Load(path string) File {
	data, err := readSome(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return missing(path)
	case err != nil:
		return refuse(fmt.Sprintf("the file cannot be read (%v)", err), "check that it is a file, and that this user may read it")
	}
	return Parse(data)
}

// Parse reads the contents of a settings file, in UTF-8, or in UTF-16 with a
// byte-order mark.
func Parse(data []byte) File {
	if len(data) > MaxSize {
		return refuse(fmt.Sprintf("the file is larger than %d KiB", MaxSize>>10), "start again from the output of kiosk config example")
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	switch {
	case err != nil || bytes.IndexByte(text, 0) >= 0:
		return refuse("the file is not plain text", "save it as plain text in UTF-8")
	case bytes.HasPrefix(text, []byte(`{\rtf`)):
		return refuse("the file is rich text", "in TextEdit, choose Format, Make Plain Text, and save it again")
	}
	return parseText(string(text))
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
func missing(path string) File {
	file := File{Values: settings.File{}}
	if _, err := os.Stat(path + ".txt"); err == nil {
		name := filepath.Base(path)
		file = refuse("the file is named "+name+".txt", "show file name extensions, and rename it to "+name)
	}
	file.Missing = true
	return file
}

func refuse(problem, cure string) File {
	return File{Values: settings.File{}, Mistakes: []settings.Mistake{{Problem: problem, Cure: cure}}}
}
