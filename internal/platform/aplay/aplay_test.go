//go:build linux

package aplay

import (
	"errors"
	"io/fs"
	"os/exec"
	"slices"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"
)

// counter is a stream in which any lost or repeated byte shows.
type counter struct{ bytes atomic.Int64 }

func (c *counter) Read(p []byte) (int, error) {
	from := c.bytes.Add(int64(len(p))) - int64(len(p))
	for i := range p {
		p[i] = byte((from + int64(i)) % 251)
	}
	return len(p), nil
}

// running is a player on a rig.
type running struct {
	*rig
	*Player
	source  counter
	reports chan error
}

func (r *rig) run() *running {
	p := &running{rig: r, reports: make(chan error, 100)}
	p.Player = r.start(&p.source, func(err error) { p.reports <- err })
	r.t.Cleanup(func() { r.must(p.Close()) })
	return p
}

// expect checks the very next report: "" for playing, or part of an error.
func (p *running) expect(text string) error {
	p.t.Helper()
	p.await("a report", func() bool { return len(p.reports) > 0 })
	err := <-p.reports
	if (err == nil) != (text == "") || err != nil && !strings.Contains(err.Error(), text) {
		p.t.Fatalf("reported %v, want %q", err, text)
	}
	return err
}

func (p *running) awaitAttempts(more int) {
	p.t.Helper()
	before, _ := p.opened()
	p.await("more attempts", func() bool {
		now, _ := p.opened()
		return len(now) >= len(before)+more
	})
}

func TestTheStreamArrivesWholeThroughUnderruns(t *testing.T) {
	t.Parallel()
	p := newRig(t, "vc4hdmi").run()
	p.write("state", "underrun")
	p.Route("auto", "HDMI-A-1", 0)
	_ = p.expect("")
	played := p.played()
	if len(played) < 2*bufferPeriods*periodSamples {
		t.Fatalf("reported playing after only %d bytes", len(played))
	}
	for i, b := range played {
		if b != byte(i%251) {
			t.Fatalf("byte %d is %d", i, b)
		}
	}
}

// With the card stopped, all that has been read from the source is waiting.
func TestUnder80MillisecondsAreQueued(t *testing.T) {
	t.Parallel()
	r := newRig(t, "vc4hdmi")
	r.write("state", "stall")
	var source counter
	c, err := r.spawn(r.cards()[0], &source)
	r.must(err)
	defer c.reap()
	for range bufferPeriods + 2 { // one inside aplay, one in the pipe
		r.must(c.feed())
	}
	c.stallTimeout = 150 * time.Millisecond
	if c.feed() == nil {
		t.Error("the card took more")
	}
	queued := time.Duration(source.bytes.Load()/2) * time.Second / rate
	if queued != 64*time.Millisecond {
		t.Errorf("%v is queued; the manual says 64 ms, and the limit is 80", queued)
	}
}

func TestFeedingAllocatesNothing(t *testing.T) {
	r := newRig(t, "vc4hdmi")
	c, err := r.spawn(r.cards()[0], new(counter))
	r.must(err)
	defer c.reap()
	p := &Player{changed: make(chan struct{}, 1)}
	r.await("playing", func() bool {
		r.must(c.feed())
		return c.periodsWritten > bufferPeriods
	})
	n := testing.AllocsPerRun(10, func() {
		p.Route("auto", "", 0)
		err = c.feed()
	})
	if n != 0 || err != nil {
		t.Errorf("%v allocations a period; error %v", n, err)
	}
}

func TestSoundReturnsWithTheCardAndEachChangeIsReportedOnce(t *testing.T) {
	t.Parallel()
	p := newRig(t).run()
	p.Route("auto", "HDMI-A-1", 0)
	if err := p.expect("there is no sound card"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("%v does not match fs.ErrNotExist", err)
	}

	p.write("state", "refuse Unknown error 524") // a Pi with its screen off
	p.plug(0, "vc4hdmi")
	_ = p.expect("cannot open sound output vc4hdmi (the system gave error number 524): switch the screen on")
	p.awaitAttempts(3)
	p.write("state", "")
	_ = p.expect("")

	p.write("state", "refuse No such device")
	_ = p.expect("sound output vc4hdmi has stopped (the device is not connected)")
	_ = p.expect("cannot open sound output vc4hdmi (the device is not connected)")
	p.awaitAttempts(3)
	p.write("state", "")
	_ = p.expect("")

	_, pids := p.opened()
	p.must(syscall.Kill(pids[len(pids)-1], syscall.SIGKILL))
	_ = p.expect("sound output vc4hdmi has stopped (it was stopped by force): check its cable")
	_ = p.expect("")
}

