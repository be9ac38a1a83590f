package arcade_test

import (
	"fmt"
	"log"
	"os"

	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
)

// mash is a game: press A as often as you can in five seconds.
type mash struct{ ticks, presses int }

func (m *mash) Update(in input.State) {
	m.ticks++
	if in.Pressed.Has(input.A) {
		m.presses++
	}
}

func (m *mash) Draw(c *display.Canvas, _ float64) {
	c.Palette = display.Palette{1: {R: 255, G: 255, B: 255}}
	c.Clear(0)
	c.Number(150, 86, m.presses, display.Pen{Color: 1})
}

func (m *mash) Over() bool            { return m.ticks == 5*arcade.Hz }
func (m *mash) Result() arcade.Result { return arcade.Result{Score: m.presses} }

func newMash(arcade.Setup) arcade.Play { return &mash{} }

// This is the whole of a cabinet's main function.
func ExampleMain() {
	arcade.Main(arcade.Title{Name: "MASH", Tagline: "Press A, fast.", New: newMash})
}

// A test plays the same cabinet with no screen.
func ExampleOpen() {
	folder, err := os.MkdirTemp("", "mash")
	if err != nil {
		log.Fatal(err)
	}
	cabinet, err := arcade.Open(arcade.Title{Name: "MASH", New: newMash}, folder)
	if err != nil {
		log.Fatal(err)
	}

	cabinet.Tap(input.Start, input.A, input.A, input.A)
	if err := cabinet.WaitFor(arcade.StageInitials); err != nil {
		log.Fatal(err)
	}
	cabinet.Tap(input.Up, input.A, input.A, input.A)
	best := cabinet.View().TopTen[0]
	fmt.Printf("%s scored %d\n", best.Initials, best.Points)
	fmt.Println(cabinet.Close(), os.RemoveAll(folder))
	// Output:
	// AAA scored 3
	// <nil> <nil>
}
