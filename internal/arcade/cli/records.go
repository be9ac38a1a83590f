package cli

import (
	"fmt"
	"slices"

	"github.com/kiosk/kiosk/internal/arcade/store"
	"github.com/kiosk/kiosk/sim"
)

type scoresCommand struct {
	stateFlag
	jsonFlag
}

type scoreLine struct {
	Difficulty string `json:"difficulty"`
	Rank       int    `json:"rank"`
	Initials   string `json:"initials"`
	Score      int    `json:"score"`
	Wave       int    `json:"wave"`
	Won        bool   `json:"won"`
	BestHand   string `json:"best_hand"`
	Replay     string `json:"replay"` // empty if the file is gone
}

func (c *scoresCommand) Run(e *env) error {
	dir := store.Dir(c.observed())
	record, err := store.Read(dir)
	if err != nil {
		return err
	}
	files, _ := dir.List() // with no list, no replay is offered
	lines := []scoreLine{}
	for difficulty, table := range record.Tables {
		for i, s := range table.Scores() {
			line := scoreLine{
				Difficulty: sim.Difficulty(difficulty).String(), Rank: i + 1, Initials: s.Initials.String(),
				Score: s.Points, Wave: s.Wave, Won: s.Won, BestHand: s.BestHand.String(),
			}
			if name := store.ReplayName(s.Game); slices.Contains(files, name) {
				line.Replay = dir.Path(name)
			}
			lines = append(lines, line)
		}
	}
	if c.JSON {
		return printJSON(e, lines)
	}
	if len(lines) == 0 {
		fmt.Fprintf(e.out, "No scores yet in %s.\n", dir)
	}
	for _, l := range lines {
		if l.Rank == 1 {
			fmt.Fprintf(e.out, "Top ten, %s\n", l.Difficulty)
		}
		fmt.Fprintf(e.out, "%2d  %s  %7d  wave %2d  %-15s  %s\n", l.Rank, l.Initials, l.Score, l.Wave, l.BestHand, l.Replay)
	}
	return nil
}

type auditsCommand struct {
	stateFlag
	jsonFlag
}

type auditsSummary struct {
	Plays          int `json:"plays"`
	Wins           int `json:"wins"`
	PlaySeconds    int `json:"play_seconds"`
	Coins          int `json:"coins"`
	Credits        int `json:"credits"`
	CreditsBought  int `json:"credits_bought"`
	ServiceCredits int `json:"service_credits"`
	CreditsSpent   int `json:"credits_spent"`
	Refunds        int `json:"credits_returned"`
	Restarts       int `json:"restarts"`
}

func (c *auditsCommand) Run(e *env) error {
	record, err := store.Read(store.Dir(c.observed()))
	if err != nil {
		return err
	}
	a := record.Audits
	if c.JSON {
		return printJSON(e, auditsSummary{
			Plays: a.Plays, Wins: a.Wins, PlaySeconds: int(a.PlayTime().Seconds()),
			Coins: a.Coins, Credits: record.Credits, CreditsBought: a.CreditsBought, ServiceCredits: a.ServiceCredits,
			CreditsSpent: a.CreditsSpent, Refunds: a.Refunds, Restarts: a.Restarts,
		})
	}
	for _, row := range a.Rows() {
		fmt.Fprintf(e.out, "%-18s%s\n", row.Label, row.Value)
	}
	fmt.Fprintf(e.out, "%-18s%d\n", "Credits unspent", record.Credits)
	return nil
}
