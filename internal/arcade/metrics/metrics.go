// Package metrics describes a cabinet in the text that Prometheus reads.
//
// It writes that text itself: Prometheus's own expfmt brings protobuf with it, which would
// take every game over its memory target. The test with promtool holds it to the format.
package metrics

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/doctor"
	"github.com/kiosk/kiosk/internal/arcade/settings"
)

// Cabinet is all that is known of one. What is not known is left out of the text.
type Cabinet struct {
	Program, Version string
	Settings         *settings.Settings
	Record           *books.Record // nil if the save cannot be read
	Live             *Live         // nil if the game is not running
	Board            doctor.Board
}

// Text returns the metrics.
func (c Cabinet) Text() string {
	var out strings.Builder
	var described string
	add := func(name, help, value string) {
		name, labels, _ := strings.Cut(name, " ")
		kind := "gauge"
		if strings.HasSuffix(name, "_total") {
			kind = "counter"
		}
		if name != described {
			described = name
			fmt.Fprintf(&out, "# HELP kiosk_%[1]s %s\n# TYPE kiosk_%[1]s %[3]s\n", name, help, kind)
		}
		fmt.Fprintf(&out, "kiosk_%s%s %s\n", name, labels, value)
	}
	// Go and Prometheus quote printable text alike, and these are nothing else.
	add(fmt.Sprintf("info {name=%q,game=%q,version=%q,currency=%q}", c.Settings.Name, c.Program, printable(c.Version), c.Settings.Currency),
		"The cabinet's name, game, version and currency.", "1")
	add("running", "Whether the game is running.", truth(c.Live != nil))
	add("healthy", "Whether it runs on a screen, with no warning, heat or undervoltage.", truth(c.healthy()))
	if r := c.Record; r != nil {
		add("takings_total", "Money put in, in the cabinet's currency.", r.Audits.Takings.String())
		add("takings_since_collection", "Money that should be in the cash box.", r.SinceCollection().Takings.String())
		add("coins_total", "Coin pulses.", strconv.Itoa(r.Audits.Coins))
		add("plays_total", "Games begun or joined.", strconv.Itoa(r.Audits.Plays))
		add("play_seconds_total", "Time spent in games.", strconv.Itoa(int(r.Audits.PlayTime().Seconds())))
		add("restarts_total", "Starts of the game after the first.", strconv.Itoa(r.Audits.Restarts))
		games := r.ByGame(c.Settings)
		byGame := func(name, help string, value func(books.Use) float64) {
			for _, g := range games {
				add(fmt.Sprintf("game_%s_total {program=%q}", name, g.Program), help, strconv.FormatFloat(value(g.Use), 'f', -1, 64))
			}
		}
		byGame("plays", "Games begun or joined, by game.", func(u books.Use) float64 { return float64(u.Plays) })
		byGame("continues", "Continues, by game.", func(u books.Use) float64 { return float64(u.Continues) })
		byGame("credits_spent", "Credits spent on plays and continues, by game.", func(u books.Use) float64 { return float64(u.CreditsSpent) })
		byGame("credits_returned", "Those of them that were given back.", func(u books.Use) float64 { return float64(u.Refunds) })
		byGame("play_seconds", "Time spent in games, by game.", func(u books.Use) float64 { return float64(u.PlayTicks) / books.Hz })
	}
	if l := c.Live; l != nil {
		add("screen_connected", "Whether the game has a screen.", truth(l.Screen))
		add("saving", "Whether credits and scores are reaching the disk.", truth(l.Saving))
		add("coin_jammed", "Whether a coin switch is stuck.", truth(l.CoinJammed))
		add("warnings", "Warnings that the title screen is showing.", strconv.Itoa(l.Warnings))
		add("frames_total", "Frames shown since the game started.", strconv.FormatInt(l.Frames, 10))
		add("missed_frames_total", "Refreshes that showed an old frame, since the game started.", strconv.FormatInt(l.Missed, 10))
	}
	if celsius := c.Board.Celsius; celsius != nil {
		add("temperature_celsius", "The processor's temperature.", fmt.Sprint(*celsius))
	}
	if low := c.Board.Undervoltage; low != nil {
		add("undervoltage", "Whether the supply's voltage is too low.", truth(*low))
	}
	return out.String()
}

func (c Cabinet) healthy() bool {
	low := c.Board.Undervoltage
	return c.Live != nil && c.Live.Screen && c.Live.Warnings == 0 && !c.Board.Hot() && (low == nil || !*low)
}

func truth(is bool) string {
	if is {
		return "1"
	}
	return "0"
}

func printable(text string) string {
	return strings.Join(strings.FieldsFunc(strings.ToValidUTF8(text, ""), func(r rune) bool { return !strconv.IsPrint(r) }), " ")
}