func TestAStalledChildIsReplaced(t *testing.T) {
	t.Parallel()
	r := newRig(t, "Device")
	r.stallTimeout = time.Second
	r.write("state", "stall")
	p := r.run()
	p.Route("auto", "", 0)
	_ = p.expect("Device has stopped taking sound")
	p.write("state", "")
	_ = p.expect("")
	if _, pids := p.opened(); len(pids) < 2 || syscall.Kill(pids[0], 0) == nil {
		t.Errorf("the first of %v should have gone", pids)
	}
}

func TestSoundFollowsThePictureAndCloseEndsIt(t *testing.T) {
	t.Parallel()
	p := newRig(t, "Headphones", "vc4hdmi0", "vc4hdmi1").run()
	p.Route("auto", "HDMI-A-2", 0)
	_ = p.expect("")
	p.Route("auto", "HDMI-A-2", 0)
	p.write("state", "stall") // neither a new route nor Close may wait for the card
	p.Route("auto", "HDMI-A-1", 0)
	p.await("the other socket", func() bool {
		devices, _ := p.opened()
		return len(devices) > 1
	})
	p.must(p.Close())
	<-p.stopped

	devices, pids := p.opened()
	if want := []string{"sysdefault:CARD=vc4hdmi1", "sysdefault:CARD=vc4hdmi0"}; !slices.Equal(devices, want) {
		t.Errorf("opened %v, want %v", devices, want)
	}
	if slices.ContainsFunc(pids, func(pid int) bool { return syscall.Kill(pid, 0) == nil }) || len(p.reports) > 0 {
		t.Errorf("one of %v is still running, or there are %d more reports", pids, len(p.reports))
	}
}

func TestOffClosesTheCardAndReportsNothing(t *testing.T) {
	t.Parallel()
	p := newRig(t, "Device").run()
	p.Route("auto", "", 0)
	_ = p.expect("")
	_, pids := p.opened()

	p.Route("off", "", 0)
	p.await("aplay to end", func() bool { return syscall.Kill(pids[0], 0) != nil })
	read := p.source.bytes.Load()
	p.expectSilence(1)
	if more := p.source.bytes.Load() - read; more != 0 {
		t.Errorf("read %d bytes while off", more)
	}

	p.Route("Device", "", 0)
	_ = p.expect("")
}

func TestOffNeedsNoCard(t *testing.T) {
	t.Parallel()
	p := newRig(t).run()
	p.Route("off", "HDMI-A-1", 0)
	p.expectSilence(0)
	p.Route("auto", "HDMI-A-1", 0)
	_ = p.expect("there is no sound card")
}

// expectSilence checks that the player takes the route, and then reports nothing
// and starts no more than the given total of aplay runs.
func (p *running) expectSilence(runs int) {
	p.t.Helper()
	p.await("the route to be taken", func() bool { return len(p.changed) == 0 })
	time.Sleep(10 * p.retry) // time for a wrong retry to happen
	if len(p.reports) > 0 {
		p.t.Fatalf("reported %v while off", <-p.reports)
	}
	if devices, _ := p.opened(); len(devices) != runs {
		p.t.Fatalf("opened %v, want %d runs", devices, runs)
	}
}

func TestCheck(t *testing.T) {
	t.Parallel()
	r := newRig(t, "Device")
	for state, want := range map[string]string{
		"":                               "Device",
		"refuse Device or resource busy": "Device (in use)",
		"refuse No such device":          "cannot open sound output Device (the device is not connected): check its cable, or choose another sound output",
	} {
		r.write("state", state)
		got, err := r.check(route{output: "auto"})
		if err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("%q: got %q, want %q", state, got, want)
		}
	}
	r.program = "kiosk-test-no-such-program"
	if _, err := r.check(route{output: "auto"}); !errors.Is(err, fs.ErrNotExist) || !strings.Contains(err.Error(), "alsa-utils") {
		t.Errorf("with no aplay: %v", err)
	}
}

// This checks the fake's assumptions against the real aplay, on ALSA's null device.
func TestTheRealAplayTakesOurFlags(t *testing.T) {
	if _, err := exec.LookPath("aplay"); err != nil {
		t.Skip("alsa-utils is not installed")
	}
	m := thisMachine()
	cmd := m.command(t.Context(), card{device: "null"}, nil)
	cmd.Args, cmd.Stderr = append(cmd.Args, "--verbose"), nil
	out, err := cmd.CombinedOutput()
	setup := strings.Join(strings.Fields(string(out)), " ")
	for _, want := range []string{"format : S16_LE", "channels : 1 ", "rate : 48000", "buffer_size : 2048", "period_size : 512"} {
		if err != nil || !strings.Contains(setup, want) {
			t.Fatalf("want %q; got %v:\n%s", want, err, out)
		}
	}

	var stderr stderrParser
	err = m.command(t.Context(), card{device: "plughw:CARD=NoSuchCard,DEV=0"}, &stderr).Run()
	if err == nil || !strings.HasPrefix(stderr.line, "audio open error: ") {
		t.Errorf("a missing card gave %v and %q", err, stderr.line)
	}
}
