package books

import (
	"maps"
	"slices"

	"github.com/kiosk/kiosk/internal/arcade/settings"
)

// MaxSaved is the most that a game can save of its own, in bytes.
const MaxSaved = 4 << 10

// TopTenID is a game, and the name that it gives one of its top tens.
type TopTenID struct {
	Game settings.GameKey
	Name string
}

// GamePart is what a [Record] holds for the games, and not for the cabinet. A game that has been taken out keeps its share.
type GamePart struct {
	TopTens map[TopTenID]TopTen         // none is empty
	Saved   map[settings.GameKey]string // each game's own bytes; none is empty
}

// TopTenNames returns those of a game's top tens that have a score, in order.
func (g GamePart) TopTenNames(game settings.GameKey) (names []string) {
	for id := range g.TopTens {
		if id.Game == game {
			names = append(names, id.Name)
		}
	}
	slices.Sort(names)
	return names
}

// edit gives g maps of its own, which [put] may then change.
func (g *GamePart) edit() *GamePart {
	g.TopTens, g.Saved = maps.Clone(g.TopTens), maps.Clone(g.Saved)
	return g
}

// put keeps no empty value, and no empty map.
func put[K comparable, V TopTen | string](m *map[K]V, key K, value V) {
	if *m == nil {
		*m = map[K]V{}
	}
	if (*m)[key] = value; len(value) == 0 {
		delete(*m, key)
	}
	if len(*m) == 0 {
		*m = nil
	}
}

func (b *Books) setTopTen(id TopTenID, t TopTen) { put(&b.change().edit().TopTens, id, t) }

// SetSaved replaces a game's own data.
func (b *Books) SetSaved(game settings.GameKey, data string) {
	if data != b.record.Saved[game] {
		put(&b.change().edit().Saved, game, data)
	}
}

// Renumbered returns g with another number for the game of each score.
func (g GamePart) Renumbered(renumber func(GameID) GameID) GamePart {
	for id, topTen := range g.edit().TopTens {
		topTen = slices.Clone(topTen)
		for i := range topTen {
			topTen[i].Game = renumber(topTen[i].Game)
		}
		g.TopTens[id] = topTen
	}
	return g
}

// after returns g with its games numbered on from last.
func (g GamePart) after(last GameID) GamePart {
	return g.Renumbered(func(id GameID) GameID { return id + last })
}

// rebase adds what has changed between base and now.
func (g *GamePart) rebase(base, now GamePart, renumber func(GameID) GameID) {
	g.edit()
	for id, before := range base.TopTens {
		for _, score := range before {
			if !slices.ContainsFunc(now.TopTens[id], score.sameGame) {
				put(&g.TopTens, id, g.TopTens[id].without(score))
			}
		}
	}
	for id, after := range now.TopTens {
		for _, score := range after {
			if !slices.ContainsFunc(base.TopTens[id], score.sameLine) {
				score.Game = renumber(score.Game)
				put(&g.TopTens, id, g.TopTens[id].with(score))
			}
		}
	}
	for game, before := range base.Saved {
		if now.Saved[game] != before {
			put(&g.Saved, game, now.Saved[game])
		}
	}
	g.addSaved(now, func(game settings.GameKey) bool { return base.Saved[game] == "" && g.Saved[game] == "" })
}

// addSaved takes the data of some games from another part. Two games' worth cannot be merged, so callers
// keep what has a history over what was begun from nothing while that could not be read.
func (g *GamePart) addSaved(from GamePart, wanted func(settings.GameKey) bool) {
	for game, data := range from.Saved {
		if wanted(game) {
			put(&g.Saved, game, data)
		}
	}
}

// supersedes reports whether g has every score of an older part that has not been beaten, and data for the same games.
func (g GamePart) supersedes(older GamePart) bool {
	for id, topTen := range older.TopTens {
		now := g.TopTens[id]
		if slices.ContainsFunc(topTen, func(s Score) bool { return !now.has(s) && (len(now) < Ranks || s.beats(now[Ranks-1])) }) {
			return false
		}
	}
	for game := range older.Saved {
		if g.Saved[game] == "" {
			return false
		}
	}
	return true
}

// takeTrial takes in the scores and data of an update that was undone. afresh says that it had lost ours.
func (g *GamePart) takeTrial(trial GamePart, afresh bool) {
	g.edit()
	for id, theirs := range trial.TopTens {
		// One that has none of our scores may have been lost, where others were removed or beaten.
		if ours := g.TopTens[id]; !slices.ContainsFunc(ours, theirs.has) {
			for _, s := range theirs {
				ours = ours.with(s)
			}
			theirs = ours
		}
		put(&g.TopTens, id, theirs)
	}
	g.addSaved(trial, func(game settings.GameKey) bool { return !afresh || g.Saved[game] == "" })
}
