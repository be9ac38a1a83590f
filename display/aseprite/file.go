package aseprite

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"io/fs"

	"github.com/kiosk/kiosk/internal/platform/asset"
)

// file is the JSON as Aseprite writes it.
type file struct {
	Frames frames
	Meta   struct {
		Image     string
		FrameTags []tag
	}
}

type frame struct {
	place
	Filename string
	Duration uint16 // in milliseconds
}

// place is where a frame is in the sheet, which part of the whole it is, and the whole's size.
type place struct {
	Frame, SpriteSourceSize, SourceSize box
	Rotated                             bool
}

type box struct{ X, Y, W, H int16 }

func (b box) rect() image.Rectangle {
	return image.Rect(0, 0, int(b.W), int(b.H)).Add(image.Pt(int(b.X), int(b.Y)))
}

type tag struct {
	Name, Direction string
	From, To        int
	Repeat          uint16 `json:",string"`
}

// frames are an array, or a hash by name. That has them in the order played, which a map would lose.
type frames []frame

func (f *frames) UnmarshalJSON(text []byte) error {
	list := json.NewDecoder(bytes.NewReader(text))
	opening, err := list.Token()
	for err == nil && list.More() {
		var next frame
		if opening == json.Delim('{') {
			name, _ := list.Token() // the text has been checked
			next.Filename, _ = name.(string)
		}
		if err = list.Decode(&next); next.Frame == (box{}) {
			return cmp.Or(err, errors.New("a frame has no place"))
		}
		*f = append(*f, next)
	}
	return err
}

func readFile(files fs.FS, name string, entries *asset.Budget) (f file, err error) {
	const advice = "in Aseprite choose Export Sprite Sheet, tick JSON Data, and load that file"
	text, err := asset.Text(files, name, entries)
	if err != nil {
		return f, err
	}
	if err := json.Unmarshal(text, &f); err != nil {
		return f, fmt.Errorf("it cannot be read as a sheet's JSON (%w): %s", err, advice)
	}
	if len(f.Frames) == 0 {
		return f, errors.New("it has no frames: " + advice)
	}
	return f, nil
}
