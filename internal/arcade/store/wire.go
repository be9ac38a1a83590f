package store

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/money"
	"github.com/kiosk/kiosk/internal/arcade/settings"
)

// wireRecord is the body of a save file. Its JSON names never change. Each top
// ten is one more key of the same object, such as "scores_normal".
type wireRecord struct {
	wireFields
	topTens map[string][]wireScore
}

const topTenPrefix = "scores_"

type wireFields struct {
	Program      string                       `json:"program"`
	Credits      int                          `json:"credits"`
	Coins        int                          `json:"coins"`
	Balance      money.Amount                 `json:"balance,omitempty"`
	TowardsBonus money.Amount                 `json:"towards_bonus,omitempty"`
	BonusDue     int                          `json:"bonus_due,omitempty"`
	Waiting      wirePulses                   `json:"waiting,omitzero"`
	Meter        wireMeter                    `json:"meter,omitzero"`
	InPlay       bool                         `json:"in_play"`
	Joined       bool                         `json:"joined,omitempty"` // a second credit is in play
	BonusAtStart money.Amount                 `json:"bonus_at_start,omitempty"`
	LastGame     books.GameID                 `json:"last_game"`
	Wired        bool                         `json:"wired"`
	Lost         bool                         `json:"lost,omitempty"`
	Declined     int                          `json:"declined,omitempty"`
	WrongPINs    int                          `json:"wrong_pins,omitempty"`
	Audits       wireAudits                   `json:"audits"`
	Lengths      wireLengths                  `json:"game_lengths,omitzero"`
	Collected    wireTally                    `json:"collected,omitzero"`
	Collections  []wireCollection             `json:"collections,omitempty"`
	Card         books.CardID                 `json:"card,omitempty"`
	Inherited    map[books.CardID]wireTotals  `json:"inherited,omitempty"`
	Menu         map[settings.ID]wireOverride `json:"menu,omitempty"`
	FilePath     string                       `json:"file_path,omitempty"`
	File         settings.File                `json:"file,omitempty"`
	Typed        settings.File                `json:"typed,omitempty"`
}

// wireScore is a line of a top ten. Each of the game's figures is one more key
// of the same object, such as "wave".
type wireScore struct {
	wireLine
	figures map[string]int
}

type wireLine struct {
	Initials string       `json:"initials"`
	Partner  string       `json:"partner,omitempty"`
	Points   int          `json:"points"`
	Won      bool         `json:"won"`
	Rematch  bool         `json:"rematch,omitempty"`
	Game     books.GameID `json:"game"`
}

var lineKeys = []string{"initials", "partner", "points", "won", "rematch", "game"}

// figureKey puts _ before a name that would be mistaken for one of the line's own keys.
func figureKey(name string) string {
	if slices.Contains(lineKeys, name) || strings.HasPrefix(name, "_") {
		return "_" + name
	}
	return name
}

func topTenKey(name string) string { return topTenPrefix + name }

type wireOverride struct {
	Value    string `json:"value"`
	Replaced string `json:"replaced"`
}

func (w wireRecord) MarshalJSON() ([]byte, error) {
	return joinObjects(w.wireFields, topTenKey, w.topTens)
}

func (w *wireRecord) UnmarshalJSON(data []byte) (err error) {
	w.topTens, err = splitObject[[]wireScore](data, &w.wireFields, func(key string) (string, bool) {
		return strings.CutPrefix(key, topTenPrefix)
	})
	return err
}

func (s wireScore) MarshalJSON() ([]byte, error) {
	return joinObjects(s.wireLine, figureKey, s.figures)
}

func (s *wireScore) UnmarshalJSON(data []byte) (err error) {
	s.figures, err = splitObject[int](data, &s.wireLine, func(key string) (string, bool) {
		return strings.TrimPrefix(key, "_"), !slices.Contains(lineKeys, key)
	})
	return err
}

// joinObjects returns one JSON object with the fields of a struct and the keys of a map.
func joinObjects[F, V any](fields F, keyOf func(name string) string, more map[string]V) ([]byte, error) {
	data, err := json.Marshal(fields)
	if err != nil {
		return nil, err
	}
	for _, name := range slices.Sorted(maps.Keys(more)) {
		pair, err := json.Marshal(map[string]V{keyOf(name): more[name]})
		if err != nil {
			return nil, err
		}
		data = fmt.Appendf(data[:len(data)-1], ",%s", pair[1:])
	}
	return data, nil
}

// splitObject undoes [joinObjects]. nameOf says which keys are the map's. The
// struct never sees those, since encoding/json would take "Won" for "won".
func splitObject[V, F any](data []byte, fields *F, nameOf func(key string) (string, bool)) (more map[string]V, err error) {
	var all map[string]json.RawMessage
	if err := json.Unmarshal(data, &all); err != nil {
		return nil, err
	}
	for key, text := range all {
		name, isMore := nameOf(key)
		if !isMore {
			continue
		}
		var value V
		if err := json.Unmarshal(text, &value); err != nil {
			return nil, err
		}
		more = put(more, name, value)
		delete(all, key)
	}
	rest, err := json.Marshal(all)
	if err != nil {
		return nil, err
	}
	return more, json.Unmarshal(rest, fields)
}

