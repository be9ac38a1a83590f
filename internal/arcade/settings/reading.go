package settings

import (
	"fmt"

	"github.com/kiosk/kiosk/internal/arcade/pin"
)

// Reading is what could be read of the settings file at this start.
type Reading struct {
	Path     string    // absolute
	Values   File      // every setting that could be read
	Mistakes []Mistake // in the order of their lines
	Missing  bool      // there is no such file, which alone is no mistake
	// Blank says that no line was read: the file is missing, empty or refused whole.
	Blank bool

	Typed   File      // Values as they were written
	Unread  []ID      // settings that the file seems to have a line for, which could not be read
	Strays  map[ID]ID // of those whose line is under a game that there is not, the price that such a game would have
	Guesses File      // of some of those, the one of two meanings that release 2 took and stored
	Unended ID        // the setting on the last line, if that has no line end
	Salt    pin.Salt  // for a PIN that has no hash yet
}

// inDoubt reports whether a setting that was not read may be meant to be there.
// Setup goes by the lines alone, since its line is taken out on purpose.
func (r Reading) inDoubt(id ID) bool { return r.Blank || len(r.Mistakes) > 0 && id != Setup }

// A Mistake is something wrong in the settings file.
type Mistake struct {
	Line    int    `json:"line"` // 0 if it is about the whole file
	Problem string `json:"problem"`
	Cure    string `json:"cure"`
}

// In returns the mistake after the name of its file.
func (m Mistake) In(file string) string {
	if m.Line == 0 {
		return file + ": " + m.String()
	}
	return file + ", " + m.String()
}

func (m Mistake) String() string {
	if m.Line == 0 {
		return fmt.Sprintf("%s: %s", m.Problem, m.Cure)
	}
	return fmt.Sprintf("line %d: %s: %s", m.Line, m.Problem, m.Cure)
}
