package fault

import (
	"errors"
	"io/fs"
	"testing"
)

func TestJoinGivesEachCureOnce(t *testing.T) {
	err := Join(nil, &Error{"a is shut", "open it", fs.ErrPermission}, errors.New("b broke"), &Error{"c is shut", "open it", nil})
	if want := "a is shut; b broke; c is shut: open it; restart the machine"; err.Error() != want || !errors.Is(err, fs.ErrPermission) {
		t.Errorf("got %q, want %q with its cause", err, want)
	}
	if err := Join(nil, nil); err != nil {
		t.Errorf("no errors gave %v", err)
	}
}

func TestChangesPassesTheFirstAndEachDifference(t *testing.T) {
	passed := 0
	report := Changes(func(error) { passed++ })
	for _, err := range []error{nil, nil, errors.New("a"), errors.New("a"), errors.New("b"), nil} {
		report(err)
		Changes(nil)(err)
	}
	if passed != 4 {
		t.Errorf("passed on %d, want 4", passed)
	}
}
