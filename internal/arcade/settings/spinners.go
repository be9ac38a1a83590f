package settings

import (
	"fmt"
	"strings"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/engine/controls"
	"github.com/kiosk/kiosk/internal/platform/inputdev"
)

// SpinnerIDs are the keys of one spinner.
type SpinnerIDs struct{ Port, Seat, Speed, Direction, Axis ID }

const spinnerTable = "input.spinner_"

// SpinnerIDsOf returns those of a spinner, counted from 0.
func SpinnerIDsOf(n int) SpinnerIDs {
	table := ID(fmt.Sprint(spinnerTable, n+1, "."))
	return SpinnerIDs{table + "port", table + "seat", table + "speed", table + "direction", table + "axis"}
}

// The fastest speed suits a knob with 24 clicks a turn, and the slowest a gaming mouse.
var speeds = strings.Fields("5 10 15 20 25 30 40 50 60 70 80 90 100 125 150 175 200 250 300 400 500 600 800 1000 1500 2000 3000 5000")

func spinnerKeys() (keys []*Key) {
	for n, usual := range controls.DefaultSpinners() {
		ids, of := SpinnerIDsOf(n), func(s *Settings) *controls.Spinner { return &s.Spinners[n] }
		seat := choice(ids.Seat, Number, seatNumbers[usual.Seat], "The player that it belongs to. If the cabinet lacks that seat, it is player one's.", seatNumbers...)
		seat.get = func(s *Settings) string { return seatNumbers[of(s).Seat] }
		seat.set = func(s *Settings, value string) { of(s).Seat = input.Seat(atoi(value) - 1) }
		speed := withUnit(percent, span(ids.Speed, 100, 1, 5000, 5000, "In percent. At the right speed, one turn of a spinner is about 1000 counts."))
		speed.Choices = speeds
		keys = append(keys,
			portKey(ids.Port, "Where it is plugged in. Auto takes the next one that is turned.", func(s *Settings) *inputdev.Port { return &of(s).Port }),
			seat, number(speed, func(s *Settings) *controls.Percent { return &of(s).Speed }),
			words(ids.Direction, "Reverse it if it moves things the wrong way.", func(s *Settings) *controls.Direction { return &of(s).Direction },
				controls.Normal, controls.Reversed, controls.ReverseX, controls.ReverseY),
			words(ids.Axis, "Choose y if it moves things up and down. Two spinners on one plug are x and y.", func(s *Settings) *controls.Axis { return &of(s).Axis },
				controls.BothAxes, controls.XAxis, controls.YAxis))
	}
	return keys
}

// words makes a key that is one of some words, of which the first is the default.
func words[T ~string](id ID, help string, field func(*Settings) *T, values ...T) *Key {
	var choices []string
	for _, value := range values {
		choices = append(choices, string(value))
	}
	return text(choice(id, Text, choices[0], help, choices...), field)
}
