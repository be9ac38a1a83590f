package evdev

import (
	"io/fs"
	"testing"
)

const absX, absY, absHat0X, absHat0Y = 0x00, 0x01, 0x10, 0x11

// silentPad has yet to make its first report.
func silentPad() *fakeDevice {
	d := encoderAt("event0")
	d.ranges = map[uint16]axisInfo{absX: {Max: 255}, absY: {Max: 255}, 3: {Max: 255}}
	return d
}

func TestAxesThatRead0UntilTheFirstReportAreNotPushed(t *testing.T) {
	d := silentPad()
	withRig(t, func(r rig) {
		r.expect("")
		d.send(abs(absX, 255), abs(absY, 128), abs(3, 127))
		r.expect("+right")
		d.send(abs(absX, 0), abs(absY, 0), abs(3, 0), abs(3, 255))
		r.expect("-right +left +up +3low -3low +3high")
		r.unplug(d)
		r.expect("-left -up -3high")
	}, d)
}

func TestATriggerAtRestIsNotPushed(t *testing.T) {
	d := silentPad()
	withRig(t, func(r rig) {
		d.send(abs(3, 20), abs(3, 128), abs(3, 255), abs(3, 230), abs(3, 128), abs(3, 0))
		r.expect("+3high -3high")
	}, d)
}

func TestATelevisionsRemoteIsNoSignOfAKeyboard(t *testing.T) {
	remote := keyboardAt("event0")
	remote.Remote = true
	withRig(t, func(r rig) {
		r.expectReport("no keyboard, encoder or pad is plugged in", fs.ErrNotExist)
		r.plug(keyboardAt("event1"))
		r.expectReport("<nil>", nil)
	}, remote)
}
