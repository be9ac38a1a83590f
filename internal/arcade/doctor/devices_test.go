package doctor

import (
	"testing"
	"testing/fstest"
)

func TestOddDevices(t *testing.T) {
	p := healthy(t)
	p.configure("display.port = 'DSI-1'\ninput.gpio.start = 14")
	p.set("class/input/event0/device/id/bustype", "001e")
	for path, value := range map[string]string{
		"gpio/compatible": "brcm,bcm2711-gpio\x00", "gpio/uart/phandle": "\x00\x00\x00\x01",
		"gpio/uart/brcm,pins": "\x00\x00\x00\x0e", "serial@7e215040/pinctrl-0": "\x00\x00\x00\x01",
	} {
		p.sys["sys/firmware/devicetree/base/soc/"+path] = &fstest.MapFile{Data: []byte(value)}
	}
	for check, want := range map[string]Finding{
		"screen":    {Status: Failed, Reason: "display.port is DSI-1, which has no screen, so the picture is on HDMI-A-2"},
		"buttons":   {Status: Failed, Reason: "GPIO 14 is in the settings, and is also set up for the serial port (UART)"},
		"keyboards": {Status: Skipped, Reason: "no keyboard, encoder or pad is plugged in"},
	} {
		if got := p.finding(check); got.Status != want.Status || got.Reason != want.Reason {
			t.Errorf("%+v", got)
		}
	}
}
