package scene

import (
	"cmp"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/internal/holdem/art"
	"github.com/kiosk/kiosk/internal/holdem/bot"
	"github.com/kiosk/kiosk/sim"
	"github.com/kiosk/kiosk/sim/poker"
)

func (h hint) String() string { return strings.TrimSpace(h[0].words + " " + h[1].words) }

// hintsOf plays a game and returns the wave in which each hint first appeared,
// and the last.
func hintsOf(r *rig) (first, last map[hint]int) {
	first, last = map[hint]int{}, map[hint]int{}
	for ; r.view.Stage == arcade.StagePlay; r.step() {
		h := r.scene.coach.advise(r.view.Game)
		last[h] = r.view.Game.Wave.Number
		first[h] = cmp.Or(first[h], last[h])
	}
	return first, last
}

// The hints are read from the source, so that a rare one cannot slip through.
func TestHintsAreShortAndFit(t *testing.T) {
	var hints []hint
	source, err := os.ReadFile("coach.go")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(source)) {
		var h hint
		for i, quoted := range regexp.MustCompile(`"([A-Z][^"]+)"`).FindAllStringSubmatch(line, len(h)) {
			h[i].control, h[i].words = ifElse(strings.Contains(line, "hint{{"), stick, noControl), quoted[1]
		}
		if h != (hint{}) {
			hints = append(hints, h)
		}
	}
	if len(hints) < 20 {
		t.Fatalf("found only %d hints in coach.go", len(hints))
	}
	for _, entry := range []arcade.Entry{{Done: true}, {}, {Refused: true, Cursor: 2}} {
		for _, typing := range []bool{false, true} {
			lines := initialsHints([]arcade.Entry{entry}, typing)
			hints = append(hints, lines[:]...)
		}
	}
	for _, h := range hints {
		if strings.ContainsAny(h.String(), ",%()") {
			t.Errorf("%q has a mark that the font lacks", h)
		}
		if words, width := len(strings.Fields(h.String())), h.width(art.Load().Bold); words > 8 || width > display.Width-8 {
			t.Errorf("%q has %d words and is %d pixels wide", h, words, width)
		}
	}
}

func TestIdeasArriveOneAtATime(t *testing.T) {
	first, _ := hintsOf(expert())
	for h, want := range map[hint]int{
		{{stick, "Pick the best card"}, {buttonA, "Take it"}}: 1,
		{{stick, "Aim"}, {buttonA, "Shoot the bugs!"}}:        1,
		say("Kills by your shot score double"):                1,
		say("Shoot a moth to win its card"):                   2,
		say("Some cards come with a gift"):                    2,
		{{stick, "Pick a charm"}, {buttonA, "Take it"}}:       2,
		{{buttonB, "Feeling strong? Dare for more score"}}:    5,
		say("Beat the boss to win a joker"):                   4,
		say("Hits in a row multiply your score"):              5,
		say("The joker counts as any card"):                   5,
	} {
		if first[h] != want {
			t.Errorf("%q first appears in wave %d, want %d", h, first[h], want)
		}
	}
}

func TestHintsLastUntilThePlayerActs(t *testing.T) {
	_, played := hintsOf(expert())
	_, idled := hintsOf(watch(bot.Idle, 1))
	for _, h := range []hint{
		{{stick, "Pick the best card"}, {buttonA, "Take it"}},
		{{stick, "Gold spots add power"}, {buttonA, "Place unit"}},
		{{stick, "Aim"}, {buttonA, "Shoot the bugs!"}},
	} {
		if played[h] != 1 || idled[h] < 2 {
			t.Errorf("%q lasts to wave %d for a player, and to %d when nobody plays", h, played[h], idled[h])
		}
	}
}

func TestTheFirstPlacingOnAPlainSpotSaysToCoverThePath(t *testing.T) {
	g := *watch(bot.Idle, 1).at(1, sim.Place).view.Game
	g.Cursor = slices.IndexFunc(g.Pads(), func(p sim.Pad) bool { return !p.Gilded && !p.Blocked })
	if got, want := new(coach).advise(&g), (hint{{stick, "Cover the most path"}, {buttonA, "Place unit"}}); got != want {
		t.Errorf("the hint is %q, want %q", got, want)
	}
}

func TestNoCardIsCalledBestOverADealtFlush(t *testing.T) {
	g := watch(bot.Idle, 6586815129379496).at(1, sim.Turn).view.Game
	if got := new(coach).advise(g); g.Hand != poker.Flush || got[0].words != "Pick a card" {
		t.Errorf("over a %v the hint is %q", g.Hand, got)
	}
}
