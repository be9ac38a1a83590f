package app

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"syscall"
	"testing"
	"time"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/testutil/fake"
	"github.com/kiosk/kiosk/internal/testutil/fakedisk"
)

var onlySeed = flag.Uint64("seed", 0, "run the fault simulation with this seed alone")

const price = 2

// ordeal is a world with seeded visitors and faults, and the books to check it by.
type ordeal struct {
	*world
	rng  *rand.Rand
	disk *fakedisk.Disk // nil if the world has a real folder
	wait func(time.Duration)

	// Errands take a while, so that a power cut can fall before, in or after them.
	errands []lateErrand
	prompt  bool // the program is stopping, and errands run at once
	// possible is the last acknowledged record, and each one sent to disk since.
	possible []cabinet.Record

	coins  int // that the audit should show
	counts map[string]int
}

type lateErrand struct {
	due    time.Duration
	record cabinet.Record
	run    func()
}

func newOrdeal(t *testing.T, seed uint64) *ordeal {
	t.Helper()
	o := &ordeal{
		world: newWorld(t, fmt.Sprintf("%scoins_per_credit = %d", paid, price)),
		rng:   rand.New(rand.NewPCG(seed, 0)), disk: &fakedisk.Disk{},
		possible: []cabinet.Record{{}}, counts: map[string]int{},
	}
	o.world.disk = o.disk
	o.runErrand = func(run func()) {
		o.errands = append(o.errands, lateErrand{o.clock.Time + o.upTo(300*ms), o.app.cabinet.Record(), run})
		o.runErrands()
	}
	o.eachFrame = o.runErrands
	return o
}

func (o *ordeal) upTo(d time.Duration) time.Duration { return time.Duration(o.rng.Int64N(int64(d))) }

func (o *ordeal) runErrands() {
	for len(o.errands) > 0 && (o.prompt || o.errands[0].due <= o.clock.Time) {
		errand := o.errands[0]
		o.errands = o.errands[1:]
		errand.run()
		// The newest outcome is this errand's. Look at it and put them all back.
		var outcome cabinet.Outcome
		for range len(o.app.outcomes) {
			outcome = <-o.app.outcomes
			o.app.outcomes <- outcome
		}
		if outcome.Errand == cabinet.Save {
			if outcome.Err == nil {
				o.possible = nil
			}
			o.possible = append(o.possible, errand.record)
		}
	}
}

// live runs the program once, for about that long, and ends it by a power cut
// or a clean stop. each is called between events.
func (o *ordeal) live(length time.Duration, each func()) {
	found := o.checkDisk()
	o.prompt = false
	o.mustBoot(func(wait func(time.Duration)) {
		o.wait = wait
		o.checkStart(found)
		for end := o.clock.Time + length; o.clock.Time < end && !o.t.Failed(); each() {
			o.happen()
		}
		// Something is always going on when the plug is pulled.
		o.taps(input.Coin, input.Coin, input.Start)
		wait(o.upTo(600 * ms))
		if o.disk != nil && o.rng.IntN(5) > 0 {
			o.disk.CutAfter(o.rng.IntN(12))
			o.counts["power cut"]++
		}
		o.prompt = true
		o.runErrands()
	})
	if o.disk != nil {
		o.disk.PowerCut(o.rng)
	}
}

func (o *ordeal) checkDisk() cabinet.Record {
	found := o.saved()
	same := func(r cabinet.Record) bool {
		r.Overrides = found.Overrides // nil and empty differ, and no event sets any
		return reflect.DeepEqual(r, found)
	}
	if !slices.ContainsFunc(o.possible, same) {
		o.t.Errorf("the disk holds %+v\nbut %+v was acknowledged", found, o.possible[0])
	}
	o.possible = []cabinet.Record{found}
	return found
}

func (o *ordeal) checkStart(found cabinet.Record) {
	now, owed := o.app.cabinet.Record(), found.Credits
	if found.InPlay {
		owed++
		o.counts["refund"]++
	}
	if now.Credits != owed || now.InPlay || now.Tables != found.Tables {
		o.t.Errorf("found %+v\nbut started with %+v", found, now)
	}
	o.coins = found.Audits.Coins
}

// happen makes one thing happen, lets it finish, and checks the books.
func (o *ordeal) happen() {
	events := []struct {
		name string
		do   func()
	}{
		{"coins", o.insertCoins}, {"noise", o.makeNoise}, {"visitor", o.visit}, {"visitor", o.visit}, {"operator", o.openMenu},
		{"unplugging", o.unplug}, {"stall", o.stall}, {"clock jump", o.jump}, {"disk fault", o.spoilDisk}, {"lull", o.lull},
	}
	event := events[o.rng.IntN(len(events))]
	o.counts[event.name]++
	event.do()
	o.wait(time.Second)
	o.wait(time.Second) // a stall may have swallowed the first

	r := o.app.cabinet.Record()
	a := r.Audits
	if a.Coins != o.coins || a.Coins != price*a.CreditsBought+r.Coins || r.Credits != a.CreditsBought+a.Refunds-a.CreditsSpent || r.Credits < 0 {
		o.t.Errorf("after %s, with %d coins put in, the books are %+v", event.name, o.coins, r)
	}
	if held := o.app.View().Buttons; held != 0 && o.app.View().Stage != cabinet.Demo {
		o.t.Errorf("after %s, %v is stuck", event.name, held)
	}
}