// put makes a map only when there is something to put in it.
func put[M ~map[K]V, K comparable, V any](m M, key K, value V) M {
	if m == nil {
		m = M{}
	}
	m[key] = value
	return m
}

func recordToWire(program string, r books.Record) wireRecord {
	w := wireRecord{topTens: map[string][]wireScore{}, wireFields: wireFields{
		Program: program, Credits: r.Credits, Coins: r.Coins, InPlay: r.InPlay > 0, Joined: r.InPlay > 1, LastGame: r.LastGame, Wired: r.Wired, Lost: r.Lost,
		Declined: r.Declined, Audits: wireAudits(r.Audits), FilePath: r.Settings.Path, File: r.Settings.File,
		Balance: r.Balance, TowardsBonus: r.TowardsBonus, BonusDue: r.BonusDue, Meter: wireMeter(r.Meter), WrongPINs: r.WrongPINs,
		Lengths: wireLengths(r.Lengths), Collected: tallyToWire(r.CashBox.Collected),
		Waiting: wirePulses(r.Waiting), BonusAtStart: r.BonusAtStart, Card: r.Card, Typed: r.Settings.Typed,
	}}
	for id, t := range r.Inherited {
		w.Inherited = put(w.Inherited, id, wireTotals{wireAudits(t.Audits), wireLengths(t.Lengths), tallyToWire(t.Collected), t.Collections})
	}
	for _, c := range r.CashBox.Collections {
		w.Collections = append(w.Collections, wireCollection{c.Number, c.Date, c.Currency, tallyToWire(c.Tally)})
	}
	for id, o := range r.Settings.Menu {
		w.Menu = put(w.Menu, id, wireOverride(o))
	}
	for name, topTen := range r.TopTens {
		for _, s := range topTen {
			line := wireLine{Initials: s.Initials.String(), Points: s.Points, Won: s.Won, Rematch: s.Rematch, Game: s.Game}
			if s.Paired() {
				line.Partner = s.Partner.String()
			}
			w.topTens[name] = append(w.topTens[name], wireScore{line, s.Figures})
		}
	}
	return w
}

var validInitials = regexp.MustCompile(`^[A-Z0-9-]{3}$`)

func readInitials(text string) books.Initials {
	if !validInitials.MatchString(text) {
		return books.Anonymous
	}
	return books.Initials([]byte(text))
}

// record converts a wireRecord that has passed its check.
func (w wireRecord) record() books.Record {
	r := books.Record{
		Purse: books.Purse{Credits: w.Credits, Coins: w.Coins, Balance: w.Balance, TowardsBonus: w.TowardsBonus, BonusDue: w.BonusDue},
		Meter: books.Meter(w.Meter), Lengths: books.Lengths(w.Lengths), CashBox: books.CashBox{Collected: w.Collected.tally(w.Audits.Refunds)},
		WrongPINs: w.WrongPINs, LastGame: w.LastGame, Wired: w.Wired, Lost: w.Lost,
		Declined: w.Declined, Audits: books.Audits(w.Audits), Settings: settings.Stored{Path: w.FilePath, File: w.File, Typed: w.Typed},
		Waiting: books.Pulses(w.Waiting), BonusAtStart: w.BonusAtStart, Lineage: books.Lineage{Card: w.Card},
	}
	for id, t := range w.Inherited {
		r.Inherited = put(r.Inherited, id, books.Totals{Audits: books.Audits(t.Audits), Lengths: books.Lengths(t.Lengths), Collected: t.Collected.tally(0), Collections: t.Collections})
	}
	for _, c := range w.Collections {
		r.CashBox.Collections = append(r.CashBox.Collections, books.Collection{Number: c.Number, Date: c.Date, Currency: c.Currency, Tally: c.tally(0)})
	}
	for _, paid := range []bool{w.InPlay, w.Joined} {
		if paid {
			r.InPlay++
		}
	}
	for id, o := range w.Menu {
		r.Settings.Menu = put(r.Settings.Menu, id, settings.Override(o))
	}
	for name, scores := range w.topTens {
		for _, s := range scores {
			score := books.Score{Initials: readInitials(s.Initials), Points: s.Points, Won: s.Won, Rematch: s.Rematch, Figures: s.figures, Game: s.Game}
			if s.Partner != "" {
				score.Partner = readInitials(s.Partner)
			}
			r.TopTens = put(r.TopTens, name, append(r.TopTens[name], score))
		}
	}
	return r
}

// check refuses what no cabinet could have saved. A backup can come from anywhere.
func (w wireRecord) check() error {
	if err := cmp.Or(w.checkCounts(), w.checkCollections()); err != nil {
		return err
	}
	for _, topTen := range w.topTens {
		if len(topTen) > books.Ranks || slices.ContainsFunc(topTen, func(s wireScore) bool { return s.Points <= 0 || s.Game < 0 }) {
			return errors.New("the record has an impossible score")
		}
	}
	return nil
}
