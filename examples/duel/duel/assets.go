package duel

import (
	"embed"

	"github.com/kiosk/kiosk"
	"github.com/kiosk/kiosk/audio"
	"github.com/kiosk/kiosk/display"
)

//go:embed assets
var files embed.FS

// The colours that the code names. Loading a picture adds its others.
const (
	ink display.Color = iota + 1
	white
	gold
	blue
	darkBlue
	orange
	darkOrange
)

var palette = display.Palette{
	ink: {R: 20, G: 16, B: 36}, white: {R: 255, G: 250, B: 235}, gold: {R: 255, G: 214, B: 90},
	blue: {R: 90, G: 190, B: 255}, darkBlue: {R: 44, G: 100, B: 200},
	orange: {R: 255, G: 130, B: 60}, darkOrange: {R: 190, G: 56, B: 50},
}

var (
	yard    = kiosk.Must(display.LoadSprite(files, "assets/yard.png", &palette))
	wizards = kiosk.Must(display.LoadSheet(files, "assets/wizard.png", 20, 24, &palette))
	things  = kiosk.Must(display.LoadSheet(files, "assets/things.png", 12, 12, &palette))

	// The art is in blue. This dresses the right side in orange.
	dress = [2]*display.Remap{right: display.NewRemap(map[display.Color]display.Color{blue: orange, darkBlue: darkOrange})}

	whoosh = kiosk.Must(audio.LoadWAV(files, "assets/whoosh.wav"))
	thump  = kiosk.Must(audio.LoadWAV(files, "assets/thump.wav"))
	tunes  = audio.MustParse(`
		piece parry step=50
		metal A5 E6

		piece gem step=45
		bell  E5 B5 E6

		piece beep step=120
		pure  A4

		piece fanfare step=110
		brass A4 C#5 E5 A5 - - - -

		loop battle step=140
		bass  A2 . A2 E2 A2 . G2 . F2 . F2 C3 E2 . G#2 . A2 . A2 E2 A2 . C3 . D3 . D2 F2 E2 . E2 .
		keys  . . E4 . A4 - B4 C5 - . A4 . B4 - G#4 . . . E4 . A4 - C5 E5 - . D5 . B4 - - .
		hat   C8 . C8? . C8 . C8? C8?`)
)

// The frames of wizard.png, and of things.png.
const (
	standing, stepping, throwing, shielding, hurt = 0, 1, 2, 3, 4
	flame, jewel, sparks                          = 0, 2, 4 // two, two and three frames
)
