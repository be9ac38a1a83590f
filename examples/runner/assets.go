package main

import (
	"embed"

	"github.com/kiosk/kiosk"
	"github.com/kiosk/kiosk/audio"
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/display/aseprite"
	"github.com/kiosk/kiosk/display/tiled"
)

//go:embed assets
var files embed.FS

// The colours that the code names. Loading adds the others.
const (
	ink display.Color = iota + 1
	cream
	orange
	rust
	gold
	amber
	teal
)

var palette = display.Palette{
	ink: {R: 36, G: 24, B: 52}, cream: {R: 255, G: 246, B: 224}, teal: {R: 60, G: 200, B: 190},
	orange: {R: 240, G: 130, B: 50}, rust: {R: 190, G: 80, B: 44}, gold: {R: 255, G: 214, B: 90}, amber: {R: 226, G: 150, B: 50},
}

var (
	level = kiosk.Must(tiled.Load(files, "assets/level.tmx", &palette))
	sheet = kiosk.Must(aseprite.Load(files, "assets/fox.json", &palette))
)

var goldenCoat = display.NewRemap(map[display.Color]display.Color{orange: gold, rust: amber})

var sounds = audio.MustParse(`
	piece jump step=40
	pip   E5 A5

	piece dash step=120
	swish C6

	piece gem step=45
	bell  B5 E6

	piece stamp step=60
	pop   C4

	piece hurt step=90
	buzz  E3 C3 A2

	piece flag step=90
	brass G4 B4 D5 G5 - -

	loop tune step=150
	bass  G2 . D3 . G2 . D3 . C3 . G2 . D3 . A2 . E2 . B2 . E2 . B2 . C3 . D3 . G2 . D2 .
	vibes B4 . D5 G5 - D5 B4 . C5 E5 G5 E5 D5 - . . G4 . B4 E5 - B4 G4 . A4 C5 B4 A4 G4 - . .
	hat   C8 C8? C8 C8?`)
