//go:build !js

package holdem

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"math"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/holdem/bot"
	"github.com/kiosk/kiosk/internal/holdem/film"
	"github.com/kiosk/kiosk/internal/holdem/view"
	"github.com/kiosk/kiosk/sim"
	"github.com/kiosk/kiosk/sim/poker"
)

func commands() []arcade.Command {
	return []arcade.Command{{Name: "demo", Help: "Let a bot play, with no screen, at full speed.", Flags: demoFlags}}
}

// demoCommand lets a bot play.
type demoCommand struct {
	seed             uint64
	bot              bot.Kind
	rules, players   int
	ticks, scale     int
	record, png, gif string
	json             bool
}

func demoFlags(flags *flag.FlagSet) func(context.Context, io.Writer) error {
	c := &demoCommand{bot: bot.Greedy, rules: int(view.Rules), players: 1, scale: 1}
	flags.Uint64Var(&c.seed, "seed", 1, "The number `N` that decides the cards and the bot's luck (default: 1).")
	flags.Func("bot", "The `BOT`: idle, masher, random, novice, greedy or expert (default: greedy).", func(text string) error {
		return c.bot.UnmarshalText([]byte(text))
	})
	flags.Func("rules", "Play rules version `N`: 1 to 3 (default: the newest, as on the cabinet).", numberIn(&c.rules, 1, int(view.Rules), "it must be from 1 to 3"))
	flags.Func("players", "Let `N` such bots play together: 1 or 2 (default: 1).", numberIn(&c.players, 1, 2, "it must be 1 or 2"))
	flags.Func("ticks", "Stop after `N` ticks, at 60 a second (default: play to the end).", numberIn(&c.ticks, 0, math.MaxInt, "it cannot be negative"))
	flags.StringVar(&c.record, "record", "", "Write the game's replay to `FILE`.")
	flags.StringVar(&c.png, "png", "", "Write the last frame to `FILE`.")
	flags.StringVar(&c.gif, "gif", "", "Write the last 20 seconds to `FILE`.")
	flags.Func("scale", "Enlarge the PNG and the GIF `N` times, from 1 to 6 (default: 1).", numberIn(&c.scale, 1, 6, "it must be from 1 to 6"))
	flags.BoolVar(&c.json, "json", false, "Print one JSON value and nothing else.")
	return c.run
}

func numberIn(value *int, low, high int, rule string) func(string) error {
	return func(text string) error {
		n, err := strconv.ParseInt(text, 0, 0)
		*value = int(n)
		if err != nil || *value < low || *value > high {
			return fmt.Errorf("use a whole number; %s", rule)
		}
		return nil
	}
}

func (c *demoCommand) run(_ context.Context, out io.Writer) error {
	seed, rules := sim.Seed(c.seed), sim.RulesVersion(c.rules)
	team, who := bot.Team{First: bot.New(c.bot, seed)}, fmt.Sprintf("The %v bot", c.bot)
	if c.players == 2 {
		if rules == sim.Rules1 {
			return errors.New("rules 1 has one player: leave out --rules 1")
		}
		team, who = bot.Partnered(team.First, c.bot, seed), fmt.Sprintf("Two %v bots", c.bot)
	}
	var commentary commentator
	game := botGame(team, sim.Options{Rules: rules}, seed, c.ticks, commentary.watch)
	for _, file := range []struct {
		path  string
		write func(io.Writer) error
	}{
		{c.record, func(w io.Writer) error { return Title().WriteReplay(w, game) }},
		{c.png, func(w io.Writer) error { return film.PNG(w, Title().Show(game), game.Ticks, c.scale) }},
		{c.gif, func(w io.Writer) error { return film.GIF(w, Title().Show(game), game.Ticks, c.scale) }},
	} {
		if file.path == "" {
			continue
		}
		var data bytes.Buffer
		if err := file.write(&data); err != nil {
			return err
		}
		if err := os.WriteFile(file.path, data.Bytes(), 0o666); err != nil {
			return err
		}
	}
	s := summaryOf(game)
	if c.json {
		encoder := json.NewEncoder(out)
		encoder.SetIndent("", "  ")
		return encoder.Encode(s)
	}
	ending := fmt.Sprintf("Reached wave %d", s.Wave)
	if s.Won {
		ending = "Won"
	}
	_, err := fmt.Fprintf(out, "%s, seed %d\n\n%s\n%s in %v with %d points. Digest %v.\n",
		who, c.seed, commentary.text.String(), ending, time.Duration(s.Ticks/sim.Hz)*time.Second, s.Score, s.Digest)
	return err
}

// botGame has bots play to the end, or for at most ticks if that is not 0. watch sees every step.
func botGame(team bot.Team, o sim.Options, seed sim.Seed, ticks int, watch func(*sim.Snapshot)) arcade.Replay {
	game, r := sim.New(o, seed), arcade.Replay{Setup: setupOf(o, seed)}
	for ; !game.Over() && (ticks == 0 || r.Ticks < ticks); r.Ticks++ {
		first, second := team.Step(&game)
		r.Inputs.Add(input.State{Held: first, P2: input.Player{Held: second}})
		r.Setup.TwoPlayers = len(game.Snapshot().Seats()) > 1
		watch(game.Snapshot())
	}
	r.Result = resultOf(game.Result())
	return r
}

// commentator writes a line for each wave.
type commentator struct {
	text  strings.Builder
	hand  poker.Category
	unit  sim.Unit
	phase sim.Phase
	dare  int
}

func (c *commentator) watch(s *sim.Snapshot) {
	if s.Phase == sim.Place {
		c.hand, c.unit, c.dare = s.Hand, s.Unit, s.Dare
	}
	if c.phase == sim.Fight && s.Phase != sim.Fight {
		fmt.Fprintf(&c.text, "wave %2d  %-15v  %-8v of %-8v  lives %d  gold %d  score %7d%s\n",
			s.Wave.Number, c.hand, c.unit.Kind, c.unit.Suit, s.Lives, s.Gold, s.Score, [...]string{2: "  dare x2", 3: "  dare x3"}[c.dare])
	}
	if held := s.Charms(); c.phase == sim.Draft && len(held) > 0 && held[len(held)-1].Acted == s.Tick {
		fmt.Fprintf(&c.text, "charm    %v\n", held[len(held)-1].Charm)
	}
	c.phase = s.Phase
}
