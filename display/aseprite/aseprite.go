// Package aseprite loads the sheets that Aseprite exports: a PNG, and the JSON that describes it.
//
// In Export Sprite Sheet, tick Output File and JSON Data, as Array or Hash, and Tags. Any
// layout, padding and trimming will do. Slices and the list of layers are not read.
package aseprite

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/internal/platform/asset"
)

// Sheet is an exported sprite. As an animation it plays all its frames, for ever.
// Each has the size that it had in Aseprite, even if it was trimmed.
type Sheet struct {
	display.Animation
	// Names has each frame's name, by which to find it in a sheet of several sprites.
	Names []string
	// Tags has each tag's frames, in the order that its direction plays them. Of tags with one name, it has the first.
	Tags map[string]display.Animation
}

// Tag returns the animation with a name. If there is none it panics, and says which there are.
func (s *Sheet) Tag(name string) display.Animation {
	a, found := s.Tags[name]
	if !found {
		panic(fmt.Sprintf("aseprite: the sheet has no tag %q, only %q: check the name, and that Tags was ticked when it was exported", name, slices.Sorted(maps.Keys(s.Tags))))
	}
	return a
}

// Load reads a JSON file of up to 16 MiB, and from the same folder the PNG that it names, or else the
// one with its own name. It uses p as [display.NewSprite] does, and leaves it as it was if it fails.
func Load(files fs.FS, name string, p *display.Palette) (_ *Sheet, err error) {
	defer asset.Named(name, &err)
	entries := asset.Entries()
	f, err := readFile(files, name, &entries)
	if err != nil {
		return nil, err
	}
	picture, err := asset.PNG(files, picturePath(files, name, f.Meta.Image))
	if err != nil {
		return nil, err
	}
	s, palette := &Sheet{Tags: map[string]display.Animation{}}, *p
	if err := s.addFrames(f.Frames, picture, &palette); err != nil {
		return nil, err
	}
	for _, t := range slices.Backward(f.Meta.FrameTags) {
		if s.Tags[t.Name], err = t.animation(s.Frames, &entries); err != nil {
			return nil, fmt.Errorf("the tag %q: %w", t.Name, err)
		}
	}
	*p = palette
	return s, nil
}

func picturePath(files fs.FS, json, named string) string {
	// Old versions wrote the whole path on the artist's machine, and both files may have been renamed since.
	named = path.Join(path.Dir(json), named[strings.LastIndexAny(named, `/\`)+1:])
	if info, err := fs.Stat(files, named); err == nil && !info.IsDir() {
		return named
	}
	return strings.TrimSuffix(json, path.Ext(json)) + ".png"
}

func (s *Sheet) addFrames(frames []frame, picture image.Image, p *display.Palette) error {
	var pictures []image.Image
	index, pixels := map[place]int{}, asset.Pixels()
	for _, f := range frames {
		if _, merged := index[f.place]; !merged {
			whole, err := f.untrimmed(picture, &pixels)
			if err != nil {
				return fmt.Errorf("the frame %q: %w", f.Filename, err)
			}
			index[f.place], pictures = len(pictures), append(pictures, whole)
		}
	}
	sprites, err := display.NewSprites(pictures, p)
	if err != nil {
		return err
	}
	for _, f := range frames {
		s.Names = append(s.Names, f.Filename)
		s.Frames = append(s.Frames, display.Frame{Sprite: sprites[index[f.place]], Duration: time.Duration(cmp.Or(f.Duration, 100)) * time.Millisecond})
	}
	return nil
}

// untrimmed puts the frame back in its own rectangle, so that it stays in place when it is flipped.
func (f place) untrimmed(picture image.Image, pixels *asset.Budget) (image.Image, error) {
	stored, kept := f.Frame.rect(), cmp.Or(f.SpriteSourceSize, box{W: f.Frame.W, H: f.Frame.H}).rect()
	size := cmp.Or(f.SourceSize, f.Frame).rect().Size()
	switch {
	case f.Rotated:
		return nil, errors.New("it is rotated in the sheet, which is not supported: pack it with no rotation")
	case !stored.In(picture.Bounds()):
		return nil, fmt.Errorf("it is at %v, outside the picture of %v: export both files again", stored, picture.Bounds().Size())
	}
	if err := pixels.Spend(size.X, size.Y); err != nil {
		return nil, err
	}
	whole, padding := image.NewNRGBA(image.Rectangle{Max: size}), stored.Size().Sub(kept.Size()).Div(2)
	draw.Draw(whole, kept, picture, stored.Min.Add(padding), draw.Src)
	return whole, nil
}

func (t tag) animation(all []display.Frame, entries *asset.Budget) (display.Animation, error) {
	if t.From < 0 || t.From > t.To || t.To >= len(all) {
		return display.Animation{}, fmt.Errorf("it has frames %d to %d, of %d: export all frames, with Ignore Empty off", t.From+1, t.To+1, len(all))
	}
	passes := 1
	switch t.Direction {
	case "", "forward", "reverse":
	case "pingpong", "pingpong_reverse":
		passes = max(int(t.Repeat), 2) // Aseprite counts each way as one
	default:
		return display.Animation{}, fmt.Errorf("its direction %q is not supported", t.Direction)
	}
	if err := entries.Spend(passes, t.To+1-t.From); err != nil {
		return display.Animation{}, err
	}
	pass := slices.Clone(all[t.From : t.To+1])
	if strings.HasSuffix(t.Direction, "reverse") {
		slices.Reverse(pass)
	}
	a := display.Animation{Frames: slices.Clone(pass), Times: int(t.Repeat)}
	if passes == 1 || t.Repeat == 1 || len(pass) == 1 {
		return a, nil
	}
	for range passes - 1 {
		slices.Reverse(pass)
		a.Frames = append(a.Frames, pass[1:]...)
	}
	if a.Times = min(a.Times, 1); a.Times == 0 { // the next time round has the first frame
		a.Frames = a.Frames[:len(a.Frames)-1]
	}
	return a, nil
}
