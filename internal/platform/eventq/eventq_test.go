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
