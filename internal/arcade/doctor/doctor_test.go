package doctor

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
	"testing/fstest"
	"time"

	"github.com/kiosk/kiosk/display"
	"github.com/kiosk/kiosk/display/kms"
	"github.com/kiosk/kiosk/display/video"
	"github.com/kiosk/kiosk/internal/arcade/books"
	"github.com/kiosk/kiosk/internal/arcade/config"
	"github.com/kiosk/kiosk/internal/arcade/settings"
	"github.com/kiosk/kiosk/internal/arcade/store"
	"github.com/kiosk/kiosk/internal/engine/controls"
	"github.com/kiosk/kiosk/internal/platform/disk"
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
	schema, err := settings.NewSchema("kiosk", "ANY", settings.Game{Program: "kiosk", Needs: controls.Needs{Players: 1}})
	p := &patient{Subject: Subject{schema, filepath.Join(t.TempDir(), "kiosk.toml"), store.Dir(t.TempDir())}, t: t, sys: fstest.MapFS{}}
	p.check(err)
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
	p.configure("audio.volume = 70")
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

// stateDir is a real folder that says it cannot be written, if err is set.
type stateDir struct {
	store.Dir
	err error
}

func (d stateDir) Writable() error { return d.err }

func (p *patient) examine() []Finding {
	storage, current := p.inspect(stateDir{p.StateDir, p.writeErr})
	output := kms.Output{Card: "/dev/dri/card1", Mode: display.Mode{Width: 1280, Height: 720, Refresh: 1001 * time.Second / 60000, Port: "HDMI-A-2"}}
	return machine{
		root:       p.sys,
		access:     func(string, disk.Use) error { return p.accessErr },
		findScreen: func(video.Preference) (kms.Output, error) { return output, p.screenErr },
		findChip:   func() (gpiochip.Chip, error) { return p.chip, p.chipErr },
		checkSound: func(output, port string) (string, error) { return output + " for " + port, p.soundErr },
		volatile:   func(store.Dir) string { return p.volatile },
	}.examine(p.Subject, storage, current)
}

// finding returns that of the check whose name starts the text.
func (p *patient) finding(text string) Finding {
	findings := p.examine()
	return findings[slices.IndexFunc(findings, func(f Finding) bool { return strings.HasPrefix(text, f.Name) })]
}

func (p *patient) folder() store.Folder {
	return store.Folder{FS: p.StateDir, Program: p.Schema.Program}
}

func (p *patient) line(f Finding) string {
	return strings.NewReplacer(p.ConfigPath, "FILE", string(p.StateDir), "DIR").Replace(f.Name + " " + string(f.Status) + ": " + f.Reason + " | " + f.Cure)
}

