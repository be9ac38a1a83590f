package arcade

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"regexp"
	"slices"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/engine/controls"
)

var (
	validProgram = regexp.MustCompile(`^[a-z0-9][a-z0-9-]{0,31}$`)
	notInProgram = regexp.MustCompile(`[^a-z0-9]+`)
)

// schema checks the title, and returns its settings.
func (t *Title) schema() (*settings.Schema, error) {
	var keys []*settings.Key
	for _, s := range t.Settings {
		if s == nil {
			return nil, errors.New("one of the Settings is nil")
		}
		keys = append(keys, s.key())
	}
	for _, lamp := range t.Lamps {
		if lamp.On == nil {
			return nil, fmt.Errorf("the lamp %q has no On: give it the function that says when it is lit", lamp.Name)
		}
		keys = append(keys, settings.GameLamp(lamp.Name))
	}
	needs, err := controls.NewNeeds(t.Players, t.Buttons, t.Analog)
	if err != nil {
		return nil, err
	}
	schema, err := settings.NewSchema(t.program(), t.Name, needs, keys...)
	if err != nil {
		return nil, err
	}
	if t.SoloByDefault {
		schema = schema.WithPlayers(1)
	}
	switch {
	case t.New == nil:
		return nil, errors.New("the Title has no New: give it the function that begins a game")
	case !validProgram.MatchString(t.program()):
		return nil, fmt.Errorf("the program cannot be named %q: set Program to at most 32 small letters, digits and dashes", t.program())
	case t.WalkAway < 0:
		return nil, fmt.Errorf("the Title's WalkAway is %d: give it a number of ticks, or 0", t.WalkAway)
	case t.paysToJoin() && t.Players < 2:
		return nil, errors.New("the Title has a Join or a JoinSeat, but one player: set Players to 2 or more")
	case t.Join != nil && t.JoinSeat != nil:
		return nil, errors.New("the Title has both Join and JoinSeat: keep one")
	case t.Demo.Ready != nil && t.Demo.Buttons == nil:
		return nil, errors.New("the Demo has no Buttons: give it the function that plays")
	case slices.ContainsFunc(t.Pages, func(p Page) bool { return p.Draw == nil }):
		return nil, errors.New("one of the Pages has no Draw")
	}
	return schema, cmp.Or(display.CheckSize(t.Size), t.checkCommands())
}

func (t *Title) checkCommands() error {
	taken := slices.Clone(builtInCommands)
	for _, c := range t.Commands {
		switch {
		case !validProgram.MatchString(c.Name):
			return fmt.Errorf("a command cannot be named %q: use small letters, digits and dashes", c.Name)
		case slices.Contains(taken, c.Name):
			return fmt.Errorf("there is already a command %q: choose another name", c.Name)
		case c.Flags == nil || c.Flags(flag.NewFlagSet(c.Name, flag.ContinueOnError)) == nil:
			return fmt.Errorf("the command %q has nothing to run: its Flags must return a function", c.Name)
		}
		taken = append(taken, c.Name)
	}
	return nil
}
