package arcade_test

import (
	"bytes"
	"context"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/audio"
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
)

var (
	rounds = arcade.Number{Name: "rounds", Help: "How many.", Default: 3, Min: 1, Max: 9}
	gore   = arcade.Toggle{Name: "gore", Help: "Red paint."}
	level  = arcade.Choice{Name: "level", Help: "How hard.", Default: "easy", Choices: []string{"easy", "hard"}}
)

// open starts a cabinet with a kiosk.toml, in a folder that may have been used before.
func open(t *testing.T, title arcade.Title, folder, settings string) *arcade.Cabinet {
	t.Helper()
	if err := os.WriteFile(filepath.Join(folder, "kiosk.toml"), []byte(settings), 0o600); err != nil {
		t.Fatal(err)
	}
	c, err := arcade.Open(title, folder)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// playMash scores so many points, and waits for the title screen.
func playMash(c *arcade.Cabinet, points int) {
	c.Tap(input.Start)
	c.Tap(slices.Repeat([]input.Button{input.A}, points)...)
	for c.View().Stage != arcade.StageTitle {
		c.Wait(1)
	}
}

func TestAnInvalidTitleIsRefusedWithItsCause(t *testing.T) {
	noRun := func(*flag.FlagSet) func(context.Context, io.Writer) error { return nil }
	ownVersion := func(f *flag.FlagSet) func(context.Context, io.Writer) error {
		f.Int("version", 1, "")
		return func(context.Context, io.Writer) error { return nil }
	}
	for want, spoil := range map[string]func(*arcade.Title){
		"name":           func(t *arcade.Title) { t.Name = "" },
		"has no New":     func(t *arcade.Title) { t.New = nil },
		"set Program":    func(t *arcade.Title) { t.Program = "../etc" },
		"has no Buttons": func(t *arcade.Title) { t.Demo.Ready = func(arcade.Play) bool { return true } },
		"5 Players":      func(t *arcade.Title) { t.Players = 5 },
		"7 Buttons":      func(t *arcade.Title) { t.Buttons = 7 },
		"keep one": func(t *arcade.Title) {
			t.Players, t.Join, t.JoinSeat = 2, func(arcade.Play) bool { return true }, func(arcade.Play, input.Seat) bool { return true }
		},
		"WalkAway is -1":    func(t *arcade.Title) { t.WalkAway = -1 },
		"set Players to 2":  func(t *arcade.Title) { t.Join = func(arcade.Play) bool { return true } },
		"has no Draw":       func(t *arcade.Title) { t.Pages = []arcade.Page{{}} },
		"already a command": func(t *arcade.Title) { t.Commands = []arcade.Command{{Name: "doctor"}} },
		"--version already": func(t *arcade.Title) { t.Commands = []arcade.Command{{Name: "levels", Flags: ownVersion}} },
		"nothing to run":    func(t *arcade.Title) { t.Commands = []arcade.Command{{Name: "levels", Flags: noRun}} },
		"Settings is nil":   func(t *arcade.Title) { t.Settings = []arcade.Setting{nil} },
		"Max":               func(t *arcade.Title) { t.Settings = []arcade.Setting{arcade.Number{Name: "lives", Default: 3}} },
		"rounds":            func(t *arcade.Title) { t.Settings = []arcade.Setting{rounds, rounds} },
		"lives":             func(t *arcade.Title) { t.Settings = []arcade.Setting{arcade.Number{Name: "lives", Default: 9, Max: 5}} },
	} {
		title := arcade.Title{Name: "MASH", New: newMash}
		spoil(&title)
		if _, err := arcade.Open(title, t.TempDir()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q in it", err, want)
		}
	}
}

func TestALampNeedsAFreeNameAndARule(t *testing.T) {
	always := func(*arcade.View) bool { return true }
	for want, lamp := range map[string]arcade.Lamp{
		"has no On": {Name: "fire"}, "two settings named output.gpio.start_lamp": {Name: "start", On: always}, `"Fire!_lamp"`: {Name: "Fire!", On: always},
	} {
		if _, err := arcade.Open(arcade.Title{Name: "MASH", New: newMash, Lamps: []arcade.Lamp{lamp}}, t.TempDir()); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAGameGetsItsSettingsFromTheFileAndTheMenu(t *testing.T) {
	var got arcade.Settings
	title := arcade.Title{Name: "MASH", Settings: []arcade.Setting{rounds, gore, level}, New: func(s arcade.Setup) arcade.Play {
		got = s.Settings
		return newMash(s)
	}}
	c := open(t, title, t.TempDir(), "[game]\nrounds = 7\ngore = true")
	playMash(c, 0)
	if rounds.In(got) != 7 || !gore.In(got) || level.In(got) != "easy" {
		t.Errorf("from the file: %v", got)
	}
	c.Tap(input.Service, input.Down, input.Down, input.Down, input.A, input.Right, input.B, input.B)
	c.Wait(arcade.Hz)
	playMash(c, 0)
	if rounds.In(got) != 8 {
		t.Errorf("from the menu: %v", got)
	}
}

func TestEachTopTenKeepsItsOwnScores(t *testing.T) {
	title, folder := arcade.Title{Name: "MASH", New: newMash, Settings: []arcade.Setting{level}}, t.TempDir()
	title.TopTen = func(s arcade.Settings, _ int) string { return level.In(s) }
	for i, name := range []string{"easy", "hard", "easy"} {
		c := open(t, title, folder, "[game]\nlevel = \""+name+"\"")
		playMash(c, i+1)
		var points []int
		for _, score := range c.View().TopTen {
			points = append(points, score.Points)
		}
		if err := c.Close(); err != nil || !slices.Equal(points, [][]int{{1}, {2}, {3, 1}}[i]) {
			t.Errorf("game %d, on %s: %v, %v", i, name, points, err)
		}
	}
}

func TestAnotherGamesFolderIsLeftAlone(t *testing.T) {
	folder := t.TempDir()
	for i, name := range []string{"MASH", "OTHER", "MASH"} {
		c := open(t, arcade.Title{Name: name, New: newMash}, folder, "")
		playMash(c, 1)
		if err := c.Close(); (err != nil) != (name == "OTHER") || len(c.View().TopTen) != 1+i/2 {
			t.Errorf("%s has %v, and closed with %v", name, c.View().TopTen, err)
		}
	}
}

type exhibit struct{ mash }

func (*exhibit) Over() bool { return false }

func TestAnExhibitHasNoTopTenAndEndsWhenLeftAlone(t *testing.T) {
	c := open(t, arcade.Title{Name: "FISH", Unscored: true, New: func(arcade.Setup) arcade.Play { return &exhibit{} }}, t.TempDir(), "")
	c.Tap(input.Start, input.A)
	var stages []arcade.Stage
	for range 120 * arcade.Hz {
		c.Wait(1)
		stages = slices.Compact(append(stages, c.View().Stage))
	}
	if !slices.Equal(stages, []arcade.Stage{arcade.StagePlay, arcade.StageTitle}) || len(c.View().TopTen) > 0 {
		t.Errorf("went through %v, with the top ten %v", stages, c.View().TopTen)
	}
}

func TestAGameMayReplaceEachPlayersScreen(t *testing.T) {
	drawn := map[arcade.Stage]bool{}
	own := func(_ *display.Canvas, v *arcade.View, _ float64) { drawn[v.Stage] = true }
	c := open(t, arcade.Title{
		Name: "MASH", New: newMash, Demo: arcade.Demo{Buttons: func(arcade.Play) input.Buttons { return 0 }},
		Pages: []arcade.Page{{Draw: own}}, Screens: arcade.Screens{Title: own, Demo: own, TopTen: own, GameOver: own, Initials: own},
	}, t.TempDir(), "")
	watch := func(seconds int) {
		for range seconds {
			c.Wait(arcade.Hz)
			c.Draw(new(display.Canvas), 1)
		}
	}
	watch(20)
	c.Tap(input.Start, input.A)
	watch(14)
	c.Tap(input.Service)
	watch(1)
	if len(drawn) != 6 || drawn[arcade.StagePlay] || drawn[arcade.StageOperator] {
		t.Errorf("the game drew %v", drawn)
	}
}

func TestAGameIsHeardUntilTheOperatorComes(t *testing.T) {
	tune := audio.MustParse("loop tune step=100\npure A4 C5")["tune"]
	c := open(t, arcade.Title{Name: "MASH", New: func(s arcade.Setup) arcade.Play {
		s.Speaker.SetMusic(tune)
		return newMash(s)
	}}, t.TempDir(), "")
	heard := func() bool {
		pcm := make([]byte, 2*audio.Rate/arcade.Hz)
		for range 4 * arcade.Hz { // the cabinet's own sound, and its echo, are over by then
			c.Wait(1)
			_, _ = c.Sound().Read(pcm)
		}
		return slices.Max(pcm) > 0
	}
	for _, step := range []struct {
		press input.Button
		heard bool
	}{{input.Up, false}, {input.Start, true}, {input.Service, false}} {
		c.Tap(step.press)
		if heard() != step.heard {
			t.Errorf("after %v, heard is not %t", step.press, step.heard)
		}
	}
}

func TestAReplayIsCheckedAgainstItsGame(t *testing.T) {
	title, folder := arcade.Title{Name: "MASH", New: newMash, Replays: true, Rules: 2, Settings: []arcade.Setting{rounds}}, t.TempDir()
	playMash(open(t, title, folder, "[game]\nrounds = 9"), 4)
	file, err := os.ReadFile(filepath.Join(folder, "game-000001.replay"))
	if err != nil {
		t.Fatal(err)
	}
	r, err := title.ReadReplay(bytes.NewReader(file))
	if err != nil || title.Verify(r) != nil || r.Result.Score != 4 || rounds.In(r.Setup.Settings) != 9 {
		t.Fatalf("%+v, %v", r.Result, err)
	}
	r.Result.Score++
	if title.Verify(r) == nil {
		t.Error("a raised score was verified")
	}
	for want, change := range map[string]func(*arcade.Title){
		`open it with "mash"`: func(t *arcade.Title) { t.Name = "OTHER" },
		"up to 1: upgrade":    func(t *arcade.Title) { t.Rules = 1 },
		"another release":     func(t *arcade.Title) { t.Settings = []arcade.Setting{arcade.Number{Name: "rounds", Max: 5}} },
	} {
		other := title
		change(&other)
		if _, err := other.ReadReplay(bytes.NewReader(file)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q in it", err, want)
		}
	}
}

func TestAGameThatAsksForNoReplaysLeavesNone(t *testing.T) {
	folder := t.TempDir()
	playMash(open(t, arcade.Title{Name: "MASH", New: newMash}, folder, ""), 1)
	if files, err := filepath.Glob(filepath.Join(folder, "*.replay")); len(files) > 0 || err != nil {
		t.Error(files, err)
	}
}

func TestAccentsThatTheFontLacksAreLeftOff(t *testing.T) {
	var accented, plain display.Canvas
	open(t, arcade.Title{Name: "Łódź", Tagline: "Dvořák", New: newMash}, t.TempDir(), "").Draw(&accented, 1)
	open(t, arcade.Title{Name: "Lódz", Tagline: "Dvorák", New: newMash}, t.TempDir(), "").Draw(&plain, 1)
	if accented != plain {
		t.Error("the title screens differ")
	}
}

func TestAMistakeInATestsSettingsIsAnError(t *testing.T) {
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "kiosk.toml"), []byte("[game]\nlevel = \"hrad\""), 0o600); err != nil {
		t.Fatal(err)
	}
	_, err := arcade.Open(arcade.Title{Name: "MASH", New: newMash, Settings: []arcade.Setting{level}}, folder)
	if err == nil || !strings.Contains(err.Error(), "line 2") {
		t.Errorf("got %v", err)
	}
}

type wordy struct{ mash }

func (*wordy) Result() arcade.Result {
	return arcade.Result{Score: 1, Figures: map[string]int{strings.Repeat("x", 33): 1}}
}

func TestAGameThatBreaksTheRulesIsToldWhich(t *testing.T) {
	for want, play := range map[string]arcade.Play{"New returned nil": nil, "Result.Figures": &wordy{}} {
		func() {
			defer func() {
				if got := fmt.Sprint(recover()); !strings.Contains(got, want) {
					t.Errorf("got %s, want %q in it", got, want)
				}
			}()
			playMash(open(t, arcade.Title{Name: "MASH", New: func(arcade.Setup) arcade.Play { return play }}, t.TempDir(), ""), 1)
		}()
	}
}
