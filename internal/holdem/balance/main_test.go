package main

import (
	"os"
	"strings"
	"testing"
)

func balance(args ...string) (status int, stdout, stderr string) {
	var out, errs strings.Builder
	status = run(args, &out, &errs)
	return status, out.String(), errs.String()
}

// With one game the expert wins 0% or 100% of the time, and both are misses.
func TestAMissedTargetFails(t *testing.T) {
	status, stdout, stderr := balance("-seeds", "1", "-first", "1", "-waves")
	if status != 1 || !strings.Contains(stderr, "missed") {
		t.Errorf("status %d, standard error %q", status, stderr)
	}
	for _, want := range []string{"1 seeds from 1.", "MISSED  25-50%", "last stand", "only clubs", "\n4 "} {
		if !strings.Contains(stdout, want) {
			t.Errorf("no %q in:\n%s", want, stdout)
		}
	}
}

func TestWrongUsage(t *testing.T) {
	for _, args := range [][]string{{"-seeds", "0"}, {"-seeds", "999999999"}, {"-seeds", "x"}, {"extra"}} {
		if status, stdout, stderr := balance(args...); status != 2 || stdout != "" || !strings.Contains(stderr, "-seeds") {
			t.Errorf("%v: status %d, output %q, standard error %q", args, status, stdout, stderr)
		}
	}
}

// The charms and the decisions take minutes, and are left to make balance.
func TestLongTargetsHold(t *testing.T) {
	if os.Getenv("KIOSK_LONG") != "1" {
		t.Skip("set KIOSK_LONG=1 to run")
	}
	if status, stdout, stderr := balance("-charms=false", "-decisions=false"); status != 0 {
		t.Errorf("status %d:\n%s%s", status, stdout, stderr)
	}
}
