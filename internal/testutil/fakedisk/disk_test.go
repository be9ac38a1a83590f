package fakedisk

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
)

// Tests of the store prove little unless the disk really loses things.
func TestOnlyWhatWasSyncedIsSureToSurvive(t *testing.T) {
	outcomes := func(sync bool) []string {
		seen := map[string]bool{}
		for seed := range uint64(100) {
			d := &Disk{}
			d.Put("a", []byte("old"))
			err := errors.Join(d.Rename("a", "b"), d.Replace("a", []byte("new")))
			if sync {
				err = errors.Join(err, d.Sync())
			}
			if err != nil {
				t.Fatal(err)
			}
			d.PowerCut(rand.New(rand.NewPCG(seed, 0)))
			seen[fmt.Sprintf("%s/%s", d.Files()["a"], d.Files()["b"])] = true
		}
		return slices.Sorted(maps.Keys(seen))
	}
	if got := outcomes(false); !slices.Equal(got, []string{"/old", "new/", "new/old", "old/"}) {
		t.Errorf("without Sync: %q", got)
	}
	if got := outcomes(true); !slices.Equal(got, []string{"new/old"}) {
		t.Errorf("with Sync: %q", got)
	}
}
