package kms_test

import (
	"log"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/display/kms"
	"github.com/kiosk/kiosk/display/video"
)

// This shows one blue frame. kiosk.Run does the same for each frame of a game.
func ExampleOpen() {
	screen, err := kms.Open(video.Preference{})
	if err != nil {
		log.Fatal(err)
	}
	blue := &display.Canvas{Palette: display.Palette{{B: 255}}}
	if err = screen.Load(blue, display.Layout{}.Place(blue, screen.Mode())); err == nil {
		_, err = screen.Present()
	}
	log.Println(err, screen.Close())
}
