package books

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"time"

	"github.com/kiosk/kiosk/internal/arcade/settings"
)

// Use is those of the [Audits] that are also kept by game.
type Use struct {
	Plays        int   `json:"plays"`
	Continues    int   `json:"continues,omitempty"`
	CreditsSpent int   `json:"credits_spent"`
	Refunds      int   `json:"refunds,omitempty"`
	PlayTicks    int64 `json:"play_ticks"`
}

// Use returns that of all games together.
func (a Audits) Use() Use { return Use{a.Plays, a.Continues, a.CreditsSpent, a.Refunds, a.PlayTicks} }

func (u Use) audits() Audits {
	return Audits{Plays: u.Plays, Continues: u.Continues, CreditsSpent: u.CreditsSpent, Refunds: u.Refunds, PlayTicks: u.PlayTicks}
}

// moved returns u with what each counter gained between from and to.
func (u Use) moved(from, to Use) Use {
	a := u.audits()
	a.addDelta(from.audits(), to.audits())
	return a.Use()
}

func (u Use) minus(o Use) Use { return u.moved(o, Use{}) }

// Uses has each game that has been played, but for [settings.Home]. That has the rest of
// the audits, so books from before there were several games need no change.
type Uses map[settings.GameKey]Use

func (u Uses) moved(from, to Uses) (next Uses) {
	for _, games := range []Uses{u, to} {
		for game := range games {
			if use := u[game].moved(from[game], to[game]); use != (Use{}) {
				if next == nil {
					next = Uses{}
				}
				next[game] = use
			}
		}
	}
	return next
}

// within returns as much of u as adds up to no more than a whole.
func (u Uses) within(whole Use) Uses {
	over := Uses{}
	for _, game := range slices.Sorted(maps.Keys(u)) {
		over[game], whole = u[game].minus(whole), whole.minus(u[game])
	}
	return u.moved(over, nil)
}

// count adds to the audits of the cabinet, and of the game in play.
func (r *Record) count(u Use) {
	r.Audits.addDelta(Audits{}, u.audits())
	if r.Playing != settings.Home {
		r.Uses = r.Uses.moved(nil, Uses{r.Playing: u})
	}
}

// GameUse is one game's line of the books.
type GameUse struct {
	Key      settings.GameKey
	Program  string
	Name     string // its program's, once it has been taken out
	TakenOut bool
	Use
	Seconds int // of play, rounded so that all games' add up to the cabinet's
}

// PlayTime returns the time spent in the game.
func (g GameUse) PlayTime() time.Duration { return time.Duration(g.Seconds) * time.Second }

// Lines returns the counters with their names.
func (g GameUse) Lines() []AuditLine {
	return []AuditLine{
		{"Plays", strconv.Itoa(g.Plays)}, {"Continues", strconv.Itoa(g.Continues)}, {"Credits spent", strconv.Itoa(g.CreditsSpent)},
		{"Credits returned", strconv.Itoa(g.Refunds)}, {"Play time", g.PlayTime().String()},
	}
}

// ByGame lists the cabinet's games in their order, and then any that were played before they were taken out.
func (r Record) ByGame(s *settings.Settings) (list []GameUse) {
	rest := Uses{settings.Home: r.Audits.Use()}
	for game, use := range r.Uses {
		rest[game], rest[settings.Home] = use, rest[settings.Home].minus(use)
	}
	for _, g := range s.InOrder() {
		list = append(list, GameUse{g.Key, g.Program, g.Name, false, rest[g.Key], 0})
		delete(rest, g.Key)
	}
	for _, game := range slices.Sorted(maps.Keys(rest)) {
		if program := cmp.Or(string(game), s.Program); rest[game] != (Use{}) {
			list = append(list, GameUse{game, program, program, true, rest[game], 0})
		}
	}
	var odd int64
	for i, g := range list {
		list[i].Seconds, odd = int((odd+g.PlayTicks)/Hz), (odd+g.PlayTicks)%Hz
	}
	return list
}
