package arcade

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/arcade/store"
)

func clubWorld(t *testing.T, file string, change func(*Title)) (*world, *fakeClub) {
	t.Helper()
	w, club := newWorld(t, file), new(fakeClub)
	w.drawEvery, w.changeTitle = 1, func(t *Title) {
		*t = *club.title()
		change(t)
	}
	return w, club
}

// bugs puts a call of bug in each place from which the cabinet can reach a race while it is played.
var bugs = map[string]func(t *Title, g *fakeRace, bug func()){
	"Update": func(_ *Title, g *fakeRace, bug func()) { g.OnStep = bug },
	"Draw":   func(_ *Title, g *fakeRace, bug func()) { g.OnDraw = bug },
	"Watch":  func(t *Title, _ *fakeRace, bug func()) { t.Watch = func(*View) { bug() } },
	"Lamp": func(t *Title, _ *fakeRace, bug func()) {
		t.Lamps = []Lamp{{Name: "fire", On: func(*View) bool { bug(); return true }}}
	},
	"Overlay": func(t *Title, _ *fakeRace, bug func()) {
		t.Screens.Overlay = func(*display.Canvas, *View, float64) { bug() }
	},
	"New": func(t *Title, _ *fakeRace, bug func()) {
		begin := t.New
		t.New = func(s Setup) Play { bug(); return begin(s) }
	},
	"Speed and AppendStatus": func(t *Title, _ *fakeRace, bug func()) {
		begin := t.New
		t.New = func(s Setup) Play { return speaking{begin(s), bug} }
	},
}

type speaking struct {
	Play
	bug func()
}

func (s speaking) Speed() float64                  { s.bug(); return 1 }
func (s speaking) AppendStatus(line []byte) []byte { s.bug(); return line }

func TestAPanicAnywhereInAGameReturnsItsCreditsAndTheThirdHidesIt(t *testing.T) {
	for where, plant := range bugs {
		t.Run(where, func(t *testing.T) {
			var w *world
			var club *fakeClub
			w, club = clubWorld(t, paidFile+"[games.race]\ncredits = 2\n[input.keys]\nservice = \"f9\"", func(t *Title) {
				plant(&t.Games[0], &club.race, func() {
					if w.app != nil && w.stage() == StagePlay {
						panic("bug")
					}
				})
			})
			w.mustBoot(func() {
				w.tap(input.Coin, input.Coin)
				for n, shown := range []string{"RACE", "RACE", "FAKE"} {
					w.tap(input.Start)
					w.wait(time.Second)
					if v := w.app.view; !v.Choosing || v.GameName != shown || w.saved().Credits != 2 || !strings.HasPrefix(w.notice(), "Sorry, RACE went wrong.") {
						t.Fatalf("after panic %d it shows the %v of %s, says %q, and has %s", n+1, v.Stage, v.GameName, w.notice(), summary(w.saved()))
					}
				}
				w.tap(input.Left, input.Start)
				expect(t, "the next game", [3]any{w.app.view.GameName, w.stage(), w.warned("RACE keeps failing")}, [3]any{"LAST", StagePlay, true})

				w.wait(w.schedule(serviceKey))
				w.choose("Games", "RACE", "Try it again")
				w.closeMenu()
				w.tap(input.Right)
				expect(t, "after another try", [2]any{w.app.view.GameName, w.warned("keeps failing")}, [2]any{"RACE", false})
			})
			if data, err := w.disk.ReadFile("crash-000003.replay", 1000); where != "New" && !bytes.Contains(data, []byte(`"program":"race"`)) {
				t.Errorf("it left the replay %q, %v", data, err)
			}
		})
	}
}

