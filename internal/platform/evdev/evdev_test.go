package evdev

import (
	"errors"
	"fmt"
	"image"
	"io/fs"
	"math/rand/v2"
	"slices"
	"strings"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/platform/inputdev"
)

// rig is a hub on a fake system, in fake time.
type rig struct {
	*fakeSystem
	t       *testing.T
	hub     *Hub
	reports chan error
}

func withRig(t *testing.T, test func(rig), plugged ...*fakeDevice) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		r := rig{fakeSystem: &fakeSystem{boot: time.Now(), changed: make(chan struct{}, 1)}, t: t, reports: make(chan error, 100)}
		for _, d := range plugged {
			r.plug(d)
		}
		r.hub = open(r.fakeSystem, func(err error) { r.reports <- err })
		synctest.Wait()
		defer func() {
			if err := r.hub.Close(); err != nil || slices.ContainsFunc(r.devices, func(d *fakeDevice) bool { return d.isOpen }) {
				t.Errorf("Close gave %v or left a device open", err)
			}
		}()
		test(r)
	})
}

var keyNames = map[input.Code]string{
	input.KeyZ: "z", input.KeyX: "x", input.PadUp: "up", input.PadDown: "down", input.PadLeft: "left", input.PadRight: "right",
	inputdev.AxisEnd(3, false): "3low", inputdev.AxisEnd(3, true): "3high",
}

// expect takes the events so far, written as "+z" for down, "-z" for up and "!z"
// for found down.
func (r rig) expect(want string) {
	r.t.Helper()
	time.Sleep(retry / 2)
	var got []string
	for e, ok := r.hub.Poll(); ok; e, ok = r.hub.Poll() {
		if e.Motion != input.Switched {
			continue
		}
		sign := map[[2]bool]string{{true, false}: "+", {false, false}: "-", {true, true}: "!"}[[2]bool{e.Down, e.Found}]
		got = append(got, sign+keyNames[e.Switch.Code])
	}
	if strings.Join(got, " ") != want {
		r.t.Errorf("events %q, want %q", got, want)
	}
}

// expectReport takes the one report so far.
func (r rig) expectReport(text string, kind error) {
	r.t.Helper()
	synctest.Wait()
	if n := len(r.reports); n != 1 {
		r.t.Fatalf("%d reports, want just %q", n, text)
	}
	if err := <-r.reports; !strings.Contains(fmt.Sprint(err), text) || errors.Is(err, fs.ErrNotExist) != errors.Is(kind, fs.ErrNotExist) ||
		kind != nil && !errors.Is(err, kind) {
		r.t.Errorf("report %q, want %q matching %v", err, text, kind)
	}
}

func TestKeysCarryTheKernelsTime(t *testing.T) {
	d := keyboardAt("event0")
	withRig(t, func(r rig) {
		time.Sleep(1234 * time.Millisecond)
		d.send(key(input.KeyZ, 1))
		time.Sleep(time.Second)
		want := input.Event{Switch: input.Switch{Source: firstSource, Code: input.KeyZ}, Down: true, At: 1234 * time.Millisecond}
		if got, _ := r.hub.Poll(); got != want {
			t.Errorf("got %v, want %v", got, want)
		}
	}, d)
}

func TestRepeatsThePowerKeyAndATouchpadAreIgnored(t *testing.T) {
	d := keyboardAt("event0")
	d.ranges = map[uint16]axisInfo{absX: {Max: 4000}}
	withRig(t, func(r rig) {
		d.send(key(input.KeyZ, 1), key(input.KeyZ, autoRepeat), key(inputdev.KeyPower, 1), abs(absX, 3999), key(input.KeyZ, 0))
		r.expect("+z -z")
	}, d)
}

func TestPluggedInUsedAndPulledWithAKeyDown(t *testing.T) {
	withRig(t, func(r rig) {
		r.expectReport("no keyboard, encoder or pad", fs.ErrNotExist)
		d := r.plug(encoderAt("event0"))
		r.expectReport("<nil>", nil)
		d.send(key(input.KeyZ, 1), abs(absY, 0))
		r.expect("+z +up")
		r.unplug(d)
		r.expect("-z -up")
		r.expectReport("no keyboard, encoder or pad", fs.ErrNotExist)
	})
}

func TestANewDeviceAtTheOldOnesPath(t *testing.T) {
	old := keyboardAt("event0")
	withRig(t, func(r rig) {
		r.unplug(old)
		d := r.plug(keyboardAt("event0"))
		r.expect("")
		d.send(key(input.KeyX, 1))
		r.expect("+x")
	}, old)
}

func TestWhatIsHeldAtOpenIsFound(t *testing.T) {
	d := encoderAt("event0")
	d.apply(key(input.KeyZ, 1))
	d.apply(abs(absX, 255))
	withRig(t, func(r rig) {
		r.expect("!z !right")
		d.send(abs(absX, 0))
		r.expect("-right +left")
	}, d)
}

