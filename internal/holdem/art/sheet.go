package art

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/kiosk/kiosk/display"
)

//go:embed sheets/*.txt
var sheetFiles embed.FS

// shape is a pixel of a picture that is only a shape, to be coloured by code.
const shape display.Color = '#'

// sheets holds the frames of each picture by name.
type sheets map[string][]grid

func readSheets(files fs.FS) (sheets, error) {
	paths, err := fs.Glob(files, "sheets/*.txt")
	if err != nil {
		return nil, err
	}
	all := sheets{}
	for _, path := range paths {
		text, err := fs.ReadFile(files, path)
		if err != nil {
			return nil, err
		}
		if err := all.parseSheet(path, string(text)); err != nil {
			return nil, err
		}
	}
	return all, nil
}

// parseSheet adds the pictures of one file. Each is a paragraph: comments, a
// line "= name" or "= name outlined", and rows with the frames side by side.
func (s sheets) parseSheet(path, text string) error {
	var name string
	var outlined []string
	for i, line := range strings.Split(text, "\n") {
		var err error
		switch words := strings.Fields(line); {
		case len(words) == 0:
			name = ""
		case name != "":
			err = s.addRow(name, words)
		case words[0] == "#":
		case words[0] != "=" || len(words) < 2 || len(words) > 2 && words[2] != "outlined":
			err = errors.New(`a picture begins with "= name" or "= name outlined"`)
		case s[words[1]] != nil:
			err = fmt.Errorf("there is already a picture called %s", words[1])
		default:
			name = words[1]
			if len(words) > 2 {
				outlined = append(outlined, name)
			}
		}
		if err != nil {
			return fmt.Errorf("%s:%d: %w", path, i+1, err)
		}
	}
	for _, name := range outlined {
		for i, frame := range s[name] {
			s[name][i] = frame.outlined()
		}
	}
	return nil
}

func (s sheets) addRow(name string, words []string) error {
	if s[name] == nil {
		s[name] = make([]grid, len(words))
	}
	if len(words) != len(s[name]) {
		return fmt.Errorf("this row has %d frames, but the first has %d", len(words), len(s[name]))
	}
	for i, word := range words {
		frame := &s[name][i]
		for _, char := range word {
			if _, ok := colourKey[char]; !ok && char != rune(blank) && char != rune(shape) {
				return fmt.Errorf("%q is not a colour in palette.go", char)
			}
			frame.pix = append(frame.pix, display.Color(char))
		}
		if frame.h > 0 && len(word) != frame.w {
			return fmt.Errorf("frame %d is %d pixels wide here, but %d above", i+1, len(word), frame.w)
		}
		frame.w, frame.h = len(word), frame.h+1
	}
	return nil
}

func (s sheets) frames(name string) []grid {
	if s[name] == nil {
		panic("art: the sheets have no picture called " + name)
	}
	return s[name]
}

func (s sheets) firstFrame(name string) grid { return s.frames(name)[0] }

func (s sheets) strip(name string) Strip { return stripOf(s.frames(name)...) }

func (s sheets) sprite(name string) *display.Sprite { return s.firstFrame(name).sprite() }

// Strip is the frames of an animation, or a set of like pictures.
type Strip []*display.Sprite

func stripOf(frames ...grid) Strip {
	strip := make(Strip, len(frames))
	for i, frame := range frames {
		strip[i] = frame.sprite()
	}
	return strip
}

// Loop returns frame n of the animation played over and over. n is not negative.
func (s Strip) Loop(n int) *display.Sprite { return s[n%len(s)] }

// Once returns the frame at a point from 0 to 1 in a single playing.
func (s Strip) Once(t float64) *display.Sprite {
	return s[min(max(int(t*float64(len(s))), 0), len(s)-1)]
}
