package sim

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite the golden files")

// A released rules version must give these results for good.
func TestGoldenDigests(t *testing.T) {
	for _, m := range modes {
		path, got := "testdata/digests-"+m.name+".txt", m.results()
		if *update {
			if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		golden, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		if got != string(golden) {
			t.Errorf("%s: the rules have changed:\n%s\nwant:\n%s", m.name, got, golden)
		}
	}
}

func (m mode) results() string {
	var lines strings.Builder
	for seed := range Seed(12) {
		g, crowns := m.newGame(seed), int(seed%3)*2
		if m.rules >= Rules2 {
			crowns = int(seed/2%3) * m.crowns // out of step with who walks away
		}
		arm(&g.Game, crowns)
		for !g.Over() {
			g.step()
		}
		r := g.Result()
		fmt.Fprintf(&lines, "seed %d, %v, head start %d: wave %d, score %d, %d ticks, %v\n", seed, g.options.Difficulty, crowns, r.Wave, r.Score, r.Ticks, r.Digest)
	}
	return lines.String()
}
