package gpio

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"slices"
	"strings"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/platform/gpiochip"
)

const (
	pinUp, pinA, pinCoin = 17, 24, 6
	ms                   = time.Millisecond
)

var threePins = Wiring{Pins: []input.Code{pinUp, pinA, pinCoin}, Coins: []input.Code{pinCoin}}

// rig is a device on a fake board, in fake time.
type rig struct {
	*fakeBoard
	t       *testing.T
	device  *Device
	reports chan error
}

func withRig(t *testing.T, prepare func(*fakeBoard), test func(rig)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		r := rig{fakeBoard: newFakeBoard(), t: t, reports: make(chan error, 1000)}
		if prepare != nil {
			prepare(r.fakeBoard)
		}
		r.device = open(r.fakeBoard, threePins, func(err error) { r.reports <- err })
		synctest.Wait()
		defer func() {
			if err := r.device.Close(); err != nil || len(r.held()) > 0 {
				t.Errorf("Close gave %v and kept pins %v", err, r.held())
			}
		}()
		test(r)
	})
}

func (r rig) events() (events []input.Event) {
	synctest.Wait()
	for e, ok := r.device.Poll(); ok; e, ok = r.device.Poll() {
		events = append(events, e)
	}
	return events
}

// expect takes the events so far, written as "+17" for closed, "-17" for opened
// and "!17" for found closed.
func (r rig) expect(want string) {
	r.t.Helper()
	var got []string
	for _, e := range r.events() {
		sign := map[[2]bool]string{{true, false}: "+", {false, false}: "-", {true, true}: "!"}[[2]bool{e.Down, e.Found}]
		got = append(got, fmt.Sprint(sign, e.Switch.Code))
	}
	if strings.Join(got, " ") != want {
		r.t.Errorf("events %q, want %q", got, want)
	}
}

// expectReports takes the reports so far, each by a part of its text.
func (r rig) expectReports(want ...string) (last error) {
	r.t.Helper()
	synctest.Wait()
	var got []string
	for len(r.reports) > 0 {
		last = <-r.reports
		got = append(got, fmt.Sprint(last))
	}
	if !slices.EqualFunc(got, want, strings.Contains) {
		r.t.Errorf("reports %q, want %q", got, want)
	}
	return last
}

// coins counts what a latch makes of the events so far.
func (r rig) coins() int {
	time.Sleep(time.Second)
	latch := input.NewLatch(input.DefaultMap())
	for _, e := range r.events() {
		latch.Feed(e)
	}
	return latch.Tick(r.now()).Coins
}

func TestAPressIsReportedAtOnce(t *testing.T) {
	withRig(t, nil, func(r rig) {
		_ = r.expectReports("<nil>")
		time.Sleep(1234 * ms)
		r.move(pinA, true)
		want := []input.Event{{Switch: input.Switch{Source: input.GPIO, Code: pinA}, Down: true, At: r.now()}}
		if got := r.events(); !slices.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	})
}

func TestATapShorterThanAReadGivesBothEdges(t *testing.T) {
	withRig(t, nil, func(r rig) {
		r.move(pinA, true)
		r.move(pinA, false)
		time.Sleep(time.Second)
		r.expect("+24 -24")
	})
}

func TestLostEdgesHeal(t *testing.T) {
	for _, pin := range []int{pinA, pinCoin} {
		withRig(t, nil, func(r rig) {
			r.move(pin, true)
			time.Sleep(ms)
			r.slip(pin, false)
			time.Sleep(2 * soonestReread)
			r.expect(fmt.Sprintf("+%d -%[1]d", pin))

			time.Sleep(time.Minute)
			r.slip(pin, true)
			time.Sleep(latestReread + soonestReread)
			r.expect(fmt.Sprint("+", pin))
		})
	}
}

func TestAReadingDoesNotOvertakeAnEdgeOnItsWay(t *testing.T) {
	withRig(t, nil, func(r rig) {
		for wait := range latestReread / ms {
			time.Sleep(time.Second + wait*ms)
			r.slip(pinCoin, wait%2 == 0)
			time.Sleep(soonestReread - ms)
			r.move(pinCoin, wait%2 == 0)
			if got := r.events(); len(got) != 1 || got[0].At != r.now() {
				t.Fatalf("got %v, want one event at %v", got, r.now())
			}
		}
	})
}

func TestANoisyLineDoesNotKeepAnotherFromHealing(t *testing.T) {
	withRig(t, nil, func(r rig) {
		r.move(pinA, true)
		r.slip(pinA, false)
		for range 150 {
			r.pulse(pinUp, ms, ms)
		}
		if !slices.ContainsFunc(r.events(), func(e input.Event) bool { return e.Switch.Code == pinA && !e.Down }) {
			t.Error("A is still down after 300 ms")
		}
	})
}

func TestCoinWidthsSurviveAStall(t *testing.T) {
	withRig(t, nil, func(r rig) {
		resume := r.stall()
		time.Sleep(time.Second)
		for range 10 {
			r.pulse(pinCoin, 20*ms, 20*ms)
			r.pulse(pinCoin, ms, 20*ms)
		}
		resume()
		if got := r.coins(); got != 10 {
			t.Errorf("%d coins, want 10", got)
		}
	})
}

