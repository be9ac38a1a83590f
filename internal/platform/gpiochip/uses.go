package gpiochip

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/platform/fault"
)

// DeviceTree is the folder that [ReadUses] reads on a real machine.
const DeviceTree = "/sys/firmware/devicetree/base"

// Uses names the bus that each pin is switched to. A Pi does not call such a line
// busy, and taking it cuts the bus off.
type Uses map[input.Code]string

// buses are by the names of their nodes.
var buses = map[string]string{
	"serial": "the serial port (UART)", "i2c": "I2C", "spi": "SPI", "i2s": "a sound board (I2S)", "pwm": "PWM", "dpi": "a DPI screen",
}

// headerChips are the controllers of the header. A Pi 5 has others, with pins of the same names.
var headerChips = []string{"brcm,bcm2835-gpio", "brcm,bcm2711-gpio", "raspberrypi,rp1-gpio"}

// Check returns an error that names the uses of any of these pins.
func (u Uses) Check(pins []input.Code) error {
	var troubles []error
	for _, pin := range slices.Compact(slices.Sorted(slices.Values(pins))) {
		if bus, used := u[pin]; used {
			troubles = append(troubles, &fault.Error{
				Reason: fmt.Sprintf("GPIO %d is in the settings, and is also set up for %s", pin, bus),
				Cure:   "turn that off in config.txt, or choose another pin in kiosk.toml",
			})
		}
	}
	return fault.Join(troubles...)
}

// ReadUses finds the buses that are turned on, and the groups of pins that they refer to.
func ReadUses(tree fs.FS) Uses {
	groups, users := map[uint32]node{}, map[uint32]string{} // by the groups' handles
	node{tree, "."}.walk(func(n node) {
		name, _, _ := strings.Cut(path.Base(n.path), "@")
		if status := n.words("status"); buses[name] != "" && (status == nil || strings.HasPrefix(status[0], "ok")) {
			for _, handle := range n.numbers("pinctrl-0") {
				users[handle] = buses[name]
			}
		}
		if slices.ContainsFunc(n.words("compatible"), func(c string) bool { return slices.Contains(headerChips, c) }) {
			n.walk(func(group node) {
				for _, handle := range group.numbers("phandle") {
					groups[handle] = group
				}
			})
		}
	})
	uses := Uses{}
	for handle, group := range groups {
		if bus, used := users[handle]; used {
			group.walk(func(n node) {
				for _, pin := range n.pins() {
					uses[pin] = bus
				}
			})
		}
	}
	return uses
}

// node is a folder of the device tree, whose files are its properties.
type node struct {
	tree fs.FS
	path string
}

// walk visits n and every node in it. A machine with no device tree has none.
func (n node) walk(visit func(node)) {
	_ = fs.WalkDir(n.tree, n.path, func(at string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() {
			visit(node{n.tree, at})
		}
		return nil
	})
}

func (n node) read(property string) []byte {
	value, _ := fs.ReadFile(n.tree, path.Join(n.path, property)) // most nodes lack most
	return value
}

func (n node) words(property string) (words []string) {
	for word := range bytes.FieldsFuncSeq(n.read(property), func(r rune) bool { return r == 0 }) {
		words = append(words, string(word))
	}
	return words
}

func (n node) numbers(property string) []uint32 {
	value := n.read(property)
	numbers := make([]uint32, len(value)/4)
	_, _ = binary.Decode(value, binary.BigEndian, numbers) // they fit
	return numbers
}

// pins are numbers up to the Pi 4, and names on the Pi 5.
func (n node) pins() (pins []input.Code) {
	for _, number := range n.numbers("brcm,pins") {
		pins = append(pins, input.Code(number))
	}
	for _, name := range n.words("pins") {
		if number, err := strconv.ParseUint(strings.TrimPrefix(name, "gpio"), 10, 16); err == nil {
			pins = append(pins, input.Code(number))
		}
	}
	return pins
}