func TestAHealthyCabinet(t *testing.T) {
	p := healthy(t)
	var got []string
	for _, f := range p.examine() {
		got = append(got, p.line(f))
	}
	want := []string{
		"screen ok: HDMI-A-2, 1280x720 at 59.94 Hz, on /dev/dri/card1 | ",
		"buttons ok: pins on pinctrl-bcm2711: 8 held by the game, 1 free | ",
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

func TestALaptopFailsNothingAndIsNotTakenForAPi(t *testing.T) {
	p := healthy(t)
	absent := &fault.Error{Reason: "there is none", Cure: "get one", Err: fs.ErrNotExist}
	p.sys, p.screenErr, p.chipErr, p.soundErr, p.ConfigPath = nil, absent, absent, absent, config.DefaultPath
	for _, f := range p.examine() {
		if f.Status != Skipped && f.Name != "storage" || f.Reason == "" {
			t.Error(p.line(f))
		}
	}
	p.volatile = "tmpfs"
	if all := fmt.Sprint(p.examine()); regexp.MustCompile(`Pi\b|raspi|/boot`).MatchString(all) {
		t.Error(all)
	}
}

func TestEachTroubleIsFoundWithItsCure(t *testing.T) {
	noCard := &fault.Error{Reason: "no card", Cure: "load the driver", Err: fs.ErrNotExist}
	for want, harm := range map[string]func(*patient){
		"screen failed: no screen is connected | plug one in": func(p *patient) { p.screenErr = &fault.Error{Reason: "no screen is connected", Cure: "plug one in"} },
		"screen failed: no card | load the driver":            func(p *patient) { p.screenErr = noCard; delete(p.sys, "sys/class/graphics/fb0/virtual_size") },
		"screen ok: framebuffer /dev/fb0, 480x320":            func(p *patient) { p.screenErr = noCard },
		"screen failed: no permission to use /dev/fb0 | add":  func(p *patient) { p.configure("display.driver = 'fbdev'"); p.accessErr = syscall.EACCES },
		"screen failed: there is no framebuffer | set":        func(p *patient) { p.configure("display.driver = 'fbdev'"); p.sys = nil },
		"screen skipped: display.driver is web":               func(p *patient) { p.configure("display.driver = 'web'") },

		`buttons failed: GPIO 17 is in use by "w1" | stop`: func(p *patient) { p.chip.Lines[17].Owner = "w1" },
		"buttons failed: denied | join":                    func(p *patient) { p.chipErr = &fault.Error{Reason: "denied", Cure: "join", Err: fs.ErrPermission} },
		"buttons skipped: no control is on a GPIO pin":     func(p *patient) { p.configure("input.preset = 'usb'") },

		`keyboards failed: no permission to use "I-PAC" (/dev/input/event0) | add`: func(p *patient) { p.accessErr = syscall.EACCES },
		"keyboards skipped: no keyboard":                                           func(p *patient) { p.accessErr = syscall.ENOENT },

		"sound failed: no card | load the driver": func(p *patient) { p.soundErr = noCard },
		"sound skipped: audio.output is off":      func(p *patient) { p.configure("audio.output = 'off'") },
		"sound ok: USB for": func(p *patient) { // set in the menu, and read while the service has the folder
			s := store.NewStore(p.folder())
			_, err := s.Claim()
			p.check(err)
			p.t.Cleanup(func() { p.check(s.Close()) })
			p.check(s.Save(books.Record{Settings: settings.Stored{Menu: settings.Overrides{settings.Output: {Value: "USB"}}}}))
		},

		"storage failed: cannot save in DIR (the disk is full) | free":      func(p *patient) { p.writeErr = syscall.ENOSPC },
		"storage failed: cannot save in DIR (the disk is read-only) | make": func(p *patient) { p.writeErr = syscall.EROFS },
		"storage failed: cannot save in DIR (permission is refused) | make": func(p *patient) { p.writeErr = syscall.EACCES },
		"storage failed: DIR is on an overlay, so saves will not last":      func(p *patient) { p.volatile = "an overlay" },
		"storage failed: the save was damaged, and its scores and credits are lost | in the operator menu": func(p *patient) {
			p.check(os.WriteFile(p.StateDir.Path("kiosk.save"), nil, 0o600))
		},

		"power failed: the voltage is too low":         func(p *patient) { p.set("class/hwmon/hwmon1/in0_lcrit_alarm", "1") },
		"temperature failed: the processor is at 80 C": func(p *patient) { p.set("class/thermal/thermal_zone0/temp", "80000") },

		"update failed: it crashed | get a newer one": func(p *patient) {
			p.sys["run/kiosk-update/report.json"] = &fstest.MapFile{Data: []byte(`{"good": false, "text": "it crashed", "cure": "get a newer one"}`)}
		},

		"settings failed: no coins are taken, since the coin value is not known | set it under Coins": func(p *patient) {
			p.configure("[coins]\nfree_play = false\nprice = 1\n")
		},
		"settings skipped: FILE is missing or empty": func(p *patient) { p.configure("") },
		`settings failed: FILE, line 2 (first of 2 mistakes): audio.volume cannot be "200" | use 0 to 100`: func(p *patient) {
			p.configure("[audio]\nvolume = 200\noops")
		},
	} {
		p := healthy(t)
		harm(p)
		f := p.finding(want)
		if !strings.HasPrefix(p.line(f), want) || f.Status == Failed && f.Cure == "" {
			t.Errorf("got  %s\nwant %s", p.line(f), want)
		}
	}
}

func TestAnErrorWithNoCureIsNotSplitAtAColon(t *testing.T) {
	p := healthy(t)
	p.screenErr = &fs.PathError{Op: "open", Path: "/dev/dri/card0", Err: syscall.EIO}
	if got, want := p.line(p.finding("screen")), "screen failed: cannot use /dev/dri/card0 (the card or device gave a read or write error) | check it, and replace it if this lasts"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}
