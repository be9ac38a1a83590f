package settings

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/engine/controls"
	"github.com/kiosk/kiosk/internal/platform/inputdev"
)

// firstPadButton is the lowest code that is no key of a keyboard.
const firstPadButton input.Code = 256

// IsPadButton reports whether a key's name is that of a pad's button or direction.
func IsPadButton(name string) bool {
	code, _ := parseKey(name)
	return code >= firstPadButton
}

var stickAndButtons = []input.Button{input.Up, input.Down, input.Left, input.Right, input.A, input.B, input.Start}

// Controls returns the controls of a cabinet for so many players, in the order in
// which they are shown.
func Controls(players int) []input.Button {
	all := slices.Clone(stickAndButtons)
	if players == 2 {
		for _, b := range stickAndButtons {
			all = append(all, input.P2+b)
		}
	}
	return append(all, input.Coin, input.Service)
}

// Opponents reports whether one control is player one's and the other player two's.
// Only those can have the same key, since each player may have a device of their own.
func Opponents(a, b input.Button) bool { return min(a, b) <= input.Start && max(a, b) >= input.P2 }

// Plan returns the switches that work each button.
func (s *Settings) Plan() controls.Plan {
	m := input.DefaultMap()
	maps.DeleteFunc(m, func(s input.Switch, _ input.Button) bool { return s.Source == input.GPIO })
	plan := controls.Plan{Switches: m, TwoPlayers: s.Players == 2, P2Port: s.P2Port, P2Keys: map[input.Code]input.Button{}}
	for _, b := range Controls(s.Players) {
		for _, sw := range s.Switches(b) {
			if b >= input.P2 && sw.Source == input.Keys {
				plan.P2Keys[sw.Code] = b
				if s.isPlayerOnes(sw) {
					continue
				}
			}
			m[sw] = b
		}
	}
	for _, sw := range s.FileService {
		m[sw] = input.Service
	}
	return plan
}

// isPlayerOnes reports whether a key of player two's stays player one's on the other devices.
func (s *Settings) isPlayerOnes(key input.Switch) bool {
	_, standard := input.DefaultMap()[key]
	return slices.Contains(s.Keys[:input.P2], key.Code) || standard && key.Code >= firstPadButton && s.P2Port != controls.NoPort
}

var portName = matching(`^[\w:./-]{1,200}$`)

func playerKeys(players int) []*Key {
	count := choice(Players, Number, strconv.Itoa(players), "How many sets of controls the cabinet has.", "1", "2")
	count.Label = "Players"
	port := &Key{
		ID: P2Port, Default: string(controls.AutoPort),
		Allowed: "auto, none, or a port as the doctor command or the health report gives it",
		Help:    "Where player two's own pad or encoder is plugged in. Auto is the second, in the order of the ports.",
		canon: func(text string) (string, bool) {
			if word := inputdev.Port(strings.ToLower(text)); word == controls.AutoPort || word == controls.NoPort {
				return string(word), true
			}
			// Unlike a mistyped word, a port has a sign in it.
			port, valid := portName(text)
			return port, valid && strings.ContainsAny(text, "-:/.")
		},
	}
	return []*Key{number(count, func(s *Settings) *int { return &s.Players }), text(port, func(s *Settings) *inputdev.Port { return &s.P2Port })}
}