// scheduleCoins returns how long they take.
func (o *ordeal) scheduleCoins() (after time.Duration) {
	for range 1 + o.rng.IntN(4) {
		width := 20*ms + o.upTo(480*ms)
		o.switches.Pulse(fake.Pin(input.Coin), o.clock.Time+after, ms) // bounce
		o.switches.Pulse(fake.Pin(input.Coin), o.clock.Time+after+2*ms, width)
		after += width + 20*ms + o.upTo(200*ms)
		o.coins++
	}
	return after
}

func (o *ordeal) insertCoins() { o.wait(o.scheduleCoins()) }

func (o *ordeal) makeNoise() {
	var after time.Duration
	for range 200 {
		o.switches.Pulse(fake.Pin(input.Coin), o.clock.Time+after, ms)
		o.switches.Pulse(fake.Pin(input.Service), o.clock.Time+after, ms)
		after += 2*ms + o.upTo(30*ms)
	}
	o.switches.Pulse(fake.Pin(input.Coin), o.clock.Time+after+time.Second, 2*time.Second) // a jam
	if o.wait(after + 3*time.Second); o.app.View().Stage == cabinet.Operator {
		o.t.Error("noise opened the operator menu")
	}
}

func (o *ordeal) visit() {
	o.insertCoins()
	for range o.rng.IntN(600) {
		width := o.upTo(300 * ms)
		o.switches.Pulse(fake.Pin(input.Button(o.rng.IntN(int(input.Start)+1))), o.clock.Time, width)
		o.wait(width)
	}
}

// openMenu looks round and walks away.
func (o *ordeal) openMenu() {
	o.wait(o.taps(input.Service, down, down, up))
	o.lull()
}

func (o *ordeal) unplug() {
	o.switches.Pulse(fake.Pin(buttonA), o.clock.Time, 700*ms)
	o.wait(100 * ms)
	o.monitor.Unplugged = true
	o.wait(o.scheduleCoins() + time.Second + o.upTo(time.Minute))
	o.monitor.Unplugged = false
	o.monitor.Mode.Refresh = []time.Duration{0, time.Second / 50, time.Second / 60, time.Second / 60}[o.rng.IntN(4)]
}

func (o *ordeal) stall() {
	coins := o.scheduleCoins()
	o.wait(o.upTo(coins))
	o.clock.Spend(o.upTo(5 * time.Second))
	o.wait(coins)
}

func (o *ordeal) jump() { o.clock.Time += o.upTo(10*time.Second) - 5*time.Second }

func (o *ordeal) spoilDisk() {
	if o.disk == nil {
		return
	}
	o.disk.FailAfter(o.rng.IntN(12), syscall.EIO)
	o.disk.SetFull(o.rng.IntN(3) == 0)
	o.disk.SetReadOnly(o.rng.IntN(3) == 0)
	o.visit()
	o.disk.SetFault(nil)
	o.disk.SetFull(false)
	o.disk.SetReadOnly(false)
}

func (o *ordeal) lull() {
	for start := o.clock.Time; !o.app.View().Stage.Attract(); o.wait(time.Second) {
		if o.clock.Time-start > 6*time.Minute {
			o.t.Errorf("attract mode has not returned: %s", o.app.Describe())
			return
		}
	}
	o.wait(o.upTo(time.Minute))
}

// endure switches the cabinet on again and again until that much time has passed.
func (o *ordeal) endure(length, longestLife time.Duration) {
	for o.clock.Time < length && !o.t.Failed() {
		o.live(o.upTo(longestLife), func() {})
		o.counts["boot"]++
	}
	o.counts["game"] = o.checkDisk().Audits.Plays
}

func endureSeeds(t *testing.T, first, last uint64, length time.Duration) {
	t.Helper()
	if *onlySeed != 0 {
		first, last = *onlySeed, *onlySeed
	}
	total := map[string]int{}
	for seed := first; seed <= last; seed++ {
		o := newOrdeal(t, seed)
		if o.endure(length, 5*time.Minute); t.Failed() {
			t.Fatalf("at %v; to see it again: go test ./internal/arcade/app -run %s -seed %d", o.clock.Time, t.Name(), seed)
		}
		for name, n := range o.counts {
			total[name] += n
		}
	}
	t.Log(total)
	if *onlySeed == 0 && (total["game"] == 0 || total["refund"] == 0 || total["power cut"] == 0) {
		t.Error("too little happened to prove anything")
	}
}

func TestFaults(t *testing.T) { endureSeeds(t, 1, 3, 20*time.Minute) }

func TestLongFaults(t *testing.T) {
	if os.Getenv("KIOSK_LONG") == "" {
		t.Skip("set KIOSK_LONG=1, or run make long-test")
	}
	endureSeeds(t, 4, 23, time.Hour)
}
