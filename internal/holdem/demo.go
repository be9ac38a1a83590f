package holdem

import (
	"bytes"
	"context"
	"flag"
	"fmt"
	"io"
	"math"
	"os"
	"strconv"
	"strings"

	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/internal/holdem/bot"
	"github.com/kiosk/kiosk/internal/holdem/film"
	"github.com/kiosk/kiosk/sim"
	"github.com/kiosk/kiosk/sim/poker"
)

// demoCommand lets a bot play.
type demoCommand struct {
	seed             uint64
	bot              bot.Kind
	ticks, scale     int
	record, png, gif string
	json             bool
}

func demoFlags(flags *flag.FlagSet) func(context.Context, io.Writer) error {
	c := &demoCommand{bot: bot.Greedy, scale: 1}
	flags.Uint64Var(&c.seed, "seed", 1, "The number `N` that decides the cards and the bot's luck (default: 1).")
	flags.Func("bot", "The `BOT`: idle, random, novice, greedy or expert (default: greedy).", func(text string) error {
		return c.bot.UnmarshalText([]byte(text))
	})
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
	var commentary commentator
	game := botGame(c.bot, sim.Options{}, sim.Seed(c.seed), c.ticks, commentary.watch)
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
	if !c.json {
		fmt.Fprintf(out, "The %v bot, seed %d\n\n%s\n", c.bot, c.seed, commentary.text.String())
	}
	return printReplay(out, game, c.json)
}

// botGame has a bot play to the end, or for at most ticks if that is not 0. watch sees every step.
func botGame(kind bot.Kind, o sim.Options, seed sim.Seed, ticks int, watch func(*sim.Snapshot)) arcade.Replay {
	game, player := sim.New(o, seed), bot.New(kind, seed)
	r := arcade.Replay{Setup: setupOf(o, seed)}
	for ; !game.Over() && (ticks == 0 || r.Ticks < ticks); r.Ticks++ {
		held := player.Buttons(&game)
		r.Held = append(r.Held, held)
		game.Step(held)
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
}

func (c *commentator) watch(s *sim.Snapshot) {
	if s.Phase == sim.Place {
		c.hand, c.unit = s.Hand, s.Unit
	}
	if c.phase == sim.Fight && s.Phase != sim.Fight {
		fmt.Fprintf(&c.text, "wave %2d  %-15v  %-8v of %-8v  lives %d  gold %d  score %7d\n",
			s.Wave.Number, c.hand, c.unit.Kind, c.unit.Suit, s.Lives, s.Gold, s.Score)
	}
	c.phase = s.Phase
}
