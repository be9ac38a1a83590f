// Balance has the bots play many games of the newest rules, and compares the results with
// the game's targets. It exits with status 1 if any is missed.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"text/tabwriter"

	"github.com/kiosk/kiosk/internal/holdem/bot"
	"github.com/kiosk/kiosk/sim"
)

const (
	maxSeeds = 100_000
	// firstUntunedSeed is for checking. Tune on seeds below it.
	firstUntunedSeed = 1_000_001
)

func main() { os.Exit(run(os.Args[1:], os.Stdout, os.Stderr)) }

func run(args []string, stdout, stderr io.Writer) (status int) {
	flags := flag.NewFlagSet("balance", flag.ContinueOnError)
	flags.SetOutput(stderr)
	first := flags.Uint64("first", firstUntunedSeed, "the first seed; tune on lower ones")
	seeds := flags.Int("seeds", 200, "games for each bot")
	decisions := flags.Bool("decisions", true, "measure what each decision is worth to the expert")
	charms := flags.Bool("charms", true, "measure what each charm is worth to the expert")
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

	r := report{trial: trial{sim.Options{}, sim.Seed(*first), *seeds}, out: tabwriter.NewWriter(stdout, 0, 0, 2, ' ', 0)}
	r.bots()
	r.targets()
	if *charms {
		r.charmTable()
	}
	if *decisions {
		r.decisions()
	}
	if *waves {
		r.waves()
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

type report struct {
	trial
	out    *tabwriter.Writer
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
	fmt.Fprintf(r.out, "%d seeds from %d. Waves, times and scores are medians.\n\n", r.seeds, r.first)
	fmt.Fprintln(r.out, "bot\twave\ttime\tscore\thits\tfirst boss\twins")
	for kind := range bot.Expert + 1 {
		s := r.alone(kind, bot.NoHandicap)
		r.played[kind] = s
		fmt.Fprintf(r.out, "%v\t%d\t%v\t%d\t%.0f%%\t%.0f%%\t%.1f%%\n", kind, s.wave(), s.length(), s.median(score), s.accuracy(), s.firstBoss(), s.wins())
	}
}

func (r *report) waves() {
	fmt.Fprint(r.out, "\nOf the games that reach a wave, those that lose a life in it (and how many reach it).\n\n")
	fmt.Fprintln(r.out, "wave\tnovice\tgreedy\texpert")
	for wave := 1; wave <= r.played[bot.Expert].percentile(99, func(o *outcome) int { return o.Wave }); wave++ {
		fmt.Fprint(r.out, wave)
		for _, all := range r.played[bot.Novice:] {
			s := all.where(func(o *outcome) bool { return o.Wave >= wave })
			fmt.Fprintf(r.out, "\t%3.0f%% (%d)", s.hurtIn(wave), len(s))
		}
		fmt.Fprintln(r.out)
	}
}
