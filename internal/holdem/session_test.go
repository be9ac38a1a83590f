package holdem_test

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/holdem"
	"github.com/kiosk/kiosk/internal/holdem/view"
	"github.com/kiosk/kiosk/sim"
)

const (
	p2Up, p2A, p2Start = input.P2 + input.Up, input.P2 + input.A, input.P2 + input.Start

	paid = "[cabinet]\nfree_play = false\n"
)

// visit is the real game on a cabinet, with a state folder that outlasts a restart.
type visit struct {
	*arcade.Cabinet
	t      *testing.T
	folder string
	view   *arcade.View
}

func arrive(t *testing.T, settings string) *visit {
	t.Helper()
	v := &visit{t: t, folder: t.TempDir()}
	v.restart(settings)
	t.Cleanup(func() { v.must(v.Close()) })
	return v
}

func (v *visit) must(err error) {
	v.t.Helper()
	if err != nil {
		v.t.Fatal(err)
	}
}

// restart stops the cabinet as SIGTERM does, and starts it with the given kiosk.toml.
func (v *visit) restart(settings string) {
	v.t.Helper()
	if v.Cabinet != nil {
		v.must(v.Close())
	}
	v.must(os.WriteFile(filepath.Join(v.folder, "kiosk.toml"), []byte(settings), 0o600))
	c, err := arcade.Open(holdem.Title(), v.folder)
	v.must(err)
	v.Cabinet, v.view = c, c.View()
}

// lose stays at the controls, but leaves every choice to its timer.
func (v *visit) lose() {
	v.t.Helper()
	v.expect(arcade.StagePlay)
	for v.view.Stage == arcade.StagePlay {
		v.Tap(input.Up)
		v.Wait(arcade.Hz)
	}
}

func (v *visit) loseAndSign(presses ...input.Button) {
	v.t.Helper()
	v.lose()
	v.must(v.WaitFor(arcade.StageInitials))
	v.Tap(presses...)
	v.expect(arcade.StageTopTen)
	v.must(v.WaitFor(arcade.StageTopTen))
}

func (v *visit) expect(stage arcade.Stage) {
	v.t.Helper()
	if v.view.Stage != stage {
		v.t.Fatalf("the stage is %v, want %v", v.view.Stage, stage)
	}
}

// expectTopTen takes each line as its initials, with a star for a rematch.
func (v *visit) expectTopTen(name string, want ...string) {
	v.t.Helper()
	var got []string
	for _, s := range v.view.TopTen {
		line := s.AppendNames(nil)
		if s.Rematch {
			line = append(line, '*')
		}
		got = append(got, string(line))
	}
	if v.view.TopTenName != name || !slices.Equal(got, want) {
		v.t.Errorf("the top ten %q has %q, want %q with %q", v.view.TopTenName, got, name, want)
	}
}

func (v *visit) expectCredits(want int) {
	v.t.Helper()
	if v.view.Credits != want {
		v.t.Errorf("%d credits, want %d", v.view.Credits, want)
	}
}

// replay returns the verified replay of one of the first nine games.
func (v *visit) replay(game byte) arcade.Replay {
	v.t.Helper()
	data, err := os.ReadFile(filepath.Join(v.folder, "game-00000"+string('0'+game)+".replay"))
	v.must(err)
	r, err := readReplay(data)
	v.must(err)
	v.must(holdem.Title().Verify(r))
	return r
}

// attractTopTens returns the names of the top tens in a round of attract mode.
func (v *visit) attractTopTens() (names []string) {
	v.t.Helper()
	v.must(v.WaitFor(arcade.StageTitle))
	v.must(v.WaitFor(arcade.StageTopTen))
	for ; v.view.Stage == arcade.StageTopTen; v.Wait(1) {
		names = append(names, v.view.TopTenName)
	}
	return slices.Compact(names)
}