func TestALostReleaseNeitherMakesNorLosesACoin(t *testing.T) {
	for width, want := range map[time.Duration]int{ms: 0, 10 * ms: 0, 20 * ms: 100, 500 * ms: 100} {
		withRig(t, nil, func(r rig) {
			for range 100 {
				r.move(pinCoin, true)
				time.Sleep(width + 1) // never at the very moment of a reading
				r.slip(pinCoin, false)
				time.Sleep(200 * ms)
			}
			if got := r.coins(); got != want {
				t.Errorf("pulses of %v gave %d coins, want %d", width, got, want)
			}
		})
	}
}

func TestAFailingReadIsNoPress(t *testing.T) {
	withRig(t, nil, func(r rig) {
		r.move(pinA, true)
		r.expect("+24")
		r.do(func() { r.readErr = syscall.EIO })
		time.Sleep(time.Minute)
		r.expect("-24")
		if n := len(r.reports); n < 2 || n > 5 {
			t.Errorf("%d reports of one lasting fault", n)
		}
		for len(r.reports) > 0 {
			if err := <-r.reports; err != nil && !errors.Is(err, syscall.EIO) {
				t.Errorf("reported %v", err)
			}
		}

		r.do(func() { r.readErr = nil })
		time.Sleep(lastRetry)
		r.expect("!24")
		_ = r.expectReports("<nil>")
	})
}

func TestSwitchesClosedAtOpenAreFound(t *testing.T) {
	withRig(t, func(b *fakeBoard) { b.closed[pinUp], b.closed[pinCoin] = true, true }, func(r rig) {
		r.expect("!17 !6")
		r.move(pinUp, false)
		r.move(pinUp, true)
		r.expect("-17 +17")
	})
}

func TestABusyLineIsNamedWhileTheRestRun(t *testing.T) {
	withRig(t, func(b *fakeBoard) { b.owners[pinUp] = "w1-gpio" }, func(r rig) {
		r.move(pinA, true)
		time.Sleep(time.Minute)
		r.expect("+24")
		_ = r.expectReports(`GPIO 17 is in use by "w1-gpio": stop that program`)

		r.do(func() { r.owners[pinUp] = "" })
		time.Sleep(lastRetry)
		r.move(pinUp, true)
		r.expect("+17") // and A, held all along, is undisturbed
		_ = r.expectReports("<nil>")
	})
}

func TestAChipThatComesLate(t *testing.T) {
	withRig(t, func(b *fakeBoard) { b.findErr = gpiochip.ErrNoChip }, func(r rig) {
		time.Sleep(time.Hour)
		if err := r.expectReports("no GPIO header"); !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("%v does not match fs.ErrNotExist", err)
		}
		r.do(func() { r.findErr = nil })
		time.Sleep(lastRetry)
		r.move(pinA, true)
		r.expect("+24")
		_ = r.expectReports("<nil>")
	})
}

func TestRewire(t *testing.T) {
	withRig(t, func(b *fakeBoard) { b.closed[4] = true }, func(r rig) {
		r.move(pinUp, true)
		r.move(pinA, true)
		r.expect("+17 +24")

		r.device.Rewire(Wiring{Pins: []input.Code{pinA, 4, 4, 99}, Coins: []input.Code{pinA}})
		time.Sleep(2 * latestReread)
		r.expect("!4 -17")
		_ = r.expectReports("<nil>", "has no GPIO 99")
		if got := r.held(); !slices.Equal(got, []int{4, pinA}) {
			t.Errorf("holds pins %v", got)
		}

		r.device.Rewire(Wiring{})
		time.Sleep(2 * latestReread)
		r.expect("-4 -24")
		_ = r.expectReports("<nil>")
	})
}

func TestEverySwitchEndsAtItsTrueLevel(t *testing.T) {
	for seed := range uint64(30) {
		withRig(t, nil, func(r rig) {
			random := rand.New(rand.NewPCG(seed, 0))
			for range 200 {
				pin, closed := int(threePins.Pins[random.IntN(3)]), random.IntN(2) == 0
				switch random.IntN(20) {
				case 0:
					r.do(func() { r.readErr = map[bool]error{true: syscall.EIO}[closed] })
				case 1:
					r.device.Rewire(Wiring{Pins: threePins.Pins[random.IntN(3):], Coins: []input.Code{input.Code(pin)}})
				case 2, 3, 4:
					r.slip(pin, closed)
				default:
					r.move(pin, closed)
				}
				time.Sleep(time.Duration(random.IntN(30)) * ms)
			}
			r.do(func() { r.readErr = nil })
			r.device.Rewire(threePins)
			time.Sleep(3 * lastRetry)
			var closed [28]bool
			for _, e := range r.events() {
				if closed[e.Switch.Code] == e.Down {
					t.Errorf("seed %d: %v repeats a level", seed, e)
				}
				closed[e.Switch.Code] = e.Down
			}
			if closed != r.closed {
				t.Errorf("seed %d: reported %v, really %v", seed, closed, r.closed)
			}
		})
	}
}

func TestStillSwitchesAllocateNothing(t *testing.T) {
	withRig(t, nil, func(r rig) {
		if n := testing.AllocsPerRun(20, func() { time.Sleep(time.Second); r.device.Poll() }); n != 0 {
			t.Errorf("%v allocations a second", n)
		}
	})
}

func TestNoPinsNeedNoChip(t *testing.T) {
	reports := make(chan error, 1)
	device := Open(Wiring{}, func(err error) { reports <- err })
	if err := errors.Join(<-reports, device.Close(), device.Close()); err != nil {
		t.Error(err)
	}
}
