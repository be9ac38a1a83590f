package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"github.com/kiosk/kiosk/internal/arcade/app"
	"github.com/kiosk/kiosk/internal/holdem/bot"
	"github.com/kiosk/kiosk/internal/holdem/film"
	"github.com/kiosk/kiosk/sim"
	"github.com/kiosk/kiosk/sim/poker"
)

type demoCommand struct {
	Seed   sim.Seed `default:"1" placeholder:"N" help:"Decides the cards and the bot's whims (default: 1)."`
	Bot    bot.Kind `default:"greedy" placeholder:"BOT" help:"idle, random, novice, greedy or expert (default: greedy)."`
	Ticks  int      `placeholder:"N" help:"Stop after this many ticks, at 60 a second (default: play to the end)."`
	Record string   `placeholder:"FILE" help:"Write the game's replay."`
	PNG    string   `name:"png" placeholder:"FILE" help:"Write the last frame."`
	GIF    string   `name:"gif" placeholder:"FILE" help:"Write the last 20 seconds."`
	Scale  int      `default:"1" placeholder:"N" help:"Enlarge the PNG and the GIF, 1 to 6 times (default: 1)."`
	jsonFlag
}

func (c *demoCommand) Validate() error {
	if c.Ticks < 0 {
		return errors.New("--ticks cannot be negative")
	}
	if c.Scale < 1 || c.Scale > 6 {
		return errors.New("--scale must be from 1 to 6")
	}
	return nil
}

func (c *demoCommand) Run(e *env) error {
	var commentary commentator
	game := app.BotGame(c.Bot, c.Seed, c.Ticks, commentary.watch)
	for _, file := range []struct {
		path   string
		encode func() ([]byte, error)
	}{
		{c.Record, game.MarshalBinary},
		{c.PNG, func() ([]byte, error) { return film.PNG(game, c.Scale) }},
		{c.GIF, func() ([]byte, error) { return film.GIF(game, c.Scale) }},
	} {
		if file.path == "" {
			continue
		}
		data, err := file.encode()
		if err == nil {
			err = os.WriteFile(file.path, data, 0o666)
		}
		if err != nil {
			return err
		}
	}
	if c.JSON {
		return printJSON(e, summarise(game.Seed, game.Result))
	}
	fmt.Fprintf(e.out, "The %v bot, seed %d\n\n%s\n", c.Bot, c.Seed, commentary.text.String())
	printResult(e.out, game.Result)
	return nil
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

type gameSummary struct {
	Seed   sim.Seed `json:"seed"`
	Ticks  int      `json:"ticks"`
	Wave   int      `json:"wave"`
	Score  int      `json:"score"`
	Won    bool     `json:"won"`
	Digest string   `json:"digest"`
}

func summarise(seed sim.Seed, r sim.Result) gameSummary {
	return gameSummary{seed, r.Ticks, r.Wave, r.Score, r.Won, r.Digest.String()}
}

func printResult(w io.Writer, r sim.Result) {
	ending := fmt.Sprintf("Reached wave %d", r.Wave)
	if r.Won {
		ending = "Won"
	}
	fmt.Fprintf(w, "%s in %v with %d points. Digest %v.\n", ending, time.Duration(r.Ticks/sim.Hz)*time.Second, r.Score, r.Digest)
}
