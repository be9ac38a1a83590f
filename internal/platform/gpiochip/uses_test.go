package gpiochip

import (
	"fmt"
	"maps"
	"testing"
	"testing/fstest"

	"github.com/kiosk/kiosk/input"
)

func tree(properties map[string]string) fstest.MapFS {
	files := fstest.MapFS{}
	for path, value := range properties {
		files[path] = &fstest.MapFile{Data: []byte(value)}
	}
	return files
}

func cells(numbers ...byte) (value string) {
	for _, n := range numbers {
		value += string([]byte{0, 0, 0, n})
	}
	return value
}

func TestUsesOnAPi4(t *testing.T) {
	uses := ReadUses(tree(map[string]string{
		"soc/gpio@7e200000/compatible":   "brcm,bcm2711-gpio\x00",
		"soc/gpio@7e200000/i2c1/phandle": cells(1), "soc/gpio@7e200000/i2c1/brcm,pins": cells(2, 3),
		"soc/gpio@7e200000/spi0/phandle": cells(2), "soc/gpio@7e200000/spi0/brcm,pins": cells(9, 10, 11),
		"soc/gpio@7e200000/cs/phandle": cells(3), "soc/gpio@7e200000/cs/brcm,pins": cells(8),
		"soc/i2c@7e804000/pinctrl-0": cells(1), "soc/i2c@7e804000/status": "disabled\x00",
		"soc/spi@7e204000/pinctrl-0": cells(2, 3), "soc/spi@7e204000/status": "okay\x00",
	}))
	const want = "GPIO 9 is in the settings, and is also set up for SPI: turn that off in config.txt, or choose another pin in kiosk.toml"
	if got := fmt.Sprint(uses.Check([]input.Code{2, 9, 17, 9})); got != want || len(uses) != 4 || uses.Check([]input.Code{2}) != nil {
		t.Errorf("%v gave %s", uses, got)
	}
}

func TestUsesOnAPi5(t *testing.T) {
	uses := ReadUses(tree(map[string]string{
		"rp1/gpio@d0000/compatible": "raspberrypi,rp1-gpio\x00", "rp1/gpio@d0000/uart0/phandle": cells(1),
		"rp1/gpio@d0000/uart0/pin_txd/pins": "gpio14\x00", "rp1/gpio@d0000/uart0/pin_rxd/pins": "gpio15\x00",
		"rp1/serial@30000/pinctrl-0": cells(1),
		// Bluetooth's port is on the other chip.
		"soc/pinctrl@7d504100/compatible": "brcm,bcm2712-pinctrl\x00", "soc/pinctrl@7d504100/uarta/phandle": cells(2),
		"soc/pinctrl@7d504100/uarta/pins": "gpio24\x00gpio25\x00", "soc/serial@7d50c000/pinctrl-0": cells(2),
	}))
	if want := (Uses{14: buses["serial"], 15: buses["serial"]}); !maps.Equal(uses, want) {
		t.Error(uses)
	}
}
