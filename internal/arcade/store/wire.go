package store

import (
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/settings"
)

// wireRecord is the body of a save file. Its JSON names never change. Each top ten of
// [settings.Home] is one more key of the same object, such as "scores_normal". Amounts are in hundredths.
type wireRecord struct {
	wireFields
	topTens map[string][]wireScore
}

const topTenPrefix = "scores_"

// wireFields is a record, and those of its fields that have another shape in the file.
type wireFields struct {
	Program string `json:"program"`
	books.Record
	Paid   bool `json:"in_play"`
	Joined bool `json:"joined,omitempty"` // and one more credit is in play
	// More is any further credits in play. They are written among the credits and the refunds, as if they
	// had been returned, so that release 2 loses none when it undoes an update.
	More   int `json:"more_in_play,omitempty"`
	Pulses struct {
		First  int `json:"first"`
		Second int `json:"second"`
	} `json:"waiting,omitzero"`
	books.CashBox
	settings.Stored
	HomeSaved []byte                        `json:"saved,omitempty"`
	Games     map[settings.GameKey]wireGame `json:"games,omitempty"` // the others
}

type wireGame struct {
	TopTens map[string][]wireScore `json:"scores,omitempty"`
	Saved   []byte                 `json:"saved,omitempty"`
}

// wireScore is a line of a top ten. Each of the game's figures is one more key
// of the same object, such as "wave".
type wireScore struct {
	wireLine
	figures map[string]int
}

type wireLine struct {
	Initials string       `json:"initials"`
	Partner  string       `json:"partner,omitempty"` // all of them, since release 2 takes any other key for a number
	Points   int          `json:"points"`            // one too many if there is a time, since release 2 takes 0 for damage
	Time     books.Time   `json:"_time,omitempty"`   // which no figure's key can be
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

func (w wireRecord) MarshalJSON() ([]byte, error) {
	return joinObjects(w.wireFields, topTenKey, w.topTens)
}

func (w *wireRecord) UnmarshalJSON(data []byte) (err error) {
	w.Collected.Refunds = unwritten
	w.topTens, err = splitObject[[]wireScore](data, &w.wireFields, func(key string) (string, bool) {
		return strings.CutPrefix(key, topTenPrefix)
	})
	switch {
	case w.Collected == books.Tally{Refunds: unwritten}:
		w.Collected.Refunds = 0
	case w.Collected.Refunds == unwritten:
		w.Collected.Refunds = w.Audits.Refunds
	}
	return err
}

// unwritten marks the refunds at the last collection, which release 2 did not save. All so far then count as before it.
const unwritten = math.MinInt

func (s wireScore) MarshalJSON() ([]byte, error) {
	return joinObjects(s.wireLine, figureKey, s.figures)
}

func (s *wireScore) UnmarshalJSON(data []byte) (err error) {
	s.figures, err = splitObject[int](data, &s.wireLine, func(key string) (string, bool) {
		name := strings.TrimPrefix(key, "_")
		return name, figureKey(name) == key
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
	w := wireRecord{wireFields: wireFields{
		Program: program, Record: r, Paid: r.InPlay > 0, Joined: r.InPlay > 1, More: max(r.InPlay-2, 0), CashBox: r.CashBox, Stored: r.Settings,
	}}
	w.Credits, w.Audits.Refunds = r.Credits+w.More, r.Audits.Refunds+w.More
	w.Pulses.First, w.Pulses.Second = r.Waiting[0], r.Waiting[1]
	for game, data := range r.Saved {
		w.Games = put(w.Games, game, wireGame{Saved: []byte(data)})
	}
	for id, topTen := range r.TopTens {
		game := w.Games[id.Game]
		for _, s := range topTen {
			line := wireLine{s.Initials.String(), s.PartnerNames(), s.Points + min(int(s.Time), 1), s.Time, s.Won, s.Rematch, s.Game}
			game.TopTens = put(game.TopTens, id.Name, append(game.TopTens[id.Name], wireScore{line, s.Figures}))
		}
		w.Games = put(w.Games, id.Game, game)
	}
	w.topTens, w.HomeSaved = w.Games[settings.Home].TopTens, w.Games[settings.Home].Saved
	delete(w.Games, settings.Home)
	return w
}

var validInitials = regexp.MustCompile(`^[A-Z0-9-]{3}$`)

func readInitials(text string) books.Initials {
	if !validInitials.MatchString(text) {
		return books.Anonymous
	}
	return books.Initials([]byte(text))
}

func (w wireRecord) record() books.Record {
	r := w.Record
	r.Waiting, r.CashBox, r.Settings = books.Pulses{w.Pulses.First, w.Pulses.Second}, w.CashBox, w.Stored
	r.InPlay, r.Credits, r.Audits.Refunds = w.More, r.Credits-w.More, r.Audits.Refunds-w.More
	for _, paid := range []bool{w.Paid, w.Joined} {
		if paid {
			r.InPlay++
		}
	}
	for key, game := range put(w.Games, settings.Home, wireGame{w.topTens, w.HomeSaved}) {
		if len(game.Saved) > 0 {
			r.Saved = put(r.Saved, key, string(game.Saved))
		}
		for name, scores := range game.TopTens {
			for _, s := range scores {
				id := books.TopTenID{Game: key, Name: name}
				r.TopTens = put(r.TopTens, id, append(r.TopTens[id], s.score()))
			}
		}
	}
	return r
}

func (s wireScore) score() books.Score {
	score := books.Score{
		Initials: readInitials(s.Initials), Points: s.Points - min(int(s.Time), 1), Time: s.Time, Won: s.Won, Rematch: s.Rematch, Figures: s.figures, Game: s.Game,
	}
	if s.Partner != "" {
		for i, partner := range strings.SplitN(s.Partner, "+", len(score.Partners)) {
			score.Partners[i] = readInitials(partner)
		}
	}
	return score
}
