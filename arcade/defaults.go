package arcade

import (
	"cmp"
	"maps"
	"strings"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/engine/controls"
	"github.com/kiosk/kiosk/internal/platform/page"
)

// These methods give each optional field of a Title its default.

func (t *Title) program() string {
	words := notInProgram.ReplaceAllString(strings.ToLower(strings.ReplaceAll(settings.PlainSpelling(t.Name), "'", "")), "-")
	return cmp.Or(t.Program, strings.Trim(words, "-"))
}

// needs is for a Title that has been checked.
func (t *Title) needs() controls.Needs {
	needs, _ := controls.NewNeeds(t.Players, t.Buttons, t.Analog)
	return needs
}

func (t *Title) paysToJoin() bool { return t.JoinSeat != nil || t.Join != nil }

// admits offers a game one more player.
func (t *Title) admits(p Play, seat input.Seat) bool {
	if t.JoinSeat != nil {
		return t.JoinSeat(p, seat)
	}
	return t.Join(p)
}

// walkAway gives an unscored game a limit, since it may have no end of its own.
func (t *Title) walkAway() int {
	if t.Unscored {
		return cmp.Or(t.WalkAway, 60*Hz)
	}
	return t.WalkAway
}

// legend adds the buttons that the cabinet itself needs.
func (t *Title) legend() map[input.Button]string {
	if t.Legend == nil {
		return page.PlainLabels()
	}
	legend := map[input.Button]string{input.Start: "Start", input.Coin: "Coin"}
	if !t.Unscored { // for the initials
		legend[input.A] = "Button A"
		if t.Legend[input.Down]+t.Legend[input.Left]+t.Legend[input.Right] == "" {
			legend[input.Up] = "Stick"
		}
	}
	if t.Rematch != nil {
		legend[input.B] = "Button B"
	}
	maps.Copy(legend, t.Legend)
	return legend
}

func (t *Title) topTen(s *settings.Settings, players int) string {
	if t.TopTen == nil {
		return ""
	}
	return strings.ToValidUTF8(t.TopTen(s.Game, players), "?") // as a save holds it
}

func (t *Title) note(s Score) string {
	if t.Note == nil {
		return ""
	}
	return t.Note(s)
}
