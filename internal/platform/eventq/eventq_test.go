package eventq

import (
	"testing"
	"time"

	"github.com/kiosk/kiosk/input"
)

func TestAFloodKeepsOrderAndEverySwitchsLastLevel(t *testing.T) {
	var q Queue
	quiet, noisy := input.Switch{Source: input.GPIO, Code: 5}, input.Switch{Source: input.GPIO, Code: 6}
	q.Push(input.Event{Switch: quiet, Down: true, At: 0})
	q.Push(input.Event{Switch: quiet, At: 1})
	const last = 3 * capacity
	for at := time.Duration(2); at <= last; at++ {
		q.Push(input.Event{Switch: noisy, Down: at%2 == 0, At: at})
	}

	if e, _ := q.Poll(); e != (input.Event{Switch: quiet, At: 1}) {
		t.Fatalf("the quiet switch's release was lost: got %+v", e)
	}
	for want := time.Duration(last - capacity + 2); want <= last; want++ {
		if e, ok := q.Poll(); !ok || e.At != want {
			t.Fatalf("got %+v, want the event at %d", e, want)
		}
	}
	if e, ok := q.Poll(); ok {
		t.Errorf("an empty queue gave %+v", e)
	}
}

func TestAMouseInAStallLosesNoCountAndNoKey(t *testing.T) {
	var q Queue
	id := input.Switch{Source: input.Keys, Code: input.PadLeft}
	q.Push(input.Event{Switch: id, Down: true})
	for n := range int32(3 * capacity) {
		q.Push(input.Event{Switch: id, Motion: input.Spun, Amount: 2})
		q.Push(input.Event{Switch: id, Motion: input.Tilted, Amount: n % 100})
	}
	for _, want := range []input.Event{
		{Switch: id, Down: true}, {Switch: id, Motion: input.Spun, Amount: 6 * capacity}, {Switch: id, Motion: input.Tilted, Amount: (3*capacity - 1) % 100}, {},
	} {
		if got, _ := q.Poll(); got != want {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}
