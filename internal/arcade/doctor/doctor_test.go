package doctor

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"golang.org/x/sys/unix"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/display/kms"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/arcade/store"
	"github.com/kiosk/kiosk/internal/platform/fault"
	"github.com/kiosk/kiosk/internal/platform/gpiochip"
)

// patient is a healthy Pi with the service running, until a test changes it.
type patient struct {
	Subject
	t         *testing.T
	sys       fstest.MapFS
	chip      gpiochip.Chip
	screenErr error
	chipErr   error
	soundErr  error
	accessErr error
	writeErr  error
	volatile  string
}

func healthy(t *testing.T) *patient {
	t.Helper()
	p := &patient{Subject: Subject{filepath.Join(t.TempDir(), "kiosk.toml"), t.TempDir()}, t: t, sys: fstest.MapFS{}}
	for path, text := range map[string]string{
		"firmware/devicetree/base/model":             "Raspberry Pi 4 Model B\x00",
		"class/graphics/fb0/virtual_size":            "480,320",
		"class/hwmon/hwmon0/name":                    "cpu_thermal",
		"class/hwmon/hwmon1/name":                    "rpi_volt",
		"class/hwmon/hwmon1/in0_lcrit_alarm":         "0",
		"class/thermal/thermal_zone0/type":           "cpu-thermal",
		"class/thermal/thermal_zone0/temp":           "79999",
		"class/input/event0/device/name":             "I-PAC",
		"class/input/event0/device/capabilities/key": "fffe",
		"class/sound/card0/pcmC0D0p/dev":             "116:16",
	} {
		p.set(path, text)
	}
	p.chip.Label = "pinctrl-bcm2711"
	for i := range 28 {
		p.chip.Lines = append(p.chip.Lines, gpiochip.Line{Offset: i, Busy: i != 16, Owner: "kiosk@412"})
	}
	p.configure("")
	return p
}

func (p *patient) set(path, text string) {
	p.sys["sys/"+path] = &fstest.MapFile{Data: []byte(text + "\n")}
}

func (p *patient) check(err error) {
	if err != nil {
		p.t.Fatal(err)
	}
}

func (p *patient) configure(text string) { p.check(os.WriteFile(p.ConfigPath, []byte(text), 0o600)) }

func (p *patient) examine() []Finding {
	output := kms.Output{Card: "/dev/dri/card1", Mode: display.Mode{Width: 1280, Height: 720, Refresh: 1001 * time.Second / 60000, Port: "HDMI-A-2"}}
	return machine{
		root:       p.sys,
		access:     func(string, uint32) error { return p.accessErr },
		findScreen: func() (kms.Output, error) { return output, p.screenErr },
		findChip:   func() (gpiochip.Chip, error) { return p.chip, p.chipErr },
		checkSound: func(output, port string) (string, error) { return output + " for " + port, p.soundErr },
		writable:   func(store.Dir) error { return p.writeErr },
		volatile:   func(store.Dir) string { return p.volatile },
	}.examine(p.Subject)
}

func (p *patient) line(f Finding) string {
	return strings.NewReplacer(p.ConfigPath, "FILE", p.StateDir, "DIR").Replace(f.Name + " " + string(f.Status) + ": " + f.Reason + " | " + f.Cure)
}

func TestAHealthyCabinet(t *testing.T) {
	p := healthy(t)
	var got []string
	for _, f := range p.examine() {
		got = append(got, p.line(f))
	}
	want := []string{
		"screen ok: HDMI-A-2, 1280x720 at 59.94 Hz, on /dev/dri/card1 | ",
		"buttons ok: pins on pinctrl-bcm2711: 8 read by the game, 1 free | ",
		`keyboards ok: "I-PAC" | `,
		"sound ok: auto for HDMI-A-2, volume 70 | ",
		"storage ok: saves go to DIR | ",
		"power ok: no undervoltage just now | ",
		"temperature ok: the processor is at 79 C | ",
		"settings ok: FILE has no mistakes | ",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got\n%s", strings.Join(got, "\n"))
	}
}

func TestALaptopFailsNothing(t *testing.T) {
	p := healthy(t)
	absent := &fault.Error{Reason: "there is none", Cure: "get one", Err: fs.ErrNotExist}
	p.sys, p.screenErr, p.chipErr, p.soundErr, p.ConfigPath = nil, absent, absent, absent, p.ConfigPath+".absent"
	for _, f := range p.examine() {
		if f.Status != Skipped && f.Name != "storage" || f.Reason == "" {
			t.Error(p.line(f))
		}
	}
}

