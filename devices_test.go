package kiosk

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/engine/host"
	"github.com/kiosk/kiosk/internal/testutil/fake"
)

func TestCtrlCQuitsAndCAloneDoesNot(t *testing.T) {
	keys := fake.Switches{Clock: &fake.Clock{Time: 100}}
	c, ctrl := input.Switch{Source: input.Keys, Code: keyC}, input.Switch{Source: input.Keys, Code: input.KeyLeftCtrl}
	keys.Pulse(c, 1, 1)
	keys.Pulse(ctrl, 3, 4)
	keys.Pulse(c, 5, 1)
	keys.Pulse(c, 8, 1)
	var polled int
	var quits []int
	k := interruptKey{Poller: &keys, quit: func() { quits = append(quits, polled) }}
	for _, ok := k.Poll(); ok; _, ok = k.Poll() {
		polled++
	}
	if polled != 8 || !slices.Equal(quits, []int{3}) {
		t.Errorf("passed on %d events and quit at %v", polled, quits)
	}
}

func TestNoTroubleIsShownBare(t *testing.T) {
	for err, want := range map[error]string{
		context.DeadlineExceeded: "it did not answer in time: restart the machine",
		errors.New("it broke"):   "it broke: restart the machine",
	} {
		var log strings.Builder
		h := run{options: Options{Log: host.NewLog(&log)}}
		h.reporter(host.Buttons)(err)
		if got := h.Trouble(host.Buttons); got != want || !strings.Contains(log.String(), err.Error()) {
			t.Errorf("showed %q and logged %q, want %q and the cause", got, &log, want)
		}
	}
}
