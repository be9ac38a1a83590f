package menu

import (
	"image"
	"time"

	"github.com/kiosk/kiosk/input"
)

// RowsInView is how many rows a page shows at once.
const RowsInView = 11

// Page is one screen of the operator menu.
type Page struct {
	Figure Figure
	Title  string
	Rows   []Row
	Text   string // to read, on a page with no rows
	Digits string // of a PIN, on a page with no rows: a digit, with * for those before it and - for those after
	Cursor int    // the chosen row, or -1
	Help   string // about the chosen row, or the result of the last action
	Keys   string // what the controls do here
	// Pin is the GPIO pin that the Header figure points out, or 0.
	Pin input.Code
	// Watched is the pins that the Header figure marks as usable.
	Watched []input.Code
	// Closed is the switches that are closed now.
	Closed []input.Switch
	// Left is how much of the page's time is left, of Whole; both 0 if untimed.
	Left, Whole time.Duration
}

// Figure is the drawing that goes with a page.
type Figure uint8

// The figures.
const (
	NoFigure Figure = iota
	Header          // the Pi's 40 pins
	TestCard        // edges, a grid and colours
)

// Row is one line of a page.
type Row struct {
	Label, Value string
	Note         string // such as where a value came from
	Tone         Tone
	Gauge        *Gauge // drawn in place of Value; it changes while the page stands
}

// Gauge is where one seat's analogue controls are.
type Gauge struct {
	Spun image.Point // in counts, since the page opened
	Tilt image.Point
}

// Tone is how a row should catch the eye.
type Tone uint8

// The tones.
const (
	Plain Tone = iota
	Good
	Bad
)
