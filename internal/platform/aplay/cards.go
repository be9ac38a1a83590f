package aplay

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"golang.org/x/sys/unix"

	"github.com/kiosk/kiosk/internal/platform/fault"
)

// The outputs that are not names of cards.
const (
	auto = "auto" // the card that suits the screen's port
	off  = "off"  // no card
)

// machine is the outside world, which tests replace.
type machine struct {
	root         string // where sys and dev are
	program      string
	retry        time.Duration // between attempts
	stallTimeout time.Duration // how long a card may take no sound
}

func thisMachine() machine {
	return machine{root: "/", program: "aplay", retry: 2 * time.Second, stallTimeout: 5 * time.Second}
}

// card is a sound card that can play.
type card struct {
	name   string // ALSA's id, which unlike its number is the same at every boot
	device string // what aplay is to open
	node   string // its file in /dev/snd
	port   string // the HDMI socket that it belongs to, if any
}

// piPorts gives the socket of each of a Raspberry Pi's HDMI sound cards.
var piPorts = map[string]string{"vc4hdmi": "HDMI-A-1", "vc4hdmi0": "HDMI-A-1", "vc4hdmi1": "HDMI-A-2"}

// Outputs returns the values that the audio.output setting can have on this
// machine now: "auto", then the name of each card that can play.
func Outputs() []string { return append([]string{auto}, names(thisMachine().cards())...) }

// Check returns the name of the card that a [Player] would use, or the reason
// why it could not play. It makes no sound, and counts a busy card as working,
// because the running game may be using it.
func Check(output, port string) (string, error) { return thisMachine().check(route{output, port}) }

func (m machine) check(r route) (string, error) {
	c, err := m.choose(r)
	if err != nil {
		return "", err
	}
	ctx, cancel := context.WithTimeout(context.Background(), m.stallTimeout)
	defer cancel()
	var stderr stderrParser
	err = m.command(ctx, c, &stderr).Run()
	if err == nil {
		return c.name, nil
	}
	err = explain(c, err, stderr.line)
	if errors.Is(err, unix.EBUSY) {
		return c.name + " (in use)", nil
	}
	return "", err
}

func (m machine) cards() []card {
	var cards []card
	streams, _ := fs.Glob(os.DirFS(m.root), "sys/class/sound/card*/pcmC*D*p") // the pattern is valid
	for _, stream := range streams {
		name := m.read(filepath.Dir(stream), "id")
		if name == "" || slices.Contains(names(cards), name) {
			continue
		}
		node := filepath.Base(stream)
		_, number, _ := strings.Cut(strings.TrimSuffix(node, "p"), "D")
		// On most cards the "default" device adds a mixer, and with it latency.
		// On HDMI it has no mixer, and is needed to make the IEC958 frames.
		c := card{name, "plughw:CARD=" + name + ",DEV=" + number, filepath.Join(m.root, "dev/snd", node), piPorts[name]}
		if c.port != "" {
			c.device = "default:CARD=" + name
		}
		cards = append(cards, c)
	}
	return cards
}

// read returns a one-line file from sysfs, or "" if its device has just gone.
func (m machine) read(path ...string) string {
	text, _ := os.ReadFile(filepath.Join(m.root, filepath.Join(path...)))
	return strings.TrimSpace(string(text))
}

func names(cards []card) []string {
	var names []string
	for _, c := range cards {
		names = append(names, c.name)
	}
	return names
}

// choose returns the card for a route, if it exists and this user may open it.
func (m machine) choose(r route) (card, error) {
	cards := m.cards()
	if len(cards) == 0 {
		return card{}, &fault.Error{
			Reason: "there is no sound card",
			Cure:   "connect an HDMI screen with speakers, or a USB sound card",
			Err:    fs.ErrNotExist,
		}
	}
	i := slices.IndexFunc(cards, func(c card) bool { return strings.EqualFold(c.name, r.output) })
	if strings.EqualFold(r.output, auto) {
		i = m.autoCard(cards, r.port)
	}
	if i < 0 {
		return card{}, &fault.Error{
			Reason: fmt.Sprintf("there is no sound output %q", r.output),
			Cure:   "plug it in, or set audio.output to auto or " + strings.Join(names(cards), " or "),
		}
	}
	// ALSA reports a card that it may not open as one that does not exist.
	if err := unix.Access(cards[i].node, unix.R_OK|unix.W_OK); errors.Is(err, fs.ErrPermission) {
		return card{}, &fault.Error{
			Reason: "this user may not use sound output " + cards[i].name,
			Cure:   "add the user to the audio group",
			Err:    err,
		}
	}
	return cards[i], nil
}

// autoCard returns the index of the best card for a screen on port: that port's
// HDMI card, else an added card such as a USB one, else the Pi's headphone jack.
func (m machine) autoCard(cards []card, port string) int {
	for _, matches := range []func(card) bool{
		func(c card) bool { return c.port != "" && (c.port == port || port == "" && m.connected(c.port)) },
		func(c card) bool { return c.port == "" && c.name != "Headphones" },
		func(c card) bool { return c.port == "" },
	} {
		if i := slices.IndexFunc(cards, matches); i >= 0 {
			return i
		}
	}
	return 0
}

// connected reports whether a screen is plugged into port. It is used when the
// display driver does not know its port.
func (m machine) connected(port string) bool {
	sockets, _ := fs.Glob(os.DirFS(m.root), "sys/class/drm/card*-"+port) // the pattern is valid
	return slices.ContainsFunc(sockets, func(socket string) bool { return m.read(socket, "status") == "connected" })
}
