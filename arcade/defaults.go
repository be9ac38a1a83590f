package arcade

import (
	"cmp"
	"image"
	"maps"
	"slices"
	"strings"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/engine/controls"
	"github.com/kiosk/kiosk/internal/platform/page"
)

// These methods give each optional field of a Title its default.

// games returns those of the cabinet, of which there is at least one.
func (t *Title) games() (games []*Title) {
	if t.New != nil || len(t.Games) == 0 {
		games = append(games, t)
	}
	for i := range t.Games {
		games = append(games, &t.Games[i])
	}
	return games
}

// anyGame reports whether something is true of one of them.
func (t *Title) anyGame(is func(*Title) bool) bool { return slices.ContainsFunc(t.games(), is) }

func (t *Title) hasReplays() bool { return t.anyGame(func(g *Title) bool { return g.Replays }) }

// size is the chooser's: that of the games, if they agree.
func (t *Title) size() image.Point {
	first := t.games()[0].Size
	if t.anyGame(func(g *Title) bool { return g.Size != first }) {
		first = image.Point{}
	}
	return cmp.Or(t.Size, first, image.Pt(display.Width, display.Height))
}

func (t *Title) commands() []Command {
	all := slices.Clone(t.Commands)
	for _, g := range t.Games {
		for _, c := range g.Commands {
			if g.program() != t.program() {
				c.Name = g.program() + "-" + c.Name
			}
			all = append(all, c)
		}
	}
	return all
}

func (t *Title) program() string { return cmp.Or(t.Program, settings.ProgramName(t.Name)) }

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

// legend adds the buttons that the cabinet itself needs, with or without a chooser.
func (t *Title) legend(chooser bool) map[input.Button]string {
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
	if t.Rematch != nil || t.Continue != nil {
		legend[input.B] = "Button B"
	}
	maps.Copy(legend, t.Legend)
	if wholeStick := legend[input.Up] != "" && legend[input.Down]+legend[input.Left]+legend[input.Right] == ""; chooser && !wholeStick {
		legend[input.Left], legend[input.Right] = cmp.Or(legend[input.Left], "Choose"), cmp.Or(legend[input.Right], "Choose")
	}
	return legend
}

func (t *Title) topTen(s Settings, players int) string {
	if t.TopTen == nil {
		return ""
	}
	return strings.ToValidUTF8(t.TopTen(s, players), "?") // as a save holds it
}

// chosenUnder returns how the top tens that results choose begin, under one that the Title has named.
func (t *Title) chosenUnder(name string) string {
	if t.TopTen == nil {
		return ""
	}
	return name + ": "
}

func (t *Title) heading(topTen string) string {
	if t.Heading == nil {
		return topTen
	}
	return t.Heading(topTen)
}

func (t *Title) note(s Score) string {
	if t.Note == nil {
		return ""
	}
	return t.Note(s)
}