func TestAKeyIsDownWhileAnythingHoldsIt(t *testing.T) {
	d := encoderAt("event0")
	withRig(t, func(r rig) {
		d.send(abs(absY, 0), abs(absHat0Y, -1), key(input.PadUp, 1))
		r.expect("+up")
		d.send(abs(absY, 127), abs(absHat0Y, 0))
		r.expect("")
		r.unplug(d)
		r.expect("-up")
	}, d)
}

func TestSticks(t *testing.T) {
	for name, c := range map[string]struct {
		code   uint16
		info   axisInfo
		values []int32
		want   string
	}{
		"encoder":           {absX, axisInfo{Value: 127, Max: 255}, []int32{0, 127, 255, 0, 128}, "+left -left +right -right +left -left"},
		"hat across":        {absHat0X, axisInfo{Min: -1, Max: 1}, []int32{-1, 0, 1}, "+left -left +right"},
		"hat up and down":   {absHat0Y, axisInfo{Min: -1, Max: 1}, []int32{-1, 1, 0}, "+up -up +down -down"},
		"three positions":   {absY, axisInfo{Value: 1, Max: 2}, []int32{0, 1, 2}, "+up -up +down"},
		"jitter":            {absY, axisInfo{Min: -32768, Max: 32767}, []int32{900, -4000, 16000, -16000}, ""},
		"edge of dead zone": {absY, axisInfo{Min: -100, Max: 100}, []int32{51, 49, 52, 41, 40, 50}, "+down -down"},
		"widest range":      {absX, axisInfo{Min: -1 << 31, Max: 1<<31 - 1}, []int32{1<<31 - 1, -1 << 31}, "+right -right +left"},
		"no range":          {absX, axisInfo{}, []int32{5, -5}, ""},
		"another axis":      {3, axisInfo{Max: 255}, []int32{255, 0}, "+3high -3high"},
	} {
		t.Run(name, func(t *testing.T) {
			d := encoderAt("event0")
			d.ranges[c.code] = c.info
			withRig(t, func(r rig) {
				for _, value := range c.values {
					d.send(abs(c.code, value))
				}
				r.expect(c.want)
			}, d)
		})
	}
}

func TestDroppedEventsAreMadeUpFor(t *testing.T) {
	d := encoderAt("event0")
	withRig(t, func(r rig) {
		d.send(key(input.KeyZ, 1), abs(absX, 0))
		r.expect("+z +left")
		d.send(append([]inputdev.Event{key(input.KeyZ, 0), key(input.KeyX, 1), abs(absX, 255)}, slices.Repeat([]inputdev.Event{key(input.KeyX, autoRepeat)}, queueSize)...)...)
		r.expect("-z +x -left +right")
	}, d)
}

func TestEveryKeyEndsAtItsTrueLevel(t *testing.T) {
	for seed := range uint64(30) {
		d := keyboardAt("event0")
		withRig(t, func(r rig) {
			random := rand.New(rand.NewPCG(seed, 0))
			for range 20 {
				burst := make([]inputdev.Event, random.IntN(queueSize))
				for i := range burst {
					burst[i] = key(input.Code(1+random.IntN(20)), random.Int32N(2))
				}
				d.send(burst...)
				time.Sleep(time.Duration(random.IntN(2)))
			}
			synctest.Wait()
			var heard fakeDevice
			for e, ok := r.hub.Poll(); ok; e, ok = r.hub.Poll() {
				heard.apply(key(e.Switch.Code, map[bool]int32{true: 1}[e.Down]))
			}
			if heard.down != d.down {
				t.Errorf("seed %d: reported %x, really %x", seed, heard.down[:3], d.down[:3])
			}
		}, d)
	}
}

func TestANodeThatUdevHasNotReachedIsNoFault(t *testing.T) {
	withRig(t, func(r rig) {
		r.expectReport("no keyboard", fs.ErrNotExist)
		d := keyboardAt("event0")
		d.openErr = syscall.EACCES
		r.plug(d)
		time.Sleep(grace / 4)
		r.do(func() { d.openErr = nil })
		r.expectReport("<nil>", nil)
	})
}

func TestALastingRefusalIsReportedOnceWhileTheRestRun(t *testing.T) {
	for _, c := range []struct {
		err  error
		text string
		kind error
	}{
		{syscall.EACCES, `no permission to use "Encoder" (event1): add this user to the input group`, fs.ErrPermission},
		{syscall.EBUSY, "stop any other program that holds it", nil},
	} {
		good, bad := keyboardAt("event2"), encoderAt("event1")
		bad.openErr = c.err
		withRig(t, func(r rig) {
			good.send(key(input.KeyZ, 1))
			time.Sleep(time.Minute)
			r.expectReport(c.text, c.kind)
			r.expect("+z")

			r.mu.Lock()
			bad.openErr = nil // as when a grab ends, of which inotify says nothing
			r.mu.Unlock()
			time.Sleep(retry)
			r.expectReport("<nil>", nil)
		}, good, bad)
	}
}

