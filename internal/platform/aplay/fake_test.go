//go:build linux

package aplay

import (
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// TestMain makes the test program a fake aplay when it is run by that name.
func TestMain(m *testing.M) {
	if filepath.Base(os.Args[0]) == "aplay" {
		if err := fakeAplay(filepath.Dir(os.Args[0])); err != nil {
			fmt.Fprintln(os.Stderr, "aplay:", err)
			os.Exit(1)
		}
		os.Exit(0)
	}
	if filepath.Base(os.Args[0]) == "amixer" {
		fakeAmixer(filepath.Dir(os.Args[0]))
		os.Exit(0)
	}
	os.Exit(m.Run())
}

// fakeAplay acts like aplay 1.2.8, with the same messages: it opens the card, then
// reads a period at a time and blocks until the card's buffer has room for it.
// The file "NAME.state", or else "state", says how the card behaves. It logs each device that it is
// asked for to "opened", and what the card takes to "played". "playing" names the last to take any.
func fakeAplay(dir string) error {
	flags := flag.NewFlagSet("aplay", flag.ExitOnError)
	flags.Bool("quiet", false, "")
	device := flags.String("device", "default", "")
	kind, format := flags.String("file-type", "", ""), flags.String("format", "U8", "")
	channels, hz := flags.Int("channels", 1, ""), flags.Int("rate", 8000, "")
	period, buffer := flags.Int("period-size", 6000, ""), flags.Int("buffer-size", 24000, "")
	_ = flags.Parse(os.Args[1:])
	if *kind != "raw" || *format != "S16_LE" || *channels != 1 || *hz != 48000 {
		return fmt.Errorf("fake:0: wrong format in %q", os.Args)
	}
	state := func() string {
		_, card, _ := strings.Cut(*device, "CARD=")
		card, _, _ = strings.Cut(card, ",")
		text, err := os.ReadFile(filepath.Join(dir, card+".state"))
		if err != nil {
			text, _ = os.ReadFile(filepath.Join(dir, "state"))
		}
		return string(text)
	}
	appendTo(filepath.Join(dir, "opened"), fmt.Appendln(nil, *device, os.Getpid()))
	if reason, ok := strings.CutPrefix(state(), "refuse "); ok {
		fmt.Fprintln(os.Stderr, "ALSA lib pcm_hw.c:1722:(snd_pcm_hw_open) open '/dev/snd/pcmC1D0p' failed")
		return fmt.Errorf("main:831: audio open error: %s", reason)
	}
	chunk := make([]byte, 2**period)
	for taken := 0; ; taken += *period {
		if _, err := io.ReadFull(os.Stdin, chunk); err != nil {
			return nil //nolint:nilerr // the end of its input is aplay's ordinary end
		}
		if taken >= *buffer {
			time.Sleep(time.Duration(*period) * time.Second / time.Duration(*hz))
			for state() == "stall" {
				time.Sleep(10 * time.Millisecond)
			}
		}
		switch now := state(); {
		case now == "underrun":
			fmt.Fprintf(os.Stderr, "underrun!!! (at least %d.000 ms long)\n", taken)
		case strings.HasPrefix(now, "refuse "):
			return fmt.Errorf("pcm_write:2127: write error: %s", strings.TrimPrefix(now, "refuse "))
		}
		appendTo(filepath.Join(dir, "played"), chunk)
		if taken == 2**buffer {
			_ = os.WriteFile(filepath.Join(dir, "playing"), []byte(*device), 0o600)
		}
	}
}

// fakeAmixer has the file "controls", and says of each what the file of its name has. It logs what is set to "levels".
func fakeAmixer(dir string) {
	name := "controls"
	if os.Args[2] == "sset" {
		name = os.Args[3]
		appendTo(filepath.Join(dir, "levels"), fmt.Appendln(nil, strings.Join(os.Args[1:], " ")))
	}
	said, _ := os.ReadFile(filepath.Join(dir, name))
	fmt.Print(string(said))
}

func appendTo(path string, data []byte) {
	if f, err := os.OpenFile(path, os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600); err == nil {
		_, _ = f.Write(data)
		_ = f.Close()
	}
}

// rig is a machine in a temporary folder, with the fake aplay.
type rig struct {
	machine
	t *testing.T
}

func newRig(t *testing.T, cards ...string) *rig {
	t.Helper()
	root := t.TempDir()
	r := &rig{machine{root, filepath.Join(root, "aplay"), "", 10 * time.Millisecond, time.Minute}, t}
	self, err := os.Executable()
	r.must(err)
	r.must(os.Symlink(self, r.program))
	for number, name := range cards {
		r.plug(number, name)
	}
	return r
}

func (r *rig) must(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

// write replaces a file in one step, since the fake may be reading it.
func (r *rig) write(path, text string) {
	path, temporary := filepath.Join(r.root, path), filepath.Join(r.root, "new")
	r.must(os.MkdirAll(filepath.Dir(path), 0o700))
	r.must(os.WriteFile(temporary, []byte(text), 0o600))
	r.must(os.Rename(temporary, path))
}

func (r *rig) read(name string) string {
	text, _ := os.ReadFile(filepath.Join(r.root, name)) // the fake may not have written it yet
	return strings.TrimSpace(string(text))
}

func (r *rig) plug(number int, name string) {
	r.write(fmt.Sprintf("sys/class/sound/card%d/id", number), name+"\n")
	r.write(fmt.Sprintf("sys/class/sound/card%d/pcmC%[1]dD0p/dev", number), "116:16\n")
}

// opened returns the device and process id of each run of aplay so far.
func (r *rig) opened() (devices []string, pids []int) {
	for line := range strings.Lines(r.read("opened")) {
		var device string
		var pid int
		if _, err := fmt.Sscan(line, &device, &pid); err == nil {
			devices, pids = append(devices, device), append(pids, pid)
		}
	}
	return devices, pids
}

func (r *rig) played() []byte {
	data, _ := os.ReadFile(filepath.Join(r.root, "played"))
	return data
}

// await waits for something that must happen. The limit only ends a failing test.
func (r *rig) await(what string, happened func() bool) {
	r.t.Helper()
	for limit := time.Now().Add(30 * time.Second); !happened(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(limit) {
			r.t.Fatal("gave up waiting for", what)
		}
	}
}