func TestASecondPlayerJoinsForACreditAndBothSign(t *testing.T) {
	v := arrive(t, paid)
	v.Tap(input.Coin, input.Start)
	v.Wait(5 * arcade.Hz)
	v.Tap(p2Start)
	if !v.view.Inviting {
		t.Error("they joined with no credit")
	}
	v.Tap(input.Coin, input.Coin, p2Start, p2Start)
	v.expectCredits(1)
	v.loseAndSign(input.Up, p2Up, p2Up, input.A, p2A, input.A, p2A, input.A, p2A)
	v.expectTopTen("rules 3, normal, pairs", "AAA+BAA")
	if r := v.replay(1); !hasPartner(r) || r.Setup.Rules != int(sim.Rules3) || r.Result.Score != v.view.TopTen[0].Points {
		t.Errorf("the replay is of %+v, with %+v", r.Setup, r.Result)
	}

	v.restart(paid)
	v.expectTopTen("rules 3, normal")
	if got := v.attractTopTens(); !slices.Equal(got, []string{"rules 3, normal", "rules 3, normal, pairs"}) {
		t.Errorf("attract mode shows %q", got)
	}
}

func TestARematchIsTheSameGameAndIsMarked(t *testing.T) {
	v := arrive(t, paid)
	v.Tap(input.Coin, input.Start)
	v.loseAndSign(input.Up, input.Start)
	v.Tap(input.B)
	v.expect(arcade.StageTopTen)
	v.Tap(input.Coin, input.B)
	v.expectCredits(0)
	v.loseAndSign(input.Down, input.Start)
	if first, second := v.replay(1), v.replay(2); first.Result.Digest != second.Result.Digest {
		t.Errorf("the same buttons gave %+v, and then %+v", first.Result, second.Result)
	}
	v.restart(paid)
	v.expectTopTen("rules 3, normal", "A--", "9--*")
}

func TestATournamentHasOneDealItsOwnTopTenAndNoRematch(t *testing.T) {
	v := arrive(t, "[game]\ntournament_deal = 7\n")
	for range 2 {
		v.Tap(input.Start)
		v.loseAndSign(input.Up, input.Start)
	}
	v.expectTopTen("rules 3, normal, deal 7", "A--", "A--")
	if v.view.Rematch {
		t.Error("a rematch is offered")
	}

	v.restart("[game]\ntournament_deal = 8\n")
	v.Tap(input.Start)
	v.loseAndSign(input.Up, input.Up, input.Start)
	v.expectTopTen("rules 3, normal, deal 8", "B--")
	if a, b, other := v.replay(1).Result.Digest, v.replay(2).Result.Digest, v.replay(3).Result.Digest; a != b || a == other {
		t.Errorf("deal 7 gave the digests %x and %x, and deal 8 %x", a, b, other)
	}
	v.restart("[game]\ntournament_deal = 0\n")
	v.expectTopTen("rules 3, normal")
}

func TestRules1KeepsItsPageInAttractMode(t *testing.T) {
	v := &visit{t: t, folder: t.TempDir()}
	v.must(os.CopyFS(v.folder, os.DirFS("../../testdata/release-1/state")))
	v.restart("") // its menu has chosen easy
	v.Tap(input.Start)
	v.loseAndSign(input.Up, input.Start)
	v.expectTopTen("rules 3, easy", "A--")
	v.restart("")
	if got := v.attractTopTens(); !slices.Equal(got, []string{"rules 3, easy", "easy"}) {
		t.Errorf("attract mode shows %q", got)
	}
	v.must(v.Close())
}

func TestRules2KeepsItsPageInAttractMode(t *testing.T) {
	v := &visit{t: t, folder: t.TempDir()}
	v.must(os.CopyFS(v.folder, os.DirFS("../../testdata/release-2/state")))
	v.restart("")
	if got := v.attractTopTens(); !slices.ContainsFunc(got, func(name string) bool { return view.ReadTable(name).Rules == sim.Rules2 }) {
		t.Errorf("attract mode shows %q", got)
	}
	v.must(v.Close())
}

func TestInitialsAreWaitedForAndOutlastAStop(t *testing.T) {
	v := arrive(t, "")
	v.Tap(input.Start)
	v.lose()
	v.must(v.WaitFor(arcade.StageInitials))
	for range 'S' - 'A' + 1 {
		v.Wait(3 * arcade.Hz)
		v.Tap(input.Up)
	}
	v.expect(arcade.StageInitials)
	v.restart("")
	v.expectTopTen("rules 3, normal", "S--")
}

func TestAGameThatIsWalkedAwayFromEndsWithinAMinute(t *testing.T) {
	v := arrive(t, paid+"[game]\nlong_timers = true\n")
	v.Tap(input.Coin, input.Start)
	v.Wait(60 * arcade.Hz)
	v.expect(arcade.StageTitle)
	v.expectCredits(0)
	v.expectTopTen("rules 3, normal")
	v.replay(1)
}