func TestReadingAllocatesNothing(t *testing.T) {
	d := encoderAt("event0")
	withRig(t, func(r rig) {
		events := 0
		allocs := testing.AllocsPerRun(20, func() {
			d.send(key(input.KeyZ, 1), abs(absX, 0), key(input.KeyZ, 0), abs(absX, 127), inputdev.Event{Type: evRel, Value: 1})
			time.Sleep(time.Minute)
			for _, ok := r.hub.Poll(); ok; _, ok = r.hub.Poll() {
				events++
			}
		})
		if allocs != 0 || events != 21*6 {
			t.Errorf("%v allocations a run and %d events in all", allocs, events)
		}
	}, d)
}

func TestDevicesApartAreSourcesOfTheirOwn(t *testing.T) {
	one, two := encoderAt("event0"), encoderAt("event1")
	withRig(t, func(r rig) {
		for _, d := range []*fakeDevice{one, two} {
			d.send(key(input.KeyZ, 1))
			synctest.Wait()
			e, _ := r.hub.Poll()
			if !slices.ContainsFunc(r.hub.Devices(), func(l inputdev.Device) bool { return l.Path == d.Path && l.Source == e.Switch.Source }) {
				t.Errorf("%s sent %+v, and the list is %+v", d.Path, e, r.hub.Devices())
			}
		}
		r.unplug(one)
		r.expect("-z")
		if list := r.hub.Devices(); len(list) != 2 {
			t.Errorf("unplugging changed the list to %+v", list)
		}
		r.plug(encoderAt("event7"))
		r.expect("")
		if list := r.hub.Devices(); len(list) != 2 || list[0].Source == list[1].Source || list[1].Path != "event7" {
			t.Errorf("after another came, the list is %+v", list)
		}
		back := encoderAt("event8")
		back.Port = two.Port
		r.plug(back)
		r.expect("")
		if list := r.hub.Devices(); len(list) != 2 || list[0].Path != "event7" {
			t.Errorf("after one came back before it was missed, the list is %+v", list)
		}
	}, one, two)
}

// motion feeds the events so far to a latch, and returns player one's next tick.
func (r rig) motion(l *input.Latch) input.State {
	synctest.Wait()
	for e, ok := r.hub.Poll(); ok; e, ok = r.hub.Poll() {
		l.Feed(e)
	}
	return l.Tick(r.now())
}

func latchFor(first input.Code) *input.Latch {
	m := input.Map{}
	for b := range input.Directions.All() {
		m[input.Switch{Source: firstSource, Code: first + input.Code(b)}] = b
	}
	return input.NewLatch(m)
}

func TestAStickTiltsFromItsDeadZoneToItsEnd(t *testing.T) {
	d, l := encoderAt("event0"), latchFor(input.PadUp)
	d.ranges[absY] = axisInfo{Value: 180, Max: 255} // off its centre, and never moved
	withRig(t, func(r rig) {
		for _, c := range []struct {
			event inputdev.Event
			want  int
		}{{abs(absX, 140), 0}, {abs(absX, 198), 63}, {abs(absHat0X, 1), 127}, {abs(absHat0X, 0), 63}, {abs(absX, 3), -127}} {
			if d.send(c.event); r.motion(l).Tilt != image.Pt(c.want, 0) {
				t.Errorf("after %+v the tilt is %v, want %d", c.event, r.motion(l).Tilt, c.want)
			}
		}
		if r.unplug(d); r.motion(l).Tilt != (image.Point{}) {
			t.Error("it is still tilted when it is unplugged")
		}
	}, d)
}

func TestEveryCountThatTheKernelKeepsIsReported(t *testing.T) {
	const relX, relY, relWheel, relFineWheel = 0, 1, 8, 11
	rel := func(code uint16, value int32) inputdev.Event {
		return inputdev.Event{Type: evRel, Code: code, Value: value}
	}
	d, l := keyboardAt("event0"), latchFor(input.SpinUp)
	withRig(t, func(r rig) {
		d.send(rel(relX, 5), rel(relY, -3), rel(relX, -1), rel(relWheel, 2), rel(relFineWheel, 240))
		if got := r.motion(l).Spin; got != image.Pt(6, -3) {
			t.Errorf("the spin is %v", got)
		}
		// The first 64 fill the kernel's queue, and are lost there.
		d.send(slices.Repeat([]inputdev.Event{rel(relX, 1)}, queueSize/2+20)...)
		if got := r.motion(l).Spin; got != image.Pt(20, 0) {
			t.Errorf("after an overflow the spin is %v", got)
		}
	}, d)
}