func TestAGameThatFailsInAttractModeIsHiddenAndWithNoneLeftTheProgramEnds(t *testing.T) {
	broken := map[string]bool{"RACE": true}
	w, _ := clubWorld(t, paidFile, func(t *Title) {
		for i, g := range t.Games {
			t.Games[i].TopTen = func(Settings, int) string {
				if broken[g.Name] {
					panic("bug")
				}
				return ""
			}
		}
	})
	w.mustBoot(func() {
		w.tap(input.Coin)
		expect(t, "the game at the start", [2]any{w.app.view.GameName, w.warned("RACE keeps failing")}, [2]any{"FAKE", true})
	})
	broken["FAKE"], broken["LAST"] = true, true
	defer func() {
		if cause := fmt.Sprint(recover()); !strings.Contains(cause, "no game is left") || w.saved().Credits != 1 {
			t.Errorf("it ended with %q, and has %s", cause, summary(w.saved()))
		}
	}()
	w.mustBoot(func() { w.wait(time.Second) })
}

func TestTheSaveOfRelease2GoesToItsOwnGameWhereverThatIsInTheList(t *testing.T) {
	w, files := release2(t)
	w.disk, w.changeTitle = store.Dir(files+"/state"), func(t *Title) {
		*t = *new(fakeClub).title()
		t.Games[1].TopTen = func(Settings, int) string { return "rules 2, normal" }
	}
	w.mustBoot(func() {
		expect(t, "the first game's scores", len(w.app.view.TopTen), 0)
		w.tap(input.Right)
		expect(t, "the scores of the game that was there", len(w.app.view.TopTen), 2)
	})
	r := w.saved()
	if expectRelease2Books(t, r); scoreLines(r) != release2Scores || r.ByGame(w.app.view.effective)[1].Use != r.Audits.Use() {
		t.Error(summary(r))
	}
}

// Release 2 takes only these from the save of an update that it undoes, and refuses one with a score of 0.
func TestTheFieldsThatRelease2ReadsHaveEveryCredit(t *testing.T) {
	w, _ := clubWorld(t, paidFile+"[games.race]\ncredits = 2\n", func(*Title) {})
	w.mustBoot(func() {
		w.tap(append(slices.Repeat([]input.Button{input.Coin}, 7), input.Start)...)
		for w.stage() != StageTitle {
			w.wait(time.Second)
		}
		w.tap(input.Start)
		w.wait(7 * time.Second)
		w.tap(input.Start)
	})
	var old struct {
		Credits int
		InPlay  bool `json:"in_play"`
		Joined  bool
		Audits  struct{ Refunds int }
	}
	data, _ := w.disk.ReadFile("kiosk.save", 1<<20)
	if err := json.NewDecoder(bytes.NewReader(data[bytes.IndexByte(data, '{'):])).Decode(&old); err != nil || bytes.Contains(data, []byte(`"points": 0`)) {
		t.Fatalf("%v in %s", err, data)
	}
	expect(t, "what it reads", fmt.Sprint(old), "{3 true true {2}}")
	expect(t, "what this release reads", [3]int{w.saved().Credits, w.saved().InPlay, w.saved().Audits.Refunds}, [3]int{1, 4, 0})
}

func TestABackupHasEveryGamesScoresReplaysDataAndBooks(t *testing.T) {
	old, _ := clubWorld(t, paidFile, func(*Title) {})
	old.drawEvery = 29
	old.mustBoot(func() {
		for range 2 {
			old.abandonGame()
			old.wait(time.Second)
			old.tap(input.Left)
		}
		old.tap(input.Service)
		old.choose("Backup", "Export report and backup")
	})
	for _, want := range []string{"CLUB,life,,,0.00,2,2,2,0,0,,2,0,25\r\n", "CLUB,game,,,,,,1,,0,RACE,1,0,5\r\n", "CLUB,game,,,,,,1,,0,LAST,1,0,20\r\n"} {
		if !strings.Contains(old.card.spreadsheet, want) {
			t.Errorf("the spreadsheet lacks %q:\n%s", want, old.card.spreadsheet)
		}
	}
	w, _ := clubWorld(t, paidFile, func(*Title) {})
	w.put(store.BackupName, old.card.backup())
	w.mustBoot(func() {})
	got, want := w.saved(), old.saved()
	if _, wrong := w.wrongReplay(got, true); wrong || scoreLines(got) != scoreLines(want) || got.Saved[raceKey] != "1" || !maps.Equal(got.Uses, want.Uses) {
		t.Errorf("%s\nwas restored as %s", summary(want), summary(got))
	}
}
