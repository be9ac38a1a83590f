package folder

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	_ "image/jpeg" // for image.Decode
	_ "image/png"
	"os"
	"path/filepath"
	"slices"

	"github.com/kiosk/kiosk/internal/platform/asset"
	"github.com/kiosk/kiosk/internal/platform/fault"
)

// The limits of a picture, which a Pi with 512 MB must be able to unpack.
const maxPictureBytes, maxPixels = 32 << 20, 25_000_000

// A Report is all that is known of a guest without running it.
type Report struct {
	Picture  image.Image // nil if it has none
	Fault    error
	Mistakes []string
}

// Examine looks at the program and the picture too, which may take seconds. confined says that the service would run it.
func (f *Folder) Examine(ctx context.Context, confined bool) Report {
	r := Report{Fault: f.Fault, Mistakes: slices.Clone(f.Mistakes)}
	if r.Fault == nil {
		r.Fault = f.checkProgram(ctx, confined)
	}
	if f.Picture != "" {
		var err error
		if r.Picture, err = readPicture(filepath.Join(f.Path, f.Picture)); err != nil {
			r.Mistakes = append(r.Mistakes, fmt.Sprintf("the picture %q cannot be read, since %v", f.Picture, err))
		}
	}
	return r
}

func readPicture(path string) (image.Image, error) {
	const export = "open it in an editor, and export it as PNG"
	if info, err := os.Stat(path); err == nil && (info.Size() > maxPictureBytes || !info.Mode().IsRegular()) {
		return nil, fmt.Errorf("it is not a file of up to %d MiB: scale it down", maxPictureBytes>>20)
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, errors.New(fault.Why(err) + ": check its name in game.toml")
	}
	data = asset.PNGEssentials(data)
	header, _, err := image.DecodeConfig(bytes.NewReader(data))
	switch pixels := int64(header.Width) * int64(header.Height); {
	case errors.Is(err, image.ErrFormat):
		return nil, errors.New("it is not a PNG or a JPEG: " + export)
	case pixels > maxPixels || err == nil && pixels == 0:
		return nil, fmt.Errorf("it has %dx%d pixels, and the limit is %d million: scale it down", header.Width, header.Height, maxPixels/1_000_000)
	}
	picture, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("it is damaged or of a rare kind (%w): %s", err, export)
	}
	return shown(picture, orientationOf(data)), nil
}

// Warnings returns the report as sentences for the operator.
func (r Report) Warnings(f *Folder) (texts []string) {
	if r.Fault != nil {
		texts = append(texts, fmt.Sprintf("%s cannot be played, since %v.", f.Place(), r.Fault))
	}
	for _, m := range r.Mistakes {
		texts = append(texts, fmt.Sprintf("%s: %s.", f.Place(), m))
	}
	return texts
}
