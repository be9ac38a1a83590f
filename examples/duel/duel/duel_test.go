package duel

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/kiosk/kiosk/arcade"
	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/input"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestFromTwoCoinsToASavedTopTen(t *testing.T) {
	folder := t.TempDir()
	check(t, os.WriteFile(filepath.Join(folder, "kiosk.toml"), []byte("[cabinet]\nfree_play = false\n"), 0o600))
	cabinet, err := arcade.Open(Title, folder)
	check(t, err)
	view := cabinet.View()

	cabinet.Tap(input.Coin, input.Start, input.P2+input.Start)
	m := view.Play.(*match)
	if m.twoPlayers {
		t.Fatal("player two joined with no coin")
	}
	cabinet.Wait(10 * arcade.Hz)
	cabinet.Tap(input.Coin, input.P2+input.Start)
	for view.Stage == arcade.StagePlay { // only player two throws
		cabinet.Update(input.State{P2: input.Player{Held: input.Of(input.A)}})
	}
	points := m.wizards[right].score
	check(t, cabinet.WaitFor(arcade.StageInitials))
	cabinet.Tap(input.P2+input.Up, input.P2+input.Start)
	check(t, cabinet.Close())

	cabinet, err = arcade.Open(Title, folder)
	check(t, err)
	view = cabinet.View()
	if len(view.TopTen) != 1 || view.TopTen[0].Points != points || string(view.TopTen[0].Initials[:]) != "A--" || view.Credits != 0 {
		t.Errorf("after player two scored %d, the top ten is %v with %d credits", points, view.TopTen, view.Credits)
	}

	file, err := os.Open(filepath.Join(folder, "game-000001.replay"))
	check(t, err)
	replay, err := Title.ReadReplay(file)
	check(t, errors.Join(err, Title.Verify(replay), file.Close(), cabinet.Close()))
}

// fight returns a match between two people, at its first tick.
func fight() *match {
	m := newMatch(arcade.Setup{}).(*match)
	m.join()
	m.now, m.gemDue = 0, m.length
	return m
}

func TestAParriedFireGoesBackAndIsWorthDouble(t *testing.T) {
	m := fight()
	m.Update(input.State{Held: input.Of(input.A)})
	for len(m.fires) > 0 {
		in := input.State{Held: input.Of(input.Left)}
		if abs(m.fires[0].at.X-m.wizards[right].at.X) < 2*reach {
			in.P2.Held = input.Of(input.B)
		}
		m.Update(in)
	}
	if one, two := m.wizards[left].score, m.wizards[right].score; one != 0 || two != 2*hitPoints {
		t.Errorf("the scores are %d and %d", one, two)
	}
}

func TestJoiningStartsAgainButCostsPlayerOneNoScore(t *testing.T) {
	m := newMatch(arcade.Setup{}).(*match)
	m.now, m.wizards[left].score = m.length-1, 900
	if m.join(); m.now >= 0 || m.wizards[left].score != 0 || m.Result().Score != 900 {
		t.Errorf("at tick %d, the result is %+v", m.now, m.Result())
	}
}

func TestTheMachineStandsInForNoPoints(t *testing.T) {
	m := fight()
	start := m.wizards[right].at
	for !m.Over() {
		m.Update(input.State{Held: input.Of(input.Left)})
	}
	if w := m.wizards[right]; w.at == start || w.score != 0 {
		t.Errorf("player two is %+v", w)
	}
}

// parrier plays as someone does who has learnt the game: they follow the machine,
// throw, and get the shield up in time for two fires in three.
func parrier(m *match) input.Buttons {
	me := m.wizards[left].at
	for _, f := range m.fires {
		if f.owner == right && m.now/30%3 > 0 && f.at.X > me.X && f.at.X-me.X < 3*reach && abs(f.at.Y-me.Y) < 2*reach {
			return input.Of(input.B)
		}
	}
	switch way := m.wizards[right].at.Y - me.Y; {
	case way < -reach/2:
		return input.Of(input.Up)
	case way > reach/2:
		return input.Of(input.Down)
	}
	return input.Of(input.A)
}

func TestSkillBeatsTheMachineAndMashingSeldomDoes(t *testing.T) {
	const matches = 50
	wins := func(player func(*match) input.Buttons) (n int) {
		var canvas display.Canvas
		for seed := range uint64(matches) {
			m := newMatch(arcade.Setup{Seed: seed}).(*match)
			for !m.Over() {
				m.Update(input.State{Held: player(m)})
				if seed == 0 {
					m.Draw(&canvas, 0.5)
				}
			}
			if m.Result().Won {
				n++
			}
		}
		return n
	}
	skilled, mashing := wins(parrier), wins(func(m *match) input.Buttons { return input.Of(input.Right, input.A+input.Button(m.now/5&1)) })
	t.Logf("of %d matches, a parrier wins %d and a masher %d", matches, skilled, mashing)
	if skilled < matches*2/3 || mashing > matches/3 {
		t.Error("that is too hard, or too easy")
	}
}
