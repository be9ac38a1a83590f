// Package uinput gives another program the cabinet's controls, as a standard pad for each
// seat, a keyboard and a mouse that the kernel makes.
package uinput

import (
	"fmt"
	"image"
	"io"
	"slices"
	"unsafe"

	"github.com/kiosk/kiosk/input"
	"github.com/kiosk/kiosk/internal/platform/inputdev"
)

// From the kernel's linux/input-event-codes.h.
const (
	evSyn, evKey, evRel, evAbs = 0, 1, 2, 3
	axisX, axisY, hatX, hatY   = 0, 1, 0x10, 0x11
	fullTilt                   = 32767
)

// padButtons leaves out Select, which many games take for a coin.
var padButtons = [...]input.Code{input.A: 304, input.B: 305, input.C: 307, input.D: 308, input.E: 310, input.F: 311, input.Start: 315}

// A Device says what the kernel is to make.
type Device struct {
	Name, Port string
	ID         [4]uint16 // bus, maker, product and version
	Keys       []input.Code
	Axes       map[uint16][2]int32 // the least and the most of each
	Mouse      bool
}

const busUSB, busVirtual = 3, 6

// pad has the ids and the layout of an Xbox 360 pad, which every engine knows.
func pad(seat input.Seat) Device {
	stick, trigger, hat := [2]int32{-fullTilt - 1, fullTilt}, [2]int32{0, 255}, [2]int32{-1, 1}
	return Device{
		Name: "Cabinet pad", Port: fmt.Sprint(inputdev.GuestPort, seat), ID: [4]uint16{busUSB, 0x045e, 0x028e, 0x0114},
		Keys: []input.Code{304, 305, 307, 308, 310, 311, 314, 315, 316, 317, 318},
		Axes: map[uint16][2]int32{axisX: stick, axisY: stick, 2: trigger, 3: stick, 4: stick, 5: trigger, hatX: hat, hatY: hat},
	}
}

func keyboard() Device {
	d := Device{Name: "Cabinet keyboard", Port: inputdev.GuestPort + "keyboard", ID: [4]uint16{busVirtual}}
	for code := range inputdev.MouseLeft {
		if inputdev.IsHarmless(code) {
			d.Keys = append(d.Keys, code)
		}
	}
	return d
}

func mouse() Device {
	return Device{Name: "Cabinet mouse", Port: inputdev.GuestPort + "mouse", ID: [4]uint16{busVirtual}, Keys: []input.Code{inputdev.MouseLeft, inputdev.MouseRight}, Mouse: true}
}

// Layout is the controls that a program is to have.
type Layout struct {
	Seats   int                         // if it is 1, every seat works the one pad
	Keys    map[input.Button]input.Code // what a button types or clicks as well
	Spinner bool
}

// Controls are the devices of one [Layout].
type Controls struct {
	layout          Layout
	pads            []*writer
	keyboard, mouse *writer // nil if nothing would work them
	all             []io.Closer
	last            [input.Seats]input.Player
	down            inputdev.KeySet
}

// A Maker makes a device, and returns the kernel's name for it, such as "input9". Closing removes it.
type Maker func(Device) (node io.WriteCloser, name string, err error)

// Open makes the devices. On a real machine its maker is [Create].
func Open(l Layout, create Maker) (*Controls, error) {
	c := &Controls{layout: l}
	var failure error
	var names []string
	add := func(d Device) *writer {
		node, name, err := create(d)
		if names = append(names, name); err != nil {
			failure = err
			return nil
		}
		c.all = append(c.all, node)
		return &writer{node: node}
	}
	for seat := range input.Seat(l.Seats) {
		c.pads = append(c.pads, add(pad(seat)))
	}
	if failure == nil && !slices.IsSorted(names) { // games list pads by these, and input10 would sit before input9
		c.Close()
		return Open(l, create)
	}
	types, clicks := false, l.Spinner
	for _, code := range l.Keys {
		types, clicks = types || code < inputdev.MouseLeft, clicks || code >= inputdev.MouseLeft
	}
	if types {
		c.keyboard = add(keyboard())
	}
	if clicks {
		c.mouse = add(mouse())
	}
	if failure != nil {
		c.Close()
		return nil, failure
	}
	return c, nil
}

// Close removes the devices. It may be called beside [Controls.Set].
func (c *Controls) Close() {
	for _, node := range c.all {
		_ = node.Close() // there is nothing to lose
	}
}

// Set sends what has changed since the last call. It allocates nothing.
func (c *Controls) Set(in input.State) {
	players := in.BySeat()
	if c.layout.Seats == 1 {
		players[0] = in.Anyone()
	}
	var down inputdev.KeySet
	var spin image.Point
	for seat, pad := range c.pads {
		p := players[seat]
		for b := range (p.Held & input.PlayerButtons).All() {
			down.Add(c.layout.Keys[input.Seat(seat).Button(b)])
		}
		spin = spin.Add(p.Spin)
		p = p.WithStandIns()
		pad.setPad(c.last[seat], p)
		c.last[seat] = p
	}
	for code := input.Code(1); down != c.down && code <= inputdev.MouseRight; code++ {
		device := c.keyboard
		if code >= inputdev.MouseLeft {
			device = c.mouse
		}
		device.change(evKey, uint16(code), level(c.down.Has(code)), level(down.Has(code)))
	}
	c.down = down
	c.mouse.change(evRel, axisX, 0, spin.X)
	c.mouse.change(evRel, axisY, 0, spin.Y)
	c.keyboard.flush()
	c.mouse.flush()
}

// setPad gives the stick as both the d-pad and the left stick, since a game may read either.
func (w *writer) setPad(was, now input.Player) {
	for b, code := range padButtons {
		if code != 0 {
			w.change(evKey, uint16(code), level(was.Held.Has(input.Button(b))), level(now.Held.Has(input.Button(b))))
		}
	}
	oldX, oldY := was.Held.Stick()
	x, y := now.Held.Stick()
	w.change(evAbs, hatX, oldX, x)
	w.change(evAbs, hatY, oldY, y)
	w.change(evAbs, axisX, was.Tilt.X*fullTilt/input.MaxTilt, now.Tilt.X*fullTilt/input.MaxTilt)
	w.change(evAbs, axisY, was.Tilt.Y*fullTilt/input.MaxTilt, now.Tilt.Y*fullTilt/input.MaxTilt)
	w.flush()
}

func level(down bool) int {
	if down {
		return 1
	}
	return 0
}

// writer sends one device's events in packets. A nil writer drops them.
type writer struct {
	node   io.Writer
	packet [64]inputdev.Event // room for every button of every seat
	size   int
}

func (w *writer) change(kind, code uint16, from, to int) {
	if w != nil && from != to {
		w.packet[w.size] = inputdev.Event{Type: kind, Code: code, Value: int32(to)}
		w.size++
	}
}

func (w *writer) flush() {
	if w == nil || w.size == 0 {
		return
	}
	w.packet[w.size] = inputdev.Event{Type: evSyn}
	_, _ = w.node.Write(unsafe.Slice((*byte)(unsafe.Pointer(&w.packet)), (w.size+1)*int(unsafe.Sizeof(w.packet[0])))) // fails only once it is closed
	w.size = 0
}
