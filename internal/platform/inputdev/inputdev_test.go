package inputdev

import (
	"fmt"
	"slices"
	"strconv"
	"syscall"
	"testing"
	"testing/fstest"

	"github.com/kiosk/kiosk/input"
)

// bitmap writes key codes as sysfs does.
func bitmap(codes ...int) (text string) {
	words := make([]uint, slices.Max(append(codes, 0))/strconv.IntSize+1)
	for _, code := range codes {
		words[code/strconv.IntSize] |= 1 << (code % strconv.IntSize)
	}
	for _, word := range slices.Backward(words) {
		text += fmt.Sprintf("%x ", word)
	}
	return text
}

func TestListTakesOnlyWhatCanPlay(t *testing.T) {
	const usb = "0003"
	sysfs := fstest.MapFS{"mouse0/device/name": {}, "event99/uevent": {}}
	for i, d := range []struct{ name, bus, keys string }{
		{"Power Button", busHost, bitmap(116, 143)},
		{"Keyboard", usb, bitmap(1, 28, 103, 116)},
		{"Tablet", usb, bitmap(272, 273, 274)},
		{"Encoder", usb, bitmap(288, 299)},
		{"Touch screen", busHost, bitmap(330)},
		{"Picade", busHost, bitmap(29, 103, 116)},
		{"HDMI Jack", busHost, bitmap()},
		{"Volume keys", usb, bitmap(113, 114, 115, 116)},
		{"Pad", "0005", bitmap(304, 547)},
		{"Media keys", usb, bitmap(113, 256)},
		{"vc4-hdmi-0", busCEC, bitmap(28, 103)},
	} {
		for file, text := range map[string]string{"name": d.name, "id/bustype": d.bus, "capabilities/key": d.keys} {
			sysfs[fmt.Sprintf("event%d/device/%s", i, file)] = &fstest.MapFile{Data: []byte(text + "\n")}
		}
	}
	want := []Device{
		{Path: "/dev/input/event1", Name: "Keyboard", Port: "name:Keyboard"},
		{Path: "/dev/input/event3", Name: "Encoder", Port: "name:Encoder", Joystick: true, Pad: true},
		{Path: "/dev/input/event5", Name: "Picade", Port: "name:Picade", Shared: true},
		{Path: "/dev/input/event8", Name: "Pad", Port: "name:Pad", Joystick: true, Pad: true},
		{Path: "/dev/input/event9", Name: "Media keys", Port: "name:Media-keys", Pad: true},
		{Path: "/dev/input/event10", Name: "vc4-hdmi-0", Port: "name:vc4-hdmi-0", Remote: true},
	}
	for i, codes := range [][]input.Code{{1, 28, 103, 116}, {288, 299}, {29, 103, 116}, {304, 547}, {113, 256}, {28, 103}} {
		for _, code := range codes {
			want[i].Keys.Add(code)
		}
	}
	for i := range want {
		want[i].Model, want[i].Wireless = ":", want[i].Name == "Pad"
	}
	if got := List(sysfs); !slices.Equal(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func TestEachDeviceHasAPortOfItsOwn(t *testing.T) {
	sysfs := fstest.MapFS{}
	var want []Port
	for i, d := range []struct {
		bus, phys, uniq string
		port            Port
	}{
		{"0003", "usb-3f980000.usb-1.3/input0", "0001", "usb-3f980000.usb-1.3"},
		{"0003", "usb-3f980000.usb-1.2/input0", "", "usb-3f980000.usb-1.2"},   // event9, and
		{"0003", "usb-3f980000.usb-1.2/input0", "", "usb-3f980000.usb-1.2/2"}, // event10 of the same encoder
		{"0003", "usb-3f980000.usb-1.2/input1", "", "usb-3f980000.usb-1.2/input1"},
		{busBluetooth, "dc:a6:32:00:00:01", "e4:17:d8:00:00:02", "e4:17:d8:00:00:02"},
	} {
		for file, text := range map[string]string{"id/bustype": d.bus, "phys": d.phys, "uniq": d.uniq, "capabilities/key": bitmap(288)} {
			sysfs[fmt.Sprintf("event%d/device/%s", 8+i, file)] = &fstest.MapFile{Data: []byte(text + "\n")}
		}
		want = append(want, d.port)
	}
	if got := List(sysfs); !slices.EqualFunc(got, want, func(d Device, p Port) bool { return d.Port == p }) {
		t.Errorf("got  %+v\nwant %q", got, want)
	}
}

func TestSpinnersAreListedAndMoveNoOtherPort(t *testing.T) {
	sysfs := fstest.MapFS{}
	for i, d := range []struct{ name, phys, keys, rel string }{
		{"Trackball", "usb-1.2/input0", bitmap(272), bitmap(0, 1)},
		{"Encoder", "usb-1.2/input0", bitmap(288), ""},
		{"rotary@c", "", "", bitmap(0)},
		{"Scroll keys", "usb-1.3/input1", bitmap(113), bitmap(6, 12)},
		{"Keyboard with a touchpad", "usb-1.4/input0", bitmap(28, 272), bitmap(0, 1)},
	} {
		for file, text := range map[string]string{"name": d.name, "phys": d.phys, "capabilities/key": d.keys, "capabilities/rel": d.rel} {
			sysfs[fmt.Sprintf("event%d/device/%s", i, file)] = &fstest.MapFile{Data: []byte(text + "\n")}
		}
	}
	var got []string
	for _, d := range List(sysfs) {
		got = append(got, fmt.Sprint(d.Port, " ", d.Spinner))
	}
	if want := []string{"usb-1.2/spinner true", "usb-1.2 false", "name:rotary-c/spinner true", "usb-1.4 true"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestADeviceThatIsHeldIsExplained(t *testing.T) {
	const want = `cannot use "Pad" (another program is using it): stop any other program that holds it, or plug it in again`
	if err := (Device{Name: "Pad"}).Explain(syscall.EBUSY); err.Error() != want {
		t.Errorf("got %q, want %q", err, want)
	}
}
