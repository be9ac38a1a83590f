package books

import (
	"maps"
	"slices"
)

// GamePart is what a [Record] holds for the game, and not for the cabinet.
type GamePart struct {
	TopTens map[string]TopTen // by the names that the game gives them; none is empty
}

func (g *GamePart) setTopTen(name string, t TopTen) {
	all := map[string]TopTen{}
	maps.Copy(all, g.TopTens)
	all[name] = t
	if len(t) == 0 {
		delete(all, name)
	}
	g.TopTens = all
}

// renumbered returns g with each of its games numbered on from after.
func (g GamePart) renumbered(after GameID) (moved GamePart) {
	for name, topTen := range g.TopTens {
		topTen = slices.Clone(topTen)
		for i := range topTen {
			topTen[i].Game += after
		}
		moved.setTopTen(name, topTen)
	}
	return moved
}

// rebase adds what has changed between base and now.
func (g *GamePart) rebase(base, now GamePart, renumber func(GameID) GameID) {
	for name, before := range base.TopTens {
		for _, score := range before {
			if !slices.ContainsFunc(now.TopTens[name], score.sameGame) {
				g.setTopTen(name, g.TopTens[name].without(score))
			}
		}
	}
	for name, after := range now.TopTens {
		for _, score := range after {
			if !slices.ContainsFunc(base.TopTens[name], score.sameLine) {
				score.Game = renumber(score.Game)
				g.setTopTen(name, g.TopTens[name].with(score))
			}
		}
	}
}

// supersedes reports whether g has every score of an older part that has not been beaten.
func (g GamePart) supersedes(older GamePart) bool {
	for name, topTen := range older.TopTens {
		now := g.TopTens[name]
		if slices.ContainsFunc(topTen, func(s Score) bool { return !now.has(s) && (len(now) < Ranks || s.Points > now[Ranks-1].Points) }) {
			return false
		}
	}
	return true
}

// takeTrial takes in the scores of an update that was undone.
func (g *GamePart) takeTrial(trial GamePart) {
	for name, theirs := range trial.TopTens {
		// One that has none of our scores may have been lost, where others were removed or beaten.
		if ours := g.TopTens[name]; !slices.ContainsFunc(ours, theirs.has) {
			for _, s := range theirs {
				ours = ours.with(s)
			}
			theirs = ours
		}
		g.setTopTen(name, theirs)
	}
}
