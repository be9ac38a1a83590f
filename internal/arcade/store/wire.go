package store

import (
	"errors"
	"regexp"
	"slices"

	"github.com/kiosk/kiosk/internal/arcade/cabinet"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/sim"
	"github.com/kiosk/kiosk/sim/poker"
)

// wireRecord is the body of a save file. Its JSON names never change.
type wireRecord struct {
	Credits  int                     `json:"credits"`
	Coins    int                     `json:"coins"`
	InPlay   bool                    `json:"in_play"`
	LastGame int64                   `json:"last_game"`
	Wired    bool                    `json:"wired"`
	Normal   []wireScore             `json:"scores_normal,omitempty"`
	Easy     []wireScore             `json:"scores_easy,omitempty"`
	Audits   wireAudits              `json:"audits"`
	Menu     map[string]wireOverride `json:"menu,omitempty"`
}

type wireScore struct {
	Initials string `json:"initials"`
	Points   int    `json:"points"`
	Wave     int    `json:"wave"`
	Won      bool   `json:"won"`
	BestHand uint8  `json:"best_hand"`
	Game     int64  `json:"game"`
}

// wireAudits converts to and from [cabinet.Audits], so a new counter there does
// not compile until it has a name here.
type wireAudits struct {
	Plays          int   `json:"plays"`
	Wins           int   `json:"wins"`
	PlayTicks      int64 `json:"play_ticks"`
	Coins          int   `json:"coins"`
	CreditsBought  int   `json:"credits_bought"`
	ServiceCredits int   `json:"service_credits"`
	CreditsSpent   int   `json:"credits_spent"`
	Refunds        int   `json:"refunds"`
	Restarts       int   `json:"restarts"`
}

type wireOverride struct {
	Value    string `json:"value"`
	Replaced string `json:"replaced"`
}

func recordToWire(r cabinet.Record) wireRecord {
	w := wireRecord{
		Credits: r.Credits, Coins: r.Coins, InPlay: r.InPlay, LastGame: int64(r.LastGame), Wired: r.Wired,
		Normal: tableToWire(&r.Tables[sim.Normal]), Easy: tableToWire(&r.Tables[sim.Easy]),
		Audits: wireAudits(r.Audits), Menu: map[string]wireOverride{},
	}
	for id, o := range r.Overrides {
		w.Menu[string(id)] = wireOverride(o)
	}
	return w
}

func tableToWire(t *cabinet.Table) []wireScore {
	var scores []wireScore
	for _, s := range t.Scores() {
		scores = append(scores, wireScore{s.Initials.String(), s.Points, s.Wave, s.Won, uint8(s.BestHand), int64(s.Game)})
	}
	return scores
}

// record converts a wireRecord that has passed its check.
func (w wireRecord) record() cabinet.Record {
	r := cabinet.Record{
		Credits: w.Credits, Coins: w.Coins, InPlay: w.InPlay, LastGame: cabinet.GameID(w.LastGame), Wired: w.Wired,
		Audits: cabinet.Audits(w.Audits),
	}
	r.Tables[sim.Normal], r.Tables[sim.Easy] = tableFromWire(w.Normal), tableFromWire(w.Easy)
	if len(w.Menu) > 0 {
		r.Overrides = settings.Overrides{}
	}
	for id, o := range w.Menu {
		r.Overrides[settings.ID(id)] = settings.Override(o)
	}
	return r
}

var validInitials = regexp.MustCompile(`^[A-Z0-9-]{3}$`)

func tableFromWire(scores []wireScore) (t cabinet.Table) {
	for i, s := range scores {
		t[i] = cabinet.Score{
			Initials: cabinet.Anonymous, Points: s.Points, Wave: s.Wave, Won: s.Won,
			BestHand: poker.Category(s.BestHand), Game: cabinet.GameID(s.Game),
		}
		if validInitials.MatchString(s.Initials) {
			copy(t[i].Initials[:], s.Initials)
		}
	}
	return t
}

// check refuses what no cabinet could have saved. A backup can come from anywhere.
func (w wireRecord) check() error {
	a := w.Audits
	if min(w.Credits, w.Coins, a.Plays, a.Wins, a.Coins, a.CreditsBought, a.ServiceCredits, a.CreditsSpent, a.Refunds, a.Restarts) < 0 ||
		min(w.LastGame, a.PlayTicks) < 0 {
		return errors.New("the record has a count below zero")
	}
	for _, table := range [][]wireScore{w.Normal, w.Easy} {
		if len(table) > len(cabinet.Table{}) || slices.ContainsFunc(table, wireScore.impossible) {
			return errors.New("the record has an impossible score")
		}
	}
	return nil
}

func (s wireScore) impossible() bool {
	return s.Points <= 0 || s.Wave < 0 || s.Game < 0 || s.BestHand > uint8(poker.FiveOfAKind)
}