func TestEachTroubleIsFoundWithItsCure(t *testing.T) {
	noCard := &fault.Error{Reason: "no card", Cure: "load the driver", Err: fs.ErrNotExist}
	for want, harm := range map[string]func(*patient){
		"screen failed: no screen is connected | plug one in": func(p *patient) { p.screenErr = errors.New("no screen is connected: plug one in") },
		"screen failed: no card | load the driver":            func(p *patient) { p.screenErr = noCard; delete(p.sys, "sys/class/graphics/fb0/virtual_size") },
		"screen ok: framebuffer /dev/fb0, 480x320":            func(p *patient) { p.screenErr = noCard },
		"screen failed: no permission to use /dev/fb0 | add":  func(p *patient) { p.configure("display.driver = 'fbdev'"); p.accessErr = unix.EACCES },
		"screen failed: there is no framebuffer | set":        func(p *patient) { p.configure("display.driver = 'fbdev'"); p.sys = nil },
		"screen skipped: display.driver is web":               func(p *patient) { p.configure("display.driver = 'web'") },

		`buttons failed: GPIO 17 is in use by "w1" | stop`: func(p *patient) { p.chip.Lines[17].Owner = "w1" },
		"buttons failed: denied | join":                    func(p *patient) { p.chipErr = &fault.Error{Reason: "denied", Cure: "join", Err: fs.ErrPermission} },
		"buttons skipped: no control is on a GPIO pin":     func(p *patient) { p.configure("input.preset = 'usb'") },

		`keyboards failed: no permission to use "I-PAC" (/dev/input/event0) | add`: func(p *patient) { p.accessErr = unix.EACCES },
		"keyboards skipped: no keyboard":                                           func(p *patient) { p.accessErr = unix.ENOENT },

		"sound failed: no card | load the driver": func(p *patient) { p.soundErr = noCard },
		"sound skipped: audio.output is off":      func(p *patient) { p.configure("audio.output = 'off'") },
		"sound ok: USB for": func(p *patient) { // set in the menu, and read while the service has the folder
			s, _ := store.Open(store.Dir(p.StateDir))
			p.t.Cleanup(func() { p.check(s.Close()) })
			p.check(s.Save(cabinet.Record{Overrides: settings.Overrides{settings.Output: {Value: "USB"}}}))
		},

		"storage failed: cannot save in DIR (the disk is full) | free":      func(p *patient) { p.writeErr = unix.ENOSPC },
		"storage failed: cannot save in DIR (the disk is read-only) | make": func(p *patient) { p.writeErr = unix.EROFS },
		"storage failed: cannot save in DIR (permission denied) | make":     func(p *patient) { p.writeErr = unix.EACCES },
		"storage failed: DIR is on an overlay, so saves will not last":      func(p *patient) { p.volatile = "an overlay" },
		"storage failed: DIR/kiosk.save is damaged | restore": func(p *patient) {
			p.check(os.WriteFile(filepath.Join(p.StateDir, "kiosk.save"), nil, 0o600))
		},

		"power failed: the voltage is too low":         func(p *patient) { p.set("class/hwmon/hwmon1/in0_lcrit_alarm", "1") },
		"temperature failed: the processor is at 80 C": func(p *patient) { p.set("class/thermal/thermal_zone0/temp", "80000") },

		`settings failed: FILE, line 2 (first of 2 mistakes): audio.volume cannot be "200" | use 0 to 100`: func(p *patient) {
			p.configure("[audio]\nvolume = 200\noops")
		},
	} {
		p := healthy(t)
		harm(p)
		findings := p.examine()
		f := findings[slices.IndexFunc(findings, func(f Finding) bool { return strings.HasPrefix(want, f.Name) })]
		if !strings.HasPrefix(p.line(f), want) || f.Status == Failed && f.Cure == "" {
			t.Errorf("got  %s\nwant %s", p.line(f), want)
		}
	}
}

func TestTheServicesFolderIsNoFaultOfWhoeverAsks(t *testing.T) {
	m := machine{writable: func(store.Dir) error { return unix.EACCES }, volatile: func(store.Dir) string { return "" }}
	for _, readErr := range []error{nil, fs.ErrPermission} {
		if f := m.storage(store.ServiceDir, readErr); f.Status != Skipped || f.Cure != "run sudo kiosk doctor" {
			t.Errorf("with %v: %+v", readErr, f)
		}
	}
}

func TestARealTmpfsIsKnown(t *testing.T) {
	mounts, _ := os.ReadFile("/proc/mounts")
	if !strings.Contains(string(mounts), " /dev/shm tmpfs ") {
		t.Skip("/dev/shm is no tmpfs here")
	}
	if got := volatile("/dev/shm/not/made/yet"); got != "a tmpfs" {
		t.Errorf("got %q", got)
	}
	if got := volatile("/proc"); got != "" {
		t.Errorf("/proc is %q", got)
	}
}
