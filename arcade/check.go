package arcade

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/engine/controls"
)

// schema checks the title, and returns its settings.
func (t *Title) schema() (*settings.Schema, error) {
	if err := cmp.Or(t.checkOwn(), t.checkGames()); err != nil {
		return nil, err
	}
	var games []settings.Game
	players := 1
	for _, g := range t.games() {
		game, err := g.checkGame()
		if err != nil && len(t.Games) > 0 {
			err = fmt.Errorf("the game %q: %w", g.Name, err)
		}
		if err != nil {
			return nil, err
		}
		if games = append(games, game); !g.SoloByDefault && (t.New != nil || !t.SoloByDefault) {
			players = max(players, g.Players)
		}
	}
	schema, err := settings.NewSchema(t.program(), t.Name, games...)
	if err != nil {
		return nil, err
	}
	return schema.WithPlayers(players), t.checkCommands()
}

// checkOwn checks what both a game and a cabinet of several have.
func (t *Title) checkOwn() error {
	if _, err := settings.FitName(t.Name); err != nil {
		return err
	}
	if !settings.IsProgram(t.program()) {
		return fmt.Errorf("the program cannot be named %q: set Program to at most 32 small letters, digits and dashes", t.program())
	}
	return display.CheckSize(t.Size)
}

func (t *Title) checkGames() error {
	games, taken := t.games(), map[string]bool{}
	if len(games) > MaxGames {
		return fmt.Errorf("there are %d games, and a cabinet can have %d", len(games), MaxGames)
	}
	for _, g := range games {
		switch name := strings.ToUpper(g.Name) + "\n"; { // which no program's can be
		case g != t && len(g.Games) > 0:
			return fmt.Errorf("the game %q has Games of its own: add them to the cabinet's", g.Name)
		case taken[name] && g.guest == nil:
			return fmt.Errorf("two games have the Name %q: rename one", g.Name)
		case taken[g.program()]:
			return fmt.Errorf("two games have the Program %q, and would share their scores: give the newer one another", g.program())
		default:
			taken[name], taken[g.program()] = true, true
		}
	}
	for field, value := range reflect.ValueOf(*t).Fields() {
		if games[0] != t && !value.IsZero() && !slices.Contains(strings.Fields("Name Tagline Program Games Size SoloByDefault Commands GPU"), field.Name) {
			return fmt.Errorf("the Title has Games and no New, so its %s would do nothing: set that in one of the Games", field.Name)
		}
	}
	return nil
}

func (t *Title) checkGame() (settings.Game, error) {
	game := settings.Game{Program: t.program()}
	if t.guest != nil {
		game.Guest = &t.guest.Guest
	}
	for _, s := range t.Settings {
		if s == nil {
			return game, errors.New("one of the Settings is nil")
		}
		game.Keys = append(game.Keys, s.key())
	}
	for _, lamp := range t.Lamps {
		if lamp.On == nil {
			return game, fmt.Errorf("the lamp %q has no On: give it the function that says when it is lit", lamp.Name)
		}
		game.Keys = append(game.Keys, settings.GameLamp(lamp.Name))
	}
	var err error
	game.Name, _ = settings.FitName(t.Name) // checkOwn has the error
	game.Needs, err = controls.NewNeeds(t.Players, t.Buttons, t.Analog)
	switch err = cmp.Or(err, t.checkOwn()); {
	case err != nil:
	case t.New == nil:
		err = errors.New("the Title has no New: give it the function that begins a game")
	case t.WalkAway < 0:
		err = fmt.Errorf("the Title's WalkAway is %d: give it a number of ticks, or 0", t.WalkAway)
	case t.MinPlayers < 0 || t.MinPlayers > game.Needs.Players:
		err = fmt.Errorf("the Title's MinPlayers is %d: use 0 to its Players, %d", t.MinPlayers, game.Needs.Players)
	case t.paysToJoin() && t.Players < 2:
		err = errors.New("the Title has a Join or a JoinSeat, but one player: set Players to 2 or more")
	case t.Join != nil && t.JoinSeat != nil:
		err = errors.New("the Title has both Join and JoinSeat: keep one")
	case t.Demo.Ready != nil && t.Demo.Buttons == nil:
		err = errors.New("the Demo has no Buttons: give it the function that plays")
	case slices.ContainsFunc(t.Pages, func(p Page) bool { return p.Draw == nil }):
		err = errors.New("one of the Pages has no Draw")
	}
	return game, err
}

func (t *Title) checkCommands() error {
	taken := slices.Clone(builtInCommands)
	for _, c := range t.commands() {
		flags := flag.NewFlagSet(c.Name, flag.ContinueOnError)
		switch {
		case !settings.IsProgram(c.Name):
			return fmt.Errorf("a command cannot be named %q: use at most 32 small letters, digits and dashes", c.Name)
		case slices.Contains(taken, c.Name):
			return fmt.Errorf("there is already a command %q: choose another name", c.Name)
		case c.Flags == nil || c.Flags(flags) == nil:
			return fmt.Errorf("the command %q has nothing to run: its Flags must return a function", c.Name)
		case flags.Lookup("help") != nil || flags.Lookup("version") != nil:
			return fmt.Errorf("the command %q has --help and --version already: give its flag another name", c.Name)
		}
		taken = append(taken, c.Name)
	}
	return nil
}
