// Package folder finds the guests beside a settings file, and says what is wrong with each.
package folder

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/kiosk/kiosk/internal/arcade/config"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/platform/fault"
)

// A Folder is one guest's.
type Folder struct {
	settings.Guest
	Path string
	// Program is made of the folder's name. The books and the settings know the guest by it.
	// It is empty for what cannot be one of the cabinet's games at all.
	Program  string
	Fault    error    // why it cannot be played, if that is known
	Mistakes []string // which cost only their lines
}

// longestProgram leaves room in the name of the guest's user.
const longestProgram = 25

// Beside returns where a settings file's guests are.
func Beside(settingsFile string) string { return filepath.Join(filepath.Dir(settingsFile), "games") }

// Find reads each folder in dir, in the order of their names. taken has the programs
// of the cabinet's other games, and room is how many more it can have. It opens only game.toml.
func Find(dir string, taken []string, room int) []*Folder {
	found, err := config.InTime(func() ([]*Folder, error) { return find(dir, slices.Clone(taken), room) })
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return []*Folder{{Path: dir, Fault: fault.Explain("the folder cannot be read", err, "check the card, and that it is a folder")}}
	}
	return found
}

func find(dir string, taken []string, room int) (found []*Folder, err error) {
	entries, err := os.ReadDir(dir)
	slices.SortStableFunc(entries, func(a, b fs.DirEntry) int { return cmp.Compare(strings.ToLower(a.Name()), strings.ToLower(b.Name())) })
	schema := settings.GuestSchema()
	for _, entry := range entries {
		name, f := entry.Name(), &Folder{}
		f.Path, _ = filepath.Abs(filepath.Join(dir, name)) // fails only if the working folder is gone
		switch info, err := os.Stat(f.Path); {
		case name[0] == '.' || name == "__MACOSX":
			continue
		case err != nil || info.IsDir():
			f.read(schema)
		case slices.Contains([]string{".love", ".zip", ".toml", ".pck", ".p8"}, strings.ToLower(filepath.Ext(name))):
			f.Fault = &fault.Error{Reason: "it is a file", Cure: "give each game a folder of its own, with a game.toml in it"}
		default:
			continue
		}
		if found = append(found, f); f.Program != "" {
			taken = append(taken, f.Program)
		}
	}
	for _, f := range found {
		// Neither of two gets the name, since either may be the one whose scores are under it.
		switch first := slices.Index(taken, f.Program); {
		case f.Program == "":
		case slices.Contains(taken[first+1:], f.Program):
			f.Program, f.Fault = "", &fault.Error{Reason: "another game is known as " + f.Program + " too", Cure: "rename the newer folder, or they would share their scores"}
		case room == 0:
			f.Program, f.Fault = "", &fault.Error{Reason: "the cabinet has as many games as it can", Cure: "take some off the card"}
		default:
			room--
		}
	}
	return found, err
}

// names returns the Program for a folder, and the Name that it has by default.
func names(folder string) (program, name string) {
	program = settings.ProgramName(folder)
	program = strings.TrimRight(program[:min(len(program), longestProgram)], "-")
	for _, whole := range []string{program, settings.ScreenSpelling(folder)} {
		letters := []rune(strings.ToUpper(whole))
		fitted, _ := settings.FitName(strings.TrimSpace(string(letters[:min(len(letters), settings.LongestName)])))
		name = cmp.Or(fitted, name)
	}
	return program, name
}

func (f *Folder) read(schema *settings.Schema) {
	file := config.Load(schema, filepath.Join(f.Path, "game.toml"))
	f.Guest = schema.Guest(file.Values)
	program, name := names(filepath.Base(f.Path))
	if f.Name = cmp.Or(f.Name, name); !file.Missing {
		f.Program = program
	}
	for _, m := range file.Mistakes {
		f.Mistakes = append(f.Mistakes, m.In("game.toml"))
	}
	lacking := slices.IndexFunc(file.Unread, func(id settings.ID) bool {
		return id == settings.GuestRun || id == settings.GuestCredits || id == settings.GuestMinutes
	})
	switch deeper, _ := fs.Glob(os.DirFS(f.Path), "*/game.toml"); { // the pattern is valid
	case file.Blank && f.Mistakes != nil:
		f.Fault, f.Mistakes = &fault.Error{Reason: "game.toml: " + file.Mistakes[0].Problem, Cure: file.Mistakes[0].Cure}, nil
	case file.Missing && deeper != nil:
		f.Fault = &fault.Error{Reason: "its game.toml is one folder too deep", Cure: "move up what is in " + filepath.Dir(deeper[0])}
	case file.Missing:
		f.Fault = &fault.Error{Reason: "it has no game.toml", Cure: "write one, with a line such as " + example}
	case program == "":
		f.Fault = &fault.Error{Reason: "its name has no Latin letter or digit", Cure: "rename the folder"}
	case lacking >= 0 && f.Mistakes != nil:
		f.Fault = &fault.Error{Reason: fmt.Sprintf("the line for %s in its game.toml cannot be read", file.Unread[lacking]), Cure: "mend that line"}
	case f.Run == nil:
		f.Fault = &fault.Error{Reason: "its game.toml does not say what to run", Cure: "add a line such as " + example}
	}
}

const example = `run = "love game.love"`

// Place names the folder as the operator sees it on the card.
func (f *Folder) Place() string {
	if f.Program == "" && filepath.Base(f.Path) == "games" && filepath.Base(filepath.Dir(f.Path)) != "games" {
		return "games"
	}
	return "games/" + filepath.Base(f.Path)
}
