package audio_test

import (
	"encoding/binary"
	"fmt"
	"log"
	"slices"

	"github.com/kiosk/kiosk/audio"
)

// A game gives its mixer to kiosk.Run as the option Sound, and calls Play and
// SetMusic from its Update. Here the samples are read directly.
func Example() {
	sounds := audio.MustParse(`
		piece jump step=60
		bell  C5 E5 G5 -

		loop tune step=250
		vibes A4 . D5 F5
		bass  D2 - A2 -`)

	mixer := audio.NewMixer()
	mixer.SetMusic(sounds["tune"])
	mixer.Play(sounds["jump"].Transposed(2))

	second := make([]int16, audio.Rate)
	if err := binary.Read(mixer, binary.LittleEndian, second); err != nil {
		log.Fatal(err)
	}
	fmt.Println("jump lasts", sounds["jump"].Length())
	fmt.Println("tune repeats every", sounds["tune"].Length())
	fmt.Println("audible:", slices.Max(second) > 1000)
	// Output:
	// jump lasts 240ms
	// tune repeats every 1s
	// audible: true
}

func ExampleParse() {
	_, err := audio.Parse("piece jump\nbell C5 H5")
	fmt.Println(err)
	// Output: line 2: "H5" is neither a note (such as C4, F#3 or Bb5) nor a known chord
}
