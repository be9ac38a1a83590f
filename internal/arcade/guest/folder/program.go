package folder

import (
	"bytes"
	"cmp"
	"context"
	"encoding/binary"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/kiosk/kiosk/internal/platform/fault"
)

const install = "install it, with apt or with kiosk-image -with"

// Command returns the words to run, in the folder. A program there comes before the system's of that name.
func (f *Folder) Command() ([]string, error) {
	words := slices.Clone(f.Run)
	if info, err := os.Stat(filepath.Join(f.Path, words[0])); err == nil && !info.IsDir() && !filepath.IsAbs(words[0]) {
		words[0] = "." + string(filepath.Separator) + filepath.Clean(words[0])
		return words, nil
	}
	if words[0] = onSystem(words[0]); words[0] != "" {
		return words, nil
	}
	cure := "check the name in game.toml, or " + install
	if _, err := os.Stat(filepath.Join(f.Path, strings.Join(f.Run, " "))); err == nil && len(f.Run) > 1 {
		cure = "put 'single quotes' around a name that has a space"
	}
	return nil, &fault.Error{Reason: fmt.Sprintf("there is no program %q in its folder or on this machine", f.Run[0]), Cure: cure}
}

// onSystem also looks where Debian keeps games, which is on no service's path.
func onSystem(name string) string {
	for _, try := range []string{name, filepath.Join("/usr/games", name), filepath.Join("/usr/local/games", name)} {
		if path, err := exec.LookPath(try); err == nil && filepath.IsAbs(path) {
			return path
		}
	}
	return ""
}

// gameFiles end the arguments that are surely files to be read. LÖVE takes a missing one for a game with an error to show.
var gameFiles = []string{".love", ".pck", ".p8", ".py", ".sh", ".lua", ".jar", ".so"}

// checkProgram finds what would keep the guest from starting. It runs none of the guest's code.
func (f *Folder) checkProgram(ctx context.Context, confined bool) error {
	words, err := f.Command()
	if err != nil {
		return err
	}
	inFolder := func(name string) string {
		if filepath.IsAbs(name) {
			return name
		}
		return filepath.Join(f.Path, name)
	}
	for _, word := range words[1:] {
		if !slices.Contains(gameFiles, filepath.Ext(word)) || strings.ContainsAny(word, "=:;$") {
			continue
		}
		if head, err := readHead(inFolder(word)); err != nil {
			return &fault.Error{Reason: fmt.Sprintf("there is no file %q", word), Cure: "copy it into the folder, or check its name in game.toml"}
		} else if filepath.Ext(word) == ".sh" && bytes.Contains(head, []byte("\r\n")) {
			return windowsLineEnds(word)
		}
	}
	if confined && f.Window && (onSystem("cage") == "" || onSystem("Xwayland") == "") {
		return &fault.Error{Reason: "it needs a window, and so the packages cage and xwayland", Cure: "install them, with apt or with kiosk-image -with"}
	}
	if runtime.GOOS != "linux" {
		return nil
	}
	return checkExecutable(ctx, inFolder(words[0]))
}

// processors are by their numbers in a program's header.
var processors = map[uint16]string{3: "386", 40: "32-bit arm", 62: "amd64", 183: "arm64", 243: "riscv64"}

func checkExecutable(ctx context.Context, path string) error {
	const forPi = "a Pi needs the game's version for Linux on arm64"
	name := filepath.Base(path)
	head, err := readHead(path)
	if err != nil {
		return fault.Explain(fmt.Sprintf("%q cannot be read", name), err, "copy it to the card again")
	}
	line, _, _ := strings.Cut(string(bytes.TrimRight(head, "\x00")), "\n")
	switch processor := processors[binary.LittleEndian.Uint16(head[18:])]; {
	case strings.HasPrefix(line, "#!"):
		err = checkScript(name, line)
	case strings.HasPrefix(line, "MZ"):
		err = &fault.Error{Reason: fmt.Sprintf("%q is a program for Windows", name), Cure: forPi}
	case !strings.HasPrefix(line, "\x7fELF"):
		err = &fault.Error{Reason: fmt.Sprintf("%q is not a program for Linux", name), Cure: "name the program that plays it first, as in " + example}
	case processor != runtime.GOARCH && processor == "arm64":
		err = &fault.Error{Reason: fmt.Sprintf("%q is for the wrong processor, arm64", name), Cure: "that is right for a Pi, so try it there"}
	case processor != runtime.GOARCH:
		err = &fault.Error{Reason: fmt.Sprintf("%q is for the wrong processor, %s", name, cmp.Or(processor, "of an unknown kind")), Cure: forPi}
	default:
		err = checkLibraries(ctx, path)
	}
	if info, statErr := os.Stat(path); err == nil && statErr == nil && info.Mode()&0o111 == 0 {
		return &fault.Error{Reason: fmt.Sprintf("%q is not marked as a program", name), Cure: "run chmod +x on it"}
	}
	return err
}

// readHead returns the start of a file, with zeros for what it lacks.
func readHead(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close() //nolint:errcheck // nothing was written
	head := make([]byte, 256)
	_, _ = io.ReadFull(file, head)
	return head, nil
}

func windowsLineEnds(script string) error {
	return &fault.Error{Reason: fmt.Sprintf("the script %q has Windows line ends", script), Cure: "save it with Unix ones (LF)"}
}

func checkScript(name, firstLine string) error {
	if strings.HasSuffix(firstLine, "\r") {
		return windowsLineEnds(name)
	}
	words := strings.Fields(firstLine[len("#!"):])
	if len(words) > 1 && filepath.Base(words[0]) == "env" && words[1][0] != '-' {
		words = words[1:]
	}
	if len(words) > 0 && onSystem(words[0]) == "" {
		return &fault.Error{Reason: fmt.Sprintf("the script %q needs %s, which is missing", name, words[0]), Cure: install}
	}
	return nil
}

var missingLibrary, missingVersion = regexp.MustCompile(`(\S+) => not found`), regexp.MustCompile("version `(\\S+)' not found")

// checkLibraries asks the system's loader, which alone knows all the places to look.
func checkLibraries(ctx context.Context, path string) error {
	ctx, cancel := context.WithTimeout(ctx, 20*time.Second)
	defer cancel()
	ldd := exec.CommandContext(ctx, "ldd", path)
	ldd.Dir, ldd.Env = filepath.Dir(path), append(os.Environ(), "LC_ALL=C")
	said, _ := ldd.CombinedOutput() // it fails for a program that needs none
	var names []string
	for _, match := range missingLibrary.FindAllSubmatch(said, -1) {
		names = append(names, string(match[1]))
	}
	if names = slices.Compact(slices.Sorted(slices.Values(names))); names != nil {
		cure := install
		if _, err := os.Stat(filepath.Join(ldd.Dir, names[0])); err == nil {
			cure = "to use the one beside it, write env LD_LIBRARY_PATH=. before ./" + filepath.Base(path)
		}
		return &fault.Error{Reason: "it needs a library that is missing, " + strings.Join(names[:min(len(names), 3)], ", "), Cure: cure}
	}
	if match := missingVersion.FindSubmatch(said); match != nil {
		return &fault.Error{Reason: fmt.Sprintf("it needs a newer library than this system has, %s", match[1]), Cure: "use a newer system, or a build of the game for an older one"}
	}
	return nil
}
