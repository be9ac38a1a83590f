// Balance has the bots play many games and compares the results with the game's
// targets. It exits with status 1 if any is missed.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"text/tabwriter"
	"time"

	"github.com/kiosk/kiosk/internal/holdem/bot"
	"github.com/kiosk/kiosk/sim"
)

func main() { os.Exit(run(os.Args[1:], os.Stdout, os.Stderr)) }

func run(args []string, stdout, stderr io.Writer) (status int) {
	flags := flag.NewFlagSet("balance", flag.ContinueOnError)
	flags.SetOutput(stderr)
	seeds := flags.Int("seeds", 200, "games for each bot")
	skills := flags.Bool("skills", false, "also measure what each skill is worth to the expert")
	waves := flags.Bool("waves", false, "also show how often each wave costs each bot a life")
	switch err := flags.Parse(args); {
	case errors.Is(err, flag.ErrHelp):
		return 0
	case err != nil:
		return 2
	case *seeds < 1 || *seeds > maxSeeds || flags.NArg() > 0:
		fmt.Fprintf(stderr, "balance takes no arguments, and -seeds from 1 to %d\n", maxSeeds)
		return 2
	}

	r := report{out: tabwriter.NewWriter(stdout, 0, 0, 2, ' ', 0), seeds: *seeds}
	r.bots()
	if *waves {
		r.waves()
	}
	if *skills {
		r.skills()
	}
	if err := r.out.Flush(); err != nil {
		fmt.Fprintln(stderr, "balance:", err)
		return 1
	}
	if r.missed > 0 {
		fmt.Fprintf(stderr, "balance: targets missed: %d\n", r.missed)
		return 1
	}
	return 0
}

const maxSeeds = 100_000

type report struct {
	out    *tabwriter.Writer
	seeds  int
	played [bot.Expert + 1]series
	missed int
}

func (r *report) verdict(met bool) string {
	if met {
		return "ok"
	}
	r.missed++
	return "MISSED"
}

func (r *report) bots() {
	fmt.Fprintf(r.out, "Seeds 1 to %d. Wave, time and score are medians.\n\n", r.seeds)
	fmt.Fprintln(r.out, "bot\twave\ttime\tscore\thits\tfirst boss\twins\ttarget")
	for _, t := range targets {
		s := playSeries(sim.Options{}, t.kind, bot.NoHandicap, r.seeds)
		r.played[t.kind] = s
		fmt.Fprintf(r.out, "%v\t%d\t%v\t%d\t%.0f%%\t%.0f%%\t%.1f%%\t%s: %s\n", t.kind, s.wave(), s.length().Round(time.Second),
			s.score(), s.accuracy(), s.firstBoss(), s.wins(), r.verdict(t.met(s)), t.text)
	}
}

func (r *report) waves() {
	fmt.Fprint(r.out, "\nOf the games that reach a wave, those that lose a life in it (and how many reach it).\n\n")
	fmt.Fprintln(r.out, "wave\tnovice\tgreedy\texpert")
	for wave := 1; wave <= sim.Waves; wave++ {
		fmt.Fprint(r.out, wave)
		for _, all := range r.played[bot.Novice:] {
			if s := all.reaching(wave); len(s) > 0 {
				fmt.Fprintf(r.out, "\t%3.0f%% (%d)", s.percent(func(g game) bool { return g.livesLost[wave-1] > 0 }), len(s))
			} else {
				fmt.Fprint(r.out, "\t   -")
			}
		}
		fmt.Fprintln(r.out)
	}
}

func (r *report) skills() {
	baseline := r.played[bot.Expert]
	fmt.Fprintf(r.out, "\nThe expert reaches wave %.1f on average. Each handicap must cost it %.0f or more.\n\n", baseline.meanWave(), minSkillWorth)
	fmt.Fprintln(r.out, "handicap\twaves lost\twins\ttarget")
	for h := bot.NoShooting; h <= bot.OnlyClubs; h++ {
		s := playSeries(sim.Options{}, bot.Expert, h, r.seeds)
		lost := baseline.meanWave() - s.meanWave()
		fmt.Fprintf(r.out, "%v\t%.1f\t%.1f%%\t%s\n", h, lost, s.wins(), r.verdict(lost >= minSkillWorth))
	}
}
